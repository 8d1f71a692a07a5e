/** Claiming a row for background work. Any number of instances may do this at once. */
import type { Database } from './database.js';

/** Claims one row whose time in `column` has come, and returns its id. If this instance then dies, it is due again at `retryAt`. */
export async function claimRow(
  { pool }: Database,
  table: 'games' | 'players',
  column: string,
  now: Date,
  retryAt: Date,
): Promise<string | undefined> {
  const { rows } = await pool.query<{ id: string }>(
    `UPDATE ${table} SET ${column} = $2
    WHERE id = (SELECT id FROM ${table} WHERE ${column} <= $1 ORDER BY ${column} LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id`,
    [now, retryAt],
  );
  return rows[0]?.id;
}
