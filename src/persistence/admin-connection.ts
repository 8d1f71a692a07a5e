/** A single connection to either kind of database, for backing up and restoring. Unlike `openDatabase`, it does not migrate. */
import pg from 'pg';
import type { DatabaseLocation } from './database.js';
import { inspectServer, installationName } from './server-profile.js';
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

/** Whether a Turnkeep server has a connection open for this client's schema. */
export async function isServerConnected(client: pg.ClientBase): Promise<boolean> {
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
