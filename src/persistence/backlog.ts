/** How far background work is behind. Each figure reads a bounded stretch of a `due_at` index. */
import type { Database } from './database.js';

export interface Backlog {
  dueDeliveries: number;
  outboxLagSeconds: number;
  overdueGames: number;
  overdueSeconds: number;
}

const MOST_COUNTED = 10_000;
/** A game is not late until a few polls have passed it by. */
const GRACE_SECONDS = 5;

/** A hook that is resting or being tried keeps its deliveries waiting by its own doing, so that time is no lag. */
export const BACKLOG = `
  SELECT * FROM (
    SELECT
      count(*)::int AS "dueDeliveries",
      greatest(0, extract(epoch FROM $1::timestamptz - min(greatest(due_at, (SELECT free_at FROM hooks WHERE id = hook_id)))))::float8
        AS "outboxLagSeconds"
    FROM (SELECT hook_id, due_at FROM deliveries WHERE due_at <= $1::timestamptz ORDER BY due_at LIMIT ${MOST_COUNTED}) due
  ) outbox, (
    SELECT count(*)::int AS "overdueGames", greatest(0, extract(epoch FROM $1::timestamptz - min(due_at)))::float8 AS "overdueSeconds"
    FROM (
      SELECT due_at FROM games WHERE due_at <= $1::timestamptz - interval '${GRACE_SECONDS} seconds'
      ORDER BY due_at LIMIT ${MOST_COUNTED}
    ) overdue
  ) clocks`;

export async function readBacklog({ pool }: Database, now: Date): Promise<Backlog | undefined> {
  return (await pool.query<Backlog>(BACKLOG, [now])).rows[0];
}
