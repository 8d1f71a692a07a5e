/** A player's games by deadline. Deadlines are derived, so they are sorted here, and only one page of games is loaded. */
import { rankingDeadline } from '../../domain/match/deadline-order.js';
import type { GameHeader } from '../../domain/match/model.js';
import type { Database } from '../../persistence/database.js';
import { findTimedGames, type InboxFilter, listGamesById, listPlayerGames } from '../../persistence/lists.js';
import { cursorOf, type Listed, type PageRequest } from './list-cursor.js';

type Ranked = { id: string; deadline: number };

const compare = (one: Ranked, other: Ranked) =>
  one.deadline - other.deadline || Number(one.id > other.id) - Number(one.id < other.id);

async function load(database: Database, ranked: Ranked[]): Promise<Listed[]> {
  const ids = ranked.map(({ id }) => id);
  const games = new Map<string, GameHeader>((await listGamesById(database, ids)).map((game) => [game.id, game]));
  return ranked.flatMap((cursor) => {
    const game = games.get(cursor.id);
    return game ? [{ game, cursor }] : [];
  });
}

/** Games with a deadline come first, and then the others, newest first. */
export async function listByDeadline(
  database: Database,
  filter: InboxFilter,
  { limit, status, ruleset, after }: PageRequest,
): Promise<Listed[]> {
  const timed = status === undefined || status === 'active' ? await findTimedGames(database, filter, ruleset) : [];
  const ranked: Ranked[] = [];
  const withoutDeadline: string[] = [];
  for (const game of timed) {
    const deadline = rankingDeadline(game);
    if (deadline) ranked.push({ id: game.id, deadline: deadline.getTime() });
    else withoutDeadline.push(game.id);
  }

  const isOnThisPageOrLater = (game: Ranked) => !after || ('deadline' in after && compare(game, after) > 0);
  const first = await load(database, ranked.filter(isOnThisPageOrLater).sort(compare).slice(0, limit));
  if (first.length === limit) return first;

  const rest = {
    limit: limit - first.length,
    status,
    ruleset,
    after: after && 'createdAt' in after ? after : undefined,
  };
  const others = await listPlayerGames(database, filter, rest, withoutDeadline);
  return [...first, ...others.map((game) => ({ game, cursor: cursorOf(game) }))];
}
