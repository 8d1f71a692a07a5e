/** How the steady bot values squares. It works from a view, so it knows only what its player would. */
import { byId } from '../../shared/deck.js';
import { sum } from '../../shared/ranking.js';
import type { Effect, Pack } from '../pack/schema.js';
import { distance, type Sewer, type Square, sewerOf } from '../sewer.js';
import type { BoggartView, View } from '../view-schema.js';
import { stepOdds } from './odds.js';

/** Values are in steps: 1 is worth as much as being one square nearer the exit. */
export const VALUE = { goods: 2.6, life: 12, wound: 1.2, card: 0.8 };
/** The cost of a square that the Ooze is sure to reach. It may yet go for another boggart. */
const IN_OOZE_REACH = 3.25;

export interface Analysis {
  view: View;
  pack: Pack;
  sewer: Sewer;
  /** A cache of each boggart's cost to reach the exit from every square. */
  costs: Map<BoggartView, number[]>;
}

export const analyse = (view: View, pack: Pack): Analysis => ({
  view,
  pack,
  sewer: sewerOf(pack, view.tiles),
  costs: new Map(),
});

export function boggartOn({ view }: Analysis, square: Square): BoggartView | undefined {
  return view.boggarts.find((boggart) => boggart.square === square);
}

export function stepsFromOoze({ view, sewer }: Analysis, square: Square): number {
  return view.ooze.square ? distance(sewer, 'ooze', view.ooze.square, square) : Number.POSITIVE_INFINITY;
}

/** In proportion to the chance that the Ooze's next roll reaches the square. */
function danger(analysis: Analysis, square: Square): number {
  const steps = stepsFromOoze(analysis, square);
  return steps === 0 ? 0 : IN_OOZE_REACH * (stepOdds(analysis.pack, analysis.pack.ooze.dice)[steps] ?? 0);
}

function spareCapacity({ pack }: Analysis, boggart: BoggartView): number {
  return (byId(pack.boggarts, boggart.kind).maxGoods ?? pack.goodsTokens) - boggart.goods;
}

function harmOf(boggart: BoggartView, damage: number): number {
  const through = Math.max(0, damage - boggart.shields);
  return through >= boggart.health ? VALUE.life : VALUE.wound * through + 0.3 * (damage - through);
}

function effectCost(effect: Effect, boggart: BoggartView): number {
  if (effect.kind === 'die') return VALUE.life;
  if (effect.kind === 'damage') return harmOf(boggart, effect.amount);
  return effect.kind === 'bog-down' ? 2 : 0;
}

/** What landing on a square's rubble may cost. Unturned rubble counts as neutral, unless 1 damage would kill. */
export function hazard({ view, pack }: Analysis, boggart: BoggartView, square: Square): number {
  const rubble = view.rubble.find((pile) => pile.square === square);
  if (!rubble) return 0;
  if (!rubble.card) return boggart.health + boggart.shields > 1 ? 0 : 1.5;
  return sum(byId(pack.tileCards, rubble.card.id).effects.map((effect) => effectCost(effect, boggart)));
}

/** What landing on a square would bring in. */
function reward(analysis: Analysis, boggart: BoggartView, square: Square): number {
  const { view, pack } = analysis;
  const card = view.rubble.find((pile) => pile.square === square)?.card;
  const gives = (kind: Effect['kind']) =>
    card && byId(pack.tileCards, card.id).effects.some((effect) => effect.kind === kind);
  const lying = view.goods.find((pile) => pile.square === square)?.count ?? 0;
  const goods = Math.min(
    spareCapacity(analysis, boggart),
    lying + (gives('gain-goods') && view.goodsSupply > 0 ? 1 : 0),
  );
  return goods * VALUE.goods + (gives('draw-card') ? VALUE.card : 0);
}

/** The cost of the cheapest way out from every square, hazards and the Ooze included. */
function costsToGo(analysis: Analysis, boggart: BoggartView): number[] {
  const { nodes, goals } = analysis.sewer;
  const indexOf = (square: Square | null) => nodes.get(square ?? '')?.index ?? nodes.size;
  const hazards = Array<number>(nodes.size + 1).fill(0);
  for (const { square } of analysis.view.rubble) hazards[indexOf(square)] = hazard(analysis, boggart, square);
  const blocked = indexOf(analysis.view.ooze.square);

  const costs = Array<number>(nodes.size).fill(Number.POSITIVE_INFINITY);
  const queue = goals.flatMap((goal) => nodes.get(goal) ?? []);
  for (const { index } of queue) costs[index] = 0;
  for (const { index, beside } of queue) {
    const viaHere = (costs[index] ?? 0) + 1 + (index === blocked ? 4 : 0) + (hazards[index] ?? 0);
    for (const next of beside) {
      if (viaHere >= (costs[next.index] ?? 0)) continue;
      costs[next.index] = viaHere;
      queue.push(next);
    }
  }
  return costs;
}

/** A function that says how much better off a boggart would be for landing on a square. */
export function gainsFor(analysis: Analysis, boggart: BoggartView): (to: Square) => number {
  const costs = analysis.costs.get(boggart) ?? costsToGo(analysis, boggart);
  analysis.costs.set(boggart, costs);
  function standing(square: Square): number {
    const cost = costs[analysis.sewer.nodes.get(square)?.index ?? costs.length] ?? 0;
    return -(Number.isFinite(cost) ? cost : 0) - danger(analysis, square);
  }
  const now = boggart.square ? standing(boggart.square) : 0;
  return (to) => {
    // Loot counts for less when the Ooze is close.
    const greed = stepsFromOoze(analysis, to) > 3 ? 1 : 0.3;
    return standing(to) - now - hazard(analysis, boggart, to) + greed * reward(analysis, boggart, to);
  };
}
