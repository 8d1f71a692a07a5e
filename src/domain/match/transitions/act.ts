/** A player's move: one action, or a chain of typed commands and goals. */
import { LIMITS } from '../../../contract/common.js';
import { invalid, Problem } from '../../../contract/problem-error.js';
import type { ActionRequest } from '../../../contract/requests.js';
import { readCommandText } from '../../engine/command-text.js';
import { type GoalStep, type PlanStep, plannerFor, readGoal } from '../../engine/plan-steps.js';
import { alertIds } from '../../engine/plans.js';
import type { Seat } from '../../engine/ruleset.js';
import { promptId } from '../../engine/snapshot.js';
import { draftForSeat } from '../attendance.js';
import { logMove, playChosenMove, runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { readCommandList, requireSteps } from '../command-list.js';
import { changeOf, type Draft } from '../draft.js';
import type { GameModel } from '../model.js';
import { plannablePrompt, planOf, storePlan, takePlannedAction } from '../plans.js';
import { requireRunning } from '../seats.js';
import { type Answer, illegalAction, playAnswer, type Situation, situationOf } from '../situation.js';
import type { Task } from '../task.js';

export interface Chain {
  answers: Answer[];
  /** The id of the prompt that the first answer is for, if the client gave it. */
  prompt: string | undefined;
}

export function requireChainLength(length: number): void {
  if (length > LIMITS.chain)
    throw invalid({ pointer: '/command', detail: `must chain at most ${LIMITS.chain} commands` });
}

/** The lines of the text, without quotes and markup. Each may still be a list. */
export function parseCommands(text: string): string[] {
  const reading = readCommandText(text);
  if ('refused' in reading) throw invalid({ pointer: '/command', detail: reading.refused });
  const { commands } = reading;
  if (commands.length === 0) throw invalid({ pointer: '/command', detail: 'must not be blank' });
  requireChainLength(commands.length);
  return commands;
}

export function parseChain({ action, command, prompt }: ActionRequest): Chain {
  if (action && command === undefined) return { answers: [{ action }], prompt };
  if (action || command === undefined)
    throw invalid({ pointer: '', detail: 'must have exactly one of `action` and `command`' });
  return { answers: parseCommands(command).map((typed) => ({ command: typed })), prompt };
}

/** The goal that a command means, for the present turn. Undefined if it is not meant as one. */
function goalIn(situation: Situation, seat: Seat, command: string): GoalStep | undefined {
  if (!plannablePrompt(situation, seat)) return undefined;
  const planner = plannerFor(situation.rules, situation.snapshot.state, seat, situation.nameOf);
  const step = readGoal(planner, command);
  if (!step) return undefined;
  if ('refused' in step) throw illegalAction(situation, seat, step.refused);
  if ((step.turnsLeft ?? 1) === 1) return { goal: step.goal, turnsLeft: 1 };
  throw illegalAction(
    situation,
    seat,
    `A move is for this ${planner.goals.turnName} only. Store a plan to go further.`,
  );
}

/** The next answer of a chain, as a step. It decides whether the goal before it ends its turn. */
function stepFor(situation: Situation, seat: Seat, answer: Answer | undefined): PlanStep | undefined {
  if (!answer || !('command' in answer)) return undefined;
  const { rules, snapshot, nameOf } = situation;
  const list = readCommandList(situation, seat, answer.command, 'later');
  const [command = answer.command] = 'steps' in list ? list.steps : [];
  const step = readGoal(plannerFor(rules, snapshot.state, seat, nameOf), command);
  return step && 'goal' in step ? step : { command, label: command };
}

/**
 * Plays a goal as the player's own moves, and throws a `Problem` if it stops. If another person has to answer one of
 * the moves, the goal stays as the seat's plan, and finishes the turn afterwards.
 */
function* playGoal(draft: Draft, context: MatchContext, seat: Seat, step: GoalStep, following?: PlanStep): Task<void> {
  const { game } = draft;
  const { rules } = context;
  const [earlierPlan, firstVersion] = [planOf(game, seat), game.version];
  const nextAction = () => takePlannedAction(draft, situationOf(game, rules), seat, following);

  storePlan(draft, seat, { steps: [step], stopOn: alertIds(rules), stopped: null });
  for (let action = nextAction(); action; action = nextAction()) {
    playChosenMove(draft, rules, { seat, action, by: 'player' });
    yield* runAutomaticMoves(draft, context, seat);
  }

  const stopped = planOf(game, seat)?.stopped;
  const hasMoved = game.version > firstVersion;
  if (stopped || !hasMoved) storePlan(draft, seat, hasMoved ? null : earlierPlan);
  if (stopped) throw illegalAction(situationOf(game, rules), seat, stopped.detail);
  if (!hasMoved && !following) throw illegalAction(situationOf(game, rules), seat, 'That goal has nothing left to do.');
}

/** Legal actions are matched before goals, so a goal never changes what a command means. */
function* applyAnswer(draft: Draft, context: MatchContext, seat: Seat, answer: Answer, next?: Answer): Task<void> {
  const { game } = draft;
  requireRunning(game);
  const situation = situationOf(game, context.rules);
  try {
    const { action, played } = playAnswer(situation, game.seed, seat, answer);
    logMove(draft, situation, { seat, action, by: 'player' }, played);
  } catch (error) {
    const isUnmatched = error instanceof Problem && error.body.code === 'illegal-action';
    const goal = isUnmatched && 'command' in answer && goalIn(situation, seat, answer.command);
    if (!goal) throw error;
    yield* playGoal(draft, context, seat, goal, stepFor(situation, seat, next));
  }
}

interface Queued {
  answer: Answer;
  mayBeList?: true;
}

/** Replaces a line of the queue with its steps. This waits for the line's turn, when it is known which commands are legal. */
function splitList({ game }: Draft, { rules }: MatchContext, seat: Seat, queue: Queued[], index: number): void {
  const { answer, mayBeList } = queue[index] ?? {};
  if (!mayBeList || !answer || !('command' in answer)) return;
  requireRunning(game);
  const steps = requireSteps(situationOf(game, rules), seat, answer.command);
  requireChainLength(queue.length - 1 + steps.length);
  queue.splice(index, 1, ...steps.map((command) => ({ answer: { command } })));
}

/**
 * Automatic moves follow each answer, but the seat's own plan and forced moves wait for the end of the chain. A strong
 * bot's turn is played separately, so a chain stops there. If an answer is refused after a move has been made, the
 * moves are kept, and `replayData.stopped` says why.
 */
export function* act(game: GameModel, context: MatchContext, seat: Seat, { answers, prompt }: Chain): Task<Change> {
  requireRunning(game);
  if (prompt !== undefined && prompt !== promptId(game, seat))
    throw new Problem('stale-prompt', 'That question is no longer open. Look at the game again.');

  const draft = draftForSeat(game, context.now, seat);
  const queue: Queued[] = answers.map((answer) => ({ answer, mayBeList: true }));
  for (let index = 0; index < queue.length; index++) {
    try {
      splitList(draft, context, seat, queue, index);
      const [current, next] = queue.slice(index);
      if (current) yield* applyAnswer(draft, context, seat, current.answer, next?.answer);
    } catch (error) {
      const answer = queue[index]?.answer;
      const hasMoved = draft.game.version > game.version;
      if (!hasMoved || !(error instanceof Problem) || !answer || !('command' in answer)) throw error;
      draft.replayData.stopped = { command: answer.command, code: error.body.code, detail: error.body.detail };
      break;
    }
    if (index + 1 < queue.length) yield* runAutomaticMoves(draft, context, seat);
  }
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
