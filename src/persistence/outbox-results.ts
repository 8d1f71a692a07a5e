/** Stores what came of the sender's attempts on a hook, and ends its lease. */
import { batchedStatement } from './batched-statement.js';
import type { Database } from './database.js';
import type { StoredAttempt, StoredDelivery, StoredHook } from './hooks.js';
import type { DueDelivery, Lease } from './outbox.js';
import { ATTEMPT_LOCK_TIMEOUT_MS, writeWhenUnlocked } from './row-locks.js';

const MAX_ATTEMPTS_KEPT = 20;

/** In `answeredAt` and `offBecause`, null leaves the column as it is. */
export type HookResult = Pick<StoredHook, 'freeAt' | 'answeredAt' | 'offBecause' | 'lastAttempt'>;

/** What an attempt changes. */
export interface AttemptResult {
  attempt: StoredAttempt;
  delivery: Pick<StoredDelivery, 'status' | 'failures' | 'dueAt'>;
  hook: Omit<HookResult, 'lastAttempt'>;
}

export interface Attempted {
  due: DueDelivery;
  /** Those that went in the same digest. */
  others: DueDelivery[];
  result: AttemptResult;
}

interface Stored {
  isHookOff: boolean;
  /** Leaves out deliveries that have been deleted. */
  storedIds: string[];
}

const IS_SUPERSEDED = '(NOT is_leased OR deliveries.redeliveries <> result.redeliveries)';

/** The confirmation of an address goes to a hook that is off, so a `mail.*` delivery ends only when the hook is switched off. */
const IS_CANCELLED = "(is_off AND (is_switched_off OR notice->>'type' NOT LIKE 'mail.%'))";

/** A batch locks several hooks. With a short lock timeout, it is the side that gives way in a deadlock. */
const storeFor = (jobs: string[]) => `
  WITH job AS (
    SELECT job, fields.* FROM (VALUES ${jobs}) job (job, value), json_to_record(value) AS fields(
      "hookId" text, "expiresAt" timestamptz, "manualSends" int, "freeAt" timestamptz, "answeredAt" timestamptz,
      "offBecause" text, "lastAttempt" json, results json
    )
    WHERE value IS NOT NULL AND (SELECT set_config('lock_timeout', '${ATTEMPT_LOCK_TIMEOUT_MS}', true)) IS NOT NULL
  ),
  leased AS (
    UPDATE hooks SET
      free_at = "freeAt",
      answered_at = coalesce("answeredAt", answered_at),
      last_attempt = "lastAttempt",
      off_because = coalesce(CASE WHEN manual_sends = "manualSends" THEN "offBecause" END, off_because)
    FROM job WHERE id = "hookId" AND free_at = "expiresAt"
    RETURNING id, off_because
  ),
  hook AS (
    SELECT job, "hookId", results, id IS NOT NULL AS is_leased, off_because IS NOT NULL AS is_off, "offBecause" IS NOT NULL AS is_switched_off
    FROM job LEFT JOIN leased ON id = "hookId"
  ),
  result AS (
    SELECT job, is_leased, is_off, is_switched_off, fields.*
    FROM hook, json_to_recordset(results) AS fields(id text, redeliveries int, attempt jsonb, status text, failures int, "dueAt" timestamptz)
  ),
  others AS (
    UPDATE deliveries SET status = 'failed', due_at = NULL
    FROM hook WHERE ${IS_CANCELLED} AND hook_id = "hookId" AND due_at IS NOT NULL AND id NOT IN (SELECT id FROM result)
      AND hook_id = ANY (ARRAY(SELECT "hookId" FROM hook WHERE is_off))
  ),
  stored AS (
    UPDATE deliveries SET
      attempts = jsonb_path_query_array(attempts::jsonb || attempt, '$[last - ${MAX_ATTEMPTS_KEPT - 1} to last]')::json,
      status = CASE
        WHEN ${IS_SUPERSEDED} THEN deliveries.status WHEN ${IS_CANCELLED} AND result.status = 'pending' THEN 'failed' ELSE result.status
      END,
      failures = CASE WHEN ${IS_SUPERSEDED} THEN deliveries.failures ELSE result.failures END,
      due_at = CASE WHEN ${IS_SUPERSEDED} THEN due_at WHEN ${IS_CANCELLED} THEN NULL ELSE "dueAt" END
    FROM result WHERE deliveries.id = result.id AND deliveries.id = ANY (ARRAY(SELECT id FROM result))
    RETURNING job, result.id
  )
  SELECT job, is_off AS "isHookOff", (SELECT coalesce(json_agg(id), '[]') FROM stored WHERE stored.job = hook.job) AS "storedIds"
  FROM hook`;

const write = batchedStatement<Stored>({
  name: null,
  valuesPerJob: 1,
  text: (jobs) => storeFor(jobs.map(([value], job) => `(${job}, ${value}::json)`)),
});

/**
 * Adds each attempt to its delivery's log, and applies its result without undoing anything that happened meanwhile:
 *
 * - After a redelivery, the delivery stays queued.
 * - After any test or redelivery, the hook stays on.
 * - If another sender has taken over the lease, only the log changes.
 *
 * Switching a hook off fails all its pending deliveries.
 */
export function storeResults(
  database: Database,
  { hookId, expiresAt }: Lease,
  hook: HookResult,
  attempted: Attempted[],
): Promise<Stored> {
  const results = attempted.flatMap(({ due, others, result: { attempt, delivery } }) =>
    [due, ...others].map(({ id }) => ({ id, redeliveries: due.redeliveries, attempt, ...delivery })),
  );
  const job = JSON.stringify({ hookId, expiresAt, manualSends: attempted[0]?.due.manualSends, ...hook, results });
  return writeWhenUnlocked(database, hookId, async () => {
    const stored = await write(database, [job]);
    if (!stored) throw new Error('The statement that stores results returned no row');
    return stored;
  });
}
