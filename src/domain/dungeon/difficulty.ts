/** The numbers of the boss and the monsters at each difficulty (D33). */
import type { Difficulty } from './options.js';
import type { Boss, Difficulties, Monster, Pack } from './pack/schema.js';

/**
 * For a pack with no table of its own. Games and records carry their pack but not this table, so it is a rule: changing
 * it takes a new revision. The built-in pack's table, in `pack/difficulties.ts`, can be retuned freely.
 */
const DEFAULT_DIFFICULTIES: Difficulties = {
  easy: { bossAttack: [0, 0, 0, 0], bossHealthPercent: [70, 70, 70, 70], monsterAttack: -1 },
  hard: { bossAttack: [2, 1, 1, 1], bossHealthPercent: [100, 105, 115, 110], monsterAttack: 1 },
};

function adjustmentsAt(difficulty: Difficulty | undefined, { difficulties = DEFAULT_DIFFICULTIES }: Pack) {
  return difficulty === undefined || difficulty === 'normal' ? undefined : difficulties[difficulty];
}

export function bossAt(difficulty: Difficulty | undefined, pack: Pack, boss: Boss): Boss {
  const adjustments = adjustmentsAt(difficulty, pack);
  if (!adjustments) return boss;
  const { bossAttack, bossHealthPercent } = adjustments;
  const scaled = (health: number, index: number) => Math.round((health * (bossHealthPercent[index] ?? 100)) / 100);
  return {
    ...boss,
    attack: boss.attack.map((attack, index) => Math.max(0, attack + (bossAttack[index] ?? 0))),
    health: boss.health.map((health, index) => Math.max(1, scaled(health, index))),
  };
}

export function monsterAt(difficulty: Difficulty | undefined, pack: Pack, monster: Monster): Monster {
  const adjustments = adjustmentsAt(difficulty, pack);
  return adjustments ? { ...monster, attack: Math.max(0, monster.attack + adjustments.monsterAttack) } : monster;
}
