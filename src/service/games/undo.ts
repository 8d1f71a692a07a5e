/** Undo, and rewind by agreement. */
import type { ActionResult } from '../../contract/events.js';
import type { UndoRequest } from '../../contract/requests.js';
import { NO_HISTORY } from '../../domain/match/history.js';
import * as match from '../../domain/match/transitions/index.js';
import type { Caller } from '../players/request-context.js';
import type { Service } from '../service.js';
import { changeAsSeat } from './change.js';
import { loadHistory } from './history.js';
import { runTask } from './match-context.js';
import { showChange } from './reply.js';

export async function undo(service: Service, caller: Caller, gameId: string, body: UndoRequest): Promise<ActionResult> {
  const intent = { operation: 'undo', gameId, body };
  const saved = await changeAsSeat(service, caller, intent, async (game, context, seat) => {
    const history = await loadHistory(service, game, match.versionBeforeUndo(game));
    return runTask(game.host, match.undo(game, context, seat, body, history));
  });
  return showChange(service, saved);
}

export async function rewind(
  service: Service,
  caller: Caller,
  gameId: string,
  toVersion: number,
): Promise<ActionResult> {
  const intent = { operation: 'rewind', gameId, body: { toVersion } };
  const saved = await changeAsSeat(service, caller, intent, async (game, context, seat) => {
    const history = match.isDecidingVote(game, seat, toVersion)
      ? await loadHistory(service, game, toVersion)
      : NO_HISTORY;
    return runTask(game.host, match.voteToRewind(game, context, seat, toVersion, history));
  });
  return showChange(service, saved);
}

export async function refuseRewind(service: Service, caller: Caller, gameId: string): Promise<ActionResult> {
  const intent = { operation: 'refuse-rewind', gameId, body: {} };
  const saved = await changeAsSeat(service, caller, intent, (game, context, seat) =>
    runTask(game.host, match.refuseRewind(game, context, seat)),
  );
  return showChange(service, saved);
}
