/** Seeded games between bots, for tests that look at every position. */
import { botGame } from '../../scripts/support/self-play.js';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';

export const GAMES = [
  { seed: 'mixed', levels: ['random', 'steady', 'random', 'steady'], options: { difficulty: 'hard', roundLimit: 12 } },
  { seed: 'random', levels: ['random', 'random', 'random'], options: { setup: 'simultaneous', roundLimit: 10 } },
  { seed: 'steady', levels: ['steady', 'steady'], options: { randomAdventurers: true } },
];

export const played = (settings) => botGame(ruleset, settings);
