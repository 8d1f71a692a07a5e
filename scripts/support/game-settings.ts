/** The seeded games that the conformance suite plays: game `n` of a ruleset is always the same one. */
import { seededChance } from '../../src/domain/engine/chance.js';

const OPTIONS = {
  escape: (seats, chance) => ({
    oozePlayer: seats > 1 && chance.roll([true, false, false]),
    middleTiles: chance.roll([3, 3, 4, 5, 6, 7]),
    turnLimit: chance.roll([1, 5, 20, 50, 50, 50]),
  }),
  dungeon: (seats, chance, pack) => ({
    ...chance.roll([
      {},
      { randomAdventurers: true },
      { adventurers: chance.shuffle(pack.adventurers.map(({ id }) => id)).slice(0, seats) },
    ]),
    roundLimit: chance.roll([3, 15, 15, 30, 60]),
  }),
};

export function settingsOf(ruleset, game) {
  const seed = `${ruleset.id}-${game}`;
  const chance = seededChance(seed, 'settings');
  const { min, max } = ruleset.seats;
  const seats = min + (game % (max - min + 1));
  // Purely random players seldom get far, so some games mix in the steady bot to reach the late rules.
  return {
    seed,
    seats,
    options: OPTIONS[ruleset.id](seats, chance, ruleset.pack),
    steadiness: chance.roll([0, 0, 0.5, 0.75]),
  };
}
