/** Loads a backup in one transaction: applies the migrations that it was made with, loads it, and applies the rest. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ClientBase } from 'pg';
import { appliedMigrations, applyPending, beginMigrating, MIGRATIONS_TABLE, type Migration } from '../migrate.js';
import { installationName } from '../server-profile.js';
import { foreignKeysOf, quoteName, type Table, tableList, tablesOf } from './catalog.js';
import { type Counts, checkBackup, fromNewerRelease, InvalidBackupError, type Row, readEntries } from './format.js';
import { PORTABLE_TEXT } from './portable-text.js';

const MAX_BATCH_CHARACTERS = 500_000;
/** A server that has just stopped may be listed for a moment longer. */
const SERVER_CHECKS = { times: 5, intervalMs: 100 };

/** Whether a Turnkeep server has a connection open for this client's schema. */
async function isServerConnected(client: ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ schema: string }>(
    'SELECT current_schema() AS schema, pg_stat_clear_snapshot()',
  );
  const { rowCount } = await client.query(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = ANY ($1) AND pid <> pg_backend_pid()`,
    [rows.map(({ schema }) => installationName(schema))],
  );
  return rowCount !== 0;
}

/** A running server would keep using what it cached before the restore. */
async function requireNoServer(client: ClientBase): Promise<void> {
  for (let check = 0; check < SERVER_CHECKS.times; check++) {
    if (!(await isServerConnected(client))) return;
    await sleep(SERVER_CHECKS.intervalMs);
  }
  throw new Error('A Turnkeep server is using it. Stop that first.');
}

/** Leaves the database with empty tables, in the schema of the `wanted` migrations. */
async function prepareEmptyTables(client: ClientBase, known: Migration[], wanted: Migration[]): Promise<Table[]> {
  const applied = await appliedMigrations(client, known);
  if (applied.length > 0) {
    if ((await client.query('SELECT FROM players LIMIT 1')).rowCount)
      throw new Error('It already has players. Restore into an empty database or a new DATA_DIR.');
    await requireNoServer(client);
  }
  if (applied.length > wanted.length)
    await client.query(`DROP TABLE ${tableList(await tablesOf(client, applied))}, ${MIGRATIONS_TABLE}`);
  await applyPending(client, wanted);
  const tables = await tablesOf(client, wanted);
  await client.query(`TRUNCATE ${tableList(tables)} RESTART IDENTITY`);
  return tables;
}

/** Buffers rows, and inserts them in batches. */
function batchInserter(client: ClientBase, { table, columns }: Table) {
  const statement = `
    INSERT INTO ${quoteName(table)} (${columns.map(({ name }) => quoteName(name))}) OVERRIDING SYSTEM VALUE
    SELECT ${columns.map(({ type }, index) => `(entry->>${index})::${type}`)}
    FROM jsonb_array_elements($1) entry`;
  let rows: Row[] = [];
  let length = 0;

  async function flush(): Promise<void> {
    if (rows.length > 0) await client.query(statement, [JSON.stringify(rows)]);
    [rows, length] = [[], 0];
  }
  async function add(row: Row, rowLength: number): Promise<void> {
    rows.push(row);
    length += rowLength;
    if (length >= MAX_BATCH_CHARACTERS) await flush();
  }
  return { table, add, flush };
}

const schemaMismatch = (table: string) =>
  new InvalidBackupError(
    `Its table ${table} does not match this release's migrations. Restore it with the build that made it.`,
  );

async function load(client: ClientBase, path: string, tables: Table[]): Promise<Counts> {
  const counts: Counts = {};
  let inserter: ReturnType<typeof batchInserter> | undefined;
  for await (const [entry, length] of readEntries(path)) {
    if (Array.isArray(entry) && inserter) {
      await inserter.add(entry, length);
      counts[inserter.table] = (counts[inserter.table] ?? 0) + 1;
    } else if ('table' in entry) {
      await inserter?.flush();
      // Names and types in SQL come from the catalog, never from the file.
      const table = tables.find((candidate) => isDeepStrictEqual(candidate, entry));
      if (!table) throw schemaMismatch(entry.table);
      inserter = batchInserter(client, table);
      counts[table.table] = 0;
    } else if ('sequence' in entry) {
      await client.query('SELECT setval($1, $2)', [quoteName(entry.sequence), entry.value]);
    }
  }
  await inserter?.flush();
  const missing = tables.find(({ table }) => !(table in counts));
  if (missing) throw schemaMismatch(missing.table);
  return counts;
}

/** Checks the file, and returns those of the `known` migrations that it was made with. */
export async function migrationsOfBackup(path: string, known: Migration[]): Promise<Migration[]> {
  const header = await checkBackup(path);
  const wanted = known.filter(({ name }) => header.migrations.includes(name));
  if (wanted.length < header.migrations.length) throw fromNewerRelease(header);
  return wanted;
}

/** After a failure the caller must close `client`, which rolls the transaction back. */
export async function restoreInTransaction(
  client: ClientBase,
  path: string,
  known: Migration[],
  wanted: Migration[],
): Promise<Counts> {
  await beginMigrating(client);
  await client.query(PORTABLE_TEXT);
  const tables = await prepareEmptyTables(client, known, wanted);
  // Without foreign keys, rows can load in any order. Adding the keys back validates every row.
  const foreignKeys = await foreignKeysOf(client, tables);
  for (const { drop } of foreignKeys) await client.query(drop);
  const counts = await load(client, path, tables);
  for (const { add } of foreignKeys) await client.query(add);
  await client.query(`ANALYZE ${tableList(tables)}`);
  await applyPending(client, known);
  await client.query('COMMIT');
  return counts;
}
