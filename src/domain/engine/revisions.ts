/**
 * Rule revisions. New moves are played under a ruleset's latest revision, and each log entry records it, so that an old
 * move can be replayed exactly as it was played. docs/releasing.md says how to add one.
 */
import type { Ruleset, Types } from './ruleset.js';

export const FIRST_REVISION = 1;

/** The revisions in which a rule applies, both ends included. */
interface Span {
  since?: number;
  until?: number;
}

/** A game's table of everything that differs between its revisions. */
export interface RuleChanges<T extends Types> {
  /** Rules that were added or dropped. A rule reads its own entry as `inForce.name`. */
  rules: Record<T['changedRule'], Span>;
  /** Fields that were added to an event, each with the revision that added it. */
  eventFields: { [Event in T['event'] as Event['type']]?: { [Field in keyof Event]?: number } };
}

export type InForce<T extends Types> = Readonly<Record<T['changedRule'], boolean>>;

export interface Revision<T extends Types = Types> {
  inForce: InForce<T>;
  /** By event type, the fields that this revision did not have yet. */
  laterFields: ReadonlyMap<string, string[]>;
}

/** Every revision, oldest first. The latest is the highest that the table implies, so it cannot be left unraised. */
export function revisionsFrom<T extends Types>(changes: RuleChanges<T>): Revision<T>[] {
  const rules = Object.entries<Span>(changes.rules);
  const events = Object.entries(changes.eventFields as Record<string, Record<string, number>>);
  const latest = Math.max(
    FIRST_REVISION,
    ...rules.flatMap(([, { since = 0, until = 0 }]) => [since, until + 1]),
    ...events.flatMap(([, fields]) => Object.values(fields)),
  );

  function revisionNumbered(number: number): Revision<T> {
    const applies = ({ since = FIRST_REVISION, until = latest }: Span) => since <= number && number <= until;
    const addedLater = (fields: Record<string, number>) =>
      Object.entries(fields).flatMap(([field, since]) => (since > number ? [field] : []));
    return {
      inForce: Object.fromEntries(rules.map(([name, span]) => [name, applies(span)])) as InForce<T>,
      laterFields: new Map(events.map(([type, fields]) => [type, addedLater(fields)])),
    };
  }
  return Array.from({ length: latest }, (_, index) => revisionNumbered(index + FIRST_REVISION));
}

export const latestRevision = ({ revisions }: Pick<Ruleset, 'revisions'>): number => revisions.length;

/** The event as this revision would have logged it. */
export function eventAsOf<T extends Types>({ laterFields }: Revision<T>, event: T['event']): T['event'] {
  const omitted = laterFields.get(event.type);
  if (!omitted?.length) return event;
  return Object.fromEntries(Object.entries(event).filter(([field]) => !omitted.includes(field))) as T['event'];
}
