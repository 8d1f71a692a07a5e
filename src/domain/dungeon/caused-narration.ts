/** The sentence for an event that an effect brought about. Its cause is the subject. */

import { capitalised, counted, listed } from '../shared/phrases.js';
import { sum } from '../shared/ranking.js';
import { causeName } from './causes.js';
import type { Event, EventOf } from './events.js';
import { cardName, foeName, itemName, roomSideOf } from './pack/lookup.js';
import { doorsText } from './rules/wording.js';
import type { Voice } from './types.js';

export const named = ({ pack }: Voice, cards: string[]) => listed(cards.map((card) => cardName(pack, card)));
export const roomName = ({ pack }: Voice, card: string) => roomSideOf(pack, card).name;

export function rollText({ total, toBeat, dice, foeDice }: EventOf<'dungeon.rolled' | 'dungeon.roll-changed'>): string {
  function side(result: number, values: number[]): string {
    const bonus = result - sum(values);
    const added = bonus === 0 ? '' : `, ${bonus < 0 ? 'minus' : 'plus'} ${Math.abs(bonus)}`;
    return values.length > 0
      ? `${result} (${values.length > 1 ? 'dice' : 'die'} ${listed(values.map(String))}${added})`
      : `${result}`;
  }
  return `${side(total, dice)} against ${side(toBeat, foeDice)}${total === toBeat ? ', and a tie loses' : ''}`;
}

function movement({ seat, cell, card, how }: EventOf<'dungeon.moved'>, voice: Voice): string {
  const [name, room] = [voice.nameOf(seat), `the ${roomName(voice, card)} at ${cell}`];
  if (how === 'jump' || how === 'slide') return `makes ${name} ${how} into ${room}`;
  return `${how === 'magic' ? 'whisks' : 'puts'} ${name} into ${room}`;
}

function burning({ cards, from, seat, cell }: EventOf<'dungeon.burned'>, voice: Voice): string {
  const owner = seat === null ? 'the' : `${voice.nameOf(seat)}'s`;
  switch (from) {
    case 'hand':
      return `burns ${named(voice, cards)} from ${owner} hand`;
    case 'deck':
      return `burns ${counted(cards.length, 'card')} from the deck: ${named(voice, cards)}`;
    case 'map':
      return `burns the ${roomName(voice, cards.at(-1) ?? '')} at ${cell}${cards.length > 1 ? ', with all beneath it' : ''}`;
    case 'no-door':
      return `turns up the ${named(voice, cards)}, which finds no open door and is burned`;
    default:
      return `burns ${owner} ${listed(cards.map((card) => itemName(voice.pack, card)))}`;
  }
}

function healing({ seat, cancelled, health, armor }: EventOf<'dungeon.healed'>, { nameOf }: Voice): string {
  const name = nameOf(seat);
  const parts = [
    cancelled > 0 && `cancels ${cancelled} of the damage to ${name}`,
    health > 0 && `heals ${name} by ${health}`,
    armor > 0 && `mends ${name}'s armor by ${armor}`,
  ];
  return listed(parts.filter((part) => part !== false));
}

function looting({ seat, cards, from, foe }: EventOf<'dungeon.took'>, voice: Voice): string {
  const pile = from === 'burn' ? 'burn pile' : 'deck';
  return `lets ${voice.nameOf(seat)} loot ${named(voice, cards)} from the ${foe ? foeName(voice.pack, foe) : pile}`;
}

function predicateOf(event: Event, voice: Voice): string | undefined {
  const { pack, nameOf } = voice;
  switch (event.type) {
    case 'dungeon.moved':
      return movement(event, voice);
    case 'dungeon.took':
      return looting(event, voice);
    case 'dungeon.building':
      return `turns up ${named(voice, [event.card])} for ${nameOf(event.seat)} to place`;
    case 'dungeon.built':
      return `builds the ${roomName(voice, event.card)} at ${event.cell}, with ${doorsText(event.doors)}`;
    case 'dungeon.room-turned':
      return `twists the ${roomName(voice, event.card)} at ${event.cell} to have ${doorsText(event.doors)}`;
    case 'dungeon.shifted': {
      const covering = event.covered ? `, covering the ${roomName(voice, event.covered)}` : '';
      return `shifts the ${roomName(voice, event.card)} from ${event.from} to ${event.to}${covering}`;
    }
    case 'dungeon.monster-placed':
      return `brings out the ${named(voice, [event.card])} at ${event.cell}, facing ${event.facing}, with ${counted(event.loot, 'card')} of loot`;
    case 'dungeon.monster-turned':
      return `twists the ${named(voice, [event.card])} to face ${event.facing}`;
    case 'dungeon.monster-looted': {
      const { card, seat = null, foe, causedBy } = event;
      const taken =
        card !== null && seat !== null ? `${nameOf(seat)}'s ${named(voice, [card])}` : "the deck's top card";
      return `adds ${taken} to ${causedBy?.id === foe ? 'its' : `the ${foeName(pack, foe)}'s`} loot`;
    }
    case 'dungeon.boosted':
      return `gives ${nameOf(event.seat)} +${event.amount} ${event.stat} this turn`;
    case 'dungeon.halted':
      return `halts ${nameOf(event.seat)}`;
    case 'dungeon.burned':
      return burning(event, voice);
    case 'dungeon.shuffled': {
      const { seat = null, cell, cards } = event;
      const what = seat === null ? `the room at ${cell}` : `${nameOf(seat)}'s hand`;
      return `shuffles ${what} into the deck: ${named(voice, cards)}`;
    }
    case 'dungeon.roll-changed':
      return `makes the roll ${rollText(event)}`;
    case 'dungeon.foe-damaged': {
      const left = event.health > 0 ? `, which has ${event.health} health left` : '';
      return `deals ${event.amount} damage to the ${foeName(pack, event.foe)}${left}`;
    }
    case 'dungeon.foe-healed':
      return `heals ${event.causedBy?.id === event.foe ? 'it' : `the ${foeName(pack, event.foe)}`} by ${event.amount}, to ${event.health} health`;
    case 'dungeon.hit':
      return `hits ${nameOf(event.seat)} for ${event.amount} damage`;
    case 'dungeon.healed':
      return healing(event, voice);
    default:
      return undefined;
  }
}

/** Nothing if the event names no cause. */
export function causedText(event: Event, voice: Voice): string | undefined {
  const cause = 'causedBy' in event ? event.causedBy : undefined;
  const predicate = cause && predicateOf(event, voice);
  return predicate && `${capitalised(causeName(voice.pack, cause))} ${predicate}.`;
}
