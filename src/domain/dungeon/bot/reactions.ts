/** The steady bot's answers out of turn. The `auto` standing order uses them too, so they follow its documented rules. */
import { sum } from '../../shared/ranking.js';
import { foesOf, oddsOf, possibleHelpers, totalsOf } from '../foes.js';
import type { Effect } from '../pack/effects.js';
import { roomSideOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { memberAt, powersOf } from '../party.js';
import type { Roll } from '../state.js';
import type { MemberView } from '../view-schema.js';
import { HOPELESS_ODDS } from './odds.js';
import type { Observation } from './plan.js';

/** A snack is spent on a roll only if it is more likely than this to save it. */
const MIN_SNACK_ODDS = 1 / 3;

const toughness = ({ stats }: MemberView) => stats.health + stats.armor;

/** Assists unless the wound of a loss would be a knock-out, or the attack is hopeless even with everyone's help. */
export function wouldAssist(observation: Observation, me: MemberView, attacker: MemberView, target: string): boolean {
  const foe = foesOf(observation).find(({ id }) => id === target);
  if (!foe || toughness(me) <= 1) return false;
  return oddsOf(observation, attacker, foe, possibleHelpers(observation, attacker, foe)) >= HOPELESS_ODDS;
}

/** Armor takes damage first, but one that does more than protect keeps its last point while health can be spared. */
export function wouldWoundArmor(observation: Observation, me: MemberView): boolean {
  const { health: _health, ...others } = powersOf(observation, me.gear.armor);
  const isUseful = Object.values(others).some((power) => typeof power !== 'number' || power > 0);
  return me.stats.armor > 1 || me.stats.health <= 1 || !isUseful;
}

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

/** A lost fight always matters. A failed trap does if it would destroy equipment or knock the adventurer out. */
function isWorthSaving({ pack, world }: Observation, roll: Roll, eater: number): boolean {
  if (roll.foeDice.length > 0) return true;
  const room = roomSideOf(pack, roll.against);
  const failure = room.kind === 'trap' ? room.failure : [];
  const harm = sum(failure.map((effect) => (effect.kind === 'damage' ? effect.amount : 0)));
  return harm >= toughness(memberAt(world, eater)) || failure.some(({ kind }) => kind === 'burn-gear');
}

/** The chance that a snack saves a roll, or 0 if the snack is better kept. */
export function rollSnackValue(observation: Observation, roll: Roll, effects: Effect[], eater: number): number {
  const chance = chanceToSaveRoll(observation.pack, roll, effects, eater);
  return chance > MIN_SNACK_ODDS && isWorthSaving(observation, roll, eater) ? chance : 0;
}

/** The healing that a snack would spend to prevent a knock-out; 0 if there is none to prevent, or it is too little. */
export function healingToSave(patient: MemberView, incoming: number, effects: Effect[]): number {
  const healing = sum(effects.map((effect) => (effect.kind === 'heal' ? effect.amount : 0)));
  return incoming >= toughness(patient) && incoming - healing < toughness(patient) ? healing : 0;
}
