/** What `easy` and `hard` change in the built-in pack. A list has one value for each party size. */
import type { Difficulties } from './schema.js';

export const difficulties: Difficulties = {
  easy: { bossAttack: [0, 0, 0, 0], bossHealthPercent: [70, 70, 70, 70], monsterAttack: -1 },
  hard: { bossAttack: [2, 1, 1, 1], bossHealthPercent: [100, 105, 115, 110], monsterAttack: 1 },
};
