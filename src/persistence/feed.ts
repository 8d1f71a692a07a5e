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

/** Allows for rounding, and for a small step of the database's clock. */
const CLOCK_MARGIN = "interval '1 second'";

const COLLECTED_AT = "(SELECT coalesce(feed_collected_at, '-infinity') FROM players WHERE id = $1)";

/** The games in which the player has had a seat, until it gave that up, and those that it hosts. */
const FOLLOWED = (['player_id', 'account_id'] as const)
  .map((holder) => `SELECT game_id, to_seq, archived_at FROM tenures WHERE ${holder} = $1`)
  .concat(
    (['host_id', 'account_id'] as const).map(
      (host) => `
        SELECT id AS game_id, NULL::int AS to_seq, archived_at FROM games hosted WHERE ${host} = $1 AND NOT imported
          AND NOT EXISTS (SELECT FROM tenures WHERE game_id = hosted.id AND player_id = host_id AND to_version > 0 OFFSET 0)`,
    ),
  );

/** Those of `FOLLOWED` that meet any of the conditions, and the games that keep the player a seat. */
function candidates(...conditions: string[]): string {
  const queries = FOLLOWED.flatMap((rows) => conditions.map((each) => `SELECT * FROM (${rows}) own WHERE ${each}`));
  return [...queries, 'SELECT id, NULL, NULL FROM games WHERE kept_for @> ARRAY[$1::text]'].join(' UNION ALL ');
}

/**
 * Numbering continues from the highest entry seen, so if two readers collect at once, one fails on the primary key.
 * A game whose lock would block the foreign key check is left for a later collection.
 */
const collectFrom = (followed: string) => `
  WITH followed AS (${followed}),
  held AS (
    SELECT
      game.id, game.updated_at, max(coalesce(followed.to_seq, game.last_seq)) AS reached,
      (SELECT coalesce(max(last_seq), 0) FROM feed WHERE player_id = $1 AND game_id = game.id) AS collected
    FROM followed, LATERAL (SELECT id, updated_at, last_seq FROM games WHERE id = followed.game_id OFFSET 0) game
    GROUP BY game.id, game.updated_at
  ),
  added AS (
    INSERT INTO feed (player_id, number, game_id, after_seq, last_seq, created_at)
    SELECT
      $1, (SELECT coalesce(max(number), 0) FROM feed WHERE player_id = $1) + row_number() OVER (ORDER BY updated_at, id),
      id, collected, reached, $2
    FROM held
    WHERE CASE WHEN reached > collected THEN EXISTS (SELECT FROM games WHERE id = held.id FOR KEY SHARE SKIP LOCKED) END
    RETURNING game_id
  )`;

const COLLECT_SOME = `${collectFrom(candidates('game_id = ANY ($3)'))} SELECT`;

/**
 * An archived game has no new events, so once it is collected it need not be read again. A later write takes it out of
 * the archive, and it then gets a later `archived_at`.
 */
const COLLECT_ALL = `
  ${collectFrom(candidates('archived_at IS NULL', `archived_at > ${COLLECTED_AT} AND archived_at < 'infinity'`))}
  UPDATE players SET feed_collected_at = now() - ${CLOCK_MARGIN}
  WHERE id = (SELECT id FROM players WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED)
    AND EXISTS (SELECT FROM followed WHERE archived_at IS NOT NULL)
    AND (SELECT count(*) FROM added) = (SELECT count(*) FROM held WHERE reached > collected)`;

/** Adds the new events of these games, or with null of all the player's games. False if another reader did so first. */
export async function collectFeed(
  { pool }: Database,
  playerId: string,
  gameIds: string[] | null,
  now: Date,
): Promise<boolean> {
  try {
    await (gameIds ? pool.query(COLLECT_SOME, [playerId, now, gameIds]) : pool.query(COLLECT_ALL, [playerId, now]));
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
export async function feedExtent({ pool }: Database, playerId: string, after: number | undefined): Promise<Extent> {
  const { rows } = await pool.query<Extent>(
    `SELECT
       (SELECT coalesce(max(number), 0) FROM feed WHERE player_id = $1) AS last,
       (SELECT count(*)::int FROM feed WHERE player_id = $1 AND number > $2) AS kept`,
    [playerId, after],
  );
  return rows[0] ?? { last: 0, kept: 0 };
}
