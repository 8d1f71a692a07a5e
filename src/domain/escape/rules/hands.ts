/** Drawing action cards (E6). */

import type { Seat } from '../../engine/ruleset.js';
import type { RuleContext } from '../types.js';
import { causingCard } from './causes.js';
import { handOf } from './figures.js';

export function drawCards(context: RuleContext, seat: Seat, wanted: number): void {
  const { world, chance } = context;
  const cards: string[] = [];
  for (let drawn = 0; drawn < wanted; drawn++) {
    if (world.actionDeck.length === 0 && world.playedEarlier.length > 0) {
      world.actionDeck = chance.shuffle(world.playedEarlier.splice(0));
      context.emit({ type: 'escape.reshuffled', count: world.actionDeck.length });
    }
    cards.push(...world.actionDeck.splice(-1));
  }
  handOf(world, seat).push(...cards);
  context.emit({ type: 'escape.cards-drawn', seat, count: cards.length, cards, ...causingCard(context) });
}
