/** Finding games in which something is due, safe for any number of instances at once. */
import type { Database } from './database.js';

/** Takes one game in which something is due. If this instance then dies, the game is due again at `retryAt`. */
export async function claimDueGame({ prisma }: Database, now: Date, retryAt: Date): Promise<string | undefined> {
  const rows = await prisma.$queryRaw<{ id: string }[]>`
    UPDATE games SET due_at = ${retryAt.toISOString()}::text::timestamptz
    WHERE id = (
      SELECT id FROM games WHERE due_at <= ${now.toISOString()}::text::timestamptz
      ORDER BY due_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
    )
    RETURNING id`;
  return rows[0]?.id;
}
