/**
 * The sentence for each event. Hands are public (D5), so every viewer gets the same one. An event that names its cause
 * is told by `caused-narration.ts` instead.
 */

import type { EventRules, EventTable } from '../engine/ruleset.js';
import { byId } from '../shared/deck.js';
import { counted, listed } from '../shared/phrases.js';
import { causedText, named, rollText, roomName } from './caused-narration.js';
import type { Event, EventOf } from './events.js';
import { foeName, itemName } from './pack/lookup.js';
import { roundLimitWarning } from './round-limit.js';
import { doorsText } from './rules/wording.js';
import { KNOCK_OUT_BURN } from './rules/wounds.js';
import type { Dungeon, Voice } from './types.js';

function publicEvent<Narrated extends Event>(
  text: (event: Narrated, voice: Voice) => string,
): EventRules<Dungeon, Narrated> {
  return { seenBy: 'everyone', text: (event, voice) => causedText(event, voice) ?? text(event, voice) };
}

const MOVES = {
  walk: 'walks into',
  jump: 'jumps into',
  slide: 'slides into',
  magic: 'is whisked into',
  covered: 'is now in',
};
const SOURCES = {
  line: ['starts with', ''],
  draw: ['draws', ''],
  deck: ['loots', ' from the deck'],
  burn: ['loots', ' from the burn pile'],
  monster: ['steals', ''],
  spoils: ['gets', ''],
};
const REFUSALS = {
  assist: 'stays out of the fight',
  snack: 'plays no snack',
  trade: 'keeps the card',
  shrine: 'slides past the shrine',
  'roll-change': 'keeps the roll',
};

const RELEASES = { deck: 'comes off the deck and ', hand: 'is let loose and ' };
const RECOVERIES = { ability: '', regeneration: 'regenerates, so it ', 'not-attacked': 'was not attacked, so it ' };

function burnText({ cards, from, seat, cell }: EventOf<'dungeon.burned'>, voice: Voice): string {
  const owner = seat === null ? '' : voice.nameOf(seat);
  const items = listed(cards.map((card) => itemName(voice.pack, card)));
  switch (from) {
    case 'hand':
      return `${owner} burns ${named(voice, cards)}.`;
    case 'gear':
      return `${owner} loses the ${items} to the burn pile.`;
    case 'broken':
      return `${owner}'s armor breaks: ${items}.`;
    case 'deck':
      return `The deck burns: ${named(voice, cards)}.`;
    case 'map':
      return `The ${roomName(voice, cards.at(-1) ?? '')} at ${cell} burns${cards.length > 1 ? ', with all beneath it' : ''}.`;
    case 'no-door':
      return `The ${items} finds no open door, and is burned.`;
  }
}

function healText({ seat, cancelled, health, armor }: EventOf<'dungeon.healed'>, { nameOf }: Voice): string {
  const parts = [
    cancelled && `shrugs off ${cancelled} damage`,
    health && `heals ${health}`,
    armor && `mends ${armor} armor`,
  ];
  return `${nameOf(seat)} ${listed(parts.filter((part) => typeof part === 'string'))}.`;
}

function resultText({ ending, boss, round }: EventOf<'dungeon.finished'>, { pack }: Voice): string {
  const name = foeName(pack, boss);
  if (ending === 'won') return `The party beats the ${name} in round ${round}, and escapes!`;
  const why = {
    fallen: 'The last adventurer has fallen',
    idle: 'The party has stood still too long',
    time: 'Time has run out',
  };
  return `${why[ending]}: the ${name} wins.`;
}

