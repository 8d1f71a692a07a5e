/** Turns log entries into the events that one viewer gets. */
import type { Event } from '../../contract/events.js';
import type { Result } from '../../contract/games.js';
import type { EventNotes } from '../engine/explainer.js';
import { sameJson } from '../engine/json.js';
import type { Rules } from '../engine/kernel.js';
import { narrate, seenBy } from '../engine/narrate.js';
import type { NameOf, State, Types, Viewer } from '../engine/ruleset.js';
import { type GameHeader, type LoggedEvents, seqOf } from './model.js';
import { placesOf } from './places.js';
import { holderOf, namesAt } from './seats.js';
import { isTableEvent, narrateTableEvent, TABLE_WEIGHTS, type TableEvent } from './table-events.js';

type Presented = Pick<Event, 'type' | 'text' | 'data'>;

const ORDERS_NOTE = 'Your standing orders answered for you.';

function presented({ data: { type, ...data }, text }: { data: { type: string }; text: string }): Presented {
  return { type, text, data };
}

export function presentRuleEvent(rules: Rules, event: Types['event'], viewer: Viewer, nameOf: NameOf): Presented {
  return presented(narrate(rules, event, viewer, nameOf));
}

/** Null until the game is over. */
export function resultOf(rules: Rules, state: State, seatCount: number, nameOf: NameOf): Result | null {
  const { outcome } = state;
  if (!outcome) return null;
  const summary = narrate(rules, outcome.event, null, nameOf).text;
  return { winners: outcome.winners, summary, places: placesOf(rules.ruleset, state, seatCount) };
}

interface Told {
  narrated: { data: { type: string }; text: string };
  notes: EventNotes;
  isPrivate: boolean;
}

function tellTableEvent(game: GameHeader, event: TableEvent, version: number): Told {
  const seat = 'tenure' in event ? (game.tenures[event.tenure]?.seat ?? null) : null;
  const notes = { seat, weight: TABLE_WEIGHTS[event.type] ?? 'normal' };
  return { narrated: narrateTableEvent(game, event, version), notes, isPrivate: false };
}

function tellRuleEvent(rules: Rules, event: Types['event'], viewer: Viewer, nameOf: NameOf, mover: Viewer): Told {
  const narrated = narrate(rules, event, viewer, nameOf);
  const notes = rules.ruleset.explainer.event(narrated.data, { pack: rules.pack, nameOf }, mover);
  return { narrated, notes, isPrivate: viewer !== null && !sameJson(narrated.data, seenBy(rules, event, null)) };
}

/** A substitute is not told about the orders of the seat's earlier holder. */
function isByOrdersOf(game: GameHeader, viewer: Viewer, { seat, by, version }: LoggedEvents): boolean {
  if (by !== 'orders' || viewer === null || seat !== viewer) return false;
  return version > (holderOf(game, viewer)?.fromVersion ?? version);
}

export function eventsFor(game: GameHeader, rules: Rules, entries: LoggedEvents[], viewer: Viewer): Event[] {
  const shown: Event[] = [];
  for (const entry of entries) {
    const { events, version, seat: mover, by } = entry;
    const at = entry.at.toISOString();
    const nameOf = namesAt(game, version);
    for (const [index, logged] of events.entries()) {
      const { narrated, notes, isPrivate } = isTableEvent(logged)
        ? tellTableEvent(game, logged, version)
        : tellRuleEvent(rules, logged, viewer, nameOf, mover);
      const { type, text, data } = presented(narrated);
      const seq = seqOf(entry, index);
      const event: Event = Object.assign({ seq, version, type, text, at, private: isPrivate, data }, notes);
      if (by === 'caretaker' || by === 'autopilot' || by === 'plan') event.by = by;
      if (index === 0 && isByOrdersOf(game, viewer, entry))
        Object.assign(event, { text: `${text} ${ORDERS_NOTE}`, private: true, byOrders: true });
      shown.push(event);
    }
  }
  return shown;
}
