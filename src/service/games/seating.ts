/** Joining and leaving a game, and offering a seat to a substitute. */

import type { Game, GameSummary, Offer } from '../../contract/games.js';
import { invalid } from '../../contract/problem-error.js';
import type { JoinRequest, PreviewRequest } from '../../contract/requests.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change } from '../../domain/match/change.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { withName } from '../../domain/match/names.js';
import { presentSummary, presentWithoutPosition, withRoles } from '../../domain/match/present.js';
import { tenureOf } from '../../domain/match/seats.js';
import * as match from '../../domain/match/transitions/index.js';
import { renamePlayer } from '../../persistence/players.js';
import { newId } from '../ids.js';
import { checkSeatQuota } from '../players/quotas.js';
import {
  type Caller,
  loadRequestContext,
  type RequestContext,
  requireVisibleGame,
} from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import type { Service } from '../service.js';
import { changeGame } from './change.js';
import { runDueWork } from './due.js';
import { loadMatchContext, runTask } from './match-context.js';
import { showGame } from './reply.js';
import { loadRules } from './rules.js';

/** An invite gives access to a private game. */
function requireInvitedGame(request: RequestContext, invite = ''): GameModel {
  return request.game && match.acceptsInvite(request.game, invite.trim()) ? request.game : requireVisibleGame(request);
}

/** What someone who has an invite is about to join. */
export async function previewGame(
  service: Service,
  caller: Caller,
  gameId: string,
  { invite }: PreviewRequest,
): Promise<GameSummary> {
  const request = await loadRequestContext(service, caller, gameId);
  const game = requireInvitedGame(request, invite);
  return withRoles(presentSummary(game, request.player, service.now()), await loadRules(service.database, game));
}

export async function takeSeat(service: Service, game: GameModel, player: Player, body: JoinRequest): Promise<Change> {
  const context = await loadMatchContext(service, game);
  const change = await runTask(game.host, match.join(game, context, player, body.invite?.trim() ?? '', body.seat));
  const isNewcomer = change.changedTenures.length > 0 && !tenureOf(game, player);
  if (isNewcomer && game.host.id !== player.id) await checkSeatQuota(service, player);
  return change;
}

export async function joinGame(service: Service, caller: Caller, gameId: string, body: JoinRequest): Promise<Game> {
  const name = body.name?.trim();
  const saved = await changeGame(service, caller, { operation: 'join', gameId, body }, async (request) => {
    const { player } = request;
    if (name !== undefined && player.key === null)
      throw invalid({ pointer: '/name', detail: 'is only for a sub-player. `PATCH /v1/me` changes your own' });
    const game = requireInvitedGame(request, body.invite);
    if (name === undefined) return takeSeat(service, game, player, body);

    const change = await takeSeat(service, withName(game, player.id, name), Object.assign(player, { name }), body);
    await storeIfNew(service, player);
    await renamePlayer(service.database, player.id, name);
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
    return await showGame(service, {
      game: game.status === 'active' ? await runDueWork(service, gameId) : game,
      player,
    });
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
