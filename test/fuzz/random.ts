/** Seeded choices for the generators. Each named stream is the same on every run. */
import { seededChance } from '../../src/domain/engine/chance.js';

const HUNDRED = [...Array(100).keys()];

export const FUZZ_SEED = process.env.FUZZ_SEED ?? 'turnkeep';
/** How many times the usual work to do. */
export const FUZZ_SCALE = Number(process.env.FUZZ_SCALE ?? 1);

export function randomFor(stream) {
  const chance = seededChance(FUZZ_SEED, stream);
  return {
    pick: (items) => chance.roll(items),
    percent: (odds) => chance.roll(HUNDRED) < odds,
    below: (bound) => (chance.roll(HUNDRED) * 100 + chance.roll(HUNDRED)) % bound,
  };
}
