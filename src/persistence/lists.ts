/** Pages of games, newest first. */
import type { Database } from './database.js';
import type { Prisma } from './generated/client.js';
import { mendHeader } from './mend.js';
import { PLAYER_COLUMNS, playerFrom } from './players.js';
import type { GameHeader, Player, Status } from './records.js';

export interface Page {
  limit: number;
  status: Status | undefined;
  /** The last game of the page before. */
  after: { createdAt: Date; id: string } | undefined;
}

async function gamesWhere(
  { prisma }: Database,
  where: Prisma.GameWhereInput,
  { limit, status, after }: Page,
): Promise<GameHeader[]> {
  const older = after && {
    OR: [{ createdAt: { lt: after.createdAt } }, { createdAt: after.createdAt, id: { lt: after.id } }],
  };
  const rows = await prisma.game.findMany({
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
    mendHeader({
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

/** Games in which a player, or any sub-player of an account, holds a seat; if `awaitedSeats`, one of those that is awaited. */
export function gamesOf(
  database: Database,
  player: Player,
  awaitedSeats: number[] | null,
  page: Page,
): Promise<GameHeader[]> {
  const held = { ...(player.key === null ? { accountId: player.id } : { playerId: player.id }), toVersion: null };
  const awaited = awaitedSeats?.map((seat) => ({ waitingOn: { has: seat }, tenures: { some: { ...held, seat } } }));
  return gamesWhere(database, { tenures: { some: held }, ...(awaited && { OR: awaited }) }, page);
}
