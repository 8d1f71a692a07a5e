/** Walking routes through the rooms that are built. They go around traps and foes' areas wherever they can. */
import { foesOf } from '../foes.js';
import { beyond, type Cell } from '../grid.js';
import { connectedSides, requireRoom } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import type { Actor } from './goal.js';

/** A trap is worse than an area, which does no harm to someone who only passes through. */
const COST = { step: 1, area: 100, trap: 150 };

export interface Route {
  /** From the adventurer's room to the last. */
  cells: Cell[];
  cost: number;
}

/** The cheapest route to each room that can be walked to, cheapest first. */
export function routesFrom({ observation, here }: Actor): Map<Cell, Route> {
  const { pack, world } = observation;
  const foes = foesOf(observation);
  function entryCost(cell: Cell): number {
    const isTrap = roomSideOf(pack, requireRoom(world, cell).card).kind === 'trap';
    return COST.step + (isTrap ? COST.trap : 0) + COST.area * foes.filter(({ area }) => area.includes(cell)).length;
  }

  // A room costs the same from every side, so the first route that finds it is the cheapest.
  const found = new Set([here]);
  const queue = [{ cell: here, route: { cells: [here], cost: 0 } }];
  const routes = new Map<Cell, Route>();
  for (let nearest = queue.shift(); nearest; nearest = queue.shift()) {
    const { cell, route } = nearest;
    routes.set(cell, route);
    for (const side of connectedSides(observation, cell)) {
      const next = beyond(cell, side);
      if (found.has(next)) continue;
      found.add(next);
      queue.push({ cell: next, route: { cells: [...route.cells, next], cost: route.cost + entryCost(next) } });
    }
    queue.sort((left, right) => left.route.cost - right.route.cost);
  }
  return routes;
}

/** The cheapest of `routes` that ends in a room that `isWanted`. */
export function routeToAny(routes: Map<Cell, Route>, isWanted: (cell: Cell) => boolean): Cell[] | undefined {
  return [...routes].find(([cell]) => isWanted(cell))?.[1].cells;
}
