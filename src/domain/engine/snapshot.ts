/** A state with the counters that go with it: its version, its random streams and its prompt ids. */
import { seededChance } from './chance.js';
import { act, type Refusal, type Rules, start } from './kernel.js';
import type { Seat, State, Types } from './ruleset.js';

/** The counters are kept outside the state, so that restoring an older state never resets them. */
export interface Snapshot<T extends Types = Types> {
  state: State<T>;
  version: number;
  /** How many moves have drawn from the seed. */
  draws: number;
  /** For each seat, the version at which its current prompt was opened. */
  askedAt: number[];
}

export interface Played<T extends Types = Types> {
  snapshot: Snapshot<T>;
  events: T['event'][];
  drawn: readonly number[];
}

export function promptId({ askedAt }: Pick<Snapshot, 'askedAt'>, seat: Seat): string {
  return `p${askedAt[seat]}-${seat}`;
}

export function firstSnapshot<T extends Types>(
  rules: Rules<T>,
  options: T['options'],
  seats: number,
  seed: string,
): Played<T> {
  const chance = seededChance(seed, 'move:0');
  const { state, events } = start(rules, options, seats, chance);
  const askedAt = Array.from({ length: seats }, () => 1);
  return { snapshot: { state, version: 1, draws: 1, askedAt }, events, drawn: chance.drawn };
}

/** Each move that draws has a stream of its own, so a move that is tried twice rolls the same dice. */
export function playMove<T extends Types>(
  rules: Rules<T>,
  snapshot: Snapshot<T>,
  seed: string,
  seat: Seat,
  action: unknown,
): Played<T> | Refusal {
  const chance = seededChance(seed, `move:${snapshot.draws}`);
  const step = act(rules, snapshot.state, seat, action, chance);
  if ('refused' in step) return step;

  const version = snapshot.version + 1;
  const askedAt = snapshot.askedAt.map((since, other) => (step.stillOpen && other !== seat ? since : version));
  const draws = snapshot.draws + (chance.drawn.length > 0 ? 1 : 0);
  return { snapshot: { state: step.state, version, draws, askedAt }, events: step.events, drawn: chance.drawn };
}
