/** Creating and reading a series. */
import { LIMITS } from '../../contract/common.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import type { NewSeries, Series } from '../../contract/series.js';
import { findRuleset } from '../../domain/catalog.js';
import type { GameHeader, Player } from '../../domain/match/model.js';
import { presentSummary } from '../../domain/match/present.js';
import { mayWatch } from '../../domain/match/seats.js';
import { standingsOf } from '../../domain/match/standings.js';
import { listSeriesGames } from '../../persistence/lists.js';
import { countSeriesOf, findSeries, insertSeries } from '../../persistence/series.js';
import { looksLikeId, newId } from '../ids.js';
import { earlierReceipt, keyToStore } from '../players/idempotency.js';
import { authenticate, type Caller, loadRequestContext } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';

const loadSeries = async ({ database }: Service, id: string) => (looksLikeId(id) ? findSeries(database, id) : null);

/** A series that a rematch started has no name of its own. */
function defaultName([first]: GameHeader[], viewer: Player | null): string {
  if (!first) return 'Series';
  return mayWatch(first, viewer) ? first.name : (findRuleset(first.ruleset)?.name ?? first.ruleset);
}

async function present(service: Service, id: string, viewer: Player | null): Promise<Series> {
  const series = await loadSeries(service, id);
  if (!series) throw new Problem('not-found', 'There is no such series.');
  const all = await listSeriesGames(service.database, id);
  const counted = all.filter(({ practice }) => !practice);
  const games = counted.filter((game) => mayWatch(game, viewer));
  return {
    id,
    name: series.name ?? defaultName(all, viewer),
    games: games.map((game) => presentSummary(game, viewer, service.now())),
    standings: standingsOf(counted),
  };
}

export async function readSeries(service: Service, caller: Caller, id: string): Promise<Series> {
  return present(service, id, (await loadRequestContext(service, caller, null)).player);
}

export function createSeries(service: Service, caller: Caller, body: NewSeries): Promise<Series> {
  const intent = { operation: 'create-series', gameId: null, body };
  return retryOnConflict(async () => {
    const request = await authenticate(service, caller);
    const { player } = request;
    const earlier = earlierReceipt(request, intent) as { id: string } | undefined;
    if (earlier) return present(service, earlier.id, player);

    if ((await countSeriesOf(service.database, player.accountId)) >= LIMITS.accountSeries)
      throw new Problem('forbidden', `A player and its sub-players may create at most ${LIMITS.accountSeries} series.`);
    await storeIfNew(service, player);
    const series = { id: newId(), name: body.name.trim(), creatorId: player.id, createdAt: service.now() };
    const key = keyToStore(service, caller, player, intent, { id: series.id });
    return (await insertSeries(service.database, series, key)) ? present(service, series.id, player) : undefined;
  });
}

/** For the `series` of a new game. */
export async function requireRoomInSeries(service: Service, id: string): Promise<void> {
  const series = await loadSeries(service, id);
  if (!series) throw invalid({ pointer: '/series', detail: 'is not the id of a series' });
  if (series.gameCount >= LIMITS.seriesGames)
    throw invalid({ pointer: '/series', detail: `has ${LIMITS.seriesGames} games, which is the most. Start another` });
}

/** The old game's series, or if it has none or that is full, a new one with the id given. */
export async function seriesForRematch(service: Service, { seriesId }: GameHeader, id: string): Promise<string> {
  const series = seriesId === null ? null : await loadSeries(service, seriesId);
  if (series && series.gameCount < LIMITS.seriesGames) return series.id;
  await insertSeries(service.database, { id, name: null, creatorId: null, createdAt: service.now() }, null);
  return id;
}
