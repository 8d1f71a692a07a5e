/** Entering a square, however the boggart got there (E10). */
import { done } from '../../engine/next.js';
import { isExit, type Square } from '../sewer.js';
import type { Boggart, Frame } from '../state.js';
import type { RulesOf } from '../types.js';
import { rubbleAt, sewerAt, stampOf, unmovedSince } from './figures.js';
import { pickUpGoods } from './goods.js';

/** Puts a boggart on a square, and returns the frame that resolves its landing. */
export function moveTo(boggart: Boggart, square: Square): Frame {
  boggart.square = square;
  boggart.moves += 1;
  return { kind: 'land', who: stampOf(boggart) };
}

export const land: RulesOf<'land'> = {
  advance({ who }, context) {
    const boggart = unmovedSince(context.world, who);
    if (!boggart) return done();
    const { id, square } = boggart;

    if (isExit(sewerAt(context), square)) {
      boggart.status = 'escaped';
      context.emit({ type: 'escape.escaped', boggart: id, goods: boggart.goods, square });
      return done();
    }

    pickUpGoods(context, boggart);

    const rubble = rubbleAt(context.world, square);
    if (!rubble) return done();
    const fresh = rubble.card === null;
    rubble.card ??= context.world.tileDeck.pop() ?? null;
    if (rubble.card === null) return done();
    context.emit({ type: 'escape.rubble-searched', boggart: id, square, card: rubble.card, fresh });
    return done({ kind: 'card', deck: 'tileCards', card: rubble.card, effectsDone: 0, boggart: id, answering: false });
  },
};
