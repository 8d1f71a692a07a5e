/** The API's event schemas, and the `game.*` events that all rulesets share. */
import { type Static, Type } from 'typebox';
import { STAND_INS, type StandIn } from '../domain/engine/autoplay.js';
import { type EventNotes, WEIGHTS } from '../domain/engine/explainer.js';
import { Count, nullable, SeatNumber, strictObject, stringEnum, tagged } from '../domain/engine/schema.js';
import { perRuleset, Time, wholeNumber } from './common.js';
import { Game } from './games.js';
import { Stopped } from './problems.js';

const seat = { ...SeatNumber, description: 'The seat of the player that it is about.' };
const toVersion = (description: string) => Type.Integer({ minimum: 0, description });

const text = Type.String({ description: 'As it was typed.' });
const vote = { seat, target: { ...SeatNumber, description: 'The seat of the player who would be replaced.' } };

/** What a host can change. */
export const SETTINGS = ['name', 'visibility', 'clock'] as const;

/** Why events that a client has already read may have changed. */
export const REDACTIONS = ['message-removed', 'player-renamed', 'player-removed'] as const;

export const tableEvents = [
  tagged('game.joined', 'A player or bot takes a seat.', { seat }),
  tagged('game.left', 'A player leaves a seat.', { seat }),
  tagged('game.moved', 'In the lobby, a player gives up a seat for another. `game.joined` follows.', { seat }),
  tagged('game.removed', 'A player is removed: by the host in the lobby, or later by the other players.', {
    seat,
    wasHost: Type.Optional(Type.Literal(true, { description: 'Set if it was the host. A voter now is.' })),
    hadLeft: Type.Optional(Type.Literal(true, { description: 'Set if it had given up the seat already.' })),
  }),
  tagged('game.seat-opened', 'A kept seat is declined, or the host stops keeping it.', {}),
  tagged('game.changed', "The host or the server's operator changes the game's settings.", {
    settings: Type.Array(stringEnum([...SETTINGS]), { description: 'Which ones. The game has their new values.' }),
  }),
  tagged('game.started', 'The game starts.', {}),
  tagged('game.expiring', 'An idle lobby will be closed in three days, unless something happens in it.', {}),
  tagged('game.expired', 'An idle lobby is closed. `game.abandoned` follows.', {}),
  tagged('game.cancelled', 'A host who has not played cancels a running game. `game.abandoned` follows.', {}),
  tagged('game.abandoned', 'The game is cancelled or has expired, no human player is left, or the log is full.', {}),
  tagged('game.replacement-asked', 'A player votes to replace another with a bot.', vote),
  tagged('game.replacement-withdrawn', 'A player takes back such a vote.', vote),
  tagged('game.rematch-offered', "A rematch is offered. Its id is the game's `rematch`.", {
    seat: Type.Optional({ ...SeatNumber, description: 'Who offers it. Absent for a host with no seat.' }),
  }),
  tagged('game.replaced', "A substitute replaces a seat's holder.", { seat }),
  tagged('game.message', 'A chat message.', { seat, text }),
  tagged('game.host-message', 'A chat message from a host who has no seat.', { text }),
  tagged('game.redacted', 'The text of earlier events has changed, so read them again. Their numbers are the same.', {
    cause: stringEnum([...REDACTIONS], { description: 'What was done.' }),
  }),
  tagged('game.timed-out', "A seat's time runs out.", { seat }),
  tagged(
    'game.deadline-moved',
    "A holiday is started, changed, ended, booked or cancelled, which moves a seat's deadline.",
    {
      seat,
      deadline: { ...Time, description: 'The new deadline.' },
    },
  ),
  tagged('game.stood-in', 'A bot starts to play a turn for a human player.', {
    seat,
    by: stringEnum([...STAND_INS], { description: '`caretaker` after a time-out, or `autopilot` at their wish.' }),
  }),
  tagged('game.returned', 'A player who had timed out is active again.', { seat }),
  tagged('game.paused', 'Every human player has timed out three times in a row, so the clocks stop.', {}),
  tagged('game.resumed', 'The clocks run again.', {}),
  tagged('game.undone', 'A move is undone.', { seat, toVersion: toVersion('The version whose position is restored.') }),
  tagged('game.rewind-asked', 'A player votes to rewind.', {
    seat,
    toVersion: toVersion('The version to go back to.'),
  }),
  tagged('game.rewind-declined', 'A player refuses to rewind, which clears every vote.', { seat }),
  tagged('game.rewind-withdrawn', 'A player takes back a vote to rewind, which clears every vote.', { seat }),
  tagged('game.rewound', 'Every human player has agreed, and the game is rewound.', {
    toVersion: toVersion('The version whose position is restored, with the decks reshuffled.'),
  }),
  tagged('game.forked', "The game starts from another game's position.", {
    keptFor: nullable(SeatNumber, 'The seat whose hidden cards were kept. All others were dealt again.'),
  }),
] as const;

const DiceRoll = strictObject(
  {
    label: Type.String({ description: 'Who or what rolled.' }),
    faces: Type.Array(Type.String(), { description: 'For each die, its number or the name of its face.' }),
    total: Type.Optional(Type.Integer({ description: 'The sum, with any bonus.' })),
  },
  { title: 'DiceRoll' },
);

export const eventFields = {
  seq: Type.Integer({ minimum: 1, description: 'Counts from 1, with no gaps for any viewer.' }),
  version: Type.Integer({ minimum: 0, description: "The game's version after the move that it is part of." }),
  text: Type.String({ description: 'The event as a plain-text sentence.' }),
  at: { ...Time, description: 'When it happened.' },
  seat: nullable(SeatNumber, 'Whose doing it was. Null for what the game does by itself.'),
  private: Type.Boolean({
    description: 'True if a spectator is told something else, so that it must not go into a shared channel.',
  }),
  weight: stringEnum([...WEIGHTS], {
    description: '`minor`: can be folded away. `major`: belongs in a one-line summary.',
  }),
  by: Type.Optional(
    stringEnum([...STAND_INS, 'plan'], {
      description: "Set if a bot made the move for a human player, or the player's plan did.",
    }),
  ),
  byOrders: Type.Optional(
    Type.Literal(true, {
      description: "Set on the first event of a move that the caller's own standing orders made. Nobody else is told.",
    }),
  ),
  dice: Type.Optional(Type.Array(DiceRoll, { description: 'The dice that it shows.' })),
  spots: Type.Optional(
    Type.Array(Type.String(), { description: 'Where on the board it happened. For a movement, from start to end.' }),
  ),
  startsTurn: Type.Optional(
    Type.String({ description: 'Set on the first event of a turn: a heading for it and the events that follow.' }),
  ),
};

export interface Event extends EventNotes {
  seq: number;
  version: number;
  type: string;
  text: string;
  at: string;
  private: boolean;
  by?: StandIn | 'plan';
  byOrders?: true;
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

export const Seen = strictObject(
  { seq: wholeNumber('The `seq` of the last event that the caller has seen, or 0.') },
  { title: 'Seen', examples: [{ seq: 12 }] },
);
export type Seen = Static<typeof Seen>;
