/** Plays games on real server processes while injecting faults, then checks that no action was lost or duplicated. */
import { setMaxListeners } from 'node:events';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { counted } from '../src/domain/shared/phrases.js';
import { audit } from './faults/audit.js';
import { playAtTable, register } from './faults/clients.js';
import { injectFaults } from './faults/injection.js';
import { startInstance } from './faults/processes.js';
import type { Run } from './faults/run.js';
import { type CleanUp, setUp } from './faults/set-up.js';

/** Time allowed for starting up and finishing the games, on top of an allowance that grows with their number. */
const EXTRA_SECONDS = 300;
const MAX_FINDINGS_SHOWN = 15;

interface Options {
  seconds: number;
  tables: number;
  seed: string;
  embedded: boolean;
  command?: string;
  changeKeys: boolean;
}

function integerUpTo(max: number): (text: string) => number {
  return (text) => {
    if (!/^[1-9]\d*$/.test(text) || Number(text) > max)
      throw new InvalidArgumentError(`It must be a whole number from 1 to ${max}.`);
    return Number(text);
  };
}

const options = new Command('npm run faults --')
  .description('Creates a scratch database on the PostgreSQL server in TEST_DATABASE_URL or DATABASE_URL.')
  .option('--embedded', 'use the embedded database instead, in a temporary folder', false)
  .option('--seconds <n>', 'how long to inject faults', integerUpTo(3600), 60)
  .option('--tables <n>', 'games played at once', integerUpTo(32), 6)
  .option('--seed <text>', 'determines the games, and the order and spacing of the faults', 'faults')
  .option('--command <file>', 'test a compiled command, such as dist/cli/main.js, instead of the source')
  .option('--change-keys', 'clients use a new idempotency key for each retry, so the test must fail', false)
  .parse()
  .opts<Options>();

const stopper = new AbortController();
const fail = (error: unknown) => stopper.abort(error);
/** Run in reverse order, however the test ends. */
const cleanUps: CleanUp[] = [];

function requireServerUrl(): string {
  const url = process.env.TEST_DATABASE_URL || process.env.DATABASE_URL;
  if (url && /^postgres(ql)?:/.test(url) && URL.canParse(url)) return url;
  throw new Error(
    'Set TEST_DATABASE_URL to the postgresql:// address of a server on which it may create a database, or add --embedded.',
  );
}

async function test(run: Run): Promise<void> {
  run.instances = await Promise.all(Array.from({ length: run.server ? 2 : 1 }, () => startInstance(run)));
  const tables: string[][] = [];
  while (tables.length < options.tables) tables.push([await register(run, 'Host'), await register(run, 'Guest')]);

  const deployment = run.server ? 'Two instances on PostgreSQL' : 'One instance on the embedded database';
  const load = `${counted(options.tables, 'table')} and ${counted(options.seconds, 'second')} of faults`;
  console.log(`${deployment}, ${load}, from the seed "${run.seed}".`);
  run.isInjecting = true;
  const [games] = await Promise.all([
    Promise.all(tables.map((tokens, table) => playAtTable(run, table, tokens))),
    injectFaults(run, options.seconds).then(() => {
      run.isInjecting = false;
      console.log('The faults are over. Finishing and checking the games.');
    }),
  ]);

  for (const [label, count] of await audit(run, games.flat())) console.log(`${String(count).padStart(7)}  ${label}`);
  for (const finding of run.findings.slice(0, MAX_FINDINGS_SHOWN)) console.error(finding);
  if (run.findings.length > 0) throw new Error(`Findings: ${run.findings.length}.`);
  console.log('Passed: every acknowledged action is stored once and in order, and nothing is duplicated.');
}

setMaxListeners(0, stopper.signal);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => fail(new Error('It was interrupted.')));
const maxSeconds = options.seconds * (1 + options.tables / 2) + EXTRA_SECONDS;
setTimeout(fail, maxSeconds * 1000, new Error('It timed out.')).unref();
const stopped = new Promise((done) => stopper.signal.addEventListener('abort', done));

try {
  const settings = {
    seed: options.seed,
    changesKeys: options.changeKeys,
    command: options.command && resolve(options.command),
    stop: stopper.signal,
    fail,
  };
  const run = await setUp(settings, options.embedded ? null : requireServerUrl(), cleanUps);
  await Promise.race([test(run).catch(fail), stopped]);
} catch (error) {
  fail(error);
}

if (stopper.signal.aborted) {
  const { message, code } = stopper.signal.reason as NodeJS.ErrnoException;
  console.error(`Failed. ${message || code}`);
}
for (const cleanUp of cleanUps.reverse()) {
  try {
    await cleanUp();
  } catch (error) {
    console.error(`Could not clean up: ${(error as Error).message}`);
  }
}
process.exit(stopper.signal.aborted ? 1 : 0);
