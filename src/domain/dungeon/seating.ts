/** What each seat plays, and what it scores. */
import type { Seat, State } from '../engine/ruleset.js';
import type { Options } from './options.js';
import type { Pack } from './pack/schema.js';
import type { Dungeon } from './types.js';

/** Null unless the host has chosen the adventurers. */
export function roleOf({ adventurers }: Options, _seats: number, seat: Seat, pack: Pack): string | null {
  return pack.adventurers.find(({ id }) => id === adventurers?.[seat])?.name ?? null;
}

export function optionsForSeats(options: Options, _seats: number, kept: Seat[]): Options {
  return { ...options, adventurers: options.adventurers.filter((_, seat) => kept.includes(seat)) };
}

/** The party wins or loses together, so all seats share a place. */
export function finalScore({ outcome }: State<Dungeon>, seat: Seat): { score: number; rank: number[] } {
  return { score: outcome?.winners.includes(seat) ? 1 : 0, rank: [] };
}
