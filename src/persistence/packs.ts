/** Packs, stored permanently under the hash of their content. */
import type { Types } from '../domain/engine/ruleset.js';
import type { Database } from './database.js';
import { writeWithKey } from './keys.js';
import type { StoredKey } from './records.js';

export interface StoredPack {
  id: string;
  ruleset: string;
  content: Types['pack'];
}

export async function insertPacks({ prisma }: Database, packs: StoredPack[]): Promise<void> {
  await prisma.pack.createMany({ data: packs, skipDuplicates: true });
}

export class PackQuotaReached extends Error {}

/**
 * `quota` is null for a built-in pack, which is stored already. A pack that the account uploaded before is not counted twice.
 * Throws `PackQuotaReached`, having stored nothing. False if another request used the key first.
 */
export function uploadPack(
  database: Database,
  pack: StoredPack,
  quota: { accountId: string; max: number } | null,
  key: StoredKey | null,
): Promise<boolean> {
  return writeWithKey(database, quota?.accountId ?? key?.playerId ?? pack.id, key, async (transaction) => {
    if (!quota) return;
    const { accountId, max } = quota;
    // Serializes the account's uploads, so that two at once cannot exceed the quota.
    await transaction.$executeRaw`SELECT 1 FROM players WHERE id = ${accountId} FOR NO KEY UPDATE`;
    const others = await transaction.packUpload.count({ where: { accountId, packId: { not: pack.id } } });
    if (others >= max) throw new PackQuotaReached();
    await transaction.pack.createMany({ data: pack, skipDuplicates: true });
    await transaction.packUpload.createMany({ data: { accountId, packId: pack.id }, skipDuplicates: true });
  });
}

export async function findPack({ prisma }: Database, id: string): Promise<StoredPack | null> {
  const row = await prisma.pack.findUnique({ where: { id }, omit: { createdAt: true } });
  return row && { ...row, content: row.content as StoredPack['content'] };
}
