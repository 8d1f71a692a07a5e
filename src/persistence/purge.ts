/** Deletes rows whose retention period has passed. */
import type { Database } from './database.js';

/** Small, because a slow statement times out, and on the embedded database blocks all others. */
export const PURGE_BATCH_SIZE = 5000;

const PURGE_CONDITIONS = {
  idempotency_keys: 'true',
  deliveries: 'due_at IS NULL',
  sign_in_links: 'true',
  mail_requests: 'true',
  // Each game's latest entry stays, because it records which of that game's events are already in the feed.
  feed: `EXISTS (
    SELECT FROM feed later WHERE later.player_id = old.player_id AND later.game_id = old.game_id AND later.last_seq > old.last_seq
  )`,
};

/** Deletes one batch of rows created before `time`. Returns true if more may remain. */
export async function purgeBefore(
  { pool }: Database,
  table: keyof typeof PURGE_CONDITIONS,
  time: Date,
): Promise<boolean> {
  const { rowCount } = await pool.query(
    `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
       SELECT ctid FROM ${table} old WHERE created_at < $1 AND ${PURGE_CONDITIONS[table]}
       LIMIT ${PURGE_BATCH_SIZE} FOR UPDATE SKIP LOCKED
     ))`,
    [time],
  );
  return rowCount === PURGE_BATCH_SIZE;
}

/** The embedded database has no autovacuum, so it would never reuse the space of deleted rows, or update its statistics. */
export async function reclaimSpace({ pool, shared }: Database): Promise<void> {
  if (shared) return;
  const { rows } = await pool.query<{ name: string }>(
    'SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = current_schema()',
  );
  await pool.query(`VACUUM (ANALYZE) ${rows.map(({ name }) => name).join(', ')}`);
}
