/** Chooses a few whole games that between them log as many kinds of event as seeded games reach. */
import type { Ruleset } from '../../src/domain/engine/ruleset.js';
import { settingsOf } from './game-settings.js';
import { required } from './required.js';
import { positionsOf, type ScriptedGame } from './seeded-game.js';

const CANDIDATE_GAMES = 400;

interface EventSchema {
  properties: Record<string, { enum?: string[]; const?: string }>;
}

/** Each type of event, and each value of its enum fields, such as `escape.died cause=fall`. */
export function eventKindsOf({ schemas }: Ruleset): string[] {
  return schemas.events.flatMap((schema) => {
    const { properties } = schema as object as EventSchema;
    const type = required(properties.type?.const, "an event's type");
    const values = Object.entries(properties).flatMap(([field, { enum: choices = [] }]) =>
      choices.map((choice) => `${type} ${field}=${choice}`),
    );
    return [type, ...values];
  });
}

export function eventKindsIn(ruleset: Ruleset, events: { type: string }[]): string[] {
  const seen = new Set(
    events.flatMap((event) => [
      event.type,
      ...Object.entries(event).map(([field, value]) => `${event.type} ${field}=${value}`),
    ]),
  );
  return eventKindsOf(ruleset).filter((kind) => seen.has(kind));
}

function candidate(ruleset: Ruleset, game: number) {
  const settings = settingsOf(ruleset, game);
  const { moves, events } = required([...positionsOf(ruleset, settings)].at(-1), 'a last position');
  return { settings, moves, kinds: eventKindsIn(ruleset, events) };
}

/** A greedy set cover: it keeps taking the game that adds the most kinds for its length. */
export function gamesCoveringEvents(ruleset: Ruleset): ScriptedGame[] {
  const candidates = Array.from({ length: CANDIDATE_GAMES }, (_, game) => candidate(ruleset, game));
  const missing = new Set(eventKindsOf(ruleset));
  const gainOf = ({ kinds, moves }: (typeof candidates)[number]) =>
    kinds.filter((kind) => missing.has(kind)).length / moves.length;

  const chosen: ScriptedGame[] = [];
  for (;;) {
    const best = candidates.reduce((one, other) => (gainOf(other) > gainOf(one) ? other : one));
    if (gainOf(best) === 0) return chosen;
    for (const kind of best.kinds) missing.delete(kind);
    chosen.push(best);
  }
}
