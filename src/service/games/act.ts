/** Acting in a game: one action, or a chain of typed commands. */
import { LIMITS } from '../../contract/common.js';
import type { ActionResult } from '../../contract/events.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import type { ActionRequest } from '../../contract/requests.js';
import { splitChain } from '../../domain/engine/words.js';
import { type Answer, applyChain } from '../../domain/match/act.js';
import type { Caller } from '../players/request-context.js';
import type { Service } from '../service.js';
import { showChange } from './history.js';
import { changeAsSeat } from './seated.js';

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
  let timeoutsAtFirst: number | undefined;

  const changed = await changeAsSeat(service, caller, intent, async ({ draft, rules, tenure: { seat }, timeouts }) => {
    // A move that loses its write to a time-out was meant for a go that the caretaker has now played.
    timeoutsAtFirst ??= timeouts;
    if (timeouts > timeoutsAtFirst)
      throw new Problem(
        'stale-prompt',
        'Your time ran out just now, and the caretaker has played. Look at the game again.',
      );

    draft.keepsake.stopped = await applyChain(draft, rules, seat, answers, service.botMovesAtOnce, request.prompt);
  });
  return showChange(service, changed);
}
