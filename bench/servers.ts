/** Starting the servers that are measured, and talking to them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { required } from '../scripts/support/required.js';
import { serverDatabase } from '../scripts/support/scratch-database.js';

export const TURNKEEP = ['dist/cli/main.js', 'serve'];
const SETTINGS = { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0', LOG_LEVEL: 'error' };

export type Headers = Record<string, string>;

interface Server {
  url: string;
  stop(): Promise<void>;
}

interface Cluster {
  /** The first server. */
  url: string;
  urls: string[];
  databaseUrl: string;
}

export async function startServer(command: string[], env: NodeJS.ProcessEnv): Promise<Server> {
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...env, ...SETTINGS },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  async function stop(): Promise<void> {
    if (child.kill()) await once(child, 'close');
  }
  const output = [];
  for await (const line of createInterface(child.stderr)) {
    const [, url] = /ready at (http:\/\/[\d.]+:\d+)/.exec(line) ?? [];
    if (url) return { url, stop };
    output.push(line);
  }
  throw new Error(`${command.join(' ')} did not start: ${output.join('\n')}`);
}

/** Runs `work` against `count` servers on a scratch database, and removes them all afterwards. */
export async function withServers<Result>(
  command: string[],
  work: (cluster: Cluster) => Promise<Result>,
  count = 1,
): Promise<Result> {
  const database = await serverDatabase();
  const servers: Server[] = [];
  try {
    while (servers.length < count) servers.push(await startServer(command, database.env));
    const urls = servers.map(({ url }) => url);
    return await work({ url: required(urls[0], 'a server'), urls, databaseUrl: database.location.url });
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
    await database.drop();
  }
}

const agent = new Agent({ keepAlive: true });

/** Sends a POST if there is a body, or else a GET, and parses the reply. `fetch` would use a third of the machine's CPU. */
export function send<Reply = unknown>(url: string, headers: Headers, body?: object): Promise<Reply> {
  const options = body ? { method: 'POST', headers: { ...headers, 'content-type': 'application/json' } } : { headers };
  return new Promise((resolve, reject) => {
    const sent = request(url, { ...options, agent }, (reply) => {
      const chunks: Buffer[] = [];
      reply.on('data', (chunk) => chunks.push(chunk));
      reply.on('end', () => {
        const text = Buffer.concat(chunks).toString();
        if (reply.statusCode && reply.statusCode < 300) resolve(JSON.parse(text));
        else reject(new Error(text));
      });
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

export async function megabytesOf(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6);
}
