/** What events say about the dice behind an action. */
import type { Face } from '../pack/schema.js';
import type { Paid } from '../state.js';
import type { Position } from '../types.js';

/** The field for a new frame. A replay of an old move must reach the same state, so there it is left out. */
export function paidWith<Die>({ inForce }: Position, die: Die | undefined): Paid<Die> {
  return inForce.framesKeepPayment && die !== undefined ? { die } : {};
}

function diceLeftOf({ world }: Position, boggart: string): Face[] {
  return world.round?.boggart === boggart ? world.round.dice : [];
}

/** The fields that report a frame's payment in an event. */
export function paymentFields<Die>(position: Position, boggart: string, { die }: Paid<Die>) {
  return { ...paidWith(position, die), diceLeft: diceLeftOf(position, boggart) };
}
