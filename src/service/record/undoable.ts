/** Whether a seat's last move can be taken back now, and if not, why. */
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Barrier } from '../../domain/engine/take-back.js';
import type { StoredGame, Undoable, Wait } from '../../persistence/records.js';
import { deadlineOf } from '../absence/clock.js';

const BARRIERS: Record<Barrier, string> = {
  chance: 'Your last move rolled dice or shuffled cards.',
  reveal: 'Your last move drew or showed a hidden card.',
  answer: 'Your last move gave another seat a chance to answer.',
};

export const isSameWait = (one: Wait | undefined, other: Wait | undefined) =>
  one?.since === other?.since && one?.go === other?.go;

export function lastStepOf(
  game: StoredGame,
  seat: Seat | null,
  now: Date,
): Undoable['steps'][number] | { blocked: string } {
  const own = game.undo?.seat === seat ? game.undo : null;
  const step = own?.steps.at(-1);
  if (!own || !step)
    return { blocked: own?.barrier ? BARRIERS[own.barrier] : 'The last move in the game is not yours to take back.' };

  const reopens = step.wait && !isSameWait(step.wait, game.attendance[own.seat]?.wait);
  const deadline = reopens && game.clock?.onTimeout === 'caretaker' ? deadlineOf(game, own.seat, step.wait) : null;
  return deadline !== null && deadline <= now.getTime() ? { blocked: 'The time for that go has run out.' } : step;
}
