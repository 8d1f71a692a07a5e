/** Packs, kept for good under the hash of their content. */
import type { Types } from '../domain/engine/ruleset.js';
import type { Database } from './database.js';
import { isDuplicate } from './errors.js';
import type { StoredKey } from './records.js';

export interface StoredPack {
  id: string;
  ruleset: string;
  content: Types['pack'];
}

/** Longer than the pool's own time-outs, so that a slow database is reported in the usual way. */
const TRANSACTION = { maxWait: 30_000, timeout: 30_000 };

export async function insertPacks({ prisma }: Database, packs: StoredPack[]): Promise<void> {
  await prisma.pack.createMany({ data: packs, skipDuplicates: true });
}

/** With no `quota`, the pack is counted against nobody. One that the account has stored before takes no more room. */
export async function uploadPack(
  { prisma }: Database,
  pack: StoredPack,
  quota: { accountId: string; most: number } | null,
  key: StoredKey | null,
): Promise<'stored' | 'too-many' | 'key-taken'> {
  try {
    return await prisma.$transaction(async (writer) => {
      if (quota) {
        const { accountId, most } = quota;
        // The account's uploads take turns, so that two at once cannot both have the last place.
        await writer.$executeRaw`SELECT 1 FROM players WHERE id = ${accountId} FOR NO KEY UPDATE`;
        if ((await writer.packUpload.count({ where: { accountId, packId: { not: pack.id } } })) >= most)
          return 'too-many';
        await writer.pack.createMany({ data: pack, skipDuplicates: true });
        await writer.packUpload.createMany({ data: { accountId, packId: pack.id }, skipDuplicates: true });
      }
      if (key) await writer.idempotencyKey.create({ data: key });
      return 'stored';
    }, TRANSACTION);
  } catch (error) {
    if (isDuplicate(error)) return 'key-taken';
    throw error;
  }
}

export async function findPack({ prisma }: Database, id: string): Promise<StoredPack | null> {
  return (await prisma.pack.findUnique({ where: { id }, omit: { createdAt: true } })) as StoredPack | null;
}
