/** The clause for each effect and passive ability, from which card text, labels and prompts are built. */
import { counted } from '../../shared/phrases.js';
import { BURN_PILE_REACH, type Effect, type Passive } from './effects.js';

/** The words for the adventurer that an effect applies to. */
interface Subject {
  your: string;
  yours: string;
  youAre: string;
}

const READER: Subject = { your: 'your', yours: 'yours', youAre: 'you are' };
const thirdPerson = (name: string): Subject => ({ your: `${name}'s`, yours: `${name}'s`, youAre: `${name} is` });

const away = (way: 'chosen' | 'away') => (way === 'away' ? ' away' : '');
const roomWithin = (reach: 'here' | 'near', { your }: Subject) =>
  reach === 'here' ? `${your} room` : `${your} room or one beside it`;

function lootedFrom(from: 'deck' | 'burn' | 'monster', { youAre }: Subject): string {
  if (from === 'deck') return "the deck's top card";
  if (from === 'burn') return `one of the burn pile's top ${BURN_PILE_REACH} cards`;
  return `a card from a monster whose area ${youAre} in`;
}

function effectText(effect: Effect, subject: Subject): string {
  const { your, yours, youAre } = subject;
  switch (effect.kind) {
    case 'heal':
      return `heal ${effect.amount}${{ self: '', room: ` on everyone in ${your} room`, party: ' on everyone' }[effect.who]}`;
    case 'damage':
      return `take ${effect.amount} damage`;
    case 'halt':
      return 'halt';
    case 'boost':
      return `gain +${effect.amount} ${effect.stat} this turn`;
    case 'jump':
      return `jump ${counted(effect.distance, 'cell')}${away(effect.way)}`;
    case 'slide':
      return `slide${away(effect.way)}`;
    case 'short-slide':
      return `slide up to ${counted(effect.distance, 'room')}${away(effect.way)}`;
    case 'join':
      return "go to another adventurer's room";
    case 'summon':
      return `bring another adventurer to ${your} room`;
    case 'build':
      return `build the ${effect.from === 'deck' ? "deck's top card" : "burn pile's top room"}`;
    case 'shift':
      return `shift ${roomWithin(effect.reach, subject)}${away(effect.way)}`;
    case 'twist':
      return `twist ${roomWithin(effect.reach, subject)}`;
    case 'twist-monster':
      return `twist a monster whose area ${youAre} in`;
    case 'burn-room':
      return `burn a room beside ${yours}`;
    case 'shuffle-room':
      return `shuffle an empty room beside ${yours} into the deck`;
    case 'loot':
      return `loot ${lootedFrom(effect.from, subject)}`;
    case 'shuffle-hand':
      return `shuffle ${your} hand into the deck and loot as many cards`;
    case 'burn-card':
      return `burn a card from ${your} hand`;
    case 'burn-deck':
      return `burn ${counted(effect.amount, 'card')} from the deck`;
    case 'burn-gear':
      return `burn ${your} ${effect.slot}`;
    case 'strike':
      return `deal ${effect.amount} damage to a monster or boss whose area ${youAre} in`;
    case 'monster-heal':
      return `it heals ${effect.amount}`;
    case 'monster-loot':
      return `it loots ${effect.from === 'deck' ? "the deck's top card" : `a card from ${your} hand`}`;
    case 'add-to-roll':
      return `add ${effect.amount} to ${your} roll`;
    case 'set-die':
      return `turn ${your} rolled die to ${effect.to}`;
    case 'reroll':
      return `reroll ${effect.whose === 'own' ? `${your} die` : "the foe's highest die"}`;
  }
}

/** The effects in order, addressed to the reader, or about the adventurer called `name`. */
export function effectsText(effects: Effect[], name?: string): string {
  const subject = name === undefined ? READER : thirdPerson(name);
  return effects.map((effect) => effectText(effect, subject)).join(', then ') || 'nothing happens';
}

export function passiveText(passive: Passive): string {
  switch (passive.kind) {
    case 'regenerate':
      return `it heals ${passive.amount} as each round begins`;
    case 'resist':
      return `it takes ${passive.amount} less damage from each hit, but at least 1`;
    case 'extra-dice':
      return `it rolls ${counted(passive.amount, 'extra die', 'extra dice')}`;
    case 'no-assist':
      return 'nobody can assist against it';
    case 'immune-to-cards':
      return 'only a won roll can damage it';
  }
}
