/** A boggart's cheapest routes from where it stands, around the Ooze, known traps and unturned rubble. */
import { boggartOn, hazard, stepsFromOoze } from '../bot/analysis.js';
import { type Square, stepWays } from '../sewer.js';
import type { GoalContext, Permissions, Runner } from './goal.js';
import { givesGoods, isFull, isUnturned, mayCross, pushSquares } from './squares.js';

export interface Route {
  /** From the boggart's own square to the last. */
  squares: Square[];
  cost: number;
  /** The index of each step among its square's ways. It breaks ties, so the rest of a route stays the best route. */
  turns: string;
}

export type Routes = Map<Square, Route>;

/** The cost of entering a square. The small adjustments mostly choose among routes of equal length. */
const COST = { step: 20, goods: -12, rubble: -4, push: 2, besideOoze: 6, blocked: 100, forbidden: 1000 };

/** Whether the boggart can step here without pushing one of its own gang into harm. */
export function hasRoom(context: GoalContext, square: Square, permissions: Permissions): boolean {
  const other = boggartOn(context, square);
  if (!other) return true;
  return pushSquares(context, square).some((to) => other.seat !== context.seat || mayCross(context, to, permissions));
}

function entryCost(context: GoalContext, boggart: Runner, square: Square, permissions: Permissions): number {
  let cost = COST.step;
  if (givesGoods(context, square) && !isFull(context, boggart)) cost += COST.goods;
  const harm = hazard(context, boggart, square);
  if (harm > 0) cost += Math.round(harm * COST.step);
  else if (isUnturned(context, square)) cost += COST.rubble;
  if (!mayCross(context, square, permissions)) cost += COST.forbidden;
  if (stepsFromOoze(context, square) === 1) cost += COST.besideOoze;
  if (boggartOn(context, square)) cost += hasRoom(context, square, permissions) ? COST.push : COST.blocked;
  return cost;
}

const byCost = (left: Route, right: Route) => left.cost - right.cost || (left.turns < right.turns ? -1 : 1);

/** Any route may end on rubble or a trap. It crosses them only if there is no other way, and never crosses the Ooze. */
export function routesFrom(context: GoalContext, boggart: Runner, permissions: Permissions): Routes {
  const { sewer, view } = context;
  const start: Route = { squares: [boggart.square], cost: 0, turns: '' };
  const routes: Routes = new Map([[boggart.square, start]]);
  const costs = new Map<Square, number>();
  const queue = [{ square: boggart.square, route: start }];
  for (const { square, route } of queue) {
    if (routes.get(square) !== route) continue;
    stepWays(sewer, square, false).forEach(({ to }, index) => {
      const cost = costs.get(to) ?? entryCost(context, boggart, to, permissions);
      costs.set(to, cost);
      const longer = { squares: [...route.squares, to], cost: route.cost + cost, turns: route.turns + index };
      const known = routes.get(to);
      if (known && byCost(known, longer) < 0) return;
      routes.set(to, longer);
      if (!sewer.goals.includes(to) && to !== view.ooze.square) queue.push({ square: to, route: longer });
    });
  }
  return routes;
}

/** The cheapest route to any of these squares. */
export function bestRoute(routes: Routes, squares: readonly Square[]): Square[] | undefined {
  return squares.flatMap((square) => routes.get(square) ?? []).sort(byCost)[0]?.squares;
}

/** The first square on the way that a goal may not cross. The two ends of the route do not count. */
export function obstacleOn(context: GoalContext, route: Square[], permissions: Permissions): Square | undefined {
  return route.slice(1, -1).find((square) => !mayCross(context, square, permissions));
}
