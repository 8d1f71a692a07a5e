/** Where a jump, slide, shift or twist can take an adventurer or a room (D26, D28, D29). */
import { beyond, type Cell, SIDES, type Side } from './grid.js';
import { connectedSides, type Door, distinctTurnings, isBlocked, roomAt } from './map.js';
import type { Effect } from './pack/effects.js';
import type { Placed } from './state.js';
import type { PublicPosition } from './types.js';

export const roomsBeside = ({ world }: PublicPosition, cell: Cell): Placed[] =>
  SIDES.flatMap((side) => roomAt(world, beyond(cell, side)) ?? []);

export function roomsInReach(position: PublicPosition, cell: Cell, reach: 'here' | 'near'): Placed[] {
  const here = roomAt(position.world, cell);
  return [...(here ? [here] : []), ...(reach === 'near' ? roomsBeside(position, cell) : [])];
}

export function jumpsFrom(
  { world }: PublicPosition,
  cell: Cell,
  distance: number,
  sides: readonly Side[],
): { side: Side; to: Cell }[] {
  return sides.map((side) => ({ side, to: beyond(cell, side, distance) })).filter(({ to }) => roomAt(world, to));
}

/** The most rooms that a slide may cross, if it has a limit. */
export const slideLimit = (effect: Effect): number | undefined =>
  effect.kind === 'short-slide' ? effect.distance : undefined;

/** Where a slide would stop if nothing cut it short. */
export function slideEnd(position: PublicPosition, cell: Cell, side: Side, distance = Infinity): Cell {
  const goesOn = distance > 0 && connectedSides(position, cell).includes(side);
  return goesOn ? slideEnd(position, beyond(cell, side), side, distance - 1) : cell;
}

export function shiftsOf({ world }: PublicPosition, rooms: Placed[], sides: readonly Side[]): Door[] {
  return rooms.flatMap(({ cell }) =>
    sides.filter((side) => !isBlocked(world, beyond(cell, side))).map((side) => ({ cell, side })),
  );
}

/** A quarter turn clockwise, and one the other way. */
export function quarterTurned({ card, cell, quarterTurns }: Placed): Placed[] {
  return [1, 3].map((by) => ({ card, cell, quarterTurns: (quarterTurns + by) % SIDES.length }));
}

/** The twists of a room that change something. */
export function twistsOf({ pack }: PublicPosition, room: Placed): Placed[] {
  return distinctTurnings(pack, [room, ...quarterTurned(room)]).slice(1);
}
