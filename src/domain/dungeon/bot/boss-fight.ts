/** How a fight with the boss would go, if the party kept what it has now. */
import { sum } from '../../shared/ranking.js';
import { oddsOfRoll } from '../foes.js';
import type { Effect } from '../pack/effects.js';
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

/** An adventurer's sustained strength: its abilities count, and a boost that expires this turn does not. */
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
    attack: stats.attack - expiring.attack + amountOf(effects, 'boost', 'attack'),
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
export function fightOf(pack: Pack, fighters: Fighter[], boss: { attack: number; health: number }) {
  const assists = sum(fighters.map(({ assist }) => assist));
  const round = { damage: MIN_DAMAGE, losses: 0 };
  for (const { attack, assist, damage, strike } of fighters) {
    const odds = oddsOfRoll(pack.die, fighters.length, attack + assists - assist - boss.attack, 1);
    round.damage += odds * damage + STRIKE_RATE * strike;
    round.losses += 1 - odds;
  }
  const rounds = boss.health / round.damage;
  return { rounds, losses: rounds * round.losses };
}
