/**
 * Measures what syncing costs the embedded database, and how long checkpoints and backups pause it.
 * Usage: npm run bench:durability -- [FOLDER]. FOLDER selects the disk. Default: the working folder.
 */
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { createLog } from '../src/cli/log.js';
import type { ActionResult } from '../src/contract/events.js';
import type { Game } from '../src/contract/games.js';
import type { Database } from '../src/persistence/database.js';
import { buildApp } from '../src/routes/app.js';
import { closeService, openService } from '../src/service/open.js';
import { timed } from './load.js';
import { machine, median, summary } from './report.js';

const ROUNDS = 3;
const MOVES_PER_ROUND = 300;
const BACKUP_MEGABYTES = 100;

/** Plays the same seeded games against a bot, one request at a time, and returns each move's duration. */
async function timeMoves(app: FastifyInstance): Promise<number[]> {
  async function post<Reply>(url: string, payload: object, headers = {}): Promise<Reply> {
    const reply = await app.inject({ method: 'POST', url, payload, headers });
    if (reply.statusCode >= 300) throw new Error(reply.body);
    return reply.json();
  }
  const { token } = await post<{ token: string }>('/v1/players', { name: 'Bench' });
  const headers = { authorization: `Bearer ${token}` };
  const seats = [{ kind: 'me' }, { kind: 'bot' }];

  const times: number[] = [];
  while (times.length < MOVES_PER_ROUND) {
    let game = await post<Game>('/v1/games', { ruleset: 'escape', seats, seed: `bench-${times.length}` }, headers);
    while (game.status === 'active' && times.length < MOVES_PER_ROUND) {
      const start = performance.now();
      ({ game } = await post<ActionResult>(`/v1/games/${game.id}/actions`, { action: game.legal[0]?.action }, headers));
      times.push(performance.now() - start);
    }
  }
  return times;
}

async function serving(
  folder: string,
  sync: boolean,
  work: (app: FastifyInstance, database: Database) => Promise<void>,
) {
  const start = performance.now();
  const service = await openService({ location: { folder, sync }, log: createLog('silent') });
  const openMs = performance.now() - start;
  const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
  try {
    await work(app, service.database);
  } finally {
    await app.close();
    await closeService(service);
  }
  return openMs;
}

/** Runs `work` while querying continuously, and returns the longest time that a query took. */
async function longestWait({ pool }: Database, work: () => Promise<unknown>): Promise<number> {
  let isDone = false;
  let longest = 0;
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) longest = Math.max(longest, await timed(() => pool.query('SELECT 1')));
  await working;
  return longest;
}

/** Grows the log of moves to the backup's size with copies of its rows, 16 MB at a time. Returns each checkpoint's duration. */
async function growAndCheckpoint({ pool }: Database): Promise<number[]> {
  const megabytes = async () =>
    (await pool.query<{ size: number }>("SELECT pg_total_relation_size('moves')::float8 / 2^20 AS size")).rows[0]
      ?.size ?? 0;
  await pool.query('CREATE TEMPORARY TABLE copies AS SELECT * FROM moves');
  const times: number[] = [];
  for (let size = await megabytes(); size < BACKUP_MEGABYTES; size = await megabytes()) {
    // Holding the only connection keeps the server's own checkpoint from running first.
    const client = await pool.connect();
    const { rows } = await client.query<{ lsn: string }>('SELECT pg_current_wal_insert_lsn() AS lsn');
    const isShort = async () =>
      (await client.query('SELECT WHERE pg_current_wal_insert_lsn() - $1 < 2^24', [rows[0]?.lsn])).rowCount;
    while (await isShort())
      await client.query('UPDATE copies SET last_seq = last_seq + 100000; INSERT INTO moves SELECT * FROM copies');
    times.push(await timed(() => client.query('CHECKPOINT')));
    client.release();
  }
  return times;
}

async function measurePauses(folder: string, database: Database): Promise<void> {
  console.log(`Checkpoint after 16 MB of WAL: ${summary(await growAndCheckpoint(database), 'ms')}`);
  const start = performance.now();
  const signal = new AbortController().signal;
  const pause = await longestWait(database, async () => database.embedded?.backUpIfDue(new Date(), signal));
  const seconds = (performance.now() - start) / 1000;
  const [name = ''] = readdirSync(join(folder, 'backups'));
  const fileMegabytes = statSync(join(folder, 'backups', name)).size / 2 ** 20;
  console.log(
    `Backup of ${BACKUP_MEGABYTES} MB of moves: ${seconds.toFixed(1)} s, a ${fileMegabytes.toFixed(1)} MB file, ` +
      `longest pause ${pause.toFixed(0)} ms`,
  );
}

const folder = mkdtempSync(join(process.argv[2] ?? '.', 'turnkeep-bench-'));
try {
  // Creates the database, and warms up the code.
  await serving(folder, false, async (app) => void (await timeMoves(app)));

  const modes = [false, true].map((sync) => ({ sync, moves: [] as number[], opens: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { sync, moves, opens } of modes)
      opens.push(await serving(folder, sync, async (app) => void moves.push(...(await timeMoves(app)))));
  }
  for (const { sync, moves, opens } of modes) {
    console.log(`Syncing ${sync ? 'on' : 'off'}:`);
    console.log(`  A move: ${summary(moves, 'ms')}`);
    console.log(`  Opening the folder: median ${median(opens).toFixed(0)} ms`);
  }
  await serving(folder, true, (_app, database) => measurePauses(folder, database));
  console.log(machine());
} finally {
  rmSync(folder, { recursive: true, force: true });
}
