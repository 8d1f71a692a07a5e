/** The host's requests, and the players' vote to replace one of them. */
import type { ActionResult } from '../../contract/events.js';
import type { Game } from '../../contract/games.js';
import type { GameChange, SeatChange } from '../../contract/hosting.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change, MatchContext } from '../../domain/match/change.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import type { Task } from '../../domain/match/task.js';
import * as match from '../../domain/match/transitions/index.js';
import { newId } from '../ids.js';
import type { Intent } from '../players/idempotency.js';
import { type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeAsSeat, changeGame } from './change.js';
import { loadMatchContext, runTask } from './match-context.js';
import { showChange, showGame } from './reply.js';

async function changeLobby(
  service: Service,
  caller: Caller,
  intent: Intent,
  transition: (game: GameModel, context: MatchContext, player: Player) => Task<Change>,
): Promise<Game> {
  const saved = await changeGame(service, caller, intent, async (request) => {
    const game = requireVisibleGame(request);
    return runTask(game.host, transition(game, await loadMatchContext(service, game), request.player));
  });
  return showGame(service, saved);
}

export async function changeSettings(service: Service, caller: Caller, gameId: string, body: GameChange) {
  const saved = await changeGame(service, caller, { operation: 'change', gameId, body }, (request) =>
    match.changeSettings(requireVisibleGame(request), service.now(), request.player, body),
  );
  return showGame(service, saved);
}

export function changeSeat(service: Service, caller: Caller, gameId: string, seat: Seat, change: SeatChange) {
  const body = { ...change, seat };
  return changeLobby(service, caller, { operation: 'change-seat', gameId, body }, (game, context, player) =>
    match.changeSeat(game, context, player, body, newId()),
  );
}

export function startGame(service: Service, caller: Caller, gameId: string): Promise<Game> {
  return changeLobby(service, caller, { operation: 'start', gameId, body: {} }, match.startNow);
}

export async function cancelGame(service: Service, caller: Caller, gameId: string): Promise<Game> {
  const saved = await changeGame(service, caller, { operation: 'cancel', gameId, body: {} }, (request) =>
    match.cancel(requireVisibleGame(request), service.now(), request.player),
  );
  return showGame(service, saved);
}

export async function setVoteToReplace(
  service: Service,
  caller: Caller,
  gameId: string,
  body: { seat: Seat; isFor: boolean },
): Promise<ActionResult> {
  const vote = body.isFor ? match.voteToReplace : match.withdrawVoteToReplace;
  const saved = await changeAsSeat(service, caller, { operation: 'replace', gameId, body }, (game, context, voter) =>
    runTask(game.host, vote(game, context, voter, body.seat)),
  );
  return showChange(service, saved);
}
