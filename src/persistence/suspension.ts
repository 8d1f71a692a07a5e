/** Whether the operator has suspended a player. */
import type { Database } from './database.js';
import { transactionOnRow } from './row-locks.js';

/** SQL for whether the row of `players` with this alias, or its owner, is suspended. False if an outer join found none. */
export const suspendedSql = (alias: string) => `(
  ${alias}.suspended_at IS NOT NULL OR (
    ${alias}.owner_id IS NOT NULL AND (SELECT suspended_at FROM players account WHERE account.id = ${alias}.owner_id) IS NOT NULL
  )
)`;

export async function isSuspended({ pool }: Database, id: string): Promise<boolean> {
  const { rowCount } = await pool.query(`SELECT FROM players player WHERE id = $1 AND ${suspendedSql('player')}`, [id]);
  return rowCount === 1;
}

export async function setSuspendedAt(database: Database, id: string, suspendedAt: Date | null): Promise<void> {
  await transactionOnRow(database, id, ({ player }) => player.updateMany({ where: { id }, data: { suspendedAt } }));
}
