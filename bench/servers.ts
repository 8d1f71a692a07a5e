/** Starting the servers that are measured, and talking to them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { serverDatabase, serverUrl } from '../scripts/support/scratch-database.js';

export const TURNKEEP = ['dist/cli/main.js', 'serve'];
const SETTINGS = { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0', LOG_LEVEL: 'error' };

export async function startServer(command, env) {
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...env, ...SETTINGS },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const said = [];
  for await (const line of createInterface(child.stderr)) {
    const [, url] = /ready at (http:\/\/[\d.]+:\d+)/.exec(line) ?? [];
    if (url) return { url, stop: () => child.kill() && once(child, 'close') };
    said.push(line);
  }
  throw new Error(`${command.join(' ')} did not start: ${said.join('\n')}`);
}

/** Runs `work` against `count` servers on a scratch database, and removes them all afterwards. */
export async function withServers(command, work, count = 1) {
  if (!serverUrl)
    throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server on which a scratch database may be made.');
  const database = await serverDatabase();
  const servers = [];
  try {
    while (servers.length < count) servers.push(await startServer(command, database.env));
    return await work({ url: servers[0].url, urls: servers.map(({ url }) => url), database });
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
    await database.drop();
  }
}

const agent = new Agent({ keepAlive: true });

/** A POST if there is a body. Gives the whole reply, parsed. `fetch` would take a third of the machine. */
export function send(url, headers, body) {
  const options = body ? { method: 'POST', headers: { ...headers, 'content-type': 'application/json' } } : { headers };
  return new Promise((resolve, reject) => {
    const sent = request(url, { ...options, agent }, (reply) => {
      const chunks = [];
      reply.on('data', (chunk) => chunks.push(chunk));
      reply.on('end', () => {
        const text = Buffer.concat(chunks).toString();
        if (reply.statusCode < 300) resolve(JSON.parse(text));
        else reject(new Error(text));
      });
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

export async function megabytesOf(url) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)[1]) / 1e6);
}
