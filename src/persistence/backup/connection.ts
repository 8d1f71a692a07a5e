/** One bare connection to either database. Unlike `openDatabase`, it migrates nothing. */
import pg from 'pg';
import type { DatabaseLocation } from '../database.js';

const CLIENT = { connectionTimeoutMillis: 10_000, application_name: 'turnkeep-backup' };

/** Values travel as text, so their spelling must not depend on how a server is set up. */
export const PORTABLE_TEXT = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL bytea_output = 'hex'; SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

/** A transaction that `work` leaves open is rolled back. */
export async function withConnection<Result>(
  location: DatabaseLocation,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const { config, stop } =
    'url' in location
      ? { config: { connectionString: location.url }, stop: undefined }
      : await (await import('../embedded/engine.js')).startEmbedded(location);
  try {
    const client = new pg.Client({ ...CLIENT, ...config });
    // A lost connection also fails the next query, which is where it is reported.
    client.on('error', () => {});
    await client.connect();
    return await work(client).finally(() => client.end());
  } finally {
    await stop?.();
  }
}
