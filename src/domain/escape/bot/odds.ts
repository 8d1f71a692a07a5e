/** What a pack's die is likely to give. The bots read it here, since a game keeps the die that it began with. */
import { memoize } from '../../engine/memoize.js';
import { sum } from '../../shared/ranking.js';
import type { Face, Pack } from '../pack/schema.js';
import { movementOf } from '../rules/dice.js';

interface Roll {
  faces: Face[];
  chance: number;
}

/** Every roll of this many dice, whatever their order. */
function rollsOf(die: Face[], count: number): Roll[] {
  if (count <= 0) return [{ faces: [], chance: 1 }];
  const rolls = new Map<string, Roll>();
  for (const earlier of rollsOf(die, count - 1)) {
    for (const face of die) {
      const faces = [...earlier.faces, face].sort();
      const chance = (rolls.get(faces.join())?.chance ?? 0) + earlier.chance / die.length;
      rolls.set(faces.join(), { faces, chance });
    }
  }
  return [...rolls.values()];
}

const cacheOf = memoize((_die: Face[]) => new Map<number, number[]>());

/** By number of steps, from 0: the chance that this many dice buy at least so many. */
export function stepOdds({ die }: Pack, dice: number): number[] {
  const cached = cacheOf(die).get(dice);
  if (cached) return cached;
  const rolls = rollsOf(die, dice);
  const odds = Array.from({ length: 2 * dice + 1 }, (_, steps) =>
    sum(rolls.filter(({ faces }) => movementOf(faces) >= steps).map(({ chance }) => chance)),
  );
  cacheOf(die).set(dice, odds);
  return odds;
}

export const meanSteps = (pack: Pack, dice: number): number => sum(stepOdds(pack, dice).slice(1));
