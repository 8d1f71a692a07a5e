/** What is particular to `email` hooks: their consent, their threads, and the answers to replies. */
import type { Database } from './database.js';
import { hookFrom, type PendingDelivery, type StoredHook } from './hooks.js';
import { writeUnlessDeleted } from './keys.js';
import { transactionOnRow } from './row-locks.js';

export interface MailThread {
  id: string;
  hookId: string;
  playerId: string;
  gameId: string | null;
  firstDeliveryId: string;
}

export function findThread({ prisma }: Database, id: string): Promise<MailThread | null> {
  return prisma.mailThread.findUnique({ where: { id } });
}

/** Returns the thread with this id, storing `candidate` if there is none yet. Only the hook's lease holder calls it. */
export async function ensureThread(database: Database, candidate: MailThread): Promise<MailThread> {
  const stored = await findThread(database, candidate.id);
  if (stored) return stored;
  await transactionOnRow(database, candidate.hookId, ({ mailThread }) =>
    mailThread.createMany({ data: [candidate], skipDuplicates: true }),
  );
  return candidate;
}

/** The hooks for which this address has been confirmed, with their players' names. The latest comes first. */
export async function findConfirmedHooks(
  { prisma }: Database,
  url: string,
  limit: number,
): Promise<{ hook: StoredHook; player: { name: string; ownerId: string | null } }[]> {
  const rows = await prisma.hook.findMany({
    where: { url, format: 'email', confirmedAt: { not: null } },
    include: { player: { select: { name: true, ownerId: true } } },
    orderBy: [{ confirmedAt: 'desc' }, { id: 'asc' }],
    take: limit,
  });
  return rows.map(({ player, ...hook }) => ({ hook: hookFrom(hook), player }));
}

/** Switches the hook on and queues `deliveries`, unless it is confirmed and on already. Its confirmations no longer count. */
export async function confirmHook(
  database: Database,
  id: string,
  now: Date,
  deliveries: PendingDelivery[],
): Promise<void> {
  await transactionOnRow(database, id, async ({ hook, delivery, mailRequest }) => {
    const { count } = await hook.updateMany({
      where: { id, OR: [{ confirmedAt: null }, { unsubscribedAt: { not: null } }, { offBecause: { not: null } }] },
      data: { confirmedAt: now, unsubscribedAt: null, offBecause: null },
    });
    if (count === 0) return;
    await mailRequest.deleteMany({ where: { hookId: id, kind: 'confirmation' } });
    await delivery.createMany({ data: deliveries });
  });
}

/** Fails the hook's pending deliveries too, except the answers to mails that its reader has sent. */
export async function switchOffHook(
  database: Database,
  id: string,
  data: { offBecause: string; unsubscribedAt?: Date },
): Promise<void> {
  await transactionOnRow(database, id, async (transaction) => {
    await transaction.hook.updateMany({ where: { id }, data });
    await transaction.$executeRaw`
      UPDATE deliveries SET status = 'failed', due_at = NULL
      WHERE hook_id = ${id} AND status = 'pending' AND notice->>'type' <> 'mail.answer'`;
  });
}

/** Queues nothing if a delivery with the first one's id exists, or the hook has been deleted. */
export async function queueOnce(
  database: Database,
  deliveries: [PendingDelivery, ...PendingDelivery[]],
): Promise<void> {
  await writeUnlessDeleted(database, deliveries[0].hookId, null, ({ delivery }) =>
    delivery.createMany({ data: deliveries }),
  );
}

/** How many replies to this hook's mails about one game, or about none, have changed nothing since `since`. */
export async function countIdleAnswers(
  { pool }: Database,
  { hookId, gameId }: MailThread,
  since: Date,
): Promise<number> {
  const { rows } = await pool.query<{ count: number }>(
    `SELECT count(*)::int FROM deliveries
     WHERE hook_id = $1 AND created_at > $3 AND notice->>'type' = 'mail.answer' AND notice->>'afterSeq' IS NULL
       AND notice->>'gameId' IS NOT DISTINCT FROM $2`,
    [hookId, gameId, since],
  );
  return rows[0]?.count ?? 0;
}
