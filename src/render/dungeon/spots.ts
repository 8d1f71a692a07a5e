/** Where the dungeon can be clicked, and which place stands for each action. */
import type { Action } from '../../domain/dungeon/actions.js';
import { beyond, CENTRE, type Side } from '../../domain/dungeon/grid.js';
import type { View } from '../../domain/dungeon/view-schema.js';
import type { Spot } from '../shared/scene.js';
import type { Box } from '../shared/shapes.js';
import { type Door, type Layout, openDoors } from './layout.js';

const doorName = ({ cell, side }: Door) => `${cell}:${side}`;

/** The part of an empty cell that lies nearest a door that leads `side` into it. */
function nearPart({ x, y, width: size }: Box, side: Side): Box {
  const [depth, breadth, inset] = [size / 2, (size * 2) / 3, size / 6];
  return side === 'north' || side === 'south'
    ? { x: x + inset, y: y + (side === 'north' ? depth : 0), width: breadth, height: depth }
    : { x: x + (side === 'west' ? depth : 0), y: y + inset, width: depth, height: breadth };
}

/** A door is too thin for a finger, so its spot is the empty cell behind it, or part of one that doors share. */
export function spots(view: View, { cells }: Layout): Spot[] {
  const doors = openDoors(view);
  const behind = ({ cell, side }: Door) => beyond(cell, side);
  const doorSpots = doors.flatMap((door) => {
    const box = cells.get(behind(door));
    const isShared = doors.some((other) => other !== door && behind(other) === behind(door));
    return box ? [{ name: doorName(door), ...(isShared ? nearPart(box, door.side) : box) }] : [];
  });
  const named = new Set([CENTRE, ...[...view.rooms, ...view.monsters].map(({ cell }) => cell), ...doors.map(behind)]);
  return [...[...cells].filter(([name]) => named.has(name)).map(([name, box]) => ({ name, ...box })), ...doorSpots];
}

/** A side that is not an open door stands for the room that is shifted, or the room that a slide enters first. */
function sideSpot({ pending }: View, door: Door): string {
  if (pending?.effect?.kind === 'shift') return door.cell;
  return pending?.effect?.kind === 'slide' ? beyond(door.cell, door.side) : doorName(door);
}

export function spotOf(view: View, action: Action): string | null {
  const cellOf = (seat: number | undefined) => view.party.find((member) => member.seat === seat)?.cell ?? null;
  switch (action.type) {
    case 'dungeon.choose':
      return action.adventurer;
    case 'dungeon.move':
      return action.to;
    case 'dungeon.turn':
    case 'dungeon.pick-cell':
      return action.cell;
    case 'dungeon.pick-side':
      return sideSpot(view, action);
    case 'dungeon.build': {
      const cell = cellOf(view.turn?.seat);
      return cell && action.side && doorName({ cell, side: action.side });
    }
    case 'dungeon.attack':
      return view.monsters.find(({ card }) => card === action.target)?.cell ?? CENTRE;
    case 'dungeon.use':
      return view.rooms.find(({ card }) => `${card}-room` === action.source)?.cell ?? null;
    case 'dungeon.pick-seat':
      return cellOf(action.seat);
    default:
      return null;
  }
}
