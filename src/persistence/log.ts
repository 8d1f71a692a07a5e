/** Reading a game's log. Each read stops at the game as it was loaded, whatever has been appended since. */

import type { GameModel, LogEntry } from '../domain/match/model.js';
import type { Database } from './database.js';

export type LoggedEvents = Pick<LogEntry, 'lastSeq' | 'version' | 'by' | 'events' | 'at'>;
export type WayBack = Pick<LogEntry, 'version' | 'back' | 'backFormat'>;

const select = { lastSeq: true, version: true, by: true, events: true, at: true };

/** The entries that hold the events after `afterSeq`, up to `lastSeq`. The first and last may hold others too. */
export async function entriesBetween(
  { prisma }: Database,
  gameId: string,
  afterSeq: number,
  lastSeq: number,
): Promise<LoggedEvents[]> {
  if (afterSeq >= lastSeq) return [];
  const orderBy = [{ lastSeq: 'asc' as const }, { version: 'asc' as const }];
  const inside = await prisma.move.findMany({
    where: { gameId, lastSeq: { gt: afterSeq, lte: lastSeq } },
    select,
    orderBy,
  });
  const straddling =
    inside.at(-1)?.lastSeq === lastSeq
      ? []
      : await prisma.move.findMany({ where: { gameId, lastSeq: { gt: lastSeq } }, select, orderBy, take: 1 });
  return [...inside, ...straddling] as LoggedEvents[];
}

/** The last entries up to `version`, newest first. */
export async function entriesUpTo(
  { prisma }: Database,
  game: GameModel,
  version: number,
  take: number,
): Promise<LoggedEvents[]> {
  const rows = await prisma.move.findMany({
    where: { gameId: game.id, version: { lte: version }, lastSeq: { lte: game.lastSeq } },
    select,
    orderBy: [{ lastSeq: 'desc' }, { version: 'desc' }],
    take,
  });
  return rows as LoggedEvents[];
}

/** The patches that lead from the game's state back to `version`, newest first. */
export async function waysBack({ prisma }: Database, game: GameModel, version: number): Promise<WayBack[]> {
  const rows = await prisma.move.findMany({
    where: { gameId: game.id, version: { gt: version, lte: game.version } },
    select: { version: true, back: true, backFormat: true },
    orderBy: [{ lastSeq: 'desc' }, { version: 'desc' }],
  });
  return rows as unknown as WayBack[];
}

export async function wholeLog({ prisma }: Database, game: GameModel): Promise<LogEntry[]> {
  const rows = await prisma.move.findMany({
    where: { gameId: game.id, lastSeq: { lte: game.lastSeq } },
    omit: { gameId: true, format: true },
    orderBy: [{ lastSeq: 'asc' }, { version: 'asc' }],
  });
  return rows as unknown as LogEntry[];
}

/** Far cheaper than loading the game, for a poll that usually finds nothing. */
export async function hasEventsAfter({ pool }: Database, gameId: string, seq: number): Promise<boolean> {
  return (await pool.query('SELECT FROM games WHERE id = $1 AND last_seq > $2', [gameId, seq])).rowCount === 1;
}
