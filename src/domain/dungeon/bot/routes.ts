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
  exits: number[];
  entrances: number[];
  entryCosts: number[];
}

function searchGridAround(position: PublicPosition): SearchGrid {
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

  const everywhere = (value: number) => Array<number>(width * width).fill(value);
  const [exits, entrances, entryCosts] = [everywhere(0), everywhere(EVERY_SIDE), everywhere(COST.build)];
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
    entrances[index] = exits[index];
    entryCosts[index] = roomSideOf(pack, room.card).kind === 'trap' ? COST.trap : COST.step;
  }
  return { indexOf, strides: [-width, 1, width, -1], exits, entrances, entryCosts };
}

export function routesTo(position: PublicPosition, goals: readonly Cell[]): Routes {
  const { indexOf, strides, exits, entrances, entryCosts } = searchGridAround(position);
  const costs = Array<number>(exits.length).fill(UNREACHABLE);
  const queue = goals.map(indexOf).filter((index) => index >= 0);
  for (const index of queue) costs[index] = 0;

  function entering(index: number, side: number): number {
    const isOpen = ((entrances[index] ?? 0) & bitOf(side)) !== 0;
    return isOpen ? Math.min(UNREACHABLE, (entryCosts[index] ?? 0) + (costs[index] ?? 0)) : UNREACHABLE;
  }

  for (const reached of queue) {
    for (let side = 0; side < SIDES.length; side++) {
      const index = reached + (strides[side] ?? 0);
      if (index < 0 || ((exits[index] ?? 0) & bitOf(facing(side))) === 0) continue;
      const cost = entering(reached, side);
      if (cost >= (costs[index] ?? 0)) continue;
      costs[index] = cost;
      queue.push(index);
    }
  }
  return {
    from: (cell) => costs[indexOf(cell)] ?? (goals.includes(cell) ? 0 : UNREACHABLE),
    via: (cell, side) => entering(indexOf(beyond(cell, side)), facing(SIDES.indexOf(side))),
  };
}
