/** What a square holds for a boggart: a trap, unturned rubble, goods, or the Ooze's reach. */
import { byId } from '../../shared/deck.js';
import { boggartOn } from '../bot/analysis.js';
import { stepOdds } from '../bot/odds.js';
import type { Effect, Pack, TileCard } from '../pack/schema.js';
import { allWays, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { type GoalContext, kindOf, type Permissions } from './goal.js';

const TRAP_EFFECTS: Effect['kind'][] = ['damage', 'die', 'bog-down'];

function turnedCard({ view, pack }: GoalContext, square: Square): TileCard | undefined {
  const card = view.rubble.find((pile) => pile.square === square)?.card;
  return card ? byId(pack.tileCards, card.id) : undefined;
}

/** The face-up tile card on a square, if it harms whoever lands there. */
export function trapOn(context: GoalContext, square: Square): TileCard | undefined {
  const card = turnedCard(context, square);
  return card?.effects.some(({ kind }) => TRAP_EFFECTS.includes(kind)) ? card : undefined;
}

export function isUnturned({ view }: GoalContext, square: Square): boolean {
  return view.rubble.some((pile) => pile.square === square && pile.card === null);
}

/** Whether a goal may put one of its player's boggarts on this square, on the way to somewhere else. */
export function mayCross(context: GoalContext, square: Square, { overRubble }: Permissions): boolean {
  if (square === context.view.ooze.square || trapOn(context, square)) return false;
  return overRubble === true || !isUnturned(context, square);
}

/** Whether landing here gives goods, from the floor or from a face-up tile card. */
export function givesGoods(context: GoalContext, square: Square): boolean {
  const { goods, goodsSupply } = context.view;
  if (goods.some((pile) => pile.square === square)) return true;
  return goodsSupply > 0 && (turnedCard(context, square)?.effects.some(({ kind }) => kind === 'gain-goods') ?? false);
}

/** The squares that give goods and hold no known trap. */
export function goodsSquares(context: GoalContext): Square[] {
  const { goods, rubble } = context.view;
  const squares = new Set([...goods, ...rubble].map(({ square }) => square));
  return [...squares].filter((square) => givesGoods(context, square) && !trapOn(context, square));
}

export function isFull(context: GoalContext, boggart: BoggartView): boolean {
  return boggart.goods >= (kindOf(context, boggart).maxGoods ?? Number.POSITIVE_INFINITY);
}

/** The free squares that a boggart on `square` could be pushed to. */
export function pushSquares(context: GoalContext, square: Square): Square[] {
  return allWays(context.sewer, square)
    .map(({ to }) => to)
    .filter((to) => to !== context.view.ooze.square && !boggartOn(context, to));
}

/** The most steps that the Ooze rolls at least half the time. It is never less than 1. */
export function oozeReach(pack: Pack): number {
  const median = stepOdds(pack, pack.ooze.dice).findLastIndex((chance) => chance >= 0.5);
  return Math.max(1, median);
}
