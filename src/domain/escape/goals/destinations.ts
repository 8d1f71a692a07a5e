/** Where each goal takes its boggart. */
import { stepsFromOoze } from '../bot/analysis.js';
import { distance, isExit, type Square, sideWays } from '../sewer.js';
import { type BoggartGoal, type GoalContext, type Permissions, type Runner, squareOf } from './goal.js';
import { bestRoute, obstacleOn, type Routes, routesFrom } from './routes.js';
import { goodsSquares, isFull, mayCross, oozeReach } from './squares.js';

/** Goods are nearby if they add at most this many steps to the way out. */
const MAX_DETOUR = 2;
/** They must also lie this many steps beyond the Ooze's reach. */
const SAFETY_MARGIN = 2;

function stepsToGo({ sewer, view }: GoalContext, from: Square): number {
  const ends = view.tilesToLay > 0 ? sewer.edge : sewer.goals;
  return Math.min(...ends.map((end) => distance(sewer, 'side', end, from)));
}

export function nearbyGoods(context: GoalContext, boggart: Runner, permissions: Permissions, routes: Routes): Square[] {
  if (isFull(context, boggart)) return [];
  const direct = stepsToGo(context, boggart.square);
  return goodsSquares(context).filter((square) => {
    const route = routes.get(square);
    if (!route || square === boggart.square || !mayCross(context, square, permissions)) return false;
    if (obstacleOn(context, route.squares, permissions)) return false;
    const detour = route.squares.length - 1 + stepsToGo(context, square) - direct;
    return detour <= MAX_DETOUR && stepsFromOoze(context, square) >= oozeReach(context.pack) + SAFETY_MARGIN;
  });
}

function attackSquares(context: GoalContext, boggart: Runner, goal: BoggartGoal, target: Square | null): Square[] {
  if (!target) return [];
  const { sewer, view } = context;
  const reach = view.round?.boggart === boggart.id ? view.round.reach : 1;
  const inReach = (square: Square) => distance(sewer, 'side', target, square) <= reach;
  if (inReach(boggart.square)) return [boggart.square];
  const squares = reach === 1 ? sideWays(sewer, target).map(({ to }) => to) : [...sewer.marks.keys()].filter(inReach);
  return squares.filter((square) => square !== target && !isExit(sewer, square) && mayCross(context, square, goal));
}

/** The squares that the boggart would pass, starting with its own. It may hold an obstacle, and is undefined if the Ooze is in the way. */
export function routeFor(
  context: GoalContext,
  boggart: Runner,
  goal: BoggartGoal,
  routes = routesFrom(context, boggart, goal),
): Square[] | undefined {
  const wayOut = () => bestRoute(routes, context.sewer.goals);
  switch (goal.type) {
    case 'run':
      return wayOut();
    case 'send':
      return bestRoute(routes, [goal.square]);
    case 'fetch':
      if (goal.square) return bestRoute(routes, [goal.square]);
      return bestRoute(routes, nearbyGoods(context, boggart, goal, routes)) ?? wayOut();
    case 'attack':
      return bestRoute(routes, attackSquares(context, boggart, goal, squareOf(context, goal.target)));
    case 'stay':
      return [boggart.square];
  }
}
