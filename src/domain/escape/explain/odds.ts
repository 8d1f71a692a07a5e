/** The chances of dice and of face-down rubble, in words. All of them follow from public facts. */

import { memoize } from '../../engine/memoize.js';
import { countOf, distinct } from '../../shared/deck.js';
import { counted, listed } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { stepOdds } from '../bot/odds.js';
import type { Pack, TileCard } from '../pack/schema.js';
import { effectsText } from '../pack/text.js';
import { distance, type Square } from '../sewer.js';
import type { BoggartView } from '../view-schema.js';
import type { ViewedTable } from './table.js';

/** Sums of chances are a little off in floating point. */
const ROUNDING_ERROR = 1e-9;

/** Rounding never makes a risk look impossible or certain. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return 'under 1%';
  return rounded === 100 && chance < 1 - ROUNDING_ERROR ? 'over 99%' : `${rounded}%`;
}

/** `hit 2 in 8, critical 1 in 8, …` */
export const faceOdds = memoize(({ die }: Pack): string =>
  listed(distinct(die).map((face) => `${face} ${countOf(die, face)} in ${die.length}`)),
);

/** How far these dice are likely to go, as a sentence. */
export function stepOddsText(pack: Pack, dice: number): string {
  const odds = stepOdds(pack, dice).map((chance, steps) => ({ chance, steps }));
  const [first, ...rest] = odds.filter(({ chance, steps }) => steps > 0 && chance > 0);
  if (!first) return 'The roll cannot buy a step.';
  const further = rest.map(({ chance, steps }) => `${steps} in ${percent(chance)}`);
  return `The dice buy at least ${listed([`1 step in ${percent(first.chance)} of rolls`, ...further])}.`;
}

/** How near the Ooze is to a square, if one roll can take it there. */
export function oozeThreat({ view, pack, sewer }: ViewedTable, square: Square): string | undefined {
  if (view.ooze.square === null) return undefined;
  const steps = distance(sewer, 'ooze', view.ooze.square, square);
  const chance = stepOdds(pack, pack.ooze.dice)[steps];
  if (!chance) return undefined;
  const reroll = steps > pack.ooze.rerollBeyond ? ', before any reroll' : '';
  return `The Ooze is ${counted(steps, 'step')} from ${square}, and ${percent(chance)} of its rolls go that far${reroll}.`;
}

/** The cards of the tile deck, with the copies that have not been turned over. */
export function faceDownCards({ view, pack }: ViewedTable): { card: TileCard; copies: number }[] {
  const seen = [...view.rubble.flatMap(({ card }) => card?.id ?? []), ...view.tileCardsEaten];
  return pack.tileCards
    .map((card) => ({ card, copies: card.copies - countOf(seen, card.id) }))
    .filter(({ copies }) => copies > 0);
}

export function rubbleOdds(table: ViewedTable): string {
  const chances = faceDownCards(table).map(
    ({ card, copies }) => `${card.name} (${effectsText(card)}), ${copies} in ${table.view.tileDeck}`,
  );
  return `The card may be: ${chances.join('; ')}.`;
}

export const damageOf = ({ effects }: TileCard): number =>
  sum(effects.map((effect) => (effect.kind === 'damage' ? effect.amount : 0)));

export const killsOutright = ({ effects }: TileCard): boolean => effects.some(({ kind }) => kind === 'die');

/** Whether the card kills this boggart, if none of its damage is stopped. */
export function isDeadly(card: TileCard, boggart: BoggartView): boolean {
  return damageOf(card) >= boggart.health || killsOutright(card);
}

export function deathOdds(table: ViewedTable, boggart: BoggartView): string {
  const deadly = sum(faceDownCards(table).map(({ card, copies }) => (isDeadly(card, boggart) ? copies : 0)));
  if (deadly === 0) return 'No card that is left can kill it.';
  const { tileDeck } = table.view;
  return `If no damage is stopped, the chance that it dies is ${deadly} in ${tileDeck} (${percent(deadly / tileDeck)}).`;
}
