/** The options of a game of Shuffle Dungeons (D6, D32, D33, D37). */
import { type Static, Type } from 'typebox';
import { strictObject, stringEnum } from '../engine/schema.js';
import { distinct } from '../shared/deck.js';
import type { Pack } from './pack/schema.js';

export const Difficulty = stringEnum(['easy', 'normal', 'hard'], {
  default: 'normal',
  description:
    "`normal` plays the pack's numbers as written. `easy` and `hard` adjust those of the boss and the monsters.",
});
export type Difficulty = Static<typeof Difficulty>;

export const Options = strictObject(
  {
    adventurers: Type.Array(Type.String(), {
      maxItems: 4,
      default: [],
      description: 'The adventurer of each seat. If empty, the seats choose in order.',
    }),
    randomAdventurers: Type.Boolean({ default: false, description: 'Deals the adventurers at random.' }),
    setup: stringEnum(['sequential', 'simultaneous'], {
      default: 'sequential',
      description:
        '`simultaneous` suits play by post: all seats choose an adventurer at once, and each turns its starting room as its first turn begins.',
    }),
    difficulty: Difficulty,
    roundLimit: Type.Integer({
      minimum: 1,
      maximum: 200,
      default: 60,
      description: 'The party loses after this many rounds.',
    }),
  },
  { title: 'DungeonOptions' },
);
export type Options = Static<typeof Options>;

export const defaults: Options = {
  adventurers: [],
  randomAdventurers: false,
  setup: 'sequential',
  difficulty: 'normal',
  roundLimit: 60,
};

export function checkOptions({ adventurers, randomAdventurers }: Options, seats: number, pack: Pack) {
  const known = pack.adventurers.map(({ id }) => id);
  const fault = (detail: string) => ({ option: 'adventurers', detail });
  if (known.length < seats) return fault(`are too few in this pack: it has ${known.length}, for ${seats} seats`);
  if (adventurers.length === 0) return undefined;
  if (randomAdventurers) return fault('cannot be both chosen and dealt at random');
  if (adventurers.length !== seats) return fault('must be chosen for every seat, or for none');
  if (!adventurers.every((id) => known.includes(id))) return fault(`must be among: ${known.join(', ')}`);
  return distinct(adventurers).length < seats ? fault('must all be different') : undefined;
}
