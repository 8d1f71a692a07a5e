/** The plan that one click accepts: one round for each figure, with no card played. */
import { describe } from './describe.js';
import { routeFor } from './destinations.js';
import { type BoggartGoal, type GoalContext, isRunner, lastsUntilDone, type Runner } from './goal.js';
import { inPlayingOrder, steersOoze } from './offers.js';
import { isFull } from './squares.js';

function goalFor(context: GoalContext, runner: Runner): BoggartGoal {
  const { id: boggart } = runner;
  const goal: BoggartGoal = isFull(context, runner)
    ? { type: 'run', boggart }
    : { type: 'fetch', boggart, square: null };
  return routeFor(context, runner, goal) ? goal : { ...goal, overRubble: true };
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
