/** Lists of games: the public ones, those with a `ref`, and a player's inbox. */
import type { GameList } from '../../contract/games.js';
import type { GamesQuery, InboxQuery } from '../../contract/requests.js';
import type { GameHeader, Player } from '../../domain/match/model.js';
import { presentSummary } from '../../domain/match/present.js';
import { listGamesByRef, listPlayerGames, listPublicGames, type Page } from '../../persistence/lists.js';
import { authenticate, type Caller, loadRequestContext, requireAccountToken } from '../players/request-context.js';
import type { Service } from '../service.js';
import { listByDeadline } from './deadline-list.js';
import { latestOf } from './latest.js';
import { cursorOf, invalidCursor, type Listed, type PageRequest, readCursor, writeCursor } from './list-cursor.js';

const DEFAULT_PAGE_SIZE = 50;

type Finder = (page: PageRequest) => Promise<Listed[]>;

function newestFirst(find: (page: Page) => Promise<GameHeader[]>): Finder {
  return async ({ after, ...page }) => {
    if (after && 'deadline' in after) throw invalidCursor();
    return (await find({ ...page, after })).map((game) => ({ game, cursor: cursorOf(game) }));
  };
}

async function listPage(service: Service, query: InboxQuery, viewer: Player | null, find: Finder): Promise<GameList> {
  const { limit = DEFAULT_PAGE_SIZE, status, ruleset, cursor } = query;
  // One more than asked for shows whether there is a next page.
  const found = await find({
    limit: limit + 1,
    status,
    ruleset,
    after: cursor === undefined ? undefined : readCursor(cursor),
  });
  const games = found.slice(0, limit);
  const last = games.at(-1);
  const latest = query.latest
    ? await latestOf(
        service,
        games.map(({ game }) => game),
      )
    : [];
  return {
    games: games.map(({ game }, index) => ({
      ...presentSummary(game, viewer, service.now()),
      ...(latest[index] && { latest: latest[index] }),
    })),
    next: last && found.length > limit ? writeCursor(last.cursor) : null,
  };
}

export async function listGames(service: Service, caller: Caller, query: GamesQuery): Promise<GameList> {
  const { ref, open = false } = query;
  if (ref === undefined) {
    const { player } = await loadRequestContext(service, caller, null);
    const find = newestFirst((page) => listPublicGames(service.database, page, open));
    return listPage(service, query, player, find);
  }
  const { player } = await authenticate(service, caller);
  requireAccountToken(player, 'list games by `ref`');
  const find = newestFirst((page) => listGamesByRef(service.database, player, ref, page, open));
  return listPage(service, query, player, find);
}

export async function inbox(service: Service, caller: Caller, query: InboxQuery): Promise<GameList> {
  const { player } = await authenticate(service, caller);
  const filter = { player, role: query.role ?? 'player', onlyWaiting: query.waiting === true };
  const find: Finder =
    query.order === 'deadline'
      ? (page) => listByDeadline(service.database, filter, page)
      : newestFirst((page) => listPlayerGames(service.database, filter, page));
  return listPage(service, query, player, find);
}
