/** The notes on each offer of a prompt. */
import type { OfferNotes, WordedAction } from '../../engine/explainer.js';
import type { SeatContext } from '../../engine/goals.js';
import { withShortLabels } from '../../shared/short-labels.js';
import type { Action } from '../actions.js';
import { cardName } from '../pack/lookup.js';
import type { Dungeon } from '../types.js';
import { textInPlay } from '../view.js';
import { explainBuild, explainTurning } from './building-offers.js';
import { explainContext, type OfferContext, type OfferDraft, subjectOf } from './context.js';
import * as fight from './fight-offers.js';
import { knownFinality } from './finality.js';
import { explainCardPick, explainCellPick, explainSeatPick, explainSidePick } from './pick-offers.js';
import * as turn from './turn-offers.js';

function explainRequest(context: OfferContext, agrees: boolean): OfferDraft {
  const card = context.view.pending?.card ?? '';
  const outcome = agrees ? `goes to ${context.nameOf(subjectOf(context).seat)}'s hand` : 'stays in your hand';
  return {
    shorts: [agrees ? 'Hand it over' : 'Keep it'],
    group: 'Trade',
    detail: `${cardName(context.pack, card)} ${outcome}. ${textInPlay(context, card)}`,
    cards: [card],
  };
}

function explainPass(context: OfferContext): OfferDraft {
  const { kind, roll } = context.view.pending ?? {};
  if (roll) return fight.explainKeptRoll(context, roll);
  switch (kind) {
    case 'assist':
      return fight.explainAssist(context, false);
    case 'trade':
      return explainRequest(context, false);
    case 'incoming-damage':
      return fight.explainUnhealedDamage(context);
    case 'shrine':
      return { shorts: ['Slide on'], group: 'Pass', detail: 'Keep sliding, without using the shrine.' };
    default:
      return { shorts: ['Go on'], group: 'Pass', detail: 'The effect can do nothing now, so it is skipped.' };
  }
}

function explainOffer(context: OfferContext, action: Action): OfferDraft {
  switch (action.type) {
    case 'dungeon.choose':
      return turn.explainChoice(context, action);
    case 'dungeon.turn':
      return explainTurning(context, action);
    case 'dungeon.move':
      return turn.explainMove(context, action);
    case 'dungeon.draw':
      return turn.explainDraw(context);
    case 'dungeon.build':
      return explainBuild(context, action);
    case 'dungeon.equip':
      return turn.explainEquip(context, action);
    case 'dungeon.snack':
      return turn.explainSnack(context, action);
    case 'dungeon.use':
      return turn.explainUse(context, action);
    case 'dungeon.give':
      return turn.explainGive(context, action);
    case 'dungeon.ask':
      return turn.explainAsk(context, action);
    case 'dungeon.attack':
      return fight.explainAttack(context, action);
    case 'dungeon.end':
      return turn.explainEnd(context);
    case 'dungeon.agree':
      return context.view.pending?.kind === 'assist'
        ? fight.explainAssist(context, true)
        : explainRequest(context, true);
    case 'dungeon.pass':
      return explainPass(context);
    case 'dungeon.absorb':
      return fight.explainAbsorb(context, action);
    case 'dungeon.heal':
      return fight.explainHealing(context, action);
    case 'dungeon.pick-card':
      return explainCardPick(context, action);
    case 'dungeon.pick-cell':
      return explainCellPick(context, action);
    case 'dungeon.pick-side':
      return explainSidePick(context, action);
    case 'dungeon.pick-seat':
      return explainSeatPick(context, action);
  }
}

export function offers(given: SeatContext<Dungeon>, worded: WordedAction<Dungeon>[]): OfferNotes[] {
  const context = explainContext(given);
  const drafts = worded.map(({ action }) => {
    // Listed, not spread, as in `withShortLabels`.
    const { shorts, group, detail, cards, warning } = explainOffer(context, action);
    return { shorts, group, detail, cards, warning, final: knownFinality(context, action) };
  });
  return withShortLabels(drafts);
}
