/** For each event: whose doing it was, how much it matters, its dice and where it happened. */

import type { DiceRoll, EventNotes, Weight } from '../../engine/explainer.js';
import type { Seat } from '../../engine/ruleset.js';
import { listed } from '../../shared/phrases.js';
import type { Event, EventOf } from '../events.js';
import type { Cause } from '../field-schemas.js';
import { CENTRE } from '../grid.js';
import { foeName } from '../pack/lookup.js';
import type { Voice } from '../types.js';

const WEIGHT_OF: Record<Event['type'], Weight> = {
  'dungeon.chosen': 'normal',
  'dungeon.arrived': 'normal',
  'dungeon.first-rolled': 'minor',
  'dungeon.round-began': 'minor',
  'dungeon.round-limit-near': 'major',
  'dungeon.turn-began': 'minor',
  'dungeon.turn-ended': 'minor',
  'dungeon.moved': 'normal',
  'dungeon.took': 'normal',
  'dungeon.building': 'minor',
  'dungeon.built': 'normal',
  'dungeon.room-turned': 'normal',
  'dungeon.shifted': 'normal',
  'dungeon.monster-placed': 'major',
  'dungeon.monster-turned': 'normal',
  'dungeon.monster-looted': 'major',
  'dungeon.equipped': 'normal',
  'dungeon.upgrade-changed': 'normal',
  'dungeon.snacked': 'normal',
  'dungeon.ability-used': 'normal',
  'dungeon.boosted': 'normal',
  'dungeon.halted': 'normal',
  'dungeon.burned': 'normal',
  'dungeon.shuffled': 'normal',
  'dungeon.trade-began': 'minor',
  'dungeon.card-asked': 'minor',
  'dungeon.traded': 'normal',
  'dungeon.declined': 'minor',
  'dungeon.attacked': 'normal',
  'dungeon.assisted': 'minor',
  'dungeon.rolled': 'normal',
  'dungeon.roll-changed': 'normal',
  'dungeon.roll-settled': 'normal',
  'dungeon.foe-damaged': 'major',
  'dungeon.foe-healed': 'normal',
  'dungeon.monster-defeated': 'major',
  'dungeon.hit': 'major',
  'dungeon.wounded': 'normal',
  'dungeon.healed': 'normal',
  'dungeon.knocked-out': 'major',
  'dungeon.boss-woke': 'major',
  'dungeon.finished': 'major',
};

function weightOf(event: Event): Weight {
  const isLoot = event.type === 'dungeon.took' && ['spoils', 'monster'].includes(event.from);
  const isLoss = event.type === 'dungeon.burned' && ['map', 'broken'].includes(event.from);
  if (event.type === 'dungeon.shuffled' && event.from === 'line') return 'minor';
  return isLoot || isLoss ? 'major' : WEIGHT_OF[event.type];
}

/** What the game or a foe does, whoever's move set it off. */
const BY_THE_GAME = new Set<Event['type']>([
  'dungeon.round-began',
  'dungeon.round-limit-near',
  'dungeon.monster-looted',
  'dungeon.foe-healed',
  'dungeon.hit',
  'dungeon.wounded',
  'dungeon.knocked-out',
  'dungeon.boss-woke',
  'dungeon.finished',
]);

const PLAYERS_CAUSES: Cause['kind'][] = ['talent', 'item', 'room'];

function seatOf(event: Event, mover: Seat | null): Seat | null {
  const cause = 'causedBy' in event ? event.causedBy : undefined;
  if (BY_THE_GAME.has(event.type) || (cause && !PLAYERS_CAUSES.includes(cause.kind))) return null;
  if (event.type === 'dungeon.traded') return event.from;
  return ('seat' in event ? event.seat : undefined) ?? mover;
}

function diceOf(event: EventOf<'dungeon.rolled' | 'dungeon.roll-changed'>, { pack, nameOf }: Voice): DiceRoll[] {
  const { dice, total, foeDice, toBeat, against, rollers = 'seat' in event ? [event.seat] : [] } = event;
  const party = listed(rollers.map(nameOf)) || 'The party';
  const own = { faces: dice.map(String), total };
  if (foeDice.length === 0) return [{ label: `${party} (target ${toBeat + 1})`, ...own }];
  const foe = against === undefined ? 'The foe' : foeName(pack, against);
  return [
    { label: party, ...own },
    { label: foe, faces: foeDice.map(String), total: toBeat },
  ];
}

function spotsOf(event: Event): string[] {
  if (event.type === 'dungeon.moved') return [event.from, event.cell];
  if (event.type === 'dungeon.shifted') return [event.from, event.to];
  if (event.type === 'dungeon.boss-woke') return [CENTRE];
  return 'cell' in event && event.cell ? [event.cell] : [];
}

export function eventNotes(event: Event, voice: Voice, mover: Seat | null): EventNotes {
  const notes: EventNotes = { seat: seatOf(event, mover), weight: weightOf(event) };
  const spots = spotsOf(event);
  if (spots.length > 0) notes.spots = spots;
  if (event.type === 'dungeon.rolled' || event.type === 'dungeon.roll-changed') notes.dice = diceOf(event, voice);
  if (event.type === 'dungeon.first-rolled')
    notes.dice = [{ label: voice.nameOf(event.seat), faces: [`${event.die}`] }];
  if (event.type === 'dungeon.turn-began')
    notes.startsTurn = `${event.round ? `Round ${event.round}: ` : ''}${voice.nameOf(event.seat)}'s turn`;
  return notes;
}
