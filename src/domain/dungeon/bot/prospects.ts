/** The party's chance of winning, from how the fight with the boss would go, and what is left to pay for it with. */
import { byId } from '../../shared/deck.js';
import { chanceFrom, type Signs } from '../../shared/forecast.js';
import { sum } from '../../shared/ranking.js';
import { awakeBoss, oddsOfRoll } from '../foes.js';
import type { Effect } from '../pack/effects.js';
import { itemOf } from '../pack/lookup.js';
import type { Pack, Powers } from '../pack/schema.js';
import { abilitiesOf, allPowers, cellOf, powersOf, standing } from '../party.js';
import type { MemberView, View } from '../view-schema.js';
import { bossGoals, type Sight, sightOf } from './plan.js';
import { routesTo, UNREACHABLE } from './routes.js';
import { WEIGHTS } from './weights.js';

const mean = (numbers: number[]) => sum(numbers) / Math.max(1, numbers.length);

function total(effects: Effect[], kind: Effect['kind'], stat?: string): number {
  let amount = 0;
  for (const effect of effects) {
    if (effect.kind !== kind || ('stat' in effect && effect.stat !== stat)) continue;
    amount += 'amount' in effect ? effect.amount : 1;
  }
  return amount;
}

function effectsOf(powers: Powers[]): Effect[] {
  return ([] as Effect[]).concat(
    ...powers.map(({ ability = [] }) => ability),
    ...powers.map(({ onWin = [] }) => onWin),
  );
}

function fighterOf(sight: Sight, member: MemberView, isThere: boolean) {
  const { stats, seat, hand, gear } = member;
  const { turn } = sight.world;
  const effects = effectsOf(allPowers(sight, member));
  const fromRooms = isThere ? abilitiesOf(sight, member).filter(({ source }) => source.endsWith('-room')) : [];
  for (const ability of fromRooms) effects.push(...ability.effects);
  const passing = turn?.seat === seat ? turn.boosts : { attack: 0, damage: 0 };
  const worn = powersOf(sight, gear.weapon).attack ?? 0;
  const spares = hand.map((card) =>
    itemOf(sight.pack, card)?.kind === 'weapon' ? (powersOf(sight, card).attack ?? 0) : 0,
  );
  const spare = Math.max(0, ...spares);
  return {
    attack: stats.attack - passing.attack + total(effects, 'boost', 'attack') + Math.max(0, spare - worn),
    damage: stats.damage - passing.damage + total(effects, 'boost', 'damage'),
    strike: total(effects, 'strike'),
    healing: total(effects, 'heal'),
    selfHarm: total(effects, 'damage'),
    assist: stats.assist,
    worn,
    spare: Math.min(spare, worn),
    isThere,
  };
}
type Fighter = ReturnType<typeof fighterOf>;

/** The damage that a round of attacks would do, and how many of them would be lost. */
function roundOfAttacks(pack: Pack, fighters: Fighter[], foeAttack: number) {
  const assists = sum(fighters.map(({ assist }) => assist));
  let [damage, losses] = [0.05, 0];
  for (const fighter of fighters) {
    const lead = fighter.attack + assists - fighter.assist - foeAttack;
    const odds = oddsOfRoll(pack.die, fighters.length, lead, 1);
    damage += odds * fighter.damage + 0.5 * fighter.strike;
    losses += 1 - odds;
  }
  return { damage, losses };
}

