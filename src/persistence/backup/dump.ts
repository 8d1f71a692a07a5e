/** Writes a backup from one snapshot of the database, a few rows at a time. */
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { ClientBase, Pool } from 'pg';
import { appliedMigrations, type Migration, releaseMigrations } from '../migrate.js';
import { quoteName, sequencesOf, type Table, tableList, tablesOf } from './catalog.js';
import { BACKUP_FORMAT, backupText, type Counts, type Entry, type Header, type Row } from './format.js';
import { PORTABLE_TEXT } from './portable-text.js';

const ROWS_PER_FETCH = 200;
const MAX_INTEGER_SETTING = 2 ** 31 - 1;

export interface DumpOptions {
  release: string;
  known?: Migration[];
  /** Called before each batch of rows. It throws to abandon the backup. */
  checkCanContinue?(): void;
}

/** What a backup needs besides the rows, which are read through one cursor for each table. */
interface Snapshot {
  header: Header;
  tables: Table[];
  sequences: Entry[];
}

const cursorFor = ({ table }: Table) => quoteName(`backup_${table}`);

/** Begins a transaction and declares the cursors. With `WITH HOLD`, they stay readable after it commits. */
async function openSnapshot(
  client: ClientBase,
  { release, known = releaseMigrations() }: DumpOptions,
  hold: 'WITH HOLD' | 'WITHOUT HOLD',
): Promise<Snapshot> {
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PORTABLE_TEXT}`);
  const applied = await appliedMigrations(client, known);
  if (applied.length === 0) throw new Error('It has no Turnkeep tables, so there is nothing to back up.');
  const tables = await tablesOf(client, applied);
  // Makes a migration wait. A table that one rewrote would look empty to this snapshot.
  await client.query(`LOCK TABLE ${tableList(tables)} IN ACCESS SHARE MODE`);
  for (const table of tables) {
    const values = table.columns.map(({ name }) => `${quoteName(name)}::text`);
    await client.query(
      `DECLARE ${cursorFor(table)} NO SCROLL CURSOR ${hold} FOR SELECT ${values} FROM ${quoteName(table.table)}`,
    );
  }

  const sequences: Entry[] = [];
  for (const { sequence, value } of await sequencesOf(client, tables)) if (value) sequences.push({ sequence, value });
  const migrations = applied.map(({ name }) => name);
  const createdAt = new Date().toISOString();
  return { header: { turnkeep: 'backup', format: BACKUP_FORMAT, release, createdAt, migrations }, tables, sequences };
}

async function writeSnapshot(
  source: ClientBase | Pool,
  { header, tables, sequences }: Snapshot,
  output: Writable,
  { checkCanContinue }: DumpOptions,
): Promise<Counts> {
  const counts: Counts = {};

  async function fetchRows(table: Table): Promise<Row[]> {
    checkCanContinue?.();
    const text = `FETCH ${ROWS_PER_FETCH} FROM ${cursorFor(table)}`;
    return (await source.query<Row>({ text, rowMode: 'array' })).rows;
  }

  async function* batches(): AsyncGenerator<Entry[]> {
    yield [header];
    for (const table of tables) {
      yield [table];
      let count = 0;
      for (let rows = await fetchRows(table); rows.length > 0; rows = await fetchRows(table)) {
        count += rows.length;
        yield rows;
      }
      counts[table.table] = count;
    }
    yield sequences;
  }

  await pipeline(backupText(batches()), createGzip(), output);
  return counts;
}

/** Uses `client` for the whole dump. After a failure the caller must close it, which rolls the transaction back. */
export async function dumpInTransaction(client: ClientBase, output: Writable, options: DumpOptions): Promise<Counts> {
  const snapshot = await openSnapshot(client, options, 'WITHOUT HOLD');
  const counts = await writeSnapshot(client, snapshot, output, options);
  await client.query('COMMIT');
  return counts;
}

/**
 * For the embedded database, where an open transaction blocks every other statement. The commit copies the cursors'
 * rows to temporary files. Other statements wait only for that, and then run between the fetches.
 */
export async function dumpWhileServing(
  pool: Pool,
  output: Writable,
  options: DumpOptions & { maxTemporaryBytes: number },
): Promise<Counts> {
  const maxKilobytes = Math.min(Math.floor(options.maxTemporaryBytes / 1024), MAX_INTEGER_SETTING);
  const client = await pool.connect();
  let snapshot: Snapshot;
  try {
    snapshot = await openSnapshot(client, options, 'WITH HOLD');
    await client.query(`SET LOCAL temp_file_limit = ${Math.max(maxKilobytes, 0)}`);
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK; CLOSE ALL');
    throw error;
  } finally {
    client.release();
  }
  return writeSnapshot(pool, snapshot, output, options).finally(() => pool.query('CLOSE ALL'));
}
