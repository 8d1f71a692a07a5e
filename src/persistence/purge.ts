/** Deleting rows that have been kept for long enough. */
import type { Database } from './database.js';

/** A service gives up on a statement that takes long, and the embedded database runs one at a time. */
export const PURGE_BATCH_SIZE = 5000;

const EXPENDABLE = {
  idempotency_keys: 'true',
  deliveries: 'due_at IS NULL',
  // Each game's latest entry stays, since it says how far that game has been fed.
  feed: `EXISTS (
    SELECT FROM feed later WHERE later.player_id = old.player_id AND later.game_id = old.game_id AND later.last_seq > old.last_seq
  )`,
};

/** Deletes some of the rows that were made before `time`, and says whether there may be more. */
export async function purgeBefore({ pool }: Database, table: keyof typeof EXPENDABLE, time: Date): Promise<boolean> {
  const { rowCount } = await pool.query(
    `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
       SELECT ctid FROM ${table} old WHERE created_at < $1 AND ${EXPENDABLE[table]}
       LIMIT ${PURGE_BATCH_SIZE} FOR UPDATE SKIP LOCKED
     ))`,
    [time],
  );
  return rowCount === PURGE_BATCH_SIZE;
}

/** The embedded database has no autovacuum, so it would never reuse the space of deleted rows, or measure its tables. */
export async function reclaimSpace({ pool, shared }: Database): Promise<void> {
  if (!shared)
    await pool.query('VACUUM (ANALYZE) games, moves, tenures, players, idempotency_keys, hooks, deliveries, feed');
}