/** What tells for or against the party. A sleeping boss counts as an average one. */
export function signsOf(view: View, pack: Pack): Signs {
  const sight = sightOf(view, pack);
  const party = standing(view);
  const boss = awakeBoss(sight);
  const typical = (stat: 'attack' | 'health') =>
    Math.round(mean(pack.bosses.map((any) => any[stat][view.party.length - 1] ?? 0)));
  const { attack = typical('attack'), health = typical('health'), area = [] } = boss ?? {};
  const pips = boss?.pips ?? 2;
  const curse = boss ? (byId(pack.bosses, boss.id).ability?.effects ?? []) : [];

  const fighters = party.map((member) => fighterOf(sight, member, area.includes(cellOf(member))));
  const fight = roundOfAttacks(pack, fighters, attack);
  const unarmed = roundOfAttacks(
    pack,
    fighters.map((fighter) => ({ ...fighter, attack: fighter.attack - fighter.worn + fighter.spare })),
    attack,
  );
  const present = fighters.filter(({ isThere }) => isThere);
  const rounds = health / fight.damage;
  const losses = Math.log(1 + rounds * fight.losses);

  const routes = routesTo(sight, bossGoals(sight));
  const costs = party.map((member) => routes.from(cellOf(member)));
  const ways = costs.map((cost) => Math.min(cost, 16));
  const toughness = party.map(({ stats }) => stats.health + stats.armor);
  const items = ([] as string[]).concat(...party.map(({ hand }) => hand)).map((card) => itemOf(pack, card));
  const snacks = ([] as Effect[]).concat(...items.map((item) => (item?.kind === 'snack' ? item.effects : [])));
  const size = Math.max(1, party.length);
  const awake = Number(boss !== undefined);
  const deck = Math.sqrt(view.deck) / 5;
  const lateness = Math.log(1 + Math.min(rounds + mean(ways), 100) / (1 + view.roundLimit - view.round));
  const perHealth = 1 / Math.sqrt(1 + health);
  return {
    base: 1,
    alone: Number(view.party.length === 1),
    partySize: view.party.length / 4,
    fallen: (view.party.length - party.length) / view.party.length,
    awake,
    losses,
    lossesWhenAwake: losses * awake,
    lossesWithDeck: losses * deck,
    lossesUnarmed: Math.log(1 + (health / unarmed.damage) * unarmed.losses),
    lossesWithPips: (losses * pips) / 2,
    lossesWithBurning: (losses * total(curse, 'burn-deck')) / 2,
    lossesWithWounds: losses * total(curse, 'damage'),
    lossesWithRust: losses * total(curse, 'burn-gear'),
    lossesWithHealing: losses * total(curse, 'monster-heal'),
    lossesWithGales: losses * total(curse, 'shift'),
    bossHealth: Math.log(1 + health),
    deck,
    deckWhenAwake: deck * awake,
    deckGone: Number(view.deck === 0),
    toughness: Math.log(1 + mean(toughness)),
    toughnessWhenAwake: Math.log(1 + mean(toughness)) * awake,
    toughnessWithDeck: Math.log(1 + mean(toughness)) * deck,
    weakest: 1 / Math.max(1, Math.min(...toughness)),
    healing: Math.min(2, mean(fighters.map(({ healing }) => healing))),
    selfHarm: mean(fighters.map(({ selfHarm }) => selfHarm)),
    way: mean(ways) / 10,
    wayWhenAwake: (awake * mean(ways)) / 10,
    longestWay: Math.max(0, ...ways) / 10,
    cutOff: mean(costs.map((cost) => Number(cost === UNREACHABLE))),
    present: present.length / size,
    fightingShort: present.length > 0 ? 1 - present.length / size : 0,
    fodder:
      (Math.min(pips, 1) *
        view.rooms.filter(({ cell }) => area.includes(cell) && !party.some((member) => member.cell === cell)).length) /
      3,
    monsters: view.monsters.length / 3,
    monstersOverParty: mean(
      party.map((member) => view.monsters.filter((monster) => monster.area.includes(cellOf(member))).length),
    ),
    monsterHealth: sum(view.monsters.map((monster) => monster.health)) / 5,
    cards: items.filter(Boolean).length / size / 3,
    diceSnacks:
      (total(snacks, 'add-to-roll') / 2 + total(snacks, 'set-die') + total(snacks, 'reroll') / 1.5) * perHealth,
    damageSnacks: (total(snacks, 'strike') + total(snacks, 'boost', 'damage')) * perHealth,
    healingSnacks: total(snacks, 'heal') / size / 3,
    lateness,
    idleRounds: view.idleRounds,
  };
}

export function prospects(view: View, pack: Pack): number {
  return view.party.some(({ cell }) => cell !== null) ? chanceFrom(signsOf(view, pack), WEIGHTS) : 0.5;
}
