/** Idempotency keys, for the writes that do not go through `save`. */
import type { Database } from './database.js';
import { isDuplicate } from './errors.js';
import type { Prisma } from './generated/client.js';
import type { StoredKey } from './records.js';

/** Runs the writes and stores the key in one transaction. False if another request used the key first. */
export async function writeWithKey(
  { prisma }: Database,
  key: StoredKey | null,
  ...writes: Prisma.PrismaPromise<unknown>[]
): Promise<boolean> {
  try {
    await prisma.$transaction([...(key ? [prisma.idempotencyKey.create({ data: key })] : []), ...writes]);
    return true;
  } catch (error) {
    if (isDuplicate(error)) return false;
    throw error;
  }
}
