/** Which moves can be undone, and why the others cannot. Used both in play and when a record is verified. */

import type { Rules } from '../engine/kernel.js';
import type { Seat } from '../engine/ruleset.js';
import type { Played, Snapshot } from '../engine/snapshot.js';
import { type Barrier, barrierIn } from '../engine/undo.js';
import { deadlineOf } from './clock.js';
import { isLogNearlyFull, LOG_FULL } from './log-size.js';
import type { GameModel, LogEntry, Undoable, Wait } from './model.js';

const BARRIER_REASONS: Record<Barrier, string> = {
  chance: 'Your last move rolled dice or shuffled cards.',
  reveal: 'Your last move drew or showed a hidden card.',
  answer: 'Your last move gave another seat a chance to answer.',
};

const MAX_STEPS = 50;

/** `wait` is the mover's, from before the move. */
export function undoableAfter(
  undo: Undoable | null,
  rules: Rules,
  before: Snapshot,
  { seat, by, played, wait }: { seat: Seat; by: LogEntry['by']; played: Played; wait?: Wait | undefined },
): Undoable | null {
  if (by !== 'player') return undo?.steps.length ? null : undo;
  const barrier = barrierIn(rules, before.state, seat, played);
  if (barrier) return { seat, steps: [], barrier };

  const earlier = undo?.seat === seat ? undo : { steps: [], barrier: null };
  const steps = [...earlier.steps, { version: before.version, wait }].slice(-MAX_STEPS);
  return { seat, steps, barrier: earlier.barrier };
}

export const isSameWait = (one: Wait | undefined, other: Wait | undefined) =>
  one?.since === other?.since && one?.go === other?.go;

export function lastUndoStep(
  game: GameModel,
  seat: Seat | null,
  now: Date,
): Undoable['steps'][number] | { blocked: string } {
  if (seat === null) return { blocked: 'You have no seat in this game.' };
  const own = game.undo?.seat === seat ? game.undo : null;
  const step = own?.steps.at(-1);
  if (!own || !step)
    return {
      blocked: own?.barrier ? BARRIER_REASONS[own.barrier] : 'The last move in the game is not yours to take back.',
    };
  if (isLogNearlyFull(game)) return { blocked: LOG_FULL };

  const reopens = step.wait && !isSameWait(step.wait, game.attendance[own.seat]?.wait);
  const deadline = reopens && game.clock?.onTimeout === 'caretaker' ? deadlineOf(game, own.seat, step.wait) : null;
  return deadline !== null && deadline <= now.getTime() ? { blocked: 'The time for that turn has run out.' } : step;
}
