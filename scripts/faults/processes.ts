/** The real `turnkeep` command, run as child processes that are all ended when the run is. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Run } from './run.js';

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
const LOADER = import.meta.resolve('tsx');
const LINES_KEPT = 5;

const children = new Set<ChildProcessWithoutNullStreams>();

/** It gets none of the caller's settings: neither the environment, nor a `.env` file in the working folder. */
function turnkeep(run: Run, args: string[], settings: Record<string, string> = {}): ChildProcessWithoutNullStreams {
  run.stop.throwIfAborted();
  const passed = Object.entries(process.env).filter(([name]) => /^(PATH|HOME|TMPDIR|PG.*)$/.test(name));
  const env = { ...Object.fromEntries(passed), ...settings };
  const child = spawn(process.execPath, ['--import', LOADER, MAIN, ...args], { env, cwd: run.folder });
  children.add(child);
  child.once('close', () => children.delete(child));
  return child;
}

async function kill(child: ChildProcessWithoutNullStreams): Promise<void> {
  if (!children.has(child)) return;
  child.kill('SIGKILL');
  await once(child, 'close');
}

export async function killAll(): Promise<void> {
  await Promise.all([...children].map(kill));
}

export interface Instance {
  url: string;
  kill(): Promise<void>;
}

export function startInstance(run: Run): Promise<Instance> {
  const settings = { DATABASE_URL: run.proxy.url, HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0', LOG_LEVEL: 'warn' };
  const child = turnkeep(run, ['serve'], settings);
  const lastLines: string[] = [];

  return new Promise((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        const [, url] = /ready at (http:\/\/[\d.]+:\d+)/.exec(line) ?? [];
        if (url) return resolve({ url, kill: () => kill(child) });
        run.totals.logLines += 1;
        if (lastLines.push(line) > LINES_KEPT) lastLines.shift();
      });
    }
    child.once('close', () => {
      const ending = new Error(`An instance ended by itself. Its last lines:\n${lastLines.join('\n')}`);
      if (!child.killed) run.fail(ending);
      reject(ending);
    });
  });
}

/** What `turnkeep verify` has against a record, if anything. */
export async function faultInRecord(run: Run, record: string, seedHash: string): Promise<string | undefined> {
  const child = turnkeep(run, ['verify', '-', '--seed-hash', seedHash]);
  child.stdin.on('error', () => {}).end(record);
  const [said, complaint, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return code === 0 && said.startsWith('Verified') ? undefined : complaint.trim() || `it ended with ${code}`;
}
