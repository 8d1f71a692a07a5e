/** The API's event schemas, and the `game.*` events that all rulesets share. */
import { type Static, Type } from 'typebox';
import { STAND_INS, type StandIn } from '../domain/engine/autoplay.js';
import { Count, nullable, SeatNumber, strictObject, stringEnum, tagged } from '../domain/engine/schema.js';
import { perRuleset, Time } from './common.js';
import { Game } from './games.js';
import { Stopped } from './problems.js';

export const tableEvents = [
  tagged('game.joined', 'A player or bot takes a seat.', { seat: SeatNumber }),
  tagged('game.left', 'A player leaves a seat.', { seat: SeatNumber }),
  tagged('game.started', 'The last seat is filled, and the game starts.', {}),
  tagged('game.abandoned', 'The host has cancelled the lobby, no human player is left, or the log is full.', {}),
  tagged('game.replaced', "A substitute replaces a seat's holder.", { seat: SeatNumber }),
  tagged('game.message', 'A chat message.', { seat: SeatNumber, text: Type.String() }),
  tagged('game.timed-out', "A seat's time runs out.", { seat: SeatNumber }),
  tagged('game.stood-in', 'A bot starts to play a turn for a human player.', {
    seat: SeatNumber,
    by: stringEnum([...STAND_INS]),
  }),
  tagged('game.returned', 'A player who had timed out is active again.', { seat: SeatNumber }),
  tagged('game.paused', 'Every human player has timed out three times in a row, so the clocks stop.', {}),
  tagged('game.resumed', 'The clocks run again.', {}),
  tagged('game.undone', 'A move is undone.', { seat: SeatNumber, toVersion: Count }),
  tagged('game.rewind-asked', 'A player votes to rewind.', { seat: SeatNumber, toVersion: Count }),
  tagged('game.rewound', 'Every human player has agreed, and the game is rewound.', { toVersion: Count }),
  tagged('game.forked', "The game starts from another game's position.", {
    keptFor: nullable(SeatNumber, 'The seat whose hidden cards were kept. All others were dealt again.'),
  }),
] as const;

export const eventFields = {
  seq: Type.Integer({ minimum: 1, description: 'Counts from 1, with no gaps for any viewer.' }),
  version: Count,
  text: Type.String({ description: 'The event as a plain-text sentence.' }),
  at: Time,
  by: Type.Optional(
    stringEnum([...STAND_INS, 'plan'], {
      description: "Set if a bot made the move for a human player, or the player's plan did.",
    }),
  ),
};

export interface Event {
  seq: number;
  version: number;
  type: string;
  text: string;
  at: string;
  by?: StandIn | 'plan';
  data: object;
}

export const Events = Type.Array(perRuleset<Event>('Event'));

export const EventList = strictObject(
  { events: Events, next: nullable(Count, 'Pass it as `after` to get the next page. Null on the last page.') },
  { title: 'EventList' },
);
export type EventList = Static<typeof EventList>;

export const ActionResult = strictObject(
  { game: Game, events: Events, stopped: Type.Optional(Stopped) },
  { title: 'ActionResult' },
);
export type ActionResult = Static<typeof ActionResult>;
