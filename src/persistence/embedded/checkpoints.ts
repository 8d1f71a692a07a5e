/** Keeps the write-ahead log (WAL) bounded. PGlite has no checkpointer process, so it would grow until the next stop. */
import type { Pool } from 'pg';
import { WAL_FILE_BYTES } from './disk-space.js';

/** Runs a checkpoint if a file's worth of WAL has been written since the last. Small checkpoints keep each pause short. */
export async function checkpointIfDue(pool: Pool): Promise<void> {
  const { rowCount } = await pool.query(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn >= $1',
    [WAL_FILE_BYTES],
  );
  if (rowCount) await pool.query('CHECKPOINT');
}
