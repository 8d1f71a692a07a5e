/** An operator's searches for players, games and series. They ignore visibility. */
import type { Database } from './database.js';
import type { Prisma } from './generated/client.js';
import { PLAYER_SUMMARY, type PlayerSummary } from './removal.js';

const GAME_SUMMARY = {
  id: true,
  name: true,
  ruleset: true,
  status: true,
  visibility: true,
  hidden: true,
  hostId: true,
  seriesId: true,
  createdAt: true,
} as const;

export type FoundGame = Prisma.GameGetPayload<{ select: typeof GAME_SUMMARY }>;

const containing = (text: string) => ({ contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' as const });

export function searchPlayers({ prisma }: Database, text: string, take: number): Promise<PlayerSummary[]> {
  const inGame = [{ tenures: { some: { gameId: text } } }, { hosted: { some: { id: text } } }];
  return prisma.player.findMany({
    where: { OR: [{ id: text }, { key: text }, { name: containing(text) }, ...inGame] },
    select: PLAYER_SUMMARY,
    orderBy: [{ name: 'asc' }, { id: 'asc' }],
    take,
  });
}

/** Newest first. */
export function searchGames({ prisma }: Database, text: string, take: number): Promise<FoundGame[]> {
  const ofPlayer = [{ hostId: text }, { tenures: { some: { playerId: text } } }];
  return prisma.game.findMany({
    where: { OR: [{ id: text }, { seriesId: text }, { name: containing(text) }, ...ofPlayer] },
    select: GAME_SUMMARY,
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    take,
  });
}

export function countGamesNamed({ prisma }: Database, name: string): Promise<number> {
  return prisma.game.count({ where: { name } });
}

/** Newest first. */
export function searchSeries({ prisma }: Database, text: string, take: number) {
  return prisma.series.findMany({
    where: { OR: [{ id: text }, { creatorId: text }, { name: containing(text) }, { games: { some: { id: text } } }] },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    take,
  });
}
