/** Writes a backup from one snapshot of the database, a few rows at a time. */
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { ClientBase } from 'pg';
import type { DatabaseLocation } from '../database.js';
import { appliedMigrations, releaseMigrations } from '../migrate.js';
import { listOf, quoted, sequencesOf, type Table, tablesOf } from './catalog.js';
import { PORTABLE_TEXT, withConnection } from './connection.js';
import { BACKUP_FORMAT, backupText, type Counts, type Entry, type Row } from './format.js';

const ROWS_PER_FETCH = 200;

async function* rowsOf(client: ClientBase, { table, columns }: Table): AsyncGenerator<Row[]> {
  const values = columns.map(({ name }) => `${quoted(name)}::text`);
  await client.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${values} FROM ${quoted(table)}`);
  const fetch = async () =>
    (await client.query<Row>({ text: `FETCH ${ROWS_PER_FETCH} FROM backup`, rowMode: 'array' })).rows;
  for (let rows = await fetch(); rows.length > 0; rows = await fetch()) yield rows;
  await client.query('CLOSE backup');
}

/** Changes nothing, and holds up no move. A database of an older release is saved as it is. */
export function backUp(
  location: DatabaseLocation,
  output: Writable,
  release: string,
  known = releaseMigrations(),
): Promise<Counts> {
  return withConnection(location, async (client) => {
    await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PORTABLE_TEXT}`);
    const applied = await appliedMigrations(client, known);
    if (applied.length === 0) throw new Error('It has no tables of Turnkeep, so there is nothing to back up.');
    const tables = await tablesOf(client, applied);
    // Makes a migration wait. One that rewrote a table would leave it empty to this snapshot.
    await client.query(`LOCK TABLE ${listOf(tables)} IN ACCESS SHARE MODE`);
    const counts: Counts = {};

    async function* batches(): AsyncGenerator<Entry[]> {
      const migrations = applied.map(({ name }) => name);
      yield [{ turnkeep: 'backup', format: BACKUP_FORMAT, release, createdAt: new Date().toISOString(), migrations }];
      for (const table of tables) {
        yield [table];
        let count = 0;
        for await (const rows of rowsOf(client, table)) {
          count += rows.length;
          yield rows;
        }
        counts[table.table] = count;
      }
      for (const { sequence, value } of await sequencesOf(client, tables)) if (value) yield [{ sequence, value }];
    }

    await pipeline(backupText(batches()), createGzip(), output);
    await client.query('COMMIT');
    return counts;
  });
}
