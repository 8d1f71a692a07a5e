/** What `easy` and `hard` change in the built-in pack. A list has one value for each party size. */
import type { Difficulties } from './schema.js';

export const difficulties: Difficulties = {
  easy: { bossAttack: [0, 0, 0, 0], bossHealthPercent: [65, 70, 70, 70], monsterAttack: 0 },
  hard: { bossAttack: [1, 1, 1, 1], bossHealthPercent: [100, 100, 110, 110], monsterAttack: 0 },
};
