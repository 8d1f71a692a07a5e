/** The party's chance of winning, estimated from the expected boss fight, the map and the party's resources. */
import { type Features, predict } from '../../shared/logistic.js';
import { sum } from '../../shared/ranking.js';
import { bossAt } from '../difficulty.js';
import { awakeBoss } from '../foes.js';
import type { Effect } from '../pack/effects.js';
import { itemOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { cellOf, standing } from '../party.js';
import type { View } from '../view-schema.js';
import { amountOf, fighterOf, fightOf } from './boss-fight.js';
import { GATES } from './gates.js';
import { bossGoals, type Observation, observe } from './plan.js';
import { routesTo, UNREACHABLE } from './routes.js';
import { WEIGHTS } from './weights.js';

/** Route costs to the boss are capped at this. */
const MAX_DISTANCE = 16;

const mean = (numbers: number[]) => sum(numbers) / Math.max(1, numbers.length);
/** The last cards of the deck count for the most. */
const deckOf = (view: View) => Math.sqrt(view.deck) / 5;

/** A sleeping boss counts as an average one. */
function expectedBoss(observation: Observation) {
  const { pack, world } = observation;
  const bosses = pack.bosses.map((boss) => bossAt(world.difficulty, pack, boss));
  const typical = (stat: 'attack' | 'health') =>
    Math.round(mean(bosses.map((boss) => boss[stat][observation.world.party.length - 1] ?? 0)));
  const pips = mean(bosses.map((boss) => boss.pips));
  return (
    awakeBoss(observation) ?? {
      attack: typical('attack'),
      health: typical('health'),
      pips,
      area: [],
      ability: undefined,
      passives: [],
    }
  );
}
type ExpectedBoss = ReturnType<typeof expectedBoss>;

const isAtBoss = ({ area }: ExpectedBoss, cell: string) => area.some((covered) => covered === cell);

function fightFeatures(observation: Observation, boss: ExpectedBoss): Features {
  const { pack, world: view } = observation;
  const fighters = standing(view).map((member) => fighterOf(observation, member, isAtBoss(boss, cellOf(member))));
  const lossesWith = (spares: (spare: number) => number) => {
    const rearmed = fighters.map((fighter) => ({ ...fighter, attack: fighter.attack + spares(fighter.spare) }));
    return Math.log1p(fightOf(pack, rearmed, boss).losses);
  };
  const fight = fightOf(pack, fighters, boss);
  const losses = Math.log1p(fight.losses);
  const bossEffects = boss.ability?.effects ?? [];
  return {
    losses,
    lossesWithDeck: losses * deckOf(view),
    lossesWhenAwake: losses * Number(view.boss.awake),
    lossesOnceEquipped: lossesWith((spare) => Math.max(0, spare)),
    lossesOnceDisarmed: lossesWith((spare) => Math.min(0, spare)),
    lossesWithPips: losses * boss.pips,
    lossesWithWounds: losses * amountOf(bossEffects, 'damage'),
    lossesWithHealing: losses * amountOf(bossEffects, 'monster-heal'),
    lossesWithShifts: losses * amountOf(bossEffects, 'shift'),
    bossHealth: Math.log1p(boss.health),
    healing: Math.min(2, mean(fighters.map(({ healing }) => healing))),
    selfHarm: mean(fighters.map(({ selfHarm }) => selfHarm)),
    lateness: Math.max(0, (Math.min(fight.rounds, 20) + 10) / (10 + view.roundLimit - view.round) - 0.5),
  };
}

function mapFeatures(observation: Observation, boss: ExpectedBoss): Features {
  const { world: view } = observation;
  const cells = standing(view).map(cellOf);
  const costs = cells.map(routesTo(observation, bossGoals(observation)).from);
  const distances = costs.map((cost) => Math.min(cost, MAX_DISTANCE) / 10);
  return {
    distance: mean(distances),
    maxDistance: Math.max(0, ...distances),
    cutOff: mean(costs.map((cost) => Number(cost === UNREACHABLE))),
    atBoss: mean(cells.map((cell) => Number(isAtBoss(boss, cell)))),
    monstersOverParty: mean(cells.map((cell) => view.monsters.filter(({ area }) => area.includes(cell)).length)),
    atGate: view.boss.awake ? 0 : mean(cells.map((cell) => Number(GATES.includes(cell)))),
  };
}

function supplyFeatures({ pack, world: view }: Observation, boss: ExpectedBoss): Features {
  const party = standing(view);
  const toughness = Math.log1p(mean(party.map(({ stats }) => stats.health + stats.armor)));
  const items = party.flatMap(({ hand }) => hand).map((card) => itemOf(pack, card));
  const snacks: Effect[] = items.flatMap((item) => (item?.kind === 'snack' ? item.effects : []));
  const eaten = (kind: Effect['kind'], stat?: string) => amountOf(snacks, kind, stat);
  const bossScale = Math.sqrt(1 + boss.health);
  return {
    deck: deckOf(view),
    deckWhenAwake: deckOf(view) * Number(view.boss.awake),
    deckGone: Number(view.deck === 0),
    toughness,
    toughnessWithDeck: toughness * deckOf(view),
    cards: items.filter(Boolean).length / party.length,
    diceSnacks: (eaten('add-to-roll') / 2 + eaten('set-die') + eaten('reroll') / 1.5) / bossScale,
    damageSnacks: (eaten('strike') + eaten('boost', 'damage')) / bossScale,
    healingSnacks: eaten('heal') / party.length,
  };
}

/** The model's features. At least one adventurer must be in the dungeon. */
export function featuresOf(view: View, pack: Pack): Features {
  const observation = observe(view, pack);
  const boss = expectedBoss(observation);
  const size = view.party.length;
  const party = { base: 1, size, alone: Number(size === 1), fallen: 1 - standing(view).length / size };
  const awake = { awake: Number(view.boss.awake) };
  return Object.assign(
    party,
    awake,
    fightFeatures(observation, boss),
    mapFeatures(observation, boss),
    supplyFeatures(observation, boss),
  );
}

export function winProbability(view: View, pack: Pack): number {
  return standing(view).length > 0 ? predict(featuresOf(view, pack), WEIGHTS) : 0.5;
}
