/** Counts for players' quotas. None of these queries runs during a move. */
import type { Player } from '../domain/match/model.js';
import type { Database } from './database.js';

export function countSubPlayers({ prisma }: Database, ownerId: string): Promise<number> {
  return prisma.player.count({ where: { ownerId } });
}

/** The count for one player, and the total for its account. */
export interface Counts {
  player: number;
  account: number;
}

async function queryCounts({ pool }: Database, statement: string, values: unknown[]): Promise<Counts> {
  const [row] = (await pool.query<Counts>(statement, values)).rows;
  if (!row) throw new Error('A count returned no row');
  return row;
}

/**
 * A player's count covers the games that it sits in, and for a sub-player also those that it created. An account's covers
 * those that it and its sub-players created. So an owner can create games for others without using its own quota.
 */
export function countUnfinishedGames(database: Database, { id, accountId }: Player): Promise<Counts> {
  return queryCounts(
    database,
    `WITH made AS (SELECT id, host_id FROM games WHERE account_id = $2 AND status IN ('lobby', 'active')),
     own AS (
       SELECT id FROM made WHERE host_id = $1 AND $1 <> $2
       UNION
       SELECT game.id FROM tenures tenure JOIN games game ON game.id = tenure.game_id
       WHERE tenure.player_id = $1 AND tenure.archived_at IS NULL AND tenure.to_version IS NULL
         AND game.status IN ('lobby', 'active')
     )
     SELECT (SELECT count(*) FROM own)::int AS player, (SELECT count(*) FROM made)::int AS account`,
    [id, accountId],
  );
}

export function countImportsSince(database: Database, { id, accountId }: Player, since: Date): Promise<Counts> {
  return queryCounts(
    database,
    `SELECT (count(*) FILTER (WHERE host_id = $1))::int AS player, count(*)::int AS account
     FROM games WHERE account_id = $2 AND imported AND created_at > $3`,
    [id, accountId, since],
  );
}
