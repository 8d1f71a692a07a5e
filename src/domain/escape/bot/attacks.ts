/** What the steady bot thinks an attack is worth. Attack cards are valued by the attack that they lead to. */
import { STARS } from '../rules/dice.js';
import { distance, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { type Analysis, boggartOn, stepsFromOoze, VALUE } from './analysis.js';
import { joinsFight } from './ooze-fight.js';

/** An attack worth less than this only uses up a spare die. */
export const WORTHWHILE_ATTACK = 0.5;
/** For a step toward the Ooze, or each damage to it, in a fight. It outweighs a step out of the Ooze's reach. */
export const FIGHT_VALUE = 4;

/** What cards have added to this round's attacks. */
export interface AttackBonus {
  reach: number;
  extraDamage: number;
}

export const bonusOf = ({ view }: Analysis): AttackBonus => view.round ?? { reach: 1, extraDamage: 0 };

export function attackValue(
  analysis: Analysis,
  attacker: BoggartView,
  square: Square,
  stars: number,
  { reach, extraDamage }: AttackBonus,
): number {
  const damage = stars + extraDamage;
  const foe = boggartOn(analysis, square);
  if (!foe) {
    if (damage >= analysis.view.ooze.health) return VALUE.life;
    return joinsFight(analysis, attacker, reach, extraDamage) ? Math.min(FIGHT_VALUE * damage, VALUE.life - 1) : 0.01;
  }
  const isSafe = stepsFromOoze(analysis, attacker.square ?? square) > 4;
  const kills = damage >= foe.health + foe.shields;
  return kills && isSafe ? WORTHWHILE_ATTACK + 0.6 * foe.goods : 0.02;
}

/** The value of the best attack that the active boggart could make from its square with this bonus. */
export function bestAttackValue(analysis: Analysis, attacker: BoggartView, bonus: AttackBonus): number {
  const { view, sewer } = analysis;
  const strengths = (view.round?.dice ?? []).map((face) => STARS[face]).filter((stars) => stars > 0);
  const foes = [...view.boggarts.filter(({ seat }) => seat !== attacker.seat), view.ooze];
  const values = foes.flatMap(({ square }) => {
    if (!square || distance(sewer, 'side', attacker.square ?? '', square) > bonus.reach) return [];
    return strengths.map((stars) => attackValue(analysis, attacker, square, stars, bonus));
  });
  return Math.max(0, ...values);
}
