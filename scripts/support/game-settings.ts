/** The seeded games that the conformance suite plays. Game `n` of a ruleset is always the same game. */
import type { Pack as DungeonPack } from '../../src/domain/dungeon/pack/schema.js';
import { type Chance, seededChance } from '../../src/domain/engine/chance.js';
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import { required } from './required.js';

export interface GameSettings {
  seed: string;
  seats: number;
  options: object;
  /** The share of moves that the steady bot makes, in quarters. The rest are random. */
  steadiness: number;
}

const RANDOM_OPTIONS: Record<string, (seats: number, chance: Chance, pack: Ruleset['pack']) => object> = {
  escape: (seats, chance) => ({
    oozePlayer: seats > 1 && chance.roll([true, false, false]),
    middleTiles: chance.roll([3, 3, 4, 5, 6, 7]),
    turnLimit: chance.roll([1, 5, 20, 50, 50, 50]),
    turnOrder: chance.roll(['alternate', 'alternate', 'gang']),
  }),
  dungeon: (seats, chance, pack) => ({
    ...chance.roll([
      {},
      { randomAdventurers: true },
      { adventurers: chance.shuffle((pack as DungeonPack).adventurers.map(({ id }) => id)).slice(0, seats) },
    ]),
    roundLimit: chance.roll([3, 15, 15, 30, 60]),
    difficulty: chance.roll(['easy', 'normal', 'hard']),
    setup: chance.roll(['sequential', 'simultaneous']),
  }),
};

export function settingsOf(ruleset: Ruleset, game: number): GameSettings {
  const seed = `${ruleset.id}-${game}`;
  const chance = seededChance(seed, 'settings');
  const { min, max } = ruleset.seats;
  const seats = min + (game % (max - min + 1));
  const randomOptions = required(RANDOM_OPTIONS[ruleset.id], `random options for ${ruleset.id}`);
  // Purely random players seldom get far, so some games mix in the steady bot to reach the late rules.
  return {
    seed,
    seats,
    options: randomOptions(seats, chance, ruleset.pack),
    steadiness: chance.roll([0, 0, 0.5, 0.75]),
  };
}

/** Decides whether the steady bot makes the next move. */
export function rollsSteady(chance: Chance, steadiness: number): boolean {
  return chance.roll([0, 0.25, 0.5, 0.75]) < steadiness;
}
