/** Whether a move can be undone, wherever the view alone makes that certain. Otherwise the referee tries the move. */
import type { Action } from '../actions.js';
import type { Effect } from '../pack/effects.js';
import { cellOf } from '../party.js';
import { onlyTurning, wakesBoss } from './building-offers.js';
import { type OfferContext, subjectOf } from './context.js';
import { armedTrapAt } from './stakes.js';
import { abilityFrom, snackEffects } from './turn-offers.js';

/** Effects that ask their chooser a question before they change anything. */
const ASKS_FIRST = new Set<Effect['kind']>([
  'jump',
  'slide',
  'short-slide',
  'join',
  'summon',
  'shift',
  'twist',
  'twist-monster',
  'burn-room',
  'shuffle-room',
  'strike',
]);

/** For a card that is on offer in the player's own turn, so that at least one of its effects works. */
function effectsAreFinal(effects: Effect[]): boolean | undefined {
  const takesFromDeck = (effect: Effect) => 'from' in effect && effect.from === 'deck';
  // `burn-deck` is a price, and a card is on offer only if its prices can be paid.
  if (effects.every(takesFromDeck) || effects[0]?.kind === 'burn-deck') return true;
  const isQuiet = ({ kind }: Effect) => kind === 'boost' || kind === 'heal' || kind === 'loot' || ASKS_FIRST.has(kind);
  return effects.every(isQuiet) && !effects.some(takesFromDeck) ? false : undefined;
}

function isFinalInTurn(context: OfferContext, action: Action): boolean | undefined {
  const hero = subjectOf(context);
  switch (action.type) {
    case 'dungeon.draw':
      return true;
    case 'dungeon.equip':
    case 'dungeon.give':
    case 'dungeon.ask':
      return false;
    case 'dungeon.move':
      return armedTrapAt(context, hero, action.to) !== undefined;
    case 'dungeon.build': {
      if (action.side === null) return undefined;
      const room = onlyTurning(context, action.card, { cell: cellOf(hero), side: action.side });
      return room !== undefined && wakesBoss(context, room);
    }
    case 'dungeon.use':
      return effectsAreFinal(abilityFrom(context, action.source).effects);
    case 'dungeon.snack':
      return effectsAreFinal(snackEffects(context, action.card));
    default:
      return undefined;
  }
}

export function knownFinality(context: OfferContext, action: Action): boolean | undefined {
  const { view, seat } = context;
  if (action.type === 'dungeon.attack') return true;
  if (view.turn?.seat !== seat) return undefined;
  switch (view.pending?.kind) {
    case 'turn':
      return isFinalInTurn(context, action);
    case 'trade':
      // Asking lets the holder answer. Giving does not.
      return view.pending.subject === seat;
    case 'hand-size': {
      const { hand, stats } = subjectOf(context);
      return hand.length > stats.handSize + 1 ? false : undefined;
    }
    default:
      return undefined;
  }
}
