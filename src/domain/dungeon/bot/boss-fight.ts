/** How a fight with the boss would go, if the party kept what it has now. */
import { sum } from '../../shared/ranking.js';
import { type Foe, oddsOfRoll, passiveAmount } from '../foes.js';
import { changesRoll, type Effect } from '../pack/effects.js';
import { itemOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { abilitiesOf, allPowers, powersOf } from '../party.js';
import type { MemberView } from '../view-schema.js';
import type { Observation } from './plan.js';

/** Keeps the length of a hopeless fight finite. */
const MIN_DAMAGE = 0.05;
/** An ability that strikes has a price, so it is not used every turn. */
const STRIKE_RATE = 0.5;

/** The amounts of the effects of one kind, where one with no amount counts as 1. */
export function amountOf(effects: Effect[], kind: Effect['kind'], stat?: string): number {
  const matching = effects.filter((effect) => effect.kind === kind && (!('stat' in effect) || effect.stat === stat));
  return sum(matching.map((effect) => ('amount' in effect ? effect.amount : 1)));
}

/** An adventurer's sustained strength: its abilities count, one that changes a roll as 1 attack, and a boost that expires this turn does not. */
export function fighterOf(observation: Observation, member: MemberView, isAtBoss: boolean) {
  const { stats, seat, hand, gear } = member;
  const effects: Effect[] = [];
  for (const { ability = [], onWin = [] } of allPowers(observation, member))
    effects.push(...onWin, ...(isAtBoss ? [] : ability));
  // Shrines and wards count only where the fight is.
  if (isAtBoss) for (const ability of abilitiesOf(observation, member)) effects.push(...ability.effects);

  const { turn } = observation.world;
  const expiring = turn?.seat === seat ? turn.boosts : { attack: 0, damage: 0 };
  const attackOf = (card: string | null) => powersOf(observation, card).attack ?? 0;
  const spares = hand.filter((card) => itemOf(observation.pack, card)?.kind === 'weapon');
  return {
    attack: stats.attack - expiring.attack + amountOf(effects, 'boost', 'attack') + effects.filter(changesRoll).length,
    damage: stats.damage - expiring.damage + amountOf(effects, 'boost', 'damage'),
    assist: stats.assist,
    strike: amountOf(effects, 'strike'),
    healing: amountOf(effects, 'heal'),
    selfHarm: amountOf(effects, 'damage'),
    /** What the best weapon in hand would add, or take away, in place of the one that is worn. */
    spare: Math.max(0, ...spares.map(attackOf)) - attackOf(gear.weapon),
  };
}
type Fighter = ReturnType<typeof fighterOf>;

/** How many rounds the boss would last with everyone attacking it, and how many attacks would be lost meanwhile. */
export function fightOf(pack: Pack, fighters: Fighter[], boss: Pick<Foe, 'attack' | 'health' | 'passives'>) {
  const isAlone = passiveAmount(boss, 'no-assist') > 0;
  const foeDice = 1 + passiveAmount(boss, 'extra-dice');
  const assists = sum(fighters.map(({ assist }) => assist));
  const round = { damage: -passiveAmount(boss, 'regenerate'), losses: 0 };
  for (const { attack, assist, damage, strike } of fighters) {
    const lead = attack + (isAlone ? 0 : assists - assist) - boss.attack;
    const odds = oddsOfRoll(pack.die, isAlone ? 1 : fighters.length, lead, foeDice);
    round.damage += odds * Math.max(1, damage - passiveAmount(boss, 'resist')) + STRIKE_RATE * strike;
    round.losses += 1 - odds;
  }
  const rounds = boss.health / Math.max(MIN_DAMAGE, round.damage);
  return { rounds, losses: rounds * round.losses };
}
