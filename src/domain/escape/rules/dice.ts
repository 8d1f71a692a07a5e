/** Rolling and changing the battle dice. */

import { countOf } from '../../shared/deck.js';
import { sum } from '../../shared/ranking.js';
import { OOZE } from '../names.js';
import type { Face } from '../pack/schema.js';
import type { RuleContext } from '../types.js';
import { causingCard, oozePlayer } from './causes.js';

/** What a face is worth as steps, damage or initiative. */
export const STARS: Record<Face, number> = { hit: 1, critical: 2, shield: 0, blank: 0 };

export function rollDice({ pack, chance }: RuleContext, count: number): Face[] {
  return Array.from({ length: count }, () => chance.roll(pack.die));
}

export const starsOf = (dice: Face[]): number => sum(dice.map((face) => STARS[face]));

/** The steps that dice buy: their stars, and one for each pair of shields (E27). */
export const movementOf = (dice: Face[]): number => starsOf(dice) + Math.floor(countOf(dice, 'shield') / 2);

/** Turns one `from` die to `chosen`, or rerolls it if no face is chosen. */
export function changeDie(context: RuleContext, figure: string, dice: Face[], from: Face, chosen?: Face): void {
  const to = chosen ?? context.chance.roll(context.pack.die);
  dice[dice.indexOf(from)] = to;
  const cause = figure === OOZE ? oozePlayer(context) : causingCard(context);
  context.emit({ type: 'escape.die-changed', figure, from, to, rolled: chosen === undefined, ...cause });
}
