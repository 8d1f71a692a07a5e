/** A player's move: one action, or a chain of typed commands. */
import { LIMITS } from '../../../contract/common.js';
import { invalid, Problem } from '../../../contract/problem-error.js';
import type { ActionRequest } from '../../../contract/requests.js';
import type { Rules } from '../../engine/kernel.js';
import type { Seat } from '../../engine/ruleset.js';
import { promptId } from '../../engine/snapshot.js';
import { splitChain } from '../../engine/words.js';
import { draftForSeat } from '../attendance.js';
import { logMove, runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf, type Draft } from '../draft.js';
import type { GameModel } from '../model.js';
import { requireRunning } from '../seats.js';
import { type Answer, playAnswer, situationOf } from '../situation.js';
import type { Task } from '../task.js';

export interface Chain {
  answers: Answer[];
  /** The id of the prompt that the first answer is for, if the client gave it. */
  prompt: string | undefined;
}

export function parseChain({ action, command, prompt }: ActionRequest): Chain {
  if (action && command === undefined) return { answers: [{ action }], prompt };
  if (action || command === undefined)
    throw invalid({ pointer: '', detail: 'must have exactly one of `action` and `command`' });

  const commands = splitChain(command);
  if (commands.length === 0) throw invalid({ pointer: '/command', detail: 'must not be blank' });
  if (commands.length > LIMITS.chain)
    throw invalid({ pointer: '/command', detail: `must chain at most ${LIMITS.chain} commands` });
  return { answers: commands.map((typed) => ({ command: typed })), prompt };
}

/** If it throws a `Problem`, the draft is unchanged. */
function applyAnswer(draft: Draft, rules: Rules, seat: Seat, answer: Answer, prompt: string | undefined): void {
  const { game } = draft;
  requireRunning(game);
  const situation = situationOf(game, rules);
  if (prompt !== undefined && prompt !== promptId(situation.snapshot, seat))
    throw new Problem('stale-prompt', 'That question is no longer open. Look at the game again.');

  const { action, played } = playAnswer(situation, game.seed, seat, answer);
  logMove(draft, rules, { seat, action, by: 'player' }, played);
}

/**
 * Automatic moves follow each answer. A strong bot's turn is played separately, so a chain stops there. If an answer
 * after the first is refused, the earlier ones are kept, and `replayData.stopped` says why.
 */
export function* act(game: GameModel, context: MatchContext, seat: Seat, { answers, prompt }: Chain): Task<Change> {
  const draft = draftForSeat(game, context.now, seat);
  for (const [index, answer] of answers.entries()) {
    try {
      applyAnswer(draft, context.rules, seat, answer, index === 0 ? prompt : undefined);
    } catch (error) {
      if (index === 0 || !(error instanceof Problem) || !('command' in answer)) throw error;
      draft.replayData.stopped = { command: answer.command, code: error.body.code, detail: error.body.detail };
      break;
    }
    yield* runAutomaticMoves(draft, context);
  }
  return changeOf(draft);
}
