/** The four things that a frame can tell the kernel to do. */
import type { Seat } from './ruleset.js';

/** Waits for an answer to one of the frame's prompts. */
export const wait = { step: 'wait' } as const;

/** Runs `frames` in order, then comes back to this one. With none, this frame advances again. */
export function call<const Frames extends unknown[]>(...frames: Frames) {
  return { step: 'call' as const, frames };
}

/** Ends this frame, then runs `frames` in order. */
export function done<const Frames extends unknown[]>(...frames: Frames) {
  return { step: 'done' as const, frames };
}

/** Ends the game. */
export function finish<const Event>(winners: Seat[], event: Event) {
  return { step: 'finish' as const, outcome: { winners, event } };
}
