/** Which place on the board stands for each action. */
import type { Action } from './actions.js';
import { beyond, CENTRE, type Side } from './grid.js';
import { isSlide } from './pack/effects.js';
import type { View } from './view-schema.js';

export interface Door {
  cell: string;
  side: Side;
}

export const doorName = ({ cell, side }: Door) => `${cell}:${side}`;

/** A side that is not an open door stands for the room that is shifted, or the room that a slide enters first. */
function sideSpot({ pending }: View, door: Door): string {
  if (pending?.effect?.kind === 'shift') return door.cell;
  return pending?.effect && isSlide(pending.effect) ? beyond(door.cell, door.side) : doorName(door);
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
