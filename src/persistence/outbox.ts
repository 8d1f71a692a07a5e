/**
 * The sender's queries. Any number of instances can run them at once. Each is a single statement, so a hook that is
 * deleted at any point is either wholly there or wholly gone.
 */
import type { Player } from '../domain/match/model.js';
import type { Database } from './database.js';
import { playerJson } from './game-columns.js';
import { IS_FOR_PEOPLE, type StoredAttempt, type StoredDelivery, type StoredHook } from './hooks.js';
import { type Timing, timingJson } from './players.js';
import { RELATED_DELIVERIES, type RelatedDelivery } from './related-deliveries.js';
import { suspendedSql } from './suspension.js';

const MAX_ATTEMPTS_KEPT = 20;

/** The exclusive right to send to a hook. It is held for as long as the hook's `free_at` equals `expiresAt`. */
export interface Lease {
  hookId: string;
  accountId: string;
  isMail: boolean;
  /** If this instance dies, another can lease the hook at this time. */
  expiresAt: Date;
}

interface LeaseRequest {
  maxHooks: number;
  /** How many of them may be `email` hooks, which all share one mail server. */
  maxMails: number;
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
    SELECT
      hook.id, hook.free_at, format = 'email' AS is_mail,
      (SELECT coalesce(owner_id, id) FROM players WHERE id = hook.player_id) AS account_id
    FROM hooks hook WHERE free_at <= $4 AND id IN (SELECT hook_id FROM deliveries WHERE due_at <= $4)
  ),
  ranked AS (
    SELECT id, account_id, coalesce(attempts, 0) + row_number() OVER (PARTITION BY account_id ORDER BY free_at) AS rank
    FROM (
      SELECT * FROM ready WHERE NOT is_mail UNION ALL (SELECT * FROM ready WHERE is_mail ORDER BY free_at LIMIT $6)
    ) allowed LEFT JOIN busy USING (account_id)
  ),
  taken AS MATERIALIZED (
    SELECT id, account_id FROM hooks JOIN ranked USING (id) WHERE rank <= $2 AND free_at <= $4
    ORDER BY rank, free_at LIMIT $1 FOR NO KEY UPDATE OF hooks SKIP LOCKED
  )
  UPDATE hooks SET free_at = $5 FROM taken WHERE hooks.id = taken.id
  RETURNING hooks.id AS "hookId", account_id AS "accountId", format = 'email' AS "isMail", free_at AS "expiresAt"`;

/** Leases hooks that have a delivery due. */
export async function leaseHooks({ pool }: Database, request: LeaseRequest): Promise<Lease[]> {
  const { maxHooks, maxPerAccount, busyAccounts, now, expiresAt, maxMails } = request;
  const values = [maxHooks, maxPerAccount, busyAccounts, now, expiresAt, maxMails];
  return (await pool.query<Lease>(LEASE_HOOKS, values)).rows;
}

export async function releaseLease({ pool }: Database, { hookId, expiresAt }: Lease, now: Date): Promise<void> {
  await pool.query('UPDATE hooks SET free_at = $3 WHERE id = $1 AND free_at = $2', [hookId, expiresAt, now]);
}

/** A delivery and its hook, as they were when an attempt began. */
export interface DueDelivery
  extends Pick<StoredDelivery, 'id' | 'hookId' | 'notice' | 'failures' | 'heldFor' | 'createdAt'>,
    Pick<StoredHook, 'playerId' | 'gameId' | 'url' | 'format' | 'secret' | 'answeredAt' | 'pushKeys'>,
    Pick<StoredHook, 'confirmedAt' | 'unsubscribedAt' | 'types'> {
  owner: Player;
  isForPeople: boolean;
  redeliveries: number;
  manualSends: number;
  /** That of the hook's owner. */
  timing: Timing;
  isOwnerSuspended: boolean;
  /** Whether the hook has been queued a later turn of the same seat. Not computed for a `standard` hook. */
  hasLaterTurn: boolean;
  /** Empty unless the hook is for people. */
  related: RelatedDelivery[];
}

const DUE = `
  SELECT
    delivery.id, hook_id AS "hookId", notice, failures, redeliveries, held_for AS "heldFor",
    delivery.created_at AS "createdAt", player_id AS "playerId", game_id AS "gameId", url, format, secret,
    answered_at AS "answeredAt", manual_sends AS "manualSends", push_keys AS "pushKeys",
    confirmed_at AS "confirmedAt", unsubscribed_at AS "unsubscribedAt", types, ${IS_FOR_PEOPLE} AS "isForPeople",
    CASE WHEN ${IS_FOR_PEOPLE} THEN (${RELATED_DELIVERIES}) ELSE '[]' END AS related,
    (SELECT ${playerJson('owner')} FROM players owner WHERE owner.id = hook.player_id) AS owner,
    (SELECT ${timingJson('owner')} FROM players owner WHERE owner.id = hook.player_id) AS timing,
    (SELECT ${suspendedSql('owner')} FROM players owner WHERE owner.id = hook.player_id) AS "isOwnerSuspended",
    format <> 'standard' AND EXISTS (
      SELECT FROM deliveries later
      WHERE later.hook_id = hook.id AND later.position > delivery.position AND later.notice->>'type' = 'turn.waiting'
        AND later.notice->>'gameId' = delivery.notice->>'gameId' AND later.notice->>'tenure' = delivery.notice->>'tenure'
    ) AS "hasLaterTurn"
  FROM (SELECT * FROM deliveries WHERE hook_id = $1 AND due_at <= $2 ORDER BY position LIMIT $3) delivery
  JOIN hooks hook ON hook.id = delivery.hook_id
  ORDER BY position`;

/** Oldest first. */
export async function findDue({ pool }: Database, hookId: string, now: Date, limit: number): Promise<DueDelivery[]> {
  return (await pool.query<DueDelivery>(DUE, [hookId, now, limit])).rows;
}

export type Hold = { until: Date; reason?: NonNullable<StoredDelivery['heldFor']> };

/** Like `skipDelivery`, it counts as no attempt, and yields to a redelivery that was requested meanwhile. */
export async function holdDelivery({ pool }: Database, due: DueDelivery, { until, reason }: Hold): Promise<void> {
  await pool.query(
    "UPDATE deliveries SET due_at = $3, held_for = coalesce($4, held_for) WHERE id = $1 AND redeliveries = $2 AND status = 'pending'",
    [due.id, due.redeliveries, until, reason],
  );
}

export async function skipDelivery({ pool }: Database, { id, redeliveries }: DueDelivery): Promise<void> {
  await pool.query(
    "UPDATE deliveries SET status = 'skipped', due_at = NULL WHERE id = $1 AND redeliveries = $2 AND status = 'pending'",
    [id, redeliveries],
  );
}

/** What an attempt changes. In `hook`, null leaves a column as it is. */
export interface AttemptResult {
  attempt: StoredAttempt;
  delivery: Pick<StoredDelivery, 'status' | 'failures' | 'dueAt'>;
  hook: Pick<StoredHook, 'freeAt' | 'answeredAt' | 'offBecause'>;
}

const IS_SUPERSEDED = '(NOT is_leased OR redeliveries <> $8)';

/** The confirmation of an address goes to a hook that is off, so a `mail.*` delivery ends only when the hook is switched off. */
const IS_CANCELLED = "(is_off AND (is_switched_off OR notice->>'type' NOT LIKE 'mail.%'))";

const STORE_RESULT = `
  WITH leased AS (
    UPDATE hooks SET
      free_at = $4,
      answered_at = coalesce($5, answered_at),
      last_attempt = $9::json -> 0,
      off_because = coalesce(CASE WHEN manual_sends = $3 THEN $6 END, off_because)
    WHERE id = $1 AND free_at = $2
    RETURNING off_because
  ),
  hook AS (SELECT count(*) > 0 AS is_leased, count(off_because) > 0 AS is_off, $6::text IS NOT NULL AS is_switched_off FROM leased),
  others AS (
    UPDATE deliveries SET status = 'failed', due_at = NULL
    FROM hook WHERE ${IS_CANCELLED} AND hook_id = $1 AND status = 'pending' AND id <> ALL ($7)
  )
  UPDATE deliveries SET
    attempts = jsonb_path_query_array(attempts::jsonb || $9::json::jsonb, '$[last - ${MAX_ATTEMPTS_KEPT - 1} to last]')::json,
    status = CASE WHEN ${IS_SUPERSEDED} THEN status WHEN ${IS_CANCELLED} AND $10 = 'pending' THEN 'failed' ELSE $10 END,
    failures = CASE WHEN ${IS_SUPERSEDED} THEN failures ELSE $11 END,
    due_at = CASE WHEN ${IS_SUPERSEDED} THEN due_at WHEN ${IS_CANCELLED} THEN NULL ELSE $12 END
  FROM hook WHERE id = ANY ($7)
  RETURNING is_off AS "isHookOff"`;

/**
 * Adds the attempt to the delivery's log, and applies its result without undoing anything that happened meanwhile:
 *
 * - After a redelivery, the delivery stays queued.
 * - After any test or redelivery, the hook stays on.
 * - If another sender has taken over the lease, only the log changes.
 *
 * Switching a hook off fails all its pending deliveries. `others` are those that went in the same digest.
 * Returns nothing if the delivery has been deleted.
 */
export async function storeAttemptResult(
  { pool }: Database,
  lease: Lease,
  due: DueDelivery,
  { attempt, delivery, hook }: AttemptResult,
  others: DueDelivery[] = [],
): Promise<{ isHookOff: boolean } | undefined> {
  const { rows } = await pool.query<{ isHookOff: boolean }>(STORE_RESULT, [
    lease.hookId,
    lease.expiresAt,
    due.manualSends,
    hook.freeAt,
    hook.answeredAt,
    hook.offBecause,
    [due, ...others].map(({ id }) => id),
    due.redeliveries,
    JSON.stringify([attempt]),
    delivery.status,
    delivery.failures,
    delivery.dueAt,
  ]);
  return rows[0];
}
