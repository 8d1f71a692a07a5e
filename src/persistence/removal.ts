/** Queries for removing a player: locking it out, finding what is left of it, and deleting its rows. */
import { distinct } from '../domain/shared/deck.js';
import { claimRow } from './claim.js';
import type { Database } from './database.js';
import type { Prisma } from './generated/client.js';
import { LONG_TRANSACTION } from './redaction.js';

export const PLAYER_SUMMARY = {
  id: true,
  name: true,
  ownerId: true,
  key: true,
  suspendedAt: true,
  removeAt: true,
  createdAt: true,
} as const;

export type PlayerSummary = Prisma.PlayerGetPayload<{ select: typeof PLAYER_SUMMARY }>;

const playerOrSubPlayer = (id: string) => ({ OR: [{ id }, { ownerId: id }] });

export function findPlayerSummary({ prisma }: Database, id: string): Promise<PlayerSummary | null> {
  return prisma.player.findUnique({ where: { id }, select: PLAYER_SUMMARY });
}

/** Leaves out those that are being removed. */
export function countRemainingSubPlayers({ prisma }: Database, ownerId: string): Promise<number> {
  return prisma.player.count({ where: { ownerId, removeAt: null } });
}

export function countHooksOf({ prisma }: Database, id: string): Promise<number> {
  return prisma.hook.count({ where: { player: playerOrSubPlayer(id) } });
}

/** Each branch has an index, and `UNION ALL` lets the query stop at the limit. A game may be listed more than once. */
const GAMES_INVOLVING = `
  SELECT id FROM games WHERE host_id = $1 OR account_id = $1
  UNION ALL SELECT game_id FROM tenures WHERE player_id = $1 OR account_id = $1
  UNION ALL SELECT game.id FROM players player JOIN games game ON game.kept_for @> ARRAY[player.id]
    WHERE (player.id = $1 OR player.owner_id = $1) AND game.status = 'lobby'
  LIMIT $2::int`;

/** The games that the player or a sub-player hosts, ever sat in, or has a seat kept in. With `limit`, some of them. */
export async function gameIdsOf({ pool }: Database, id: string, limit: number | null = null): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(GAMES_INVOLVING, [id, limit]);
  return distinct(rows.map((game) => game.id));
}

/** Ends every way in for the player and its sub-players, frees its key, and queues the rest of its removal. */
export async function lockOut({ prisma }: Database, id: string, now: Date): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    await transaction.player.updateMany({ where: { id }, data: { key: null, removeAt: now } });
    await transaction.hook.deleteMany({ where: { player: playerOrSubPlayer(id) } });
    await transaction.signInLink.deleteMany({ where: { player: playerOrSubPlayer(id) } });
    await transaction.session.deleteMany({ where: { player: playerOrSubPlayer(id) } });
  }, LONG_TRANSACTION);
}

/** Claims one unfinished removal, and returns its player's id. If this instance then dies, it is due again at `retryAt`. */
export function claimRemoval(database: Database, now: Date, retryAt: Date): Promise<string | undefined> {
  return claimRow(database, 'players', 'remove_at', now, retryAt);
}

export async function releaseRemoval({ prisma }: Database, id: string, now: Date): Promise<void> {
  await prisma.player.updateMany({ where: { id }, data: { removeAt: now } });
}

/** The owner comes last, so that a removal that is cut off is still queued. */
const LOCK_NEXT_PLAYERS = `
  SELECT id FROM players WHERE id = $1 OR owner_id = $1 ORDER BY id = $1, id LIMIT $2::int FOR UPDATE`;

/**
 * Deletes up to `limit` of the player's sub-players and then the player, with their keys and feeds. Returns whether the
 * player is gone, or undefined if a request in flight has just added one of them to a game.
 */
export function deletePlayers({ prisma }: Database, id: string, limit: number): Promise<boolean | undefined> {
  return prisma.$transaction(async (transaction) => {
    const locked = await transaction.$queryRawUnsafe<{ id: string }[]>(LOCK_NEXT_PLAYERS, id, limit);
    if ((await transaction.$queryRawUnsafe<unknown[]>(GAMES_INVOLVING, id, 1)).length > 0) return undefined;
    const ids = locked.map((player) => player.id);
    await transaction.series.updateMany({ where: { creatorId: { in: ids } }, data: { name: null } });
    await transaction.player.deleteMany({ where: { id: { in: ids } } });
    return ids.length === 0 || ids.includes(id);
  }, LONG_TRANSACTION);
}
