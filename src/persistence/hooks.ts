/** Hooks and their delivery logs. */
import type { Database } from './database.js';
import { Prisma } from './generated/client.js';
import { writeWithKey } from './keys.js';
import type { Notice, StoredKey } from './records.js';
import { insertWhenUnlocked, transactionOnRow } from './row-locks.js';

export interface StoredHook {
  id: string;
  playerId: string;
  gameId: string | null;
  url: string;
  format: 'standard' | 'discord' | 'slack';
  types: Notice['type'][];
  secret: string;
  freeAt: Date;
  answeredAt: Date | null;
  offBecause: string | null;
  createdAt: Date;
}

export interface StoredAttempt {
  at: string;
  status: number | null;
  error: string | null;
  reason?: string;
}

export interface StoredDelivery {
  id: string;
  hookId: string;
  notice: Notice | { type: 'hook.test' };
  status: 'pending' | 'delivered' | 'failed';
  attempts: StoredAttempt[];
  failures: number;
  dueAt: Date | null;
  createdAt: Date;
}

/** Prisma types these columns only as text or JSON. */
type HookRow = Omit<StoredHook, 'format' | 'types'> & { format: string; types: string[] };
type DeliveryRow = Omit<StoredDelivery, 'notice' | 'status' | 'attempts'> & {
  notice: unknown;
  status: string;
  attempts: unknown;
};

function hookFrom(row: HookRow): StoredHook {
  return { ...row, format: row.format as StoredHook['format'], types: row.types as StoredHook['types'] };
}

function deliveryFrom(row: DeliveryRow): StoredDelivery {
  return {
    ...row,
    notice: row.notice as StoredDelivery['notice'],
    status: row.status as StoredDelivery['status'],
    attempts: row.attempts as StoredAttempt[],
  };
}

/** Prisma's codes for a foreign key violation, and for an update of a row that does not exist. */
const MISSING_ROW_CODES = ['P2003', 'P2025'];

/** Returns false, having stored nothing, if another request used the key or deleted a row that the writes need. */
async function writeUnlessDeleted(...write: Parameters<typeof writeWithKey>): Promise<boolean> {
  try {
    return await writeWithKey(...write);
  } catch (error) {
    if (error instanceof Prisma.PrismaClientKnownRequestError && MISSING_ROW_CODES.includes(error.code)) return false;
    throw error;
  }
}

export function insertHook(database: Database, hook: StoredHook, key: StoredKey | null): Promise<boolean> {
  const insert = () =>
    writeUnlessDeleted(database, hook.playerId, key, (transaction) => transaction.hook.create({ data: hook }));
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

export async function findDelivery({ prisma }: Database, hookId: string, id: string): Promise<StoredDelivery | null> {
  const row = await prisma.delivery.findFirst({ where: { id, hookId } });
  return row && deliveryFrom(row);
}

/** Switches the hook back on. It comes before the delivery's write, since the sender locks the rows in that order. */
function noteManualSend(transaction: Prisma.TransactionClient, id: string) {
  return transaction.hook.update({ where: { id }, data: { offBecause: null, manualSends: { increment: 1 } } });
}

export function queueNewDelivery(
  database: Database,
  delivery: StoredDelivery,
  key: StoredKey | null,
): Promise<boolean> {
  return writeUnlessDeleted(database, delivery.hookId, key, async (transaction) => {
    await noteManualSend(transaction, delivery.hookId);
    await transaction.delivery.create({ data: { ...delivery, notice: { ...delivery.notice }, attempts: [] } });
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
