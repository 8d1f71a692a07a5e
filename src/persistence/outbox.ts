/** The queries of the sender of deliveries, safe for any number of instances at once. */
import type { Database } from './database.js';
import type { StoredDelivery, StoredHook } from './hooks.js';

export interface Claim {
  hookId: string;
  accountId: string;
}

interface Claiming {
  most: number;
  /** How many attempts one account may have in flight. */
  mostEach: number;
  /** The account of each attempt that is in flight already. */
  busyAccounts: string[];
  now: Date;
  /** If this instance dies, the hooks are free again at this time. */
  leaseEnd: Date;
}

/** A hook's place is how many attempts its account would then have in flight, so accounts take turns. */
const CLAIM = `
  WITH busy AS (SELECT account_id, count(*) AS attempts FROM unnest($3::text[]) account_id GROUP BY account_id),
  ready AS (
    SELECT hook.id, hook.free_at, (SELECT coalesce(owner_id, id) FROM players WHERE id = hook.player_id) AS account_id
    FROM hooks hook WHERE free_at <= $4 AND id IN (SELECT hook_id FROM deliveries WHERE due_at <= $4)
  ),
  placed AS (
    SELECT id, account_id, coalesce(attempts, 0) + row_number() OVER (PARTITION BY account_id ORDER BY free_at) AS place
    FROM ready LEFT JOIN busy USING (account_id)
  ),
  taken AS MATERIALIZED (
    SELECT id, account_id FROM hooks JOIN placed USING (id) WHERE place <= $2 AND free_at <= $4
    ORDER BY place, free_at LIMIT $1 FOR NO KEY UPDATE OF hooks SKIP LOCKED
  )
  UPDATE hooks SET free_at = $5 FROM taken WHERE hooks.id = taken.id
  RETURNING hooks.id AS "hookId", account_id AS "accountId"`;

/** Takes hooks that have a delivery due. */
export async function claimHooks({ pool }: Database, claiming: Claiming): Promise<Claim[]> {
  const { most, mostEach, busyAccounts, now, leaseEnd } = claiming;
  return (await pool.query<Claim>(CLAIM, [most, mostEach, busyAccounts, now, leaseEnd])).rows;
}

export async function oldestDue(
  { prisma }: Database,
  hookId: string,
  now: Date,
): Promise<(StoredDelivery & { hook: StoredHook }) | null> {
  const row = await prisma.delivery.findFirst({
    where: { hookId, dueAt: { lte: now } },
    orderBy: { position: 'asc' },
    include: { hook: true },
  });
  return row as unknown as (StoredDelivery & { hook: StoredHook }) | null;
}

export async function freeHook({ prisma }: Database, id: string, freeAt: Date): Promise<void> {
  await prisma.hook.updateMany({ where: { id }, data: { freeAt } });
}

/** Stores how an attempt went. A hook that is switched off by it gives up all that it had pending. */
export async function storeOutcome({ prisma }: Database, delivery: StoredDelivery, hook: StoredHook): Promise<void> {
  const { id, status, failures, dueAt } = delivery;
  const { freeAt, answeredAt, offBecause } = hook;
  const attempts = delivery.attempts.map((attempt) => ({ ...attempt }));
  const pending = { where: { hookId: hook.id, status: 'pending' }, data: { status: 'failed', dueAt: null } };
  await prisma.$transaction([
    prisma.hook.updateMany({ where: { id: hook.id }, data: { freeAt, answeredAt, offBecause } }),
    prisma.delivery.updateMany({ where: { id }, data: { status, attempts, failures, dueAt } }),
    ...(offBecause === null ? [] : [prisma.delivery.updateMany(pending)]),
  ]);
}
