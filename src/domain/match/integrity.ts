/** Checks that a stored state has not been damaged. */
import { positionOf, type Rules } from '../engine/kernel.js';
import type { State } from '../engine/ruleset.js';
import { stateFormat } from '../engine/upgrade.js';
import type { GameModel } from './model.js';
import { seatsOf } from './seats.js';
import { promptsIn, situationOf, viewOf } from './situation.js';

/** Catches damage that would throw nothing and leave the game waiting on nobody. Cheap enough for every request. */
export function requirePlayable(game: GameModel, { ruleset }: Rules): void {
  const { id, status, state } = game;
  if (status !== 'active' && status !== 'finished') return;
  if (state !== null && game.stateFormat !== stateFormat(ruleset)) return;
  const { world, stack, outcome } = (state ?? {}) as Partial<State>;
  const hasKnownFrames = Array.isArray(stack) && stack.every((frame) => Object.hasOwn(ruleset.frames, frame?.kind));
  const fitsStatus = status === 'finished' ? outcome : stack?.length && !outcome;
  if (!world || !hasKnownFrames || !fitsStatus) throw new Error(`The state of game ${id} has the wrong shape`);
}

/** The thorough check. A damaged state either makes it throw or returns false. */
export function isValidState(game: GameModel, rules: Rules): boolean {
  requirePlayable(game, rules);
  if (game.state === null) return true;
  const situation = situationOf(game, rules);
  promptsIn(situation);
  for (const seat of seatsOf(game)) viewOf(situation, seat);
  return rules.ruleset.violations(positionOf(rules, situation.snapshot.state)).length === 0;
}
