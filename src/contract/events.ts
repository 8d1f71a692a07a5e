/** Events as the API shows them, and the ones about the table rather than the game on it. */
import { type Static, Type } from 'typebox';
import { STAND_INS, type StandIn } from '../domain/engine/autoplay.js';
import { Count, nullable, SeatNumber, strictObject, stringEnum, tagged } from '../domain/engine/schema.js';
import { perRuleset, Time } from './common.js';
import { Game } from './games.js';
import { Stopped } from './problems.js';

export const tableEvents = [
  tagged('game.joined', 'A player or bot takes a seat.', { seat: SeatNumber }),
  tagged('game.left', 'A player gives up a seat.', { seat: SeatNumber }),
  tagged('game.started', 'The last seat has filled.', {}),
  tagged('game.abandoned', 'The host has cancelled the lobby, or no person is left.', {}),
  tagged('game.replaced', "A seat's holder makes way for a substitute.", { seat: SeatNumber }),
  tagged('game.message', 'Table talk.', { seat: SeatNumber, text: Type.String() }),
  tagged('game.timed-out', "A seat's time runs out.", { seat: SeatNumber }),
  tagged('game.stood-in', 'A bot starts to play a go for a person.', {
    seat: SeatNumber,
    by: stringEnum([...STAND_INS]),
  }),
  tagged('game.returned', 'A person who had timed out is back.', { seat: SeatNumber }),
  tagged('game.paused', 'Every person has timed out three times running.', {}),
  tagged('game.resumed', 'The clocks run again.', {}),
  tagged('game.undone', 'A move is taken back.', { seat: SeatNumber, toVersion: Count }),
  tagged('game.rewind-asked', 'A person votes to go back.', { seat: SeatNumber, toVersion: Count }),
  tagged('game.rewound', 'Everyone has agreed to go back.', { toVersion: Count }),
  tagged('game.forked', "The game begins at another game's position.", {
    keptFor: nullable(SeatNumber, 'The seat whose secrets were not dealt anew.'),
  }),
] as const;

export const eventFields = {
  seq: Type.Integer({ minimum: 1, description: 'Counts from 1, with no gaps for any viewer.' }),
  version: Count,
  text: Type.String({ description: 'A plain sentence.' }),
  at: Time,
  by: Type.Optional(stringEnum([...STAND_INS], { description: 'Set if a bot made the move for a person.' })),
};

export interface Event {
  seq: number;
  version: number;
  type: string;
  text: string;
  at: string;
  by?: StandIn;
  data: object;
}

export const Events = Type.Array(perRuleset<Event>('Event'));

export const EventList = strictObject(
  { events: Events, next: nullable(Count, 'The `after` of the next page, if there is one.') },
  { title: 'EventList' },
);
export type EventList = Static<typeof EventList>;

export const ActionResult = strictObject(
  { game: Game, events: Events, stopped: Type.Optional(Stopped) },
  { title: 'ActionResult' },
);
export type ActionResult = Static<typeof ActionResult>;