export const narration: EventTable<Dungeon> = {
  'dungeon.chosen': publicEvent(
    ({ seat, adventurer }, { pack, nameOf }) => `${nameOf(seat)} is the ${byId(pack.adventurers, adventurer).name}.`,
  ),
  'dungeon.arrived': publicEvent(
    ({ seat, cell, card }, voice) => `${voice.nameOf(seat)} wakes in the ${roomName(voice, card)} at ${cell}.`,
  ),
  'dungeon.first-rolled': publicEvent(({ seat, die }, { nameOf }) => `${nameOf(seat)} rolls ${die} to go first.`),
  'dungeon.round-began': publicEvent(({ round }) => `Round ${round} begins.`),
  'dungeon.round-limit-near': publicEvent(({ roundsLeft, roundLimit }) => roundLimitWarning(roundsLeft, roundLimit)),
  'dungeon.turn-began': publicEvent(({ seat }, { nameOf }) => `It is ${nameOf(seat)}'s turn.`),
  'dungeon.turn-ended': publicEvent(({ seat }, { nameOf }) => `${nameOf(seat)} ends the turn.`),
  'dungeon.moved': publicEvent(
    ({ seat, cell, card, how }, voice) =>
      `${voice.nameOf(seat)} ${MOVES[how]} the ${roomName(voice, card)} at ${cell}.`,
  ),
  'dungeon.took': publicEvent(({ seat, cards, from }, voice) => {
    const [verb, source] = SOURCES[from];
    return `${voice.nameOf(seat)} ${verb} ${named(voice, cards)}${source}.`;
  }),
  'dungeon.building': publicEvent(
    ({ seat, card }, voice) => `${voice.nameOf(seat)} is placing ${named(voice, [card])}.`,
  ),
  'dungeon.built': publicEvent(
    ({ seat, card, cell, doors }, voice) =>
      `${voice.nameOf(seat)} builds the ${roomName(voice, card)} at ${cell}, with ${doorsText(doors)}.`,
  ),
  'dungeon.room-turned': publicEvent(
    ({ card, cell, doors }, voice) => `The ${roomName(voice, card)} at ${cell} now has ${doorsText(doors)}.`,
  ),
  'dungeon.shifted': publicEvent(
    ({ card, from, to, covered }, voice) =>
      `The ${roomName(voice, card)} shifts from ${from} to ${to}${covered ? `, covering the ${roomName(voice, covered)}` : ''}.`,
  ),
  'dungeon.monster-placed': publicEvent(
    ({ card, cell, facing, loot, source }, voice) =>
      `The ${named(voice, [card])} ${source ? RELEASES[source] : ''}appears at ${cell}, facing ${facing}, with ${counted(loot, 'card')} of loot.`,
  ),
  'dungeon.monster-turned': publicEvent(
    ({ card, facing }, voice) => `The ${named(voice, [card])} is spun to face ${facing}.`,
  ),
  'dungeon.monster-looted': publicEvent(
    ({ foe, card }, voice) =>
      `The ${foeName(voice.pack, foe)} snatches ${card ? named(voice, [card]) : 'a card from the deck'}.`,
  ),
  'dungeon.equipped': publicEvent(
    ({ seat, card }, { pack, nameOf }) => `${nameOf(seat)} equips ${itemName(pack, card)}.`,
  ),
  'dungeon.upgrade-changed': publicEvent(
    ({ seat, card, upgraded }, { pack, nameOf }) =>
      `${nameOf(seat)}'s ${itemName(pack, card)} ${upgraded ? 'is upgraded' : 'loses its upgrade'}.`,
  ),
  'dungeon.snacked': publicEvent(({ seat, card, on }, { pack, nameOf }) =>
    seat === on
      ? `${nameOf(seat)} snacks on ${itemName(pack, card)}.`
      : `${nameOf(seat)} tosses ${itemName(pack, card)} to ${nameOf(on)}.`,
  ),
  'dungeon.ability-used': publicEvent(({ seat, name }, { nameOf }) => `${nameOf(seat)} uses ${name}.`),
  'dungeon.boosted': publicEvent(
    ({ seat, stat, amount }, { nameOf }) => `${nameOf(seat)} has +${amount} ${stat} this turn.`,
  ),
  'dungeon.halted': publicEvent(({ seat }, { nameOf }) => `${nameOf(seat)} is halted.`),
  'dungeon.burned': publicEvent(burnText),
  'dungeon.shuffled': publicEvent(
    ({ cards, cell }, voice) => `Shuffled into the deck${cell ? ` from ${cell}` : ''}: ${named(voice, cards)}.`,
  ),
  'dungeon.trade-began': publicEvent(
    ({ seat, partner, giving }, { nameOf }) =>
      `${nameOf(seat)} ${giving ? 'has something for' : 'wants something from'} ${nameOf(partner)}.`,
  ),
  'dungeon.card-asked': publicEvent(
    ({ seat, partner, card }, voice) =>
      `${voice.nameOf(seat)} asks ${voice.nameOf(partner)} for ${named(voice, [card])}.`,
  ),
  'dungeon.traded': publicEvent(
    ({ from, to, card }, voice) => `${voice.nameOf(from)} hands ${named(voice, [card])} to ${voice.nameOf(to)}.`,
  ),
  'dungeon.declined': publicEvent(({ seat, what }, { nameOf }) => `${nameOf(seat)} ${REFUSALS[what]}.`),
  'dungeon.attacked': publicEvent(
    ({ seat, foe }, { pack, nameOf }) => `${nameOf(seat)} attacks the ${foeName(pack, foe)}.`,
  ),
  'dungeon.assisted': publicEvent(({ seat }, { nameOf }) => `${nameOf(seat)} joins the fight.`),
  'dungeon.rolled': publicEvent((event, voice) => {
    const trap = event.foeDice.length === 0 ? `springs the ${roomName(voice, event.against)} and ` : '';
    return `${voice.nameOf(event.seat)} ${trap}rolls ${rollText(event)}.`;
  }),
  'dungeon.roll-changed': publicEvent((event) => `The roll is now ${rollText(event)}.`),
  'dungeon.roll-settled': publicEvent(({ seat, against, trap, won }, voice) => {
    if (trap) return `${voice.nameOf(seat)} ${won ? 'beats' : 'is caught by'} the ${roomName(voice, against)}.`;
    return won ? `${voice.nameOf(seat)} wins the roll.` : `The ${foeName(voice.pack, against)} wins the roll.`;
  }),
  'dungeon.foe-damaged': publicEvent(
    ({ foe, amount, health }, { pack }) =>
      `The ${foeName(pack, foe)} takes ${amount} damage${health > 0 ? ` and has ${health} health left` : ''}.`,
  ),
  'dungeon.foe-healed': publicEvent(
    ({ foe, amount, health, cause = 'ability' }, { pack }) =>
      `The ${foeName(pack, foe)} ${RECOVERIES[cause]}heals ${amount} and has ${health} health.`,
  ),
  'dungeon.monster-defeated': publicEvent(
    ({ card, cell, loot }, voice) =>
      `The ${named(voice, [card])} falls, opening ${cell}${loot.length > 0 ? ` and dropping ${named(voice, loot)}` : ''}.`,
  ),
  'dungeon.hit': publicEvent(({ seat, amount }, { nameOf }) => `${nameOf(seat)} is hit for ${amount}.`),
  'dungeon.wounded': publicEvent(({ seat, on, amount, left }, { nameOf }) =>
    on === 'armor'
      ? `${nameOf(seat)}'s armor takes ${amount} and has ${left} left.`
      : `${nameOf(seat)} is down to ${left} health.`,
  ),
  'dungeon.healed': publicEvent(healText),
  'dungeon.knocked-out': publicEvent(
    ({ seat, forGood }, { nameOf }) =>
      `${nameOf(seat)} is knocked out${forGood ? ', and with the deck empty is out of the game' : `, and gets up fully healed, at the cost of all equipment and ${KNOCK_OUT_BURN} cards of the deck`}.`,
  ),
  'dungeon.boss-woke': publicEvent(
    ({ boss, cause }, { pack }) =>
      `${cause === 'gate' ? 'A way to a gate is open' : 'The deck is empty'}: the ${foeName(pack, boss)} wakes!`,
  ),
  'dungeon.finished': publicEvent(resultText),
};
