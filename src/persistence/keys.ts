/** Idempotency keys, for the writes that do not go through `save`. */
import type { Database } from './database.js';
import { isDuplicate } from './errors.js';
import { Prisma } from './generated/client.js';
import type { StoredKey } from './records.js';
import { transactionOnRow } from './row-locks.js';

/** Stores the key in the same transaction as `write`, which needs the row `rowId`. False if another request used the key first. */
export async function writeWithKey(
  database: Database,
  rowId: string,
  key: StoredKey | null,
  write: (transaction: Prisma.TransactionClient) => Promise<unknown>,
): Promise<boolean> {
  try {
    await transactionOnRow(database, rowId, async (transaction) => {
      if (key) await transaction.idempotencyKey.create({ data: key });
      await write(transaction);
    });
    return true;
  } catch (error) {
    if (isDuplicate(error)) return false;
    throw error;
  }
}

/** Prisma's codes for a foreign key violation, and for an update of a row that does not exist. */
const MISSING_ROW_CODES = ['P2003', 'P2025'];

/** Returns false, having stored nothing, if another request used the key or deleted a row that the writes need. */
export async function writeUnlessDeleted(...write: Parameters<typeof writeWithKey>): Promise<boolean> {
  try {
    return await writeWithKey(...write);
  } catch (error) {
    if (error instanceof Prisma.PrismaClientKnownRequestError && MISSING_ROW_CODES.includes(error.code)) return false;
    throw error;
  }
}
