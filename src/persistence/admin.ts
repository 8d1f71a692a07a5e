/** Backs up and restores either kind of database over a single connection. Unlike `openDatabase`, connecting does not migrate. */
import type { Writable } from 'node:stream';
import pg from 'pg';
import { dumpInTransaction } from './backup/dump.js';
import type { Counts } from './backup/format.js';
import { migrationsOfBackup, restoreInTransaction } from './backup/restore.js';
import type { DatabaseLocation } from './database.js';
import { releaseMigrations } from './migrate.js';
import { inspectServer } from './server-profile.js';
import { clientWithSettings } from './transaction-settings.js';

const CLIENT_CONFIG = { connectionTimeoutMillis: 10_000, application_name: 'turnkeep-backup' };

async function connectionFor(location: DatabaseLocation) {
  if ('url' in location) {
    const { config, settings } = await inspectServer(location.url);
    return { config, Client: clientWithSettings(settings), stop: undefined };
  }
  const { startEmbedded } = await import('./embedded/engine.js');
  return { ...(await startEmbedded(location)), Client: pg.Client };
}

/** A transaction that `work` leaves open is rolled back. */
export async function withConnection<Result>(
  location: DatabaseLocation,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const { config, Client, stop } = await connectionFor(location);
  try {
    const client = new Client({ ...config, ...CLIENT_CONFIG });
    // A lost connection also fails the next query, which is where it is reported.
    client.on('error', () => {});
    await client.connect();
    return await work(client).finally(() => client.end());
  } finally {
    await stop?.();
  }
}

/** Changes nothing, and blocks no move on a server. A database of an older release is saved without migrating it. */
export function backUp(
  location: DatabaseLocation,
  output: Writable,
  release: string,
  known = releaseMigrations(),
): Promise<Counts> {
  return withConnection(location, (client) => dumpInTransaction(client, output, { release, known }));
}

/** Checks the whole file before connecting, so that a bad one creates no data folder. */
export async function restore(location: DatabaseLocation, path: string, known = releaseMigrations()): Promise<Counts> {
  const wanted = await migrationsOfBackup(path, known);
  return withConnection(location, (client) => restoreInTransaction(client, path, known, wanted));
}
