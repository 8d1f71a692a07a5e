/**
 * The sender's queries. Any number of instances can run them at once. Each is a single statement, so a hook that is
 * deleted at any point is either wholly there or wholly gone.
 */
import type { Database } from './database.js';
import type { StoredAttempt, StoredDelivery, StoredHook } from './hooks.js';

const MAX_ATTEMPTS_KEPT = 20;

/** The exclusive right to send to a hook. It is held for as long as the hook's `free_at` equals `expiresAt`. */
export interface Lease {
  hookId: string;
  accountId: string;
  /** If this instance dies, another can lease the hook at this time. */
  expiresAt: Date;
}

interface LeaseRequest {
  maxHooks: number;
  /** The limit on one account's attempts in flight. */
  maxPerAccount: number;
  /** The account of each attempt that is already in flight. */
  busyAccounts: string[];
  now: Date;
  expiresAt: Date;
}

/** A hook's rank is the number of attempts that its account would have in flight with it, so accounts take turns. */
const LEASE_HOOKS = `
  WITH busy AS (SELECT account_id, count(*) AS attempts FROM unnest($3::text[]) account_id GROUP BY account_id),
  ready AS (
    SELECT hook.id, hook.free_at, (SELECT coalesce(owner_id, id) FROM players WHERE id = hook.player_id) AS account_id
    FROM hooks hook WHERE free_at <= $4 AND id IN (SELECT hook_id FROM deliveries WHERE due_at <= $4)
  ),
  ranked AS (
    SELECT id, account_id, coalesce(attempts, 0) + row_number() OVER (PARTITION BY account_id ORDER BY free_at) AS rank
    FROM ready LEFT JOIN busy USING (account_id)
  ),
  taken AS MATERIALIZED (
    SELECT id, account_id FROM hooks JOIN ranked USING (id) WHERE rank <= $2 AND free_at <= $4
    ORDER BY rank, free_at LIMIT $1 FOR NO KEY UPDATE OF hooks SKIP LOCKED
  )
  UPDATE hooks SET free_at = $5 FROM taken WHERE hooks.id = taken.id
  RETURNING hooks.id AS "hookId", account_id AS "accountId", free_at AS "expiresAt"`;

/** Leases hooks that have a delivery due. */
export async function leaseHooks({ pool }: Database, request: LeaseRequest): Promise<Lease[]> {
  const { maxHooks, maxPerAccount, busyAccounts, now, expiresAt } = request;
  return (await pool.query<Lease>(LEASE_HOOKS, [maxHooks, maxPerAccount, busyAccounts, now, expiresAt])).rows;
}

export async function releaseLease({ pool }: Database, { hookId, expiresAt }: Lease, now: Date): Promise<void> {
  await pool.query('UPDATE hooks SET free_at = $3 WHERE id = $1 AND free_at = $2', [hookId, expiresAt, now]);
}

/** A delivery and its hook, as they were when an attempt began. */
export interface DueDelivery
  extends Pick<StoredDelivery, 'id' | 'hookId' | 'notice' | 'failures' | 'createdAt'>,
    Pick<StoredHook, 'playerId' | 'gameId' | 'url' | 'format' | 'secret' | 'answeredAt'> {
  redeliveries: number;
  manualSends: number;
}

const OLDEST_DUE = `
  SELECT
    delivery.id, hook_id AS "hookId", notice, failures, redeliveries, delivery.created_at AS "createdAt",
    player_id AS "playerId", game_id AS "gameId", url, format, secret,
    answered_at AS "answeredAt", manual_sends AS "manualSends"
  FROM deliveries delivery JOIN hooks hook ON hook.id = delivery.hook_id
  WHERE hook_id = $1 AND due_at <= $2
  ORDER BY position LIMIT 1`;

export async function findOldestDue({ pool }: Database, hookId: string, now: Date): Promise<DueDelivery | undefined> {
  return (await pool.query<DueDelivery>(OLDEST_DUE, [hookId, now])).rows[0];
}

/** What an attempt changes. In `hook`, null leaves a column as it is. */
export interface AttemptResult {
  attempt: StoredAttempt;
  delivery: Pick<StoredDelivery, 'status' | 'failures' | 'dueAt'>;
  hook: Pick<StoredHook, 'freeAt' | 'answeredAt' | 'offBecause'>;
}

const IS_SUPERSEDED = '(NOT is_leased OR redeliveries <> $8)';

const STORE_RESULT = `
  WITH leased AS (
    UPDATE hooks SET
      free_at = $4,
      answered_at = coalesce($5, answered_at),
      off_because = coalesce(CASE WHEN manual_sends = $3 THEN $6 END, off_because)
    WHERE id = $1 AND free_at = $2
    RETURNING off_because
  ),
  hook AS (SELECT count(*) > 0 AS is_leased, count(off_because) > 0 AS is_off FROM leased),
  others AS (
    UPDATE deliveries SET status = 'failed', due_at = NULL
    FROM hook WHERE is_off AND hook_id = $1 AND status = 'pending' AND id <> $7
  )
  UPDATE deliveries SET
    attempts = jsonb_path_query_array(attempts::jsonb || $9::jsonb, '$[last - ${MAX_ATTEMPTS_KEPT - 1} to last]')::json,
    status = CASE WHEN ${IS_SUPERSEDED} THEN status WHEN is_off AND $10 = 'pending' THEN 'failed' ELSE $10 END,
    failures = CASE WHEN ${IS_SUPERSEDED} THEN failures ELSE $11 END,
    due_at = CASE WHEN ${IS_SUPERSEDED} THEN due_at WHEN is_off THEN NULL ELSE $12 END
  FROM hook WHERE id = $7
  RETURNING is_off AS "isHookOff"`;

/**
 * Adds the attempt to the delivery's log, and applies its result without undoing anything that happened meanwhile:
 *
 * - After a redelivery, the delivery stays queued.
 * - After any test or redelivery, the hook stays on.
 * - If another sender has taken over the lease, only the log changes.
 *
 * Switching a hook off fails all its pending deliveries. Returns nothing if the delivery has been deleted.
 */
export async function storeAttemptResult(
  { pool }: Database,
  lease: Lease,
  due: DueDelivery,
  { attempt, delivery, hook }: AttemptResult,
): Promise<{ isHookOff: boolean } | undefined> {
  const { rows } = await pool.query<{ isHookOff: boolean }>(STORE_RESULT, [
    lease.hookId,
    lease.expiresAt,
    due.manualSends,
    hook.freeAt,
    hook.answeredAt,
    hook.offBecause,
    due.id,
    due.redeliveries,
    JSON.stringify([attempt]),
    delivery.status,
    delivery.failures,
    delivery.dueAt,
  ]);
  return rows[0];
}
