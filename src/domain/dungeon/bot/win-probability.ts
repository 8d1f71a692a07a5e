/** The party's chance of winning, from how the fight with the boss would go and what is left to pay for it with. */
import { chanceFrom, type Signs } from '../../shared/logistic.js';
import { sum } from '../../shared/ranking.js';
import { awakeBoss } from '../foes.js';
import type { Effect } from '../pack/effects.js';
import { itemOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { cellOf, standing } from '../party.js';
import type { View } from '../view-schema.js';
import { amountOf, fighterOf, fightOf } from './boss-fight.js';
import { bossGoals, type Sight, sightOf } from './plan.js';
import { routesTo, UNREACHABLE } from './routes.js';
import { WEIGHTS } from './weights.js';

/** Past this, a longer way to the boss makes no difference. */
const FAR = 16;

const mean = (numbers: number[]) => sum(numbers) / Math.max(1, numbers.length);
/** The last cards of the deck count for the most. */
const deckOf = (view: View) => Math.sqrt(view.deck) / 5;

/** A sleeping boss counts as an average one. */
function expectedBoss(sight: Sight) {
  const { bosses } = sight.pack;
  const typical = (stat: 'attack' | 'health') =>
    Math.round(mean(bosses.map((boss) => boss[stat][sight.world.party.length - 1] ?? 0)));
  const pips = mean(bosses.map((boss) => boss.pips));
  return (
    awakeBoss(sight) ?? { attack: typical('attack'), health: typical('health'), pips, area: [], ability: undefined }
  );
}
type ExpectedBoss = ReturnType<typeof expectedBoss>;

const isAtBoss = ({ area }: ExpectedBoss, cell: string) => area.some((covered) => covered === cell);

function fightSigns(sight: Sight, boss: ExpectedBoss): Signs {
  const { pack, world: view } = sight;
  const fighters = standing(view).map((member) => fighterOf(sight, member, isAtBoss(boss, cellOf(member))));
  const lossesWith = (spares: (spare: number) => number) => {
    const rearmed = fighters.map((fighter) => ({ ...fighter, attack: fighter.attack + spares(fighter.spare) }));
    return Math.log1p(fightOf(pack, rearmed, boss).losses);
  };
  const fight = fightOf(pack, fighters, boss);
  const losses = Math.log1p(fight.losses);
  const curse = boss.ability?.effects ?? [];
  return {
    losses,
    lossesWithDeck: losses * deckOf(view),
    lossesWhenAwake: losses * Number(view.boss.awake),
    lossesOnceEquipped: lossesWith((spare) => Math.max(0, spare)),
    lossesOnceDisarmed: lossesWith((spare) => Math.min(0, spare)),
    lossesWithPips: losses * boss.pips,
    lossesWithWounds: losses * amountOf(curse, 'damage'),
    lossesWithHealing: losses * amountOf(curse, 'monster-heal'),
    lossesWithGales: losses * amountOf(curse, 'shift'),
    bossHealth: Math.log1p(boss.health),
    healing: Math.min(2, mean(fighters.map(({ healing }) => healing))),
    selfHarm: mean(fighters.map(({ selfHarm }) => selfHarm)),
    lateness: Math.max(0, (Math.min(fight.rounds, 20) + 10) / (10 + view.roundLimit - view.round) - 0.5),
  };
}

function mapSigns(sight: Sight, boss: ExpectedBoss): Signs {
  const { world: view } = sight;
  const cells = standing(view).map(cellOf);
  const costs = cells.map(routesTo(sight, bossGoals(sight)).from);
  const ways = costs.map((cost) => Math.min(cost, FAR) / 10);
  return {
    way: mean(ways),
    longestWay: Math.max(0, ...ways),
    cutOff: mean(costs.map((cost) => Number(cost === UNREACHABLE))),
    atBoss: mean(cells.map((cell) => Number(isAtBoss(boss, cell)))),
    monstersOverParty: mean(cells.map((cell) => view.monsters.filter(({ area }) => area.includes(cell)).length)),
    idleRounds: view.idleRounds,
  };
}

function supplySigns({ pack, world: view }: Sight, boss: ExpectedBoss): Signs {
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

/** What tells for or against a party of which someone is in the dungeon. */
export function signsOf(view: View, pack: Pack): Signs {
  const sight = sightOf(view, pack);
  const boss = expectedBoss(sight);
  const size = view.party.length;
  const party = { base: 1, size, alone: Number(size === 1), fallen: 1 - standing(view).length / size };
  const awake = { awake: Number(view.boss.awake) };
  return Object.assign(party, awake, fightSigns(sight, boss), mapSigns(sight, boss), supplySigns(sight, boss));
}

export function winProbability(view: View, pack: Pack): number {
  return standing(view).length > 0 ? chanceFrom(signsOf(view, pack), WEIGHTS) : 0.5;
}
