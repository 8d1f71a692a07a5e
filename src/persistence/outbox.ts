/**
 * The sender's queries. Any number of instances can run them at once. Each is a single statement, so a hook that is
 * deleted at any point is either wholly there or wholly gone.
 */
import type { Player } from '../domain/match/model.js';
import type { Database } from './database.js';
import { playerJson } from './game-columns.js';
import { IS_FOR_PEOPLE, type StoredDelivery, type StoredHook } from './hooks.js';
import { type Timing, timingJson } from './player-timing.js';
import { RELATED_DELIVERIES, type RelatedDelivery } from './related-deliveries.js';
import { suspendedSql } from './suspension.js';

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

/** A program's hook whose last attempt succeeded. Other services have rate limits for each address. */
const TAKES_BATCHES = "format = 'standard' AND last_attempt->>'status' LIKE '2__'";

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
  FROM hooks hook, LATERAL (
    SELECT * FROM deliveries WHERE hook_id = hook.id AND due_at <= $2
    ORDER BY position LIMIT CASE WHEN ${TAKES_BATCHES} THEN $4::int ELSE $3::int END
  ) delivery
  WHERE hook.id = ANY ($1)
  ORDER BY position`;

/** Up to `limit` for each hook, or `batchLimit` for one that takes batches. Oldest first. */
export async function findDue(
  { pool }: Database,
  hookIds: string[],
  now: Date,
  limit: number,
  batchLimit = limit,
): Promise<DueDelivery[]> {
  return (await pool.query<DueDelivery>(DUE, [hookIds, now, limit, batchLimit])).rows;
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
