/** Card text, generated from a card's effects so that it cannot disagree with them. */
import { counted } from '../../shared/phrases.js';
import type { ActionCard, Effect, Moment, Pack, TileCard } from './schema.js';

const MOMENTS: Record<Moment, string> = {
  'own-round': 'in your own round',
  'any-choice': 'while anyone is choosing an action',
  'before-attack': 'when attacked',
  'before-damage': 'when about to take damage',
  'before-push': 'when pushed',
  'before-swallow': 'when about to be swallowed',
};

/** A few words, for a label. */
function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'prevent-damage':
      return `stop up to ${effect.amount} damage`;
    case 'cancel-push':
      return 'cancel the push';
    case 'divert-ooze':
      return 'send the Ooze to another square beside it, where it stops';
    case 'extra-steps':
      return `gain ${counted(effect.amount, 'free step')}`;
    case 'diagonal-step':
      return 'one of your steps may be diagonal';
    case 'extra-damage':
      return `your next attack deals ${effect.amount} more damage`;
    case 'reach':
      return `attacks reach ${counted(effect.squares, 'square')} for the rest of the round`;
    case 'reroll':
      return 'roll one unspent die again';
    case 'change-die':
      return `an unspent ${effect.from} becomes a ${effect.to}`;
    case 'swap':
      return 'your boggart trades squares with any other';
    case 'teleport':
      return 'your boggart jumps to a free square beside any other';
    case 'gain-goods':
      return `take ${counted(effect.amount, 'goods token')}`;
    case 'damage':
      return `take ${effect.amount} damage`;
    case 'draw-card':
      return 'draw an action card';
    case 'boost':
      return 'one optional step at once';
    case 'bog-down':
      return 'no more steps this round, and one die fewer next turn';
    case 'die':
      return 'the boggart dies';
  }
}

export function effectsText(card: ActionCard | TileCard): string {
  return card.effects.map(effectText).join(', then ') || 'nothing happens';
}

export function momentsText(card: ActionCard): string {
  return card.when.map((moment) => MOMENTS[moment]).join(', or ');
}

function effectSentence(effect: Effect): string {
  switch (effect.kind) {
    case 'prevent-damage':
      return `It stops up to ${effect.amount} damage.`;
    case 'cancel-push':
      return 'The push fails, and neither boggart moves.';
    case 'divert-ooze':
      return 'You send the Ooze to another square beside it, where it stops.';
    case 'extra-steps':
      return `The boggart gains ${counted(effect.amount, 'free step')} for this round.`;
    case 'diagonal-step':
      return "One of the boggart's steps this round may be diagonal.";
    case 'extra-damage':
      return `The boggart's next attack this round deals ${effect.amount} more damage.`;
    case 'reach':
      return `The boggart's attacks reach ${counted(effect.squares, 'square')} for the rest of the round.`;
    case 'reroll':
      return 'You roll one unspent die again.';
    case 'change-die':
      return `An unspent ${effect.from} becomes a ${effect.to}.`;
    case 'swap':
      return 'Your boggart trades squares with any other boggart.';
    case 'teleport':
      return 'Your boggart moves to a free square beside any other boggart.';
    case 'gain-goods':
      return `The boggart takes ${counted(effect.amount, 'goods token')}, if it has room.`;
    case 'damage':
      return `The boggart takes ${effect.amount} damage.`;
    case 'draw-card':
      return "The boggart's gang draws an action card.";
    case 'boost':
      return 'The boggart may take one step at once, without a die.';
    case 'bog-down':
      return 'The boggart takes no more steps this round, and rolls one die fewer next turn.';
    case 'die':
      return 'The boggart dies.';
  }
}

/** What a card does, without when it is played. */
export function effectSentences(card: ActionCard | TileCard): string {
  return card.effects.map(effectSentence).join(' ') || 'Nothing happens.';
}

export function cardText(card: ActionCard | TileCard): string {
  return 'when' in card ? `Play this ${momentsText(card)}. ${effectSentences(card)}` : effectSentences(card);
}

export function withCardText(pack: Pack): Pack {
  return {
    ...pack,
    actionCards: pack.actionCards.map((card) => ({ ...card, text: cardText(card) })),
    tileCards: pack.tileCards.map((card) => ({ ...card, text: cardText(card) })),
  };
}

export const cardView = (card: ActionCard | TileCard) => ({ id: card.id, name: card.name, text: cardText(card) });
