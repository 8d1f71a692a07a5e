/** One bare connection to either database. Unlike `openDatabase`, it migrates nothing. */
import pg from 'pg';
import type { DatabaseLocation } from './database.js';
import { inspectServer, installationName } from './server-profile.js';
import { clientWithSettings } from './transaction-settings.js';

const CLIENT = { connectionTimeoutMillis: 10_000, application_name: 'turnkeep-backup' };

/** Values travel as text, so their spelling must not depend on how a server is set up. */
export const PORTABLE_TEXT = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL bytea_output = 'hex'; SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

async function reach(location: DatabaseLocation) {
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
  const { config, Client, stop } = await reach(location);
  try {
    const client = new Client({ ...config, ...CLIENT });
    // A lost connection also fails the next query, which is where it is reported.
    client.on('error', () => {});
    await client.connect();
    return await work(client).finally(() => client.end());
  } finally {
    await stop?.();
  }
}
