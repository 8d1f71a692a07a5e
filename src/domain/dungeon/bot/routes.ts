/** The steady bot's path-finding. A route's cost includes rooms that it would have to build and monsters that it would have to beat. */
import { foesOf } from '../foes.js';
import { beyond, CENTRE, type Cell, offsetOf, SIDES, type Side } from '../grid.js';
import { doorsOf } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import type { PublicPosition } from '../types.js';

export const COST = { step: 1, trap: 2, build: 3, fight: 5 };
export const UNREACHABLE = 99;

export interface Routes {
  /** The cost from a cell to the nearest goal. */
  from(cell: Cell): number;
  /** The cost by way of one side of a cell, if that cell has a door there. */
  via(cell: Cell, side: Side): number;
}

const EVERY_SIDE = 0b1111;
const bitOf = (side: number) => 1 << side;
const facing = (side: number) => (side + 2) % SIDES.length;

/** The cells to search, row by row: the dungeon with a margin of one cell, inside a border that has no exits. */
interface SearchGrid {
  /** -1 for a cell outside the border. */
  indexOf(cell: Cell): number;
  /** What to add to an index to go through each side. */
  strides: number[];
  /** For each cell, a bit for each side by which it can be left, or entered, and the cost of entering. */
  exits: Uint8Array;
  entrances: Uint8Array;
  entryCosts: Uint8Array;
}

function searchGridAround(position: PublicPosition, avoided: readonly Cell[], mayBuild: boolean): SearchGrid {
  const { pack, world } = position;
  let radius = 0;
  for (const { cell } of world.rooms) {
    const { east, south } = offsetOf(cell);
    radius = Math.max(radius, Math.abs(east) + 2, Math.abs(south) + 2);
  }
  const width = 2 * radius + 1;
  function indexOf(cell: Cell): number {
    const { east, south } = offsetOf(cell);
    return Math.abs(east) > radius || Math.abs(south) > radius ? -1 : (south + radius) * width + east + radius;
  }

  const size = width * width;
  const bytes = new Uint8Array(3 * size);
  const exits = bytes.subarray(0, size);
  const entrances = bytes.subarray(size, 2 * size).fill(mayBuild ? EVERY_SIDE : 0);
  const entryCosts = bytes.subarray(2 * size).fill(COST.build);
  for (let row = 1; row < width - 1; row++) exits.fill(EVERY_SIDE, row * width + 1, (row + 1) * width - 1);
  exits[indexOf(CENTRE)] = 0;

  for (const { cell, area } of foesOf(position)) {
    const index = indexOf(cell);
    if (index < 0) continue;
    entrances[index] = SIDES.reduce(
      (bits, side, at) => (area.includes(beyond(cell, side)) ? bits | bitOf(at) : bits),
      0,
    );
    entryCosts[index] = COST.fight;
  }
  for (const room of world.rooms) {
    const index = indexOf(room.cell);
    exits[index] = doorsOf(pack, room).reduce((bits, side) => bits | bitOf(SIDES.indexOf(side)), 0);
    entrances[index] = exits[index] ?? 0;
    entryCosts[index] = roomSideOf(pack, room.card).kind === 'trap' ? COST.trap : COST.step;
  }
  for (const cell of avoided) entrances[indexOf(cell)] = 0;
  return { indexOf, strides: [-width, 1, width, -1], exits, entrances, entryCosts };
}

/** Dijkstra's algorithm with a bucket for each cost. It searches outward from the goals only as far as it is asked to. */
function searchFrom(grid: SearchGrid, goals: readonly Cell[]): Routes {
  const { indexOf, strides, exits, entrances, entryCosts } = grid;
  const costs = new Uint8Array(exits.length).fill(UNREACHABLE);
  const buckets: number[][] = [goals.map(indexOf).filter((index) => index >= 0)];
  for (const index of buckets[0] ?? []) costs[index] = 0;
  let searched = 0;

  function entering(index: number, side: number): number {
    const isOpen = ((entrances[index] ?? 0) & bitOf(side)) !== 0;
    return isOpen ? Math.min(UNREACHABLE, (entryCosts[index] ?? 0) + (costs[index] ?? 0)) : UNREACHABLE;
  }

  function expand(reached: number): void {
    for (let side = 0; side < SIDES.length; side++) {
      const index = reached + (strides[side] ?? 0);
      if (index < 0 || ((exits[index] ?? 0) & bitOf(facing(side))) === 0) continue;
      const cost = entering(reached, side);
      if (cost >= (costs[index] ?? 0)) continue;
      costs[index] = cost;
      buckets[cost] ??= [];
      buckets[cost].push(index);
    }
  }

  function costAt(index: number): number {
    for (; searched < buckets.length && searched + 1 < (costs[index] ?? 0); searched++) {
      for (const reached of buckets[searched] ?? []) if (costs[reached] === searched) expand(reached);
    }
    return costs[index] ?? UNREACHABLE;
  }

  return {
    from: (cell) => costAt(indexOf(cell)),
    via(cell, side) {
      const index = indexOf(beyond(cell, side));
      return costAt(index) < UNREACHABLE ? entering(index, facing(SIDES.indexOf(side))) : UNREACHABLE;
    },
  };
}

/** The cheapest routes to any of `goals` that enter none of the `avoided` cells, and no empty cell unless `mayBuild`. */
export function routesTo(
  position: PublicPosition,
  goals: readonly Cell[],
  avoided: readonly Cell[] = [],
  mayBuild = true,
): Routes {
  let routes: Routes | undefined;
  function search(): Routes {
    routes ??= searchFrom(searchGridAround(position, avoided, mayBuild), goals);
    return routes;
  }
  return {
    from: (cell) => (goals.includes(cell) ? 0 : search().from(cell)),
    via: (cell, side) => search().via(cell, side),
  };
}
