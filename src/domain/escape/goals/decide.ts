/** Whether a goal acts, waits, is done or needs its player. All of this depends on public facts alone. */
import type { OpenPrompt } from '../../engine/goals.js';
import { byId } from '../../shared/deck.js';
import { capitalised } from '../../shared/phrases.js';
import type { Action } from '../actions.js';
import type { Square } from '../sewer.js';
import type { Escape } from '../types.js';
import { routeFor } from './destinations.js';
import {
  type BoggartGoal,
  type Decision,
  type Goal,
  type GoalContext,
  isRunner,
  kindOf,
  nameOfFigure,
  ownRunners,
  type Runner,
  squareOf,
} from './goal.js';
import { decideHunt } from './hunt.js';
import { roundAction } from './round.js';
import { obstacleOn } from './routes.js';
import { givesGoods, isFull, trapOn } from './squares.js';

const stop = (detail: string): Decision => ({ kind: 'stop', detail });

/** A fetch from one square turns into a run once the boggart has the goods, or has no room for them. */
function updated(context: GoalContext, boggart: Runner, goal: BoggartGoal): BoggartGoal {
  if (goal.type !== 'fetch' || goal.square === null) return goal;
  const { square, ...rest } = goal;
  if (boggart.square === square || isFull(context, boggart)) return { ...rest, type: 'run', untilOut: true };
  return goal;
}

function isAchieved(context: GoalContext, boggart: Runner, goal: BoggartGoal, hasMoved: boolean): boolean {
  if (goal.type === 'send') return boggart.square === goal.square;
  return goal.type === 'attack' && hasMoved && !isStillThere(context, goal.target);
}

const isStillThere = (context: GoalContext, figure: string) => squareOf(context, figure) !== null;

/** Why the goal's square or foe is no longer worth going to. */
function whyImpossible(context: GoalContext, goal: BoggartGoal): string | undefined {
  if (goal.type === 'attack' && !isStillThere(context, goal.target))
    return `${capitalised(nameOfFigure(context, goal.target))} is no longer in the sewer.`;
  if (!('square' in goal) || goal.square === null) return undefined;
  const trap = trapOn(context, goal.square);
  if (trap) return `${goal.square} has turned out to hold a trap: ${trap.name}.`;
  if (goal.square === context.view.ooze.square) return `The Ooze is on ${goal.square}.`;
  return goal.type === 'fetch' && !givesGoods(context, goal.square)
    ? `The goods at ${goal.square} are gone.`
    : undefined;
}

function whyNoRoute(context: GoalContext, boggart: Runner, goal: BoggartGoal): string {
  const { name } = kindOf(context, boggart);
  if (goal.type !== 'attack') return `The Ooze blocks the ${name}'s way.`;
  return `The ${name} cannot get to a safe square next to ${nameOfFigure(context, goal.target)}.`;
}

function whyNoFurther(context: GoalContext, boggart: Runner, obstacle: Square): string {
  const start = `The ${kindOf(context, boggart).name} can go on only over`;
  const trap = trapOn(context, obstacle);
  if (trap) return `${start} a trap: ${trap.name} at ${obstacle}.`;
  return `${start} the rubble at ${obstacle}. Add \`over rubble\` to allow that.`;
}

function whyWaiting(context: GoalContext, boggart: Runner, legal: Action[]): string {
  const { name } = kindOf(context, boggart);
  const busy = ownRunners(context).find(({ id }) => id === context.view.round?.boggart);
  if (busy) return `Your ${kindOf(context, busy).name} has to finish its round before the ${name} can move.`;
  return legal.some(({ type }) => type === 'escape.activate')
    ? `Your ${name} has already gone this turn, so another boggart must go now.`
    : `You have a question to answer before the ${name} can move.`;
}

/** Whether the question is one at which the boggart would set out, or take its next step. */
function isAboutToStep({ view }: GoalContext, boggart: Runner, legal: Action[]): boolean {
  if (view.pending) return view.pending.kind === 'boost' && view.pending.boggart === boggart.id;
  return view.round === null || legal.some(({ type }) => type === 'escape.move');
}

function decideRound(context: GoalContext, boggart: Runner, goal: BoggartGoal, prompt: OpenPrompt<Escape>): Decision {
  const { view } = context;
  const { legal, isLastStep, hasMoved } = prompt;
  const roll = legal.find((action) => action.type === 'escape.activate' && action.boggart === boggart.id);
  const isOwnRound = view.round?.boggart === boggart.id;
  const act = (route: Square[], played = goal) => roundAction(context, { boggart, goal: played, route, legal });

  if (isOwnRound && legal.some(({ type }) => type === 'escape.lay'))
    return stop(`The ${kindOf(context, boggart).name} has reached the last tile, and you choose the next.`);
  if (isOwnRound && (view.pending?.kind === 'swap' || view.pending?.kind === 'teleport'))
    return stop('You choose where the amulet leads.');
  if (isAchieved(context, boggart, goal, hasMoved)) {
    if (!isOwnRound || !hasMoved || !isLastStep) return { kind: 'done' };
    return { kind: 'act', action: act([boggart.square], { type: 'stay', boggart: boggart.id }), isFinalTurn: true };
  }
  if (!roll && !isOwnRound) return { kind: 'later', detail: whyWaiting(context, boggart, legal) };

  const cause = whyImpossible(context, goal);
  if (cause) return stop(cause);
  const route = routeFor(context, boggart, goal);
  if (!route) return stop(whyNoRoute(context, boggart, goal));

  // It goes as far as an obstacle before it asks, since the obstacle may be gone by then.
  const obstacle = obstacleOn(context, route, goal);
  if (obstacle && obstacle === route[1] && isAboutToStep(context, boggart, legal))
    return stop(whyNoFurther(context, boggart, obstacle));
  return { kind: 'act', action: roll ?? act(obstacle ? route.slice(0, route.indexOf(obstacle)) : route), goal };
}

export function decide(goal: Goal, context: GoalContext, prompt: OpenPrompt<Escape>): Decision {
  if (goal.type === 'hunt') return decideHunt(goal, context, prompt.legal);
  const boggart = byId(context.view.boggarts, goal.boggart);
  if (!isRunner(boggart)) return { kind: 'done' };
  return decideRound(context, boggart, updated(context, boggart, goal), prompt);
}
