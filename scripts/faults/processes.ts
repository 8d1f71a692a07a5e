/** Runs the real `turnkeep` command as child processes, and kills them all when the run ends. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { dataFolderOf, type Instance, type Run } from './run.js';

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
const LOADER = import.meta.resolve('tsx');
const MAX_LINES_KEPT = 5;

type Settings = Record<string, string>;

const children = new Set<ChildProcessWithoutNullStreams>();

/** The child gets none of the caller's settings, from either the environment or a `.env` file. */
function turnkeep(run: Run, args: string[], settings: Settings = {}): ChildProcessWithoutNullStreams {
  run.stop.throwIfAborted();
  const inherited = Object.entries(process.env).filter(([name]) => /^(PATH|HOME|TMPDIR|PG.*)$/.test(name));
  const env = { ...Object.fromEntries(inherited), ...settings };
  const command = run.command ? [run.command] : ['--import', LOADER, MAIN];
  const child = spawn(process.execPath, [...command, ...args], { env, cwd: run.folder });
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

export function startInstance(run: Run): Promise<Instance> {
  const database: Settings = run.server ? { DATABASE_URL: run.server.proxy.url } : { DATA_DIR: dataFolderOf(run) };
  const settings = { ...database, HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0', LOG_LEVEL: 'warn' };
  const child = turnkeep(run, ['serve'], settings);
  const lastLines: string[] = [];

  return new Promise((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        const [, url] = /ready at (http:\/\/[\d.]+:\d+)/.exec(line) ?? [];
        if (url) return resolve({ url, kill: () => kill(child) });
        run.totals.logLines += 1;
        if (lastLines.push(line) > MAX_LINES_KEPT) lastLines.shift();
      });
    }
    child.once('close', () => {
      const error = new Error(`An instance exited unexpectedly. Its last lines:\n${lastLines.join('\n')}`);
      if (!child.killed) run.fail(error);
      reject(error);
    });
  });
}

/** Runs `turnkeep verify`, and returns its error message if the record fails. */
export async function verifyRecord(run: Run, record: string, seedHash: string): Promise<string | undefined> {
  const child = turnkeep(run, ['verify', '-', '--seed-hash', seedHash]);
  child.stdin.on('error', () => {}).end(record);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return code === 0 && stdout.startsWith('Verified') ? undefined : stderr.trim() || `exit code ${code}`;
}
