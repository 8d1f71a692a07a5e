/** What `easy` and `hard` change in the built-in pack. A list has one value for each party size. */
import type { Difficulties } from './schema.js';

export const difficulties: Difficulties = {
  easy: { bossAttack: [-1, -1, -1, -1], bossHealthPercent: [80, 80, 80, 80], monsterAttack: -1 },
  hard: { bossAttack: [1, 1, 2, 2], bossHealthPercent: [120, 120, 120, 120], monsterAttack: 1 },
};
