/** Redacts a stored event for one viewer, and writes its sentence. */
import type { Rules } from './kernel.js';
import type { EventRules, NameOf, Types, Viewer } from './ruleset.js';

function rulesOf<T extends Types>({ ruleset }: Rules<T>, { type }: T['event']): EventRules<T, T['event']> {
  const eventRules = (ruleset.events as unknown as Record<string, EventRules<T, T['event']> | undefined>)[type];
  if (!eventRules) throw new Error(`${ruleset.id} has no event of type ${type}`);
  return eventRules;
}

export function seenBy<T extends Types>(rules: Rules<T>, event: T['event'], viewer: Viewer): T['event'] {
  const { seenBy: redact } = rulesOf(rules, event);
  return redact === 'everyone' ? event : redact(event, viewer);
}

export function narrate<T extends Types>(
  rules: Rules<T>,
  event: T['event'],
  viewer: Viewer,
  nameOf: NameOf,
): { data: T['event']; text: string } {
  const data = seenBy(rules, event, viewer);
  return { data, text: rulesOf(rules, event).text(data, { pack: rules.pack, nameOf }) };
}
