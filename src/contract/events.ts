/** Events as the API shows them, and the ones about the table rather than the game on it. */
import { type Static, Type } from 'typebox';
import { Count, nullable, record, SeatNumber, tagged } from '../domain/engine/schema.js';
import { perRuleset, Time } from './common.js';
import { Game } from './games.js';
import { Stopped } from './problems.js';

export const tableEvents = [
  tagged('game.joined', 'A player or bot takes a seat.', { seat: SeatNumber }),
  tagged('game.left', 'A player gives up a seat.', { seat: SeatNumber }),
  tagged('game.started', 'The last seat has filled.', {}),
  tagged('game.abandoned', 'The host has cancelled the lobby, or no person is left.', {}),
] as const;

export const eventFields = {
  seq: Type.Integer({ minimum: 1, description: 'Counts from 1, with no gaps for any viewer.' }),
  version: Count,
  text: Type.String({ description: 'A plain sentence.' }),
  at: Time,
};

export interface Event {
  seq: number;
  version: number;
  type: string;
  text: string;
  at: string;
  data: object;
}

const Events = Type.Array(perRuleset<Event>('Event'));

export const EventList = record(
  { events: Events, next: nullable(Count, 'The `after` of the next page, if there is one.') },
  { title: 'EventList' },
);
export type EventList = Static<typeof EventList>;

export const ActionResult = record(
  { game: Game, events: Events, stopped: Type.Optional(Stopped) },
  { title: 'ActionResult' },
);
export type ActionResult = Static<typeof ActionResult>;
