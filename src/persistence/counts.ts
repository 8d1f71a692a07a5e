/** How much a player has, for the limits on it. None of this is on the action path. */

import type { Player } from '../domain/match/model.js';
import type { Database } from './database.js';

export function countSubPlayers({ prisma }: Database, ownerId: string): Promise<number> {
  return prisma.player.count({ where: { ownerId } });
}

/** A player's own share, and what its account has in all. */
export interface Counts {
  player: number;
  account: number;
}

async function counts({ pool }: Database, statement: string, values: unknown[]): Promise<Counts> {
  const [row] = (await pool.query<Counts>(statement, values)).rows;
  if (!row) throw new Error('A count gave no row');
  return row;
}

/**
 * A player's are those in which it sits, and a sub-player's also those that it made. An account's are those that it
 * and its sub-players made, so an owner can make games for others without using up its own share.
 */
export function countUnfinishedGames(database: Database, { id, accountId }: Player): Promise<Counts> {
  return counts(
    database,
    `WITH made AS (SELECT id, host_id FROM games WHERE account_id = $2 AND status IN ('lobby', 'active')),
     own AS (
       SELECT id FROM made WHERE host_id = $1 AND $1 <> $2
       UNION
       SELECT game.id FROM tenures tenure JOIN games game ON game.id = tenure.game_id
       WHERE tenure.player_id = $1 AND tenure.to_version IS NULL AND game.status IN ('lobby', 'active')
     )
     SELECT (SELECT count(*) FROM own)::int AS player, (SELECT count(*) FROM made)::int AS account`,
    [id, accountId],
  );
}

export function countImportsSince(database: Database, { id, accountId }: Player, since: Date): Promise<Counts> {
  return counts(
    database,
    `SELECT (count(*) FILTER (WHERE host_id = $1))::int AS player, count(*)::int AS account
     FROM games WHERE account_id = $2 AND imported AND created_at > $3`,
    [id, accountId, since],
  );
}
