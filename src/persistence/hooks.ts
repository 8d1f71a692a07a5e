/** Hooks and their delivery logs. */
import { type HookFormat, PERSONAL_HOOK_TYPES, type PushKeys } from '../contract/hooks.js';
import type { Database } from './database.js';
import { Prisma } from './generated/client.js';
import { writeUnlessDeleted } from './keys.js';
import type { MailNotice, Notice, StoredKey } from './records.js';
import { insertWhenUnlocked, transactionOnRow } from './row-locks.js';

export interface StoredHook {
  id: string;
  playerId: string;
  gameId: string | null;
  url: string;
  format: HookFormat;
  types: Notice['type'][];
  secret: string;
  freeAt: Date;
  answeredAt: Date | null;
  offBecause: string | null;
  lastAttempt: StoredAttempt | null;
  pushKeys: PushKeys | null;
  sessionId: string | null;
  confirmedAt: Date | null;
  unsubscribedAt: Date | null;
  createdAt: Date;
}

/** A condition on a row of `hooks`. A client in this process takes the `standard` format, but posts it for people to read. */
export const IS_FOR_PEOPLE = "(format <> 'standard' OR url !~* '^https?:')";

/** A condition on a row of `hooks`. */
export const TAKES_ANNOUNCEMENTS = `(format <> 'standard' AND types @> '{${PERSONAL_HOOK_TYPES}}')`;

export interface StoredAttempt {
  at: string;
  status: number | null;
  error: string | null;
  reason?: string;
}

export interface StoredDelivery {
  id: string;
  hookId: string;
  notice: Notice | MailNotice | { type: 'hook.test' };
  status: 'pending' | 'delivered' | 'failed' | 'skipped';
  attempts: StoredAttempt[];
  failures: number;
  heldFor: 'quiet-hours' | 'digest' | null;
  dueAt: Date | null;
  createdAt: Date;
}

/** Prisma types these columns only as text or JSON. */
type Row<Stored, Loose extends keyof Stored> = Omit<Stored, Loose> & Record<Loose, unknown>;

export const hookFrom = (row: Row<StoredHook, 'format' | 'types' | 'lastAttempt' | 'pushKeys'>) => row as StoredHook;
const deliveryFrom = (row: Row<StoredDelivery, 'notice' | 'status' | 'attempts' | 'heldFor'>) => row as StoredDelivery;

/** A delivery as it is first queued. */
export function pendingDelivery(id: string, hookId: string, notice: StoredDelivery['notice'], now: Date) {
  const state = { status: 'pending' as const, attempts: [], failures: 0, heldFor: null, dueAt: now };
  return { id, hookId, notice: { ...notice }, ...state, createdAt: now };
}
export type PendingDelivery = ReturnType<typeof pendingDelivery>;

/** Stores a new hook, or updates what adding its address again can change. */
export function upsertHook(transaction: Prisma.TransactionClient, hook: StoredHook) {
  const { id, types, sessionId, offBecause } = hook;
  const pushKeys = hook.pushKeys ?? Prisma.DbNull;
  return transaction.hook.upsert({
    where: { id },
    create: { ...hook, pushKeys, lastAttempt: Prisma.DbNull },
    update: { types, pushKeys, sessionId, offBecause },
  });
}

export function saveHook(database: Database, hook: StoredHook, key: StoredKey | null): Promise<boolean> {
  const insert = () => writeUnlessDeleted(database, hook.playerId, key, (transaction) => upsertHook(transaction, hook));
  return insertWhenUnlocked(database, hook.gameId, insert);
}

/** A player's own hooks, or with `gameId` the hooks that it has added to that game. Oldest first. */
export async function findHooks({ prisma }: Database, playerId: string, gameId: string | null): Promise<StoredHook[]> {
  const rows = await prisma.hook.findMany({
    where: { playerId, gameId },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map(hookFrom);
}

export async function findHook({ prisma }: Database, id: string): Promise<StoredHook | null> {
  const row = await prisma.hook.findUnique({ where: { id } });
  return row && hookFrom(row);
}

export async function deleteHook(database: Database, id: string): Promise<void> {
  await transactionOnRow(database, id, (transaction) => transaction.hook.deleteMany({ where: { id } }));
}

/** Newest first, starting after the delivery whose id is `cursor`. */
export async function findDeliveries(
  { prisma }: Database,
  hookId: string,
  limit: number,
  cursor: string | undefined,
): Promise<StoredDelivery[]> {
  const rows = await prisma.delivery.findMany({
    where: { hookId },
    orderBy: { position: 'desc' },
    take: limit,
    ...(cursor !== undefined && { cursor: { id: cursor }, skip: 1 }),
  });
  return rows.map(deliveryFrom);
}

export async function findDelivery({ prisma }: Database, id: string): Promise<StoredDelivery | null> {
  const row = await prisma.delivery.findUnique({ where: { id } });
  return row && deliveryFrom(row);
}

/** Switches the hook back on. It comes before the delivery's write, since the sender locks the rows in that order. */
function noteManualSend(transaction: Prisma.TransactionClient, id: string) {
  return transaction.hook.update({ where: { id }, data: { offBecause: null, manualSends: { increment: 1 } } });
}

export function queueNewDelivery(
  database: Database,
  delivery: PendingDelivery,
  key: StoredKey | null,
): Promise<boolean> {
  return writeUnlessDeleted(database, delivery.hookId, key, async (transaction) => {
    await noteManualSend(transaction, delivery.hookId);
    await transaction.delivery.create({ data: delivery });
  });
}

export function queueRedelivery(database: Database, delivery: StoredDelivery, key: StoredKey | null): Promise<boolean> {
  const { id, hookId, status, failures, dueAt } = delivery;
  return writeUnlessDeleted(database, hookId, key, async (transaction) => {
    await noteManualSend(transaction, hookId);
    await transaction.delivery.update({
      where: { id },
      data: { status, failures, dueAt, redeliveries: { increment: 1 } },
    });
  });
}
