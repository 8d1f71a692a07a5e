/** What happens to a boggart that lands on a square, told before it goes there (E10). */
import type { OfferNotes } from '../../engine/explainer.js';
import { counted } from '../../shared/phrases.js';
import { kindOf } from '../goals/goal.js';
import { effectSentences } from '../pack/text.js';
import { distance, isExit, isLaid, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import { damageOf, deathOdds, isDeadly, killsOutright, oozeThreat, rubbleOdds } from './odds.js';
import {
  called,
  calledFirst,
  goodsOn,
  goodsTokens,
  hidesCard,
  isExitLaid,
  paragraph,
  tileCardOn,
  type ViewedTable,
} from './table.js';

export type LandingNotes = Pick<OfferNotes, 'detail' | 'cards' | 'warning'>;

/** How far a laid square is from the exit, or from the far edge while the exit is still to be laid. */
export function wayOut(table: ViewedTable, square: Square): string {
  const { sewer } = table;
  const stepsTo = (ends: Square[]) => Math.min(...ends.map((end) => distance(sewer, 'side', end, square)));
  const [steps, end] = isExitLaid(table)
    ? [stepsTo(sewer.goals), 'the exit']
    : [stepsTo(sewer.edge) + 1, 'the next tile'];
  return Number.isFinite(steps) ? `From ${square} it is ${counted(steps, 'step')} to ${end}.` : '';
}

function goodsSentence(table: ViewedTable, boggart: BoggartView, square: Square): string | undefined {
  const lying = goodsOn(table, square);
  if (lying === 0) return undefined;
  const { maxGoods } = kindOf(table, boggart);
  const taken = maxGoods === null ? lying : Math.min(lying, maxGoods - boggart.goods);
  if (taken === 0) return `It has no room for the ${goodsTokens(lying)} there.`;
  return `It picks up ${goodsTokens(taken)}${taken < lying ? `, and has no room for the other ${lying - taken}` : ''}.`;
}

/** What this much damage does to a boggart, as the end of a sentence. */
export function damageOutcome({ health, goods }: BoggartView, damage: number): string {
  if (damage < health) return `is left with ${health - damage} health`;
  return goods > 0 ? `dies, dropping its ${goodsTokens(goods)}` : 'dies';
}

function rubbleSentences(table: ViewedTable, boggart: BoggartView, square: Square): string | undefined {
  if (hidesCard(table, square)) {
    return paragraph('It turns over the rubble there.', deathOdds(table, boggart), rubbleOdds(table));
  }
  const card = tileCardOn(table, square);
  if (!card) return undefined;
  const damage = killsOutright(card) ? 0 : damageOf(card);
  return paragraph(
    `It sets off the ${card.name} there.`,
    effectSentences(card),
    damage > 0 && `If none is stopped, it ${damageOutcome(boggart, damage)}.`,
  );
}

/** The sentences call the boggart `it`, so the one before them must have it as its subject. */
export function landingNotes(table: ViewedTable, boggart: BoggartView, square: Square): LandingNotes {
  if (!isLaid(table.sewer, square)) {
    return { detail: 'That is past the last tile, so you first choose the tiles for the rest of the sewer.' };
  }
  if (isExit(table.sewer, square)) {
    return {
      detail: `That is the exit: ${called(table, boggart)} escapes, and scores its ${goodsTokens(boggart.goods)}.`,
    };
  }
  const notes: LandingNotes = {
    detail: paragraph(
      goodsSentence(table, boggart, square),
      rubbleSentences(table, boggart, square),
      wayOut(table, square),
      oozeThreat(table, square),
    ),
  };
  const card = tileCardOn(table, square);
  if (!card) return notes;
  notes.cards = [card.id];
  if (boggart.seat === table.seat && isDeadly(card, boggart)) {
    const unless = killsOutright(card) ? '' : ', unless you stop the damage';
    notes.warning = `${calledFirst(table, boggart)} will die on ${card.name}${unless}.`;
  }
  return notes;
}
