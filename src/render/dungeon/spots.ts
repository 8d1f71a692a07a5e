/** Where the dungeon can be clicked. */

import { beyond, CENTRE, type Side } from '../../domain/dungeon/grid.js';
import { type Door, doorName } from '../../domain/dungeon/spots.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import type { Spot } from '../shared/scene.js';
import type { Box } from '../shared/shapes.js';
import { type Layout, openDoors } from './layout.js';

/** The part of an empty cell that lies nearest a door that leads `side` into it. */
function nearPart({ x, y, width: size }: Box, side: Side): Box {
  const [depth, breadth, inset] = [size / 2, (size * 2) / 3, size / 6];
  return side === 'north' || side === 'south'
    ? { x: x + inset, y: y + (side === 'north' ? depth : 0), width: breadth, height: depth }
    : { x: x + (side === 'west' ? depth : 0), y: y + inset, width: depth, height: breadth };
}

const behind = ({ cell, side }: Door) => beyond(cell, side);

/** A door is too thin for a finger, so its spot is the empty cell behind it, or part of one that doors share. */
function doorSpots(doors: Door[], { cells }: Layout): Spot[] {
  return doors.flatMap((door) => {
    const box = cells.get(behind(door));
    const isShared = doors.some((other) => other !== door && behind(other) === behind(door));
    return box ? [{ name: doorName(door), ...(isShared ? nearPart(box, door.side) : box) }] : [];
  });
}

const cellSpots = ({ cells }: Layout): Spot[] => [...cells].map(([name, box]) => ({ name, ...box }));

export function spots(view: View, layout: Layout): Spot[] {
  const doors = openDoors(view);
  const named = new Set([CENTRE, ...[...view.rooms, ...view.monsters].map(({ cell }) => cell), ...doors.map(behind)]);
  return [...cellSpots(layout).filter(({ name }) => named.has(name)), ...doorSpots(doors, layout)];
}

/** Every cell and every door. No action names a door that is not open, so those lie beneath the cells. */
export function mapSpots(view: View, layout: Layout): Spot[] {
  const open = openDoors(view);
  const openNames = new Set(open.map(doorName));
  const others = view.rooms
    .flatMap(({ cell, doors }) => doors.map((side) => ({ cell, side })))
    .filter((door) => !openNames.has(doorName(door)));
  return [...doorSpots(others, layout), ...cellSpots(layout), ...doorSpots(open, layout)];
}
