/** What each seat plays, and what it scores. */
import type { Seat, State } from '../engine/ruleset.js';
import { capitalised } from '../shared/phrases.js';
import { GANG_COLOURS, gangCount, type Options } from './options.js';
import { scoreOf, swallowedCount } from './rules/ending.js';
import type { Escape } from './types.js';

export function roleOf(options: Options, seats: number, seat: Seat): string {
  return seat < gangCount(options, seats) ? `${capitalised(GANG_COLOURS[seat] ?? '')} gang` : 'The Ooze';
}

/** Whoever sat down as the Ooze stays the Ooze, unless no gang is left to hunt. */
export function optionsForSeats(options: Options, seats: number, kept: Seat[]): Options {
  return { ...options, oozePlayer: kept.length > 1 && kept.some((seat) => seat >= gangCount(options, seats)) };
}

/** Gangs are ranked as for the win (E33). A losing Ooze is level with a gang that got nobody out (E34). */
export function finalScore({ world }: State<Escape>, seat: Seat): { score: number; rank: number[] } {
  if (seat === world.ooze.seat) return { score: swallowedCount(world), rank: [0, 0] };
  const { goods, boggarts } = scoreOf(world, seat);
  return { score: goods, rank: [goods, boggarts] };
}
