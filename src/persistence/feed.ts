/**
 * The feed behind a player's stream. Writes to different games commit in no fixed order, so they cannot provide a
 * single cursor. Instead, readers number the new events that they find, which adds nothing to the cost of a move.
 */
import pg from 'pg';
import type { Database } from './database.js';

export interface FeedEntry {
  number: number;
  gameId: string;
  afterSeq: number;
  lastSeq: number;
}

interface Extent {
  last: number;
  kept: number;
}

/**
 * Numbering continues from the highest entry seen, so if two readers collect at once, one fails on the primary key.
 * A game whose lock would block the foreign key check is left for a later collection.
 */
const COLLECT = `
  INSERT INTO feed (player_id, number, game_id, after_seq, last_seq, created_at)
  SELECT
    $1, (SELECT coalesce(max(number), 0) FROM feed WHERE player_id = $1) + row_number() OVER (ORDER BY updated_at, id),
    id, collected, reached, $3
  FROM (
    SELECT
      game.id, game.updated_at, max(coalesce(tenure.to_seq, game.last_seq)) AS reached,
      (SELECT coalesce(max(last_seq), 0) FROM feed WHERE player_id = $1 AND game_id = game.id) AS collected
    FROM tenures tenure JOIN games game ON game.id = tenure.game_id
    WHERE (tenure.player_id = $1 OR tenure.account_id = $1) AND ($2::text[] IS NULL OR game.id = ANY ($2))
    GROUP BY game.id
  ) held
  WHERE CASE WHEN reached > collected THEN EXISTS (SELECT FROM games WHERE id = held.id FOR KEY SHARE SKIP LOCKED) END`;

/** Adds the new events of these games, or with null of all the player's games. False if another reader did so first. */
export async function collectFeed(
  { pool }: Database,
  playerId: string,
  gameIds: string[] | null,
  now: Date,
): Promise<boolean> {
  try {
    await pool.query(COLLECT, [playerId, gameIds, now]);
    return true;
  } catch (error) {
    if (error instanceof pg.DatabaseError && error.constraint === 'feed_pkey') return false;
    throw error;
  }
}

export function feedAfter({ prisma }: Database, playerId: string, after: number, limit: number): Promise<FeedEntry[]> {
  return prisma.feedEntry.findMany({
    where: { playerId, number: { gt: after } },
    orderBy: { number: 'asc' },
    take: limit,
  });
}

/** The highest entry number, and how many of the entries after `after` have not been purged. */
export async function feedExtent({ pool }: Database, playerId: string, after: number): Promise<Extent> {
  const { rows } = await pool.query<Extent>(
    'SELECT coalesce(max(number), 0) AS last, count(*) FILTER (WHERE number > $2)::int AS kept FROM feed WHERE player_id = $1',
    [playerId, after],
  );
  return rows[0] ?? { last: 0, kept: 0 };
}
