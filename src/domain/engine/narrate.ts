/** Redacts a stored event for one viewer, and writes its sentence. */
import type { Rules } from './kernel.js';
import type { EventRules, NameOf, Types, Viewer } from './ruleset.js';

export function narrate<T extends Types>(
  { ruleset, pack }: Rules<T>,
  event: T['event'],
  viewer: Viewer,
  nameOf: NameOf,
): { data: T['event']; text: string } {
  const eventRules = (ruleset.events as unknown as Record<string, EventRules<T, T['event']> | undefined>)[event.type];
  if (!eventRules) throw new Error(`${ruleset.id} has no event of type ${event.type}`);
  const data = eventRules.seenBy === 'everyone' ? event : eventRules.seenBy(event, viewer);
  return { data, text: eventRules.text(data, { pack, nameOf }) };
}
