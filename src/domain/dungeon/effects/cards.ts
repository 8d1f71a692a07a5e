/** Effects that move cards between the deck, hands, loot piles and the burn pile. */
import { removeOne } from '../../shared/deck.js';
import { counted } from '../../shared/phrases.js';
import { foesOver } from '../foes.js';
import { BURN_PILE_REACH } from '../pack/effects.js';
import { itemOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import { cellOf } from '../party.js';
import { burnFromDeck, offTheDeck, shuffleIn, takeIntoHand } from '../rules/deck.js';
import * as upkeep from '../rules/upkeep.js';
import { buildWording, foePhrases, pickCardWording } from '../rules/wording.js';
import type { Hero } from '../state.js';
import type { Position, RuleContext } from '../types.js';
import { type EffectRules, type Outcome, outcomeIf, withoutFrames } from './outcomes.js';

/** One outcome for each of `cards`, which takes it out of `pile` and then does `then` with it. */
export function pickingFrom(
  { pack }: Position,
  pile: string[],
  cards: string[],
  [verb, label]: [string, string],
  then: (context: RuleContext, card: string) => void,
): Outcome[] {
  return cards.map((card) => ({
    offer: { action: { type: 'dungeon.pick-card', card }, say: () => pickCardWording(pack, cards, card, verb, label) },
    apply: withoutFrames((context) => {
      removeOne(pile, card);
      then(context, card);
    }),
  }));
}

function thefts(position: Position, hero: Hero): Outcome[] {
  return foesOver(position, cellOf(hero)).flatMap((foe): Outcome[] => {
    const pile = position.world.monsters.find(({ card }) => card === foe.id)?.loot ?? [];
    if (pile.length === 0) return [];
    const say = () =>
      buildWording(
        `Steal from the ${foe.name}, which has ${counted(pile.length, 'card')}`,
        ['loot', ''],
        foePhrases(position, foe),
      );
    const apply = withoutFrames((context) => takeIntoHand(context, hero, pile.splice(-1), 'monster', foe.id));
    return [{ offer: { action: { type: 'dungeon.pick-cell', cell: foe.cell }, say }, apply }];
  });
}

/** Two such snacks could fetch each other for ever, so a snack cannot loot one (D15). */
function lootsBurnPile(pack: Pack, card: string): boolean {
  const item = itemOf(pack, card);
  return item?.kind === 'snack' && item.effects.some((effect) => effect.kind === 'loot' && effect.from === 'burn');
}

export const loot: EffectRules<'loot'> = (position, { from }, { hero, bySnack, ownCard }) => {
  const { world } = position;
  if (from === 'monster') return thefts(position, hero);
  if (from === 'deck')
    return outcomeIf(world.deck.length > 0, (context) => takeIntoHand(context, hero, offTheDeck(world, 1), 'deck'));
  const top = world.burnPile
    .slice(-BURN_PILE_REACH)
    .reverse()
    .filter((card) => card !== ownCard && !(bySnack && lootsBurnPile(position.pack, card)));
  return pickingFrom(position, world.burnPile, top, ['loot', 'Loot'], (context, card) =>
    takeIntoHand(context, hero, [card], 'burn'),
  );
};

export const shuffleHand: EffectRules<'shuffle-hand'> = ({ world }, _effect, { hero }) =>
  outcomeIf(hero.hand.length > 0, (context) => {
    const cards = hero.hand.splice(0);
    shuffleIn(context, cards, 'hand', { seat: hero.seat });
    takeIntoHand(context, hero, offTheDeck(world, cards.length), 'deck');
  });

export const burnCard: EffectRules<'burn-card'> = (position, _effect, { hero }) =>
  pickingFrom(position, hero.hand, hero.hand, ['burn', 'Burn'], (context, card) =>
    upkeep.burnCards(context, [card], 'hand', { seat: hero.seat }),
  );

/** As a price it is paid in full. A trap or a foe takes what there is. */
export const burnDeck: EffectRules<'burn-deck'> = ({ world }, { amount }, { forced }) =>
  outcomeIf(world.deck.length >= (forced ? 1 : amount), (context) => burnFromDeck(context, amount));

export const burnGear: EffectRules<'burn-gear'> = (_position, { slot }, { hero }) =>
  outcomeIf(hero.gear[slot] !== null, (context) => upkeep.burnGear(context, hero, [slot]));
