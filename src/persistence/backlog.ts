/** Measures how far background work is behind. Each figure reads a bounded range of a `due_at` index. */
import type { Database } from './database.js';

export interface Backlog {
  dueDeliveries: number;
  outboxLagSeconds: number;
  overdueGames: number;
  overdueSeconds: number;
}

const MAX_ROWS_COUNTED = 10_000;
/** A game counts as overdue only after several polls have missed it. */
const GRACE_SECONDS = 5;

/** Time that a hook spends in backoff or in a request is the endpoint's doing, so it does not count as lag. */
export const BACKLOG = `
  SELECT * FROM (
    SELECT
      count(*)::int AS "dueDeliveries",
      greatest(0, extract(epoch FROM $1::timestamptz - min(greatest(due_at, (SELECT free_at FROM hooks WHERE id = hook_id)))))::float8
        AS "outboxLagSeconds"
    FROM (SELECT hook_id, due_at FROM deliveries WHERE due_at <= $1::timestamptz ORDER BY due_at LIMIT ${MAX_ROWS_COUNTED}) due
  ) outbox, (
    SELECT count(*)::int AS "overdueGames", greatest(0, extract(epoch FROM $1::timestamptz - min(due_at)))::float8 AS "overdueSeconds"
    FROM (
      SELECT due_at FROM games WHERE due_at <= $1::timestamptz - interval '${GRACE_SECONDS} seconds'
      ORDER BY due_at LIMIT ${MAX_ROWS_COUNTED}
    ) overdue
  ) clocks`;

export async function readBacklog({ pool }: Database, now: Date): Promise<Backlog | undefined> {
  return (await pool.query<Backlog>(BACKLOG, [now])).rows[0];
}
