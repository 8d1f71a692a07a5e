/** Joining and leaving a game, and offering a seat to a substitute. */
import type { Game, Offer } from '../../contract/games.js';
import type { JoinRequest } from '../../contract/requests.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import { presentWithoutPosition } from '../../domain/match/present.js';
import * as match from '../../domain/match/transitions/index.js';
import { newId } from '../ids.js';
import { checkSeatQuota } from '../players/quotas.js';
import { type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { runDueWork } from './due.js';
import { loadMatchContext, runTask } from './match-context.js';
import { showGame } from './reply.js';

export async function joinGame(service: Service, caller: Caller, gameId: string, body: JoinRequest): Promise<Game> {
  const invite = body.invite?.trim() ?? '';
  const saved = await changeGame(service, caller, { operation: 'join', gameId, body }, async (request) => {
    const { player } = request;
    const game = request.game && match.acceptsInvite(request.game, invite) ? request.game : requireVisibleGame(request);
    const change = await runTask(match.join(game, await loadMatchContext(service, game), player, invite));
    if (change.changedTenures.length > 0 && game.host.id !== player.id) await checkSeatQuota(service, player);
    return change;
  });
  return showGame(service, saved);
}

export async function leaveGame(service: Service, caller: Caller, gameId: string): Promise<Game> {
  const { game, player } = await changeGame(service, caller, { operation: 'leave', gameId, body: {} }, (request) =>
    match.leave(requireVisibleGame(request), service.now(), request.player),
  );

  // The bot that takes the seat moves in a second write, so that a damaged game can still be left.
  try {
    return await showGame(service, { game: game.dueAt ? await runDueWork(service, gameId) : game, player });
  } catch (error) {
    service.log.error({ err: error, gameId, reqId: caller.requestId }, 'A game was left but could not be continued');
    return presentWithoutPosition(game, player, service.now());
  }
}

export async function offerSeat(service: Service, caller: Caller, gameId: string, seat: Seat): Promise<Offer> {
  const { receipt } = await changeGame(service, caller, { operation: 'offer', gameId, body: { seat } }, (request) =>
    match.offerSeat(requireVisibleGame(request), service.now(), request.player, seat, newId()),
  );
  return { invite: receipt.invite ?? '' };
}
