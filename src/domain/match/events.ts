/** Turns log entries into the events that one viewer gets. */
import type { Event } from '../../contract/events.js';
import type { StandIn } from '../engine/autoplay.js';
import type { Rules } from '../engine/kernel.js';
import { narrate } from '../engine/narrate.js';
import type { NameOf, Outcome, Types, Viewer } from '../engine/ruleset.js';
import type { GameHeader, LoggedEvents } from './model.js';
import { namesAt, tenureName } from './seats.js';

/** An event about the players or the log, not the rules. It stores a tenure's number, so that the log holds no names. */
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

export function narrateTableEvent(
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

type Presented = Pick<Event, 'type' | 'text' | 'data'>;

function presented({ data: { type, ...data }, text }: { data: { type: string }; text: string }): Presented {
  return { type, text, data };
}

export function presentRuleEvent(rules: Rules, event: Types['event'], viewer: Viewer, nameOf: NameOf): Presented {
  return presented(narrate(rules, event, viewer, nameOf));
}

export function resultOf(rules: Rules, { winners, event }: Outcome<Types>, nameOf: NameOf): GameHeader['result'] {
  return { winners, summary: narrate(rules, event, null, nameOf).text };
}

export function eventsFor(game: GameHeader, rules: Rules, entries: LoggedEvents[], viewer: Viewer): Event[] {
  return entries.flatMap(({ events, lastSeq, version, by, at }) =>
    events.map((event, index) => {
      const { type, text, data } = isTableEvent(event)
        ? presented(narrateTableEvent(game, event, version))
        : presentRuleEvent(rules, event, viewer, namesAt(game, version));
      const seq = lastSeq - events.length + index + 1;
      const madeBy = (by === 'caretaker' || by === 'autopilot' || by === 'plan') && { by };
      return { seq, version, type, text, at: at.toISOString(), ...madeBy, data };
    }),
  );
}
