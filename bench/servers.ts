/** Starting the servers that are measured, and reading what they use. The figures come from Linux's `/proc`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { required } from '../scripts/support/required.js';
import { serverDatabase } from '../scripts/support/scratch-database.js';

const SETTINGS = {
  NODE_ENV: 'production',
  HOST: '127.0.0.1',
  PORT: '0',
  RATE_LIMIT: '0',
  LOG_LEVEL: 'error',
  WEBHOOK_ALLOW_PRIVATE: 'true',
};
const MS_PER_CLOCK_TICK = 10;

/** Runs a statement and returns its rows. */
export type Sql = (text: string, values?: unknown[]) => Promise<Record<string, unknown>[]>;

export interface Server {
  url: string;
  /** The CPU time of all its threads so far. */
  cpuMs(): number;
  /** Its resident size now, or at its highest so far. */
  megabytes(when: 'now' | 'peak'): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface Cluster extends Omit<Server, 'stop'> {
  servers: Server[];
  sql: Sql;
  /** The settings with which another server would use the same database. */
  env: NodeJS.ProcessEnv;
}

function usageOf(pid: number | undefined): Pick<Server, 'cpuMs' | 'megabytes'> {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  return {
    cpuMs() {
      const [user, system] = read('stat').split(' ').slice(13, 15);
      return (Number(user) + Number(system)) * MS_PER_CLOCK_TICK;
    },
    megabytes(when) {
      const [, kibibytes] = new RegExp(`${when === 'now' ? 'VmRSS' : 'VmHWM'}:\\s*(\\d+)`).exec(read('status')) ?? [];
      return Math.round((Number(kibibytes) * 1024) / 1e6);
    },
  };
}

export async function startServer(command: string[], env: NodeJS.ProcessEnv): Promise<Server> {
  const child = spawn(process.execPath, command, {
    env: { ...process.env, ...SETTINGS, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  async function stop(signal?: NodeJS.Signals): Promise<void> {
    if (child.kill(signal)) await once(child, 'close');
  }
  const output = [];
  for await (const line of createInterface(child.stderr)) {
    const [, url] = /ready at (http:\/\/[\d.]+:\d+)/.exec(line) ?? [];
    if (url) {
      // Anything more is a crash.
      child.stderr.pipe(process.stderr, { end: false });
      return { url, stop, ...usageOf(child.pid) };
    }
    output.push(line);
  }
  throw new Error(`${command.join(' ')} did not start: ${output.join('\n')}`);
}

/** Runs `work` against `count` servers on a scratch database, and removes them all afterwards. It is given the first server's fields. */
export async function withServers<Result>(
  command: string[],
  work: (cluster: Cluster) => Promise<Result>,
  count = 1,
): Promise<Result> {
  const { env, location, drop } = await serverDatabase();
  const pool = new pg.Pool({ connectionString: location.url, max: 1, idleTimeoutMillis: 0 }).on('error', () => {});
  const sql: Sql = async (text, values) => (await pool.query(text, values)).rows;
  const servers: Server[] = [];
  try {
    while (servers.length < count) servers.push(await startServer(command, env));
    return await work({ ...required(servers[0], 'a server'), servers, sql, env });
  } finally {
    await Promise.all([...servers.map(({ stop }) => stop()), pool.end()]);
    await drop();
  }
}
