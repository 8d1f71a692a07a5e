/** Finding games in which something is due, safe for any number of instances at once. */
import type { Database } from './database.js';

/** Takes one game whose time in `column` has come. If this instance then dies, the game comes up again at `retryAt`. */
export async function claimGame(
  { pool }: Database,
  column: 'due_at' | 'think_at',
  now: Date,
  retryAt: Date,
): Promise<string | undefined> {
  const { rows } = await pool.query<{ id: string }>(
    `UPDATE games SET ${column} = $2
    WHERE id = (SELECT id FROM games WHERE ${column} <= $1 ORDER BY ${column} LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING id`,
    [now, retryAt],
  );
  return rows[0]?.id;
}
