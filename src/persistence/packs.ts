/** Packs, kept for good under the hash of their content. */
import type { Types } from '../domain/engine/ruleset.js';
import type { Database } from './database.js';

export interface StoredPack {
  id: string;
  ruleset: string;
  content: Types['pack'];
}

export async function insertPacks({ prisma }: Database, packs: StoredPack[]): Promise<void> {
  await prisma.pack.createMany({ data: packs, skipDuplicates: true });
}

export async function findPack({ prisma }: Database, id: string): Promise<StoredPack | null> {
  return (await prisma.pack.findUnique({ where: { id }, omit: { createdAt: true } })) as StoredPack | null;
}
