/** Pages of games, newest first. */

import type { GameHeader, Player, Status } from '../domain/match/model.js';
import type { Database } from './database.js';
import type { Prisma } from './generated/client.js';
import { PLAYER_COLUMNS, playerFrom } from './players.js';
import { repairHeader } from './repair.js';

export interface Page {
  limit: number;
  status: Status | undefined;
  /** The last game of the page before. */
  after: { createdAt: Date; id: string } | undefined;
}

async function gamesWhere(
  database: Database,
  where: Prisma.GameWhereInput,
  { limit, status, after }: Page,
): Promise<GameHeader[]> {
  const older = after && {
    OR: [{ createdAt: { lt: after.createdAt } }, { createdAt: after.createdAt, id: { lt: after.id } }],
  };
  const rows = await database.prisma.game.findMany({
    where: { AND: [where, status ? { status } : {}, older ?? {}] },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: limit,
    omit: { state: true, seed: true, undo: true },
    include: {
      host: { select: PLAYER_COLUMNS },
      tenures: { include: { player: { select: PLAYER_COLUMNS } }, orderBy: { number: 'asc' } },
    },
  });
  // Prisma types text and JSON columns loosely; only `save` writes them, from these same types.
  return rows.map(({ host, tenures, ...game }) =>
    repairHeader(database, {
      ...game,
      host: playerFrom(host),
      tenures: tenures.map((tenure) => ({ ...tenure, player: tenure.player && playerFrom(tenure.player) })),
    } as unknown as GameHeader),
  );
}

export function publicGames(database: Database, page: Page): Promise<GameHeader[]> {
  return gamesWhere(database, { visibility: 'public' }, page);
}

/** Games that an account or its sub-players made. A sub-player finds only those that it may watch. */
export function gamesWithRef(database: Database, player: Player, ref: string, page: Page): Promise<GameHeader[]> {
  const watchable = [
    { visibility: { not: 'private' } },
    { hostId: player.id },
    { tenures: { some: { playerId: player.id } } },
  ];
  return gamesWhere(
    database,
    { accountId: player.accountId, ref, ...(player.key !== null && { OR: watchable }) },
    page,
  );
}

/**
 * Games in which a player, or any sub-player of an account, holds a seat; if `isAwaited`, a seat that is awaited.
 * `OFFSET 0` makes the planner start from the player's seats, so the time goes with them and not with all games.
 */
export async function gamesOf(
  database: Database,
  player: Player,
  isAwaited: boolean,
  page: Page,
): Promise<GameHeader[]> {
  const { rows } = await database.pool.query<{ id: string }>(
    `SELECT DISTINCT game.created_at, game.id
    FROM tenures, LATERAL (SELECT id, created_at, status, waiting_on FROM games WHERE id = game_id OFFSET 0) game
    WHERE ${player.key === null ? 'account_id' : 'player_id'} = $1 AND to_version IS NULL
      AND (NOT $2 OR seat = ANY (waiting_on))
      AND ($3::text IS NULL OR status = $3)
      AND ($4::timestamptz IS NULL OR (game.created_at, game.id) < ($4, $5))
    ORDER BY game.created_at DESC, game.id DESC
    LIMIT $6`,
    [player.id, isAwaited, page.status, page.after?.createdAt, page.after?.id, page.limit],
  );
  return rows.length > 0 ? gamesWhere(database, { id: { in: rows.map(({ id }) => id) } }, page) : [];
}
