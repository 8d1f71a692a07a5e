/** Hooks, and their delivery logs. */
import type { Database } from './database.js';
import { writeWithKey } from './keys.js';
import type { Notice, StoredKey } from './records.js';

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

export interface Attempt {
  at: string;
  status: number | null;
  error: string | null;
}

export interface StoredDelivery {
  id: string;
  hookId: string;
  notice: Notice | { type: 'hook.test' };
  status: 'pending' | 'delivered' | 'failed';
  attempts: Attempt[];
  failures: number;
  dueAt: Date | null;
  createdAt: Date;
}

export function insertHook(database: Database, hook: StoredHook, key: StoredKey | null): Promise<boolean> {
  return writeWithKey(database, key, database.prisma.hook.create({ data: hook }));
}

/** A player's own hooks, or with `gameId` those that it has put on that game. */
export async function hooksOf({ prisma }: Database, playerId: string, gameId: string | null): Promise<StoredHook[]> {
  const orderBy = [{ createdAt: 'asc' as const }, { id: 'asc' as const }];
  return (await prisma.hook.findMany({ where: { playerId, gameId }, orderBy })) as StoredHook[];
}

export async function deleteHook({ prisma }: Database, id: string): Promise<void> {
  await prisma.hook.deleteMany({ where: { id } });
}

/** Newest first, from after the delivery `cursor`. */
export async function deliveriesOf(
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
  return rows as unknown as StoredDelivery[];
}

export async function findDelivery({ prisma }: Database, hookId: string, id: string): Promise<StoredDelivery | null> {
  return (await prisma.delivery.findFirst({ where: { id, hookId } })) as unknown as StoredDelivery | null;
}

/** Queues a new delivery, or an old one again, and switches its hook back on. */
export function queueDelivery(database: Database, delivery: StoredDelivery, key: StoredKey | null): Promise<boolean> {
  const { prisma } = database;
  const { id, hookId, notice, status, failures, dueAt, createdAt } = delivery;
  const queued = { status, failures, dueAt };
  return writeWithKey(
    database,
    key,
    prisma.hook.updateMany({ where: { id: hookId }, data: { offBecause: null } }),
    prisma.delivery.upsert({
      where: { id },
      create: { id, hookId, notice: { ...notice }, attempts: [], createdAt, ...queued },
      update: queued,
    }),
  );
}
