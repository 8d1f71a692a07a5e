/** What a client needs to lay out and animate each event: whose it is, how much it matters, its dice and its squares. */
import type { DiceRoll, EventNotes, Weight } from '../../engine/explainer.js';
import type { Seat } from '../../engine/ruleset.js';
import { type Event, OPENING_EFFECTS } from '../events.js';
import { figureName, OOZE, partsOf } from '../names.js';
import { starsOf } from '../rules/dice.js';
import type { Square } from '../sewer.js';
import type { Voice } from '../types.js';

const WEIGHTS: Record<Event['type'], Weight> = {
  'escape.tile-laid': 'normal',
  'escape.figures-placed': 'normal',
  'escape.cards-drawn': 'normal',
  'escape.reshuffled': 'minor',
  'escape.initiative-rolled': 'minor',
  'escape.initiative-won': 'normal',
  'escape.turn-began': 'minor',
  'escape.rolled': 'normal',
  'escape.die-changed': 'normal',
  'escape.round-ended': 'minor',
  'escape.moved': 'minor',
  'escape.stayed': 'minor',
  'escape.edge-reached': 'minor',
  'escape.shield-taken': 'minor',
  'escape.push-began': 'minor',
  'escape.push-aimed': 'minor',
  'escape.pushed': 'normal',
  'escape.wasted': 'normal',
  'escape.attacked': 'normal',
  'escape.blocked': 'normal',
  'escape.wounded': 'major',
  'escape.bogged-down': 'normal',
  'escape.died': 'major',
  'escape.goods-taken': 'normal',
  'escape.rubble-searched': 'normal',
  'escape.card-played': 'normal',
  'escape.effect-applied': 'normal',
  'escape.swapped': 'normal',
  'escape.teleported': 'normal',
  'escape.escaped': 'major',
  'escape.prey-rolled': 'minor',
  'escape.prey-chosen': 'minor',
  'escape.ooze-moved': 'normal',
  'escape.ooze-ate': 'normal',
  'escape.ooze-lunged': 'normal',
  'escape.ooze-decoyed': 'major',
  'escape.ooze-offered': 'normal',
  'escape.finished': 'major',
};

function weightOf(event: Event): Weight {
  if (event.type === 'escape.tile-laid' && event.seat === null) return 'minor';
  if (event.type === 'escape.goods-taken' && event.count === 0) return 'minor';
  if (event.type === 'escape.wounded' && event.damage === 0 && !event.attacker) return 'normal';
  if (event.type === 'escape.ooze-moved' && event.oozeSeat !== undefined) return 'minor';
  if (event.type === 'escape.effect-applied' && OPENING_EFFECTS.some((kind) => kind === event.effect)) return 'minor';
  if (event.type === 'escape.ooze-offered' && event.taken) return 'major';
  return WEIGHTS[event.type];
}

function seatOf(event: Event, { pack }: Voice, mover: Seat | null): Seat | null {
  const ownerOf = (figure: string | null | undefined) =>
    figure && figure !== OOZE ? partsOf(pack, figure).seat : null;
  if ('oozeSeat' in event) return event.oozeSeat ?? null;
  switch (event.type) {
    case 'escape.wounded':
    case 'escape.died':
      return ownerOf(event.attacker);
    case 'escape.round-ended':
    case 'escape.ooze-decoyed':
      return mover;
    case 'escape.prey-rolled':
    case 'escape.prey-chosen':
    case 'escape.ooze-lunged':
      return null;
    default:
      if ('seat' in event) return event.seat;
      if ('figure' in event) return ownerOf(event.figure);
      return 'boggart' in event ? ownerOf(event.boggart) : null;
  }
}

function diceOf(event: Event, { pack, nameOf }: Voice): DiceRoll | undefined {
  const roller = (figure: string) => (figure === OOZE ? 'The Ooze' : figureName(pack, nameOf, figure));
  switch (event.type) {
    case 'escape.initiative-rolled':
      return { label: `${nameOf(event.seat)}, for initiative`, faces: event.dice, total: starsOf(event.dice) };
    case 'escape.rolled':
      return { label: roller(event.figure), faces: event.dice };
    case 'escape.die-changed':
      return event.rolled
        ? { label: `${roller(event.figure)}, rerolling a ${event.from}`, faces: [event.to] }
        : undefined;
    case 'escape.prey-rolled':
      return { label: `The Ooze, for ${roller(event.boggart)}`, faces: [event.die] };
    default:
      return undefined;
  }
}

/** An event of an early revision may lack some of its squares. */
function squaresOf(event: Event): (Square | undefined)[] {
  switch (event.type) {
    case 'escape.ooze-moved':
      return [event.from, ...event.path];
    case 'escape.die-changed':
      return [];
    case 'escape.moved':
    case 'escape.pushed':
    case 'escape.swapped':
    case 'escape.teleported':
      return [event.from, event.to];
    default:
      // What is only aimed at a square gives that square alone, so that it is not drawn as a movement.
      if ('to' in event) return [event.to];
      return 'square' in event ? [event.square] : [];
  }
}

export function eventNotes(event: Event, voice: Voice, mover: Seat | null): EventNotes {
  const notes: EventNotes = { seat: seatOf(event, voice, mover), weight: weightOf(event) };
  const roll = diceOf(event, voice);
  const spots = squaresOf(event).filter((square) => square !== undefined);
  if (roll) notes.dice = [roll];
  if (spots.length > 0) notes.spots = spots;
  if (event.type === 'escape.turn-began') notes.startsTurn = `Turn ${event.turn}`;
  return notes;
}
