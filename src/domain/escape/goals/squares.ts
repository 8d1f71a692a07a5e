/** What a square holds for a boggart: a trap, unturned rubble, goods, or the Ooze's reach. */
import { byId } from '../../shared/deck.js';
import { memoize } from '../../shared/memoize.js';
import { boggartOn } from '../bot/analysis.js';
import type { Effect, Face, Pack, TileCard } from '../pack/schema.js';
import { movementOf } from '../rules/dice.js';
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
export const oozeReach = memoize(({ die, ooze }: Pack): number => {
  // Rolls that differ only in order are counted together, so that six dice of twenty faces stay cheap.
  let rolls = new Map<string, { dice: Face[]; count: number }>([['', { dice: [], count: 1 }]]);
  for (let rolled = 0; rolled < ooze.dice; rolled++) {
    const longer: typeof rolls = new Map();
    for (const roll of rolls.values()) {
      for (const face of die) {
        const dice = [...roll.dice, face].sort();
        longer.set(dice.join(), { dice, count: (longer.get(dice.join())?.count ?? 0) + roll.count });
      }
    }
    rolls = longer;
  }

  let counted = 0;
  const fastestFirst = [...rolls.values()].sort((left, right) => movementOf(right.dice) - movementOf(left.dice));
  for (const { dice, count } of fastestFirst) {
    counted += count;
    if (2 * counted >= die.length ** ooze.dice) return Math.max(1, movementOf(dice));
  }
  return 1;
});
