/** Loads a backup in one transaction: migrates to the point at which it was made, loads it, and migrates on. */
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ClientBase } from 'pg';
import { isServerConnected, withConnection } from '../admin-connection.js';
import type { DatabaseLocation } from '../database.js';
import {
  appliedMigrations,
  applyPending,
  beginMigrating,
  MIGRATIONS_TABLE,
  type Migration,
  releaseMigrations,
} from '../migrate.js';
import { foreignKeysOf, quoteName, type Table, tableList, tablesOf } from './catalog.js';
import { BadBackup, type Counts, checkBackup, entriesOf, fromNewer, type Row } from './format.js';
import { PORTABLE_TEXT } from './portable-text.js';

const BATCH_LENGTH = 500_000;
/** A server that has just stopped may be listed for a moment longer. */
const SERVER_LOOKS = { times: 5, pauseMs: 100 };

/** A server that ran on would go on trusting what it had read before the restore. */
async function requireNoServer(client: ClientBase): Promise<void> {
  for (let looks = 0; looks < SERVER_LOOKS.times; looks++) {
    if (!(await isServerConnected(client))) return;
    await pause(SERVER_LOOKS.pauseMs);
  }
  throw new Error('A Turnkeep server is using it. Stop that first.');
}

/** Leaves the database with empty tables, as `wanted` made them. */
async function prepare(client: ClientBase, known: Migration[], wanted: Migration[]): Promise<Table[]> {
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

/** Holds rows back until they are worth a statement. */
function loaderOf(client: ClientBase, { table, columns }: Table) {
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
    if (length >= BATCH_LENGTH) await flush();
  }
  return { table, add, flush };
}

const misfit = (table: string) =>
  new BadBackup(
    `Its table ${table} is not as this release's migrations make it. Restore it with the build that made it.`,
  );

async function load(client: ClientBase, path: string, tables: Table[]): Promise<Counts> {
  const counts: Counts = {};
  let loader: ReturnType<typeof loaderOf> | undefined;
  for await (const [entry, length] of entriesOf(path)) {
    if (Array.isArray(entry) && loader) {
      await loader.add(entry, length);
      counts[loader.table] = (counts[loader.table] ?? 0) + 1;
    } else if ('table' in entry) {
      await loader?.flush();
      // Only the catalog's own names and types go into a statement.
      const table = tables.find((candidate) => isDeepStrictEqual(candidate, entry));
      if (!table) throw misfit(entry.table);
      loader = loaderOf(client, table);
      counts[table.table] = 0;
    } else if ('sequence' in entry) {
      await client.query('SELECT setval($1, $2)', [quoteName(entry.sequence), entry.value]);
    }
  }
  await loader?.flush();
  const missing = tables.find(({ table }) => !(table in counts));
  if (missing) throw misfit(missing.table);
  return counts;
}

export async function restore(location: DatabaseLocation, path: string, known = releaseMigrations()): Promise<Counts> {
  const heading = await checkBackup(path);
  const wanted = known.filter(({ name }) => heading.migrations.includes(name));
  if (wanted.length < heading.migrations.length) throw fromNewer(heading);

  return withConnection(location, async (client) => {
    await beginMigrating(client);
    await client.query(PORTABLE_TEXT);
    const tables = await prepare(client, known, wanted);
    // Without its foreign keys, a table loads in any order. Putting them back checks every row.
    const foreignKeys = await foreignKeysOf(client, tables);
    for (const { drop } of foreignKeys) await client.query(drop);
    const counts = await load(client, path, tables);
    for (const { add } of foreignKeys) await client.query(add);
    await client.query(`ANALYZE ${tableList(tables)}`);
    await applyPending(client, known);
    await client.query('COMMIT');
    return counts;
  });
}
