/**
 * A rematch takes two writes: the old game is given the new one's id, and then a game with that id is created. So however
 * many players ask at once, and wherever a request is cut off, asking again leads to the same game.
 */
import type { Game } from '../../contract/games.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { keptSeatOf } from '../../domain/match/seats.js';
import * as match from '../../domain/match/transitions/index.js';
import { loadGame } from '../../persistence/load.js';
import { idFrom, newId } from '../ids.js';
import { checkHostQuota } from '../players/quotas.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { changeGame, saveChange } from './change.js';
import { loadMatchContext, newOrigin, runTask } from './match-context.js';
import { showGame } from './reply.js';
import { takeSeat } from './seating.js';
import { seriesForRematch } from './series.js';

/** The same for everyone who asks. The invite is what makes it unguessable. */
const newSeriesId = ({ id, invite }: GameModel) => idFrom(`series ${id} ${invite}`);

const wasCancelled = (game: GameModel | null) => game?.status === 'abandoned' && game.version === 0;

/** Returns the old game once it has a rematch's id, and that rematch if it has been created. */
function linkRematch(service: Service, caller: Caller, gameId: string) {
  return retryOnConflict(async () => {
    const request = await authenticate(service, caller, gameId);
    const { player } = request;
    const old = requireVisibleGame(request);
    match.requireRematchable(old, player);
    const rematch = old.rematchId === null ? null : await loadGame(service.database, old.rematchId);
    if (old.rematchId !== null && !wasCancelled(rematch)) return { old, id: old.rematchId, rematch };

    await checkHostQuota(service, player);
    const links = { rematchId: newId(), seriesId: await seriesForRematch(service, old, newSeriesId(old)) };
    const change = match.offerRematch(old, service.now(), player, links);
    return (await saveChange(service, change, null))
      ? { old: change.game, id: links.rematchId, rematch: null }
      : undefined;
  });
}

async function createLobby(service: Service, old: GameModel, id: string, host: Player) {
  const seriesId = await seriesForRematch(service, old, newSeriesId(old));
  const context = await loadMatchContext(service, old);
  return runTask(host, match.createRematch(old, context, { ...newOrigin(host), id }, seriesId));
}

export async function rematch(service: Service, caller: Caller, gameId: string): Promise<Game> {
  // The intent names no game, so that a retry finds the rematch and not the old game.
  const intent = { operation: 'rematch', gameId: null, body: { gameId } };
  const saved = await changeGame(service, caller, intent, async ({ player }) => {
    const { old, id, rematch: game } = await linkRematch(service, caller, gameId);
    if (!game) return createLobby(service, old, id, player);
    requireVisibleGame({ game, player });
    return keptSeatOf(game, player) === undefined
      ? match.unchanged(game, service.now())
      : takeSeat(service, game, player, {});
  });
  return showGame(service, saved);
}
