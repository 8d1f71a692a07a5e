/** The queries of the sender of deliveries, safe for any number of instances at once. */
import type { Database } from './database.js';
import type { StoredDelivery, StoredHook } from './hooks.js';

/** Takes hooks that have a delivery due. If this instance then dies, they are free again at `leaseEnd`. */
export async function claimHooks({ pool }: Database, most: number, now: Date, leaseEnd: Date): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `WITH due AS MATERIALIZED (
       SELECT id FROM hooks WHERE free_at <= $2 AND id IN (SELECT hook_id FROM deliveries WHERE due_at <= $2)
       ORDER BY free_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
     )
     UPDATE hooks SET free_at = $3 FROM due WHERE hooks.id = due.id RETURNING hooks.id`,
    [most, now, leaseEnd],
  );
  return rows.map(({ id }) => id);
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

export async function forgetDeliveriesBefore({ prisma }: Database, time: Date): Promise<void> {
  await prisma.delivery.deleteMany({ where: { createdAt: { lt: time }, dueAt: null } });
}
