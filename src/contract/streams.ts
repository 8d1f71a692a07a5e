/** Server-sent event streams, and the tickets that let a browser open one. */
import { type Static, Type } from 'typebox';
import { strictObject, stringEnum } from '../domain/engine/schema.js';
import { LIMITS, singleLine, Time, wholeNumber } from './common.js';
import { Events } from './events.js';
import { GameSummary } from './games.js';

export const StreamQuery = strictObject({
  after: Type.Optional(wholeNumber('The id of the last message received. `Last-Event-ID` overrides it.')),
  ticket: Type.Optional(singleLine(LIMITS.label, 'A ticket from `POST /v1/me/tickets`, used instead of a token.')),
});
export type StreamQuery = Static<typeof StreamQuery>;

export const Ticket = strictObject(
  { ticket: Type.String(), expiresAt: Time },
  {
    title: 'Ticket',
    examples: [{ ticket: 'q3Zk8mW1xT5bN7cV2hJ9dL.1767380700000.4f9c', expiresAt: '2026-01-02T19:05:00.000Z' }],
  },
);
export type Ticket = Static<typeof Ticket>;

export const GameUpdate = strictObject(
  { type: stringEnum(['game.updated']), gameId: Type.String(), game: GameSummary, events: Events },
  {
    title: 'GameUpdate',
    description: "A message of a player's stream: new events, and the current summary of their game.",
  },
);
export type GameUpdate = Static<typeof GameUpdate>;
