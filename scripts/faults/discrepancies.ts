/** Compares what a game's clients sent and received with what is stored. */
import { isDeepStrictEqual } from 'node:util';
import type { Event } from '../../src/contract/events.js';

export interface Sent {
  seat: number;
  action: object;
  /** The version that the client was looking at. */
  atVersion: number;
  /** `unknown` if the client gave up with no answer. */
  outcome: 'acknowledged' | 'refused' | 'unknown';
  events: Event[];
}

/** A person's own action, as the log has it. */
export interface Stored {
  seat: number | null;
  action: object | null;
  /** The game's version after it. */
  version: number;
}

const isSame = (sent: Sent, stored: Stored) =>
  stored.version === sent.atVersion + 1 && stored.seat === sent.seat && isDeepStrictEqual(stored.action, sent.action);

/**
 * Every acknowledged action must be stored, once, in the order sent, directly after the version that
 * its client saw, and with the events of its reply. One with no answer may be stored once. Nothing else may be.
 */
export function discrepancies(sent: Sent[], stored: Stored[], eventsBySeat: Event[][]): string[] {
  const findings: string[] = [];
  const unmatched = new Set(stored);
  const takeMatch = (request: Sent) => {
    const match = [...unmatched].find((move) => isSame(request, move));
    if (match) unmatched.delete(match);
    return match;
  };

  let lastVersion = 0;
  for (const request of sent.filter(({ outcome }) => outcome === 'acknowledged')) {
    const what = `The action acknowledged at version ${request.atVersion}`;
    const match = takeMatch(request);
    if (!match) findings.push(`${what} is not stored there.`);
    else if (match.version <= lastVersion) findings.push(`${what} is stored out of order.`);
    lastVersion = match?.version ?? lastVersion;

    const events = eventsBySeat[request.seat] ?? [];
    const [first] = request.events;
    if (first && first.version !== request.atVersion + 1)
      findings.push(`${what} was answered with another action's events.`);
    if (!request.events.every((event) => isDeepStrictEqual(event, events[event.seq - 1])))
      findings.push(`${what} has different events in the log and in its reply.`);
  }

  for (const request of sent) if (request.outcome === 'unknown') takeMatch(request);
  for (const { version } of unmatched)
    findings.push(`The action stored at version ${version} is a duplicate, or was refused.`);
  return findings;
}
