/** Plays games on two real instances while things go wrong, then checks that no action was lost or doubled. */
import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import pg from 'pg';
import { createLog } from '../src/cli/log.js';
import { counted } from '../src/domain/shared/phrases.js';
import { openDatabase } from '../src/persistence/database.js';
import { audit } from './faults/audit.js';
import { playAtTable, register } from './faults/clients.js';
import { storm } from './faults/injection.js';
import { killAll, startInstance } from './faults/processes.js';
import { startProxy } from './faults/proxy.js';
import { FAULTS, type Run } from './faults/run.js';

/** For starting and for finishing the games. Verifying them takes longer the more there are. */
const SPARE_SECONDS = 300;
const FINDINGS_SHOWN = 15;

const upTo = (most: number) => (given: string) => {
  if (!/^[1-9]\d*$/.test(given) || Number(given) > most)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  return Number(given);
};

const options = new Command('npm run faults --')
  .description('Needs a PostgreSQL server in TEST_DATABASE_URL or DATABASE_URL, on which it makes a scratch database.')
  .option('--seconds <n>', 'how long the faults go on', upTo(3600), 60)
  .option('--tables <n>', 'games played at once', upTo(32), 6)
  .option('--seed <text>', 'decides the games, and the order and spacing of the faults', 'faults')
  .option('--change-keys', 'clients take a new idempotency key for each retry, so the test must fail', false)
  .parse()
  .opts<{ seconds: number; tables: number; seed: string; changeKeys: boolean }>();

const stopper = new AbortController();
const fail = (error: unknown) => stopper.abort(error);
/** Run last to first, however the run ends. */
const cleanUps: (() => unknown)[] = [];

async function onServer(url: string, sql: string): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function setUp(serverUrl: string): Promise<Run> {
  const name = `turnkeep_faults_${randomBytes(8).toString('hex')}`;
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  await onServer(serverUrl, `CREATE DATABASE ${name}`);
  cleanUps.push(() => onServer(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`));
  const database = await openDatabase({ url }, createLog('silent'));
  cleanUps.push(() => database.close());
  const proxy = await startProxy(url);
  cleanUps.push(() => proxy.close());
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-faults-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }), killAll);

  return {
    ...{ seed: options.seed, changesKeys: options.changeKeys, folder, database, proxy, stop: stopper.signal, fail },
    instances: [],
    isStormy: false,
    faults: Object.fromEntries(Object.keys(FAULTS).map((fault) => [fault, 0])) as Run['faults'],
    totals: { retries: 0, logLines: 0 },
    findings: [],
  };
}

async function test(run: Run): Promise<void> {
  run.instances = await Promise.all([startInstance(run), startInstance(run)]);
  const tables: string[][] = [];
  while (tables.length < options.tables) tables.push([await register(run, 'Host'), await register(run, 'Guest')]);

  console.log(
    `Two instances, ${counted(options.tables, 'table')} and ${counted(options.seconds, 'second')} of faults, from the seed "${run.seed}".`,
  );
  run.isStormy = true;
  const [games] = await Promise.all([
    Promise.all(tables.map((tokens, table) => playAtTable(run, table, tokens))),
    storm(run, options.seconds).then(() => {
      run.isStormy = false;
      console.log('The faults are over. Finishing and checking the games.');
    }),
  ]);

  for (const [label, count] of Object.entries(await audit(run, games.flat())))
    console.log(`${String(count).padStart(7)}  ${label}`);
  for (const finding of run.findings.slice(0, FINDINGS_SHOWN)) console.error(finding);
  if (run.findings.length > 0) throw new Error(`Findings: ${run.findings.length}.`);
  console.log('Passed: every acknowledged action is stored once and in order, and nothing is doubled.');
}

setMaxListeners(0, stopper.signal);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => fail(new Error('It was interrupted.')));
const mostSeconds = options.seconds * (1 + options.tables / 2) + SPARE_SECONDS;
setTimeout(fail, mostSeconds * 1000, new Error('It ran out of time.')).unref();
const stopped = new Promise((resolve) => stopper.signal.addEventListener('abort', resolve));

try {
  const serverUrl = process.env.TEST_DATABASE_URL || process.env.DATABASE_URL;
  if (!serverUrl || !/^postgres(ql)?:/.test(serverUrl) || !URL.canParse(serverUrl))
    throw new Error(
      'Set TEST_DATABASE_URL to the postgresql:// address of a server on which it may create a database.',
    );
  await Promise.race([test(await setUp(serverUrl)).catch(fail), stopped]);
} catch (error) {
  fail(error);
}

if (stopper.signal.aborted) {
  const { message, code } = stopper.signal.reason as NodeJS.ErrnoException;
  console.error(`Failed. ${message || code}`);
}
for (const cleanUp of cleanUps.reverse()) {
  await Promise.resolve()
    .then(cleanUp)
    .catch((error) => console.error(`Could not clean up: ${error.message}`));
}
process.exit(stopper.signal.aborted ? 1 : 0);
