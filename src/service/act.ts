/** Acting in a game: one action, or a chain of typed commands. */
import { LIMITS } from '../contract/common.js';
import type { ActionResult } from '../contract/events.js';
import type { ActionRequest } from '../contract/requests.js';
import { splitChain } from '../domain/engine/words.js';
import { type Answer, applyAnswer } from './answer.js';
import { changeGame } from './change.js';
import { draftOf, settle } from './draft.js';
import { eventsBetween } from './history.js';
import { rulesOf } from './packs.js';
import { presentGame } from './present.js';
import { invalid, Problem } from './problem.js';
import { requireTenure } from './seats.js';
import type { Service } from './service.js';
import { eventsFor } from './story.js';
import { type Caller, watched } from './visit.js';

function answersIn({ action, command }: ActionRequest): Answer[] {
  if (action && command === undefined) return [{ action }];
  if (action || command === undefined)
    throw invalid({ pointer: '', detail: 'must have exactly one of `action` and `command`' });

  const commands = splitChain(command);
  if (commands.length === 0) throw invalid({ pointer: '/command', detail: 'must not be blank' });
  if (commands.length > LIMITS.chain)
    throw invalid({ pointer: '/command', detail: `must chain at most ${LIMITS.chain} commands` });
  return commands.map((typed) => ({ command: typed }));
}

export async function act(
  service: Service,
  caller: Caller,
  gameId: string,
  request: ActionRequest,
): Promise<ActionResult> {
  const answers = answersIn(request);
  const intent = { operation: 'act', gameId, body: request };

  const { game, player, receipt, moves } = await changeGame(service, caller, intent, async (visit) => {
    const draft = draftOf(watched(visit), service.now());
    const { seat } = requireTenure(draft.game, visit.player);
    const rules = await rulesOf(service.database, draft.game);
    for (const [index, answer] of answers.entries()) {
      try {
        applyAnswer(draft, rules, seat, answer, index === 0 ? request.prompt : undefined);
      } catch (error) {
        if (index === 0 || !(error instanceof Problem) || !('command' in answer)) throw error;
        draft.stopped = { command: answer.command, code: error.body.code, detail: error.body.detail };
        break;
      }
      await settle(draft, rules, service.botMovesAtOnce);
    }
    return draft;
  });

  const rules = await rulesOf(service.database, game);
  const shown = presentGame(game, rules, player);
  const events = moves ? eventsFor(game, rules, moves, shown.you) : await eventsBetween(service, game, player, receipt);
  return { game: shown, events, ...(receipt.stopped && { stopped: receipt.stopped }) };
}
