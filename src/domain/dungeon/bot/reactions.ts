/** The steady bot's answers out of turn. The `auto` standing order uses them too, so they follow its documented rules. */
import { sum } from '../../shared/ranking.js';
import { totalsOf } from '../foes.js';
import type { Effect } from '../pack/effects.js';
import type { Pack } from '../pack/schema.js';
import type { Roll } from '../state.js';
import type { MemberView } from '../view-schema.js';

const toughness = ({ stats }: MemberView) => stats.health + stats.armor;

/** Assists unless the wound of a loss would be a knock-out. */
export const wouldAssist = (me: MemberView): boolean => toughness(me) > 1;

/** The chance that a snack turns a lost roll into a won one; 0 if the roll is won already. */
export function chanceToSaveRoll({ die: faces }: Pack, roll: Roll, effects: Effect[], eater: number): number {
  const { total, toBeat } = totalsOf(roll);
  const needed = toBeat - total + 1;
  const own = roll.dice.find(({ seat }) => seat === eater)?.value ?? 0;
  const possibleGains = (effect: Effect): number[] => {
    if (effect.kind === 'add-to-roll') return [effect.amount];
    if (effect.kind === 'set-die') return [effect.to - own];
    if (effect.kind !== 'reroll') return [0];
    return faces.map((face) => (effect.whose === 'own' ? face - own : Math.max(...roll.foeDice) - face));
  };
  const gains = effects
    .map(possibleGains)
    .reduce((soFar, next) => soFar.flatMap((gain) => next.map((more) => gain + more)), [0]);
  return needed > 0 ? gains.filter((gain) => gain >= needed).length / gains.length : 0;
}

/** The healing that a snack would spend to prevent a knock-out; 0 if there is none to prevent, or it is too little. */
export function healingToSave(patient: MemberView, incoming: number, effects: Effect[]): number {
  const healing = sum(effects.map((effect) => (effect.kind === 'heal' ? effect.amount : 0)));
  return incoming >= toughness(patient) && incoming - healing < toughness(patient) ? healing : 0;
}
