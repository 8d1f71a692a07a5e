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

/** The games in which the player has had a seat, until it gave that up, those that it hosts, and those that keep it a seat. */
const FOLLOWED = `
  SELECT game_id, to_seq FROM tenures WHERE player_id = $1 OR account_id = $1
  UNION ALL SELECT id, NULL FROM games hosted
    WHERE account_id = (SELECT coalesce(owner_id, id) FROM players WHERE id = $1) AND $1 IN (host_id, account_id) AND NOT imported
      AND NOT EXISTS (SELECT FROM tenures WHERE game_id = hosted.id AND player_id = host_id AND to_version > 0)
  UNION ALL SELECT id, NULL FROM games WHERE kept_for @> ARRAY[$1::text]`;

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
      game.id, game.updated_at, max(coalesce(followed.to_seq, game.last_seq)) AS reached,
      (SELECT coalesce(max(last_seq), 0) FROM feed WHERE player_id = $1 AND game_id = game.id) AS collected
    FROM (${FOLLOWED}) followed JOIN games game ON game.id = followed.game_id
    WHERE $2::text[] IS NULL OR game.id = ANY ($2)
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
