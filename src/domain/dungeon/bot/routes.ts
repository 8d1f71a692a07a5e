/** How far the steady bot thinks a goal is, counting rooms that it would have to build and monsters that it would have to beat. */

import { foesOf } from '../foes.js';
import { beyond, CENTRE, type Cell, cellAt, offsetOf, opposite, SIDES, type Side } from '../grid.js';
import { doorsOf } from '../map.js';
import { roomSideOf } from '../pack/lookup.js';
import type { Scene } from '../types.js';

export const COST = { step: 1, trap: 2, build: 3, fight: 5 };
export const UNREACHABLE = 99;

export interface Routes {
  /** The cost from a cell to the nearest goal. */
  from(cell: Cell): number;
  /** The cost by way of one side of a cell, if that cell has a door there. */
  via(cell: Cell, side: Side): number;
}

const yards = new Map<number, Set<Cell>>();

/** The cells worth considering: a square one wider than the dungeon. */
function yardAround({ world }: Scene): Set<Cell> {
  const offsets = world.rooms.map(({ cell }) => offsetOf(cell));
  const radius = 1 + Math.max(...offsets.flatMap(({ east, south }) => [Math.abs(east), Math.abs(south)]));
  const steps = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  const yard = yards.get(radius) ?? new Set(steps.flatMap((east) => steps.map((south) => cellAt({ east, south }))));
  yard.delete(CENTRE);
  yards.set(radius, yard);
  return yard;
}

export function routesTo(scene: Scene, goals: readonly Cell[]): Routes {
  const { pack, world } = scene;
  const yard = yardAround(scene);
  const rooms = new Map(
    world.rooms.map((room) => [room.cell, { doors: doorsOf(pack, room), kind: roomSideOf(pack, room.card).kind }]),
  );
  const foes = new Map(foesOf(scene).map((foe) => [foe.cell, foe]));
  const costs = new Map(goals.map((goal) => [goal, 0]));
  const from = (cell: Cell) => costs.get(cell) ?? UNREACHABLE;

  function entryCost(cell: Cell, side: Side): number {
    const next = beyond(cell, side);
    const room = rooms.get(next);
    if (room) return room.doors.includes(opposite(side)) ? (room.kind === 'trap' ? COST.trap : COST.step) : UNREACHABLE;
    const foe = foes.get(next);
    if (!foe) return COST.build;
    return foe.area.includes(cell) ? COST.fight : UNREACHABLE;
  }
  const via = (cell: Cell, side: Side) => Math.min(UNREACHABLE, entryCost(cell, side) + from(beyond(cell, side)));

  const queue = [...goals];
  for (const reached of queue) {
    for (const side of SIDES) {
      const cell = beyond(reached, opposite(side));
      if (!yard.has(cell) || rooms.get(cell)?.doors.includes(side) === false || via(cell, side) >= from(cell)) continue;
      costs.set(cell, via(cell, side));
      queue.push(cell);
    }
  }
  return { from, via };
}
