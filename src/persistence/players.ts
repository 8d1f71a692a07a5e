/** Accounts, sub-players and tokens. */
import type { Database } from './database.js';
import { isDuplicate } from './errors.js';
import type { Player, StoredKey } from './records.js';

export const PLAYER_COLUMNS = { id: true, name: true, ownerId: true, key: true } as const;

export function playerFrom({ id, name, ownerId, key }: Omit<Player, 'accountId'> & { ownerId: string | null }): Player {
  return { id, name, accountId: ownerId ?? id, key };
}

export async function insertAccount({ prisma }: Database, id: string, name: string, tokenHash: string): Promise<void> {
  await prisma.player.create({ data: { id, name, tokenHash } });
}

/** Gives the sub-player with this key, storing `fresh` if there is none yet. */
export async function ensureSubPlayer({ prisma }: Database, fresh: Player & { key: string }): Promise<Player> {
  const { id, name, accountId: ownerId, key } = fresh;
  await prisma.player.createMany({ data: [{ id, name, ownerId, key }], skipDuplicates: true });
  return playerFrom(
    await prisma.player.findUniqueOrThrow({ where: { ownerId_key: { ownerId, key } }, select: PLAYER_COLUMNS }),
  );
}

export async function renamePlayer({ prisma }: Database, id: string, name: string): Promise<void> {
  await prisma.player.update({ where: { id }, data: { name } });
}

/** False if another request used the idempotency key first. */
export async function setNextToken(
  { prisma }: Database,
  id: string,
  nextTokenHash: string,
  key: StoredKey | null,
): Promise<boolean> {
  try {
    await prisma.$transaction([
      ...(key ? [prisma.idempotencyKey.create({ data: key })] : []),
      prisma.player.update({ where: { id }, data: { nextTokenHash } }),
    ]);
    return true;
  } catch (error) {
    if (isDuplicate(error)) return false;
    throw error;
  }
}

export async function retireOldToken({ prisma }: Database, newTokenHash: string): Promise<void> {
  await prisma.player.updateMany({
    where: { nextTokenHash: newTokenHash },
    data: { tokenHash: newTokenHash, nextTokenHash: null },
  });
}
