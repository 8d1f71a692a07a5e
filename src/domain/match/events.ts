/** Turns log entries into the events that one viewer gets. */
import type { Event } from '../../contract/events.js';
import type { LoggedEvents } from '../../persistence/log.js';
import type { StandIn } from '../engine/autoplay.js';
import type { Rules } from '../engine/kernel.js';
import { tell } from '../engine/narrate.js';
import type { Viewer } from '../engine/ruleset.js';
import type { GameHeader } from './model.js';
import { namesAt, tenureName } from './seats.js';

/** Stored with the number of a tenure rather than a name, so that the log holds no names. */
export type TableEvent =
  | { type: 'game.started' }
  | { type: 'game.abandoned' | 'game.paused' | 'game.resumed' }
  | { type: 'game.joined' | 'game.left' | 'game.replaced' | 'game.timed-out' | 'game.returned'; tenure: number }
  | { type: 'game.message'; tenure: number; text: string }
  | { type: 'game.stood-in'; tenure: number; by: StandIn }
  | { type: 'game.undone' | 'game.rewind-asked'; tenure: number; toVersion: number }
  | { type: 'game.rewound'; toVersion: number }
  | { type: 'game.forked'; keptFor: Viewer };

export const isTableEvent = (event: { type: string }): event is TableEvent => event.type.startsWith('game.');

function sentence(event: TableEvent, name: string, version: number): string {
  switch (event.type) {
    case 'game.started':
      return 'The game begins.';
    case 'game.abandoned':
      return 'The game is abandoned.';
    case 'game.paused':
      return 'Everyone keeps running out of time, so the game is paused until someone returns.';
    case 'game.resumed':
      return 'The clocks run again.';
    case 'game.joined':
      return version > 0 ? `${name} takes over the seat.` : `${name} sits down.`;
    case 'game.left':
      return `${name} leaves the game.`;
    case 'game.replaced':
      return `${name} makes way for a substitute.`;
    case 'game.timed-out':
      return `${name} runs out of time.`;
    case 'game.returned':
      return `${name} is back.`;
    case 'game.message':
      // On one line, so that talk cannot pass for other events in a list of sentences.
      return `${name} says: ${event.text.replace(/\s+/g, ' ')}`;
    case 'game.stood-in':
      return `The ${event.by} plays for ${name}.`;
    case 'game.undone':
      return `${name} takes back a move.`;
    case 'game.rewind-asked':
      return `${name} asks to go back to move ${event.toVersion}.`;
    case 'game.rewound':
      return `By agreement the game goes back to move ${event.toVersion}, with its decks reshuffled.`;
    case 'game.forked':
      return 'The game begins as a practice copy of another, with the hidden cards dealt anew.';
  }
}

export function tellTableEvent(
  game: Pick<GameHeader, 'tenures'>,
  event: TableEvent,
  version: number,
): { data: { type: string }; text: string } {
  if (!('tenure' in event)) return { data: event, text: sentence(event, '', version) };
  const { tenure: number, ...facts } = event;
  const tenure = game.tenures[number];
  if (!tenure) throw new Error(`There is no tenure ${number}`);
  const data = { seat: tenure.seat, ...facts };
  return { data, text: sentence(event, tenureName(game, tenure), version) };
}

export function eventsFor(game: GameHeader, rules: Rules, entries: LoggedEvents[], viewer: Viewer): Event[] {
  return entries.flatMap(({ events, lastSeq, version, by, at }) =>
    events.map((event, index) => {
      const told = isTableEvent(event)
        ? tellTableEvent(game, event, version)
        : tell(rules, event, viewer, namesAt(game, version));
      const { type, ...data } = told.data;
      const seq = lastSeq - events.length + index + 1;
      const standIn = (by === 'caretaker' || by === 'autopilot') && { by };
      return { seq, version, type, text: told.text, at: at.toISOString(), ...standIn, data };
    }),
  );
}
