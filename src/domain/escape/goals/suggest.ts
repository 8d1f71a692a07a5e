/** The plan that one click accepts: one round for each figure, with no card played. */
import { distance } from '../sewer.js';
import { describe } from './describe.js';
import { routeFor } from './destinations.js';
import {
  type BoggartGoal,
  type GoalContext,
  inPlayingOrder,
  isRunner,
  lastsUntilDone,
  type Runner,
  steersOoze,
} from './goal.js';
import { obstacleOn } from './routes.js';
import { isFull, isUnturned } from './squares.js';

/** Rubble further away than this many steps hardly matters in one round. */
const LOOK_AHEAD = 5;
/** With this much health, a boggart gains more from turning rubble over than it risks. */
const MIN_HEALTH_FOR_RUBBLE = 2;

function isRubbleNear({ view, sewer }: GoalContext, runner: Runner): boolean {
  const unturned = view.rubble.filter(({ card }) => card === null);
  return unturned.some(({ square }) => distance(sewer, 'side', square, runner.square) <= LOOK_AHEAD);
}

function goalFor(context: GoalContext, runner: Runner): BoggartGoal {
  const { id: boggart } = runner;
  const goal: BoggartGoal = isFull(context, runner)
    ? { type: 'run', boggart }
    : { type: 'fetch', boggart, square: null };
  const route = routeFor(context, runner, goal);
  if (!route) return { type: 'stay', boggart };
  const obstacle = obstacleOn(context, route, goal);
  const mustCross = obstacle !== undefined && isUnturned(context, obstacle) && route.indexOf(obstacle) <= LOOK_AHEAD;
  const isWorthRisk = runner.health >= MIN_HEALTH_FOR_RUBBLE && isRubbleNear(context, runner);
  return mustCross || isWorthRisk ? { ...goal, overRubble: true } : goal;
}

export function suggest(context: GoalContext): string[] {
  if (steersOoze(context)) {
    return context.view.boggarts.some(isRunner) ? [describe({ type: 'hunt', target: null }, context).command] : [];
  }
  return inPlayingOrder(context).map((runner) => {
    const goal = goalFor(context, runner);
    return describe(goal, context).command + (lastsUntilDone(goal) ? ' for 1 round' : '');
  });
}
