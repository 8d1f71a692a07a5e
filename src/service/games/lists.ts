/** Lists of games: the public ones, those with a `ref`, and a player's inbox. */
import type { GameList } from '../../contract/games.js';
import { invalid } from '../../contract/problem-error.js';
import type { GamesQuery, InboxQuery } from '../../contract/requests.js';
import type { GameHeader, Player } from '../../domain/match/model.js';
import { presentSummary } from '../../domain/match/present.js';
import { listGamesByRef, listPlayerGames, listPublicGames, type Page } from '../../persistence/lists.js';
import { looksLikeId } from '../ids.js';
import { authenticate, type Caller, loadRequestContext } from '../players/request-context.js';
import type { Service } from '../service.js';

const DEFAULT_PAGE_SIZE = 50;

const cursorOf = (game: GameHeader) => `${game.createdAt.getTime()}-${game.id}`;

function readCursor(cursor: string): Page['after'] {
  const [, time, id = ''] = /^(\d{1,13})-(.*)$/.exec(cursor) ?? [];
  if (!looksLikeId(id)) throw invalid({ pointer: '/cursor', detail: 'must be the `next` of an earlier page' });
  return { createdAt: new Date(Number(time)), id };
}

async function listPage(
  service: Service,
  query: InboxQuery,
  viewer: Player | null,
  find: (page: Page) => Promise<GameHeader[]>,
): Promise<GameList> {
  const { limit = DEFAULT_PAGE_SIZE, status, cursor } = query;
  // One more than asked for shows whether there is a next page.
  const found = await find({ limit: limit + 1, status, after: cursor === undefined ? undefined : readCursor(cursor) });
  const games = found.slice(0, limit);
  const last = games.at(-1);
  return {
    games: games.map((game) => presentSummary(game, viewer, service.now())),
    next: last && found.length > limit ? cursorOf(last) : null,
  };
}

export async function listGames(service: Service, caller: Caller, query: GamesQuery): Promise<GameList> {
  const { ref } = query;
  if (ref === undefined) {
    const { player } = await loadRequestContext(service, caller, null);
    return listPage(service, query, player, (page) => listPublicGames(service.database, page));
  }
  const { player } = await authenticate(service, caller);
  return listPage(service, query, player, (page) => listGamesByRef(service.database, player, ref, page));
}

export async function inbox(service: Service, caller: Caller, query: InboxQuery): Promise<GameList> {
  const { player } = await authenticate(service, caller);
  return listPage(service, query, player, (page) =>
    listPlayerGames(service.database, player, query.waiting === true, page),
  );
}
