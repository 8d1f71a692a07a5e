/** Compares what a game's clients sent and were told with what is stored. */
import { isDeepStrictEqual } from 'node:util';
import type { Event } from '../../src/contract/events.js';

export interface Sent {
  seat: number;
  action: object;
  /** The version that the client was looking at. */
  atVersion: number;
  /** `unknown` if the client gave up with no answer. */
  fate: 'acknowledged' | 'refused' | 'unknown';
  events: Event[];
}

/** A person's own action, as the log has it. */
export interface Stored {
  seat: number | null;
  action: object | null;
  /** The version that it made. */
  version: number;
}

const isSame = (sent: Sent, stored: Stored) =>
  stored.version === sent.atVersion + 1 && stored.seat === sent.seat && isDeepStrictEqual(stored.action, sent.action);

/**
 * Every acknowledged action must be stored, once, in the order sent, at the version that it answered, and with the events
 * that its reply gave. One with no answer may be stored once. Nothing else may be. `stories` has each seat's events.
 */
export function discrepancies(sent: Sent[], stored: Stored[], stories: Event[][]): string[] {
  const found: string[] = [];
  const unexplained = new Set(stored);
  const claim = (request: Sent) => {
    const match = [...unexplained].find((move) => isSame(request, move));
    if (match) unexplained.delete(match);
    return match;
  };

  let reached = 0;
  for (const request of sent.filter(({ fate }) => fate === 'acknowledged')) {
    const what = `The action acknowledged at version ${request.atVersion}`;
    const match = claim(request);
    if (!match) found.push(`${what} is not stored there.`);
    else if (match.version <= reached) found.push(`${what} is stored out of order.`);
    reached = match?.version ?? reached;

    const story = stories[request.seat] ?? [];
    const [first] = request.events;
    if (first && first.version !== request.atVersion + 1) found.push(`${what} was answered with another's events.`);
    if (!request.events.every((event) => isDeepStrictEqual(event, story[event.seq - 1])))
      found.push(`${what} has other events in the log than in its reply.`);
  }

  for (const request of sent) if (request.fate === 'unknown') claim(request);
  for (const { version } of unexplained)
    found.push(`The action stored at version ${version} is a double, or was refused.`);
  return found;
}
