/** Turns log entries into the events that one viewer gets. */
import type { Event } from '../contract/events.js';
import type { Rules } from '../domain/engine/kernel.js';
import type { Viewer } from '../domain/engine/ruleset.js';
import { tell } from '../domain/engine/story.js';
import type { LoggedEvents } from '../persistence/log.js';
import type { GameHeader } from '../persistence/records.js';
import { namesAt, tenureName } from './seats.js';

/** Stored with the number of a tenure rather than a name, so that the log holds no names. */
export type TableEvent =
  { type: 'game.joined' | 'game.left'; tenure: number } | { type: 'game.started' | 'game.abandoned' };

const isTableEvent = (event: { type: string }): event is TableEvent => event.type.startsWith('game.');

function tellTableEvent(game: GameHeader, event: TableEvent): { data: { type: string; seat?: number }; text: string } {
  const { type } = event;
  if (!('tenure' in event))
    return { data: { type }, text: type === 'game.started' ? 'The game begins.' : 'The game is abandoned.' };
  const tenure = game.tenures[event.tenure];
  if (!tenure) throw new Error(`Game ${game.id} has no tenure ${event.tenure}`);
  const deed = type === 'game.left' ? 'leaves the game' : tenure.fromVersion > 0 ? 'takes over the seat' : 'sits down';
  return { data: { type, seat: tenure.seat }, text: `${tenureName(game, tenure)} ${deed}.` };
}

export function eventsFor(game: GameHeader, rules: Rules, entries: LoggedEvents[], viewer: Viewer): Event[] {
  return entries.flatMap(({ events, lastSeq, version, at }) =>
    events.map((event, index) => {
      const told = isTableEvent(event)
        ? tellTableEvent(game, event)
        : tell(rules, event, viewer, namesAt(game, version));
      const { type, ...data } = told.data;
      return { seq: lastSeq - events.length + index + 1, version, type, text: told.text, at: at.toISOString(), data };
    }),
  );
}
