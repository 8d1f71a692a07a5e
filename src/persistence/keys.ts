/** Idempotency keys, for the writes that do not go through `save`. */
import type { Database } from './database.js';
import { isDuplicate } from './errors.js';
import type { Prisma } from './generated/client.js';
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
