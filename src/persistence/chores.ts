/** The queries of background work, safe for any number of instances at once. */
import type { Database } from './database.js';

/** Takes one game in which a bot is due. If this instance then dies, the game is due again at `retryAt`. */
export async function claimDueGame({ prisma }: Database, now: Date, retryAt: Date): Promise<string | undefined> {
  const rows = await prisma.$queryRaw<{ id: string }[]>`
    UPDATE games SET bot_due_at = ${retryAt.toISOString()}::text::timestamptz
    WHERE id = (
      SELECT id FROM games WHERE bot_due_at <= ${now.toISOString()}::text::timestamptz
      ORDER BY bot_due_at LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING id`;
  return rows[0]?.id;
}

export async function forgetKeysBefore({ prisma }: Database, time: Date): Promise<void> {
  await prisma.idempotencyKey.deleteMany({ where: { createdAt: { lt: time } } });
}
