/** Claiming games for background work. Any number of instances may do this at once. */
import { claimRow } from './claim.js';
import type { Database } from './database.js';

/** Claims one game whose time in `column` has come. If this instance then dies, the game is due again at `retryAt`. */
export function claimGame(
  database: Database,
  column: 'due_at' | 'think_at' | 'compact_at',
  now: Date,
  retryAt: Date,
): Promise<string | undefined> {
  return claimRow(database, 'games', column, now, retryAt);
}

/**
 * Extends a claim on `think_at`, unless the turn has been played or another instance has taken it over. A request may
 * write back an earlier end that it had read, so any of the ends held so far counts.
 */
export async function renewSearchLease(
  { pool }: Database,
  gameId: string,
  held: { firstEnd: Date; lastEnd: Date },
  newEnd: Date,
): Promise<boolean> {
  const { rowCount } = await pool.query(
    `UPDATE games SET think_at = $4
    WHERE id = (SELECT id FROM games WHERE id = $1 AND think_at BETWEEN $2 AND $3 FOR NO KEY UPDATE SKIP LOCKED)`,
    [gameId, held.firstEnd, held.lastEnd, newEnd],
  );
  return rowCount === 1;
}
