/** Storing and dropping a seat's plan. Neither changes anything that another seat can see, until the plan makes a move. */
import type { NewPlan } from '../../../contract/plans.js';
import { invalid, Problem } from '../../../contract/problem-error.js';
import type { Rules } from '../../engine/kernel.js';
import { describeStep, type PlanStep, plannerFor, readGoal, readStep } from '../../engine/plan-steps.js';
import { alertIds } from '../../engine/plans.js';
import type { Seat } from '../../engine/ruleset.js';
import { distinct } from '../../shared/deck.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { readCommandList, requireSteps } from '../command-list.js';
import { changeOf, draftOf } from '../draft.js';
import type { GameModel } from '../model.js';
import { plannablePrompt, planOf, storePlan } from '../plans.js';
import { requireRunning, requireVersion } from '../seats.js';
import { requireChoice, type Situation, situationOf } from '../situation.js';
import type { Task } from '../task.js';
import { parseCommands, requireChainLength } from './act.js';

/** A command is stored and shown again, so it loses control and invisible characters. Matching ignores those anyway. */
const asPlainText = (typed: string) => typed.replace(/[\p{C}\s]+/gu, ' ').trim();

/** The steps of a plan's lines. A line that is a stored step stays whole. */
function splitLists(situation: Situation, seat: Seat, lines: string[], isStored: (line: string) => boolean): string[] {
  const commands: string[] = [];
  for (const line of lines.map(asPlainText)) {
    if (isStored(line)) commands.push(line);
    else if (commands.length === 0 && plannablePrompt(situation, seat))
      commands.push(...requireSteps(situation, seat, line));
    else {
      const list = readCommandList(situation, seat, line, 'later');
      if ('refused' in list) throw new Problem(list.code, list.refused);
      commands.push(...list.steps);
    }
    requireChainLength(commands.length);
  }
  return commands;
}

/** A step of `stored` is never refused, even if it has become impossible, so that a plan can always be edited and sent back. */
function readSteps(situation: Situation, seat: Seat, lines: string[], stored: PlanStep[]): PlanStep[] {
  const planner = plannerFor(situation.rules, situation.snapshot.state, seat, situation.nameOf);
  const storedSteps = new Map(stored.map((step) => [describeStep(planner, step).command, step]));
  return splitLists(situation, seat, lines, (line) => storedSteps.has(line)).map((command, index) => {
    const isPlayedNow = index === 0 && plannablePrompt(situation, seat) && !readGoal(planner, command);
    if (isPlayedNow) return { command, label: requireChoice(situation, seat, command).label };

    const step = readStep(planner, command, index === 0);
    if (!('refused' in step)) return step;
    const kept = storedSteps.get(command);
    if (kept) return { ...kept };
    throw new Problem('illegal-action', `Step ${index + 1}, "${command}", cannot be planned. ${step.refused}`);
  });
}

function readStopOn(rules: Rules, wanted: string[] | undefined): string[] {
  const known = alertIds(rules);
  const unknown = wanted?.findIndex((id) => !known.includes(id)) ?? -1;
  if (unknown >= 0) throw invalid({ pointer: `/stopOn/${unknown}`, detail: `must be one of: ${known.join(', ')}` });
  return distinct(wanted ?? known);
}

/** If the game is waiting on the seat, the plan starts at once. */
export function* setPlan(game: GameModel, context: MatchContext, seat: Seat, request: NewPlan): Task<Change> {
  const { rules, now } = context;
  const commands = parseCommands(request.command);
  const stopOn = readStopOn(rules, request.stopOn);
  requireRunning(game);
  requireVersion(game, request.version);
  const steps = readSteps(situationOf(game, rules), seat, commands, planOf(game, seat)?.steps ?? []);

  const draft = draftOf(game, now);
  draft.actor = seat;
  storePlan(draft, seat, { steps, stopOn, stopped: null });
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** Runs no rule, so that a damaged plan can be dropped too. */
export function dropPlan(game: GameModel, now: Date, seat: Seat): Change {
  const draft = draftOf(game, now);
  storePlan(draft, seat, null);
  return changeOf(draft);
}
