/** What a game tells the lab: which tables and maps to keep, and what each finished game adds to them. */
import type { Position, Seat, Types } from './ruleset.js';

export interface Named {
  id: string;
  name: string;
}

/** A table of rates. A row that no game counted in is left out. */
export interface Sheet extends Named {
  /** Says what each column is a share of. */
  note: string;
  columns: Named[];
  rows: Named[];
  /** Set on long tables, such as those of cards, so that a comparison weighs them apart from the main figures. */
  isDetail?: true;
}

/** `x` grows to the right and `y` downward. */
export interface Spot {
  x: number;
  y: number;
}

export interface Ground extends Spot {
  isWall?: boolean;
  symbol?: string;
}

/** Maps that share a scale. Each covers its ground and whatever else was marked on it. */
export interface Atlas extends Named {
  note: string;
  maps: (Named & { ground: Ground[] })[];
}

export interface Layout {
  sheets: Sheet[];
  atlases: Atlas[];
}

export interface FinishedGame<T extends Types = Types> extends Position<T> {
  winners: Seat[];
  /** In full, secrets included. */
  events: T['event'][];
}

export interface Counter {
  /** Adds to a rate: something happened `count` times in `of` chances, which is one unless given. */
  rate(sheet: string, row: string, column: string, count: number | boolean, of?: number): void;
  /** Notes that a map was in play once more, and what happened where on it. */
  map(atlas: string, map: string, marks: Spot[]): void;
}

export interface StatsCollector<T extends Types> {
  /** What the length of a game is counted in, such as `turns`. */
  unit: string;
  lengthOf(world: T['world']): number;
  layout(pack: T['pack'], options: T['options'], seats: number): Layout;
  count(game: FinishedGame<T>, counter: Counter): void;
}

export const WON: Named = { id: 'won', name: 'Won' };
export const SHARE: Named = { id: 'share', name: 'Share' };

export function named(names: Record<string, string>): Named[] {
  return Object.entries(names).map(([id, name]) => ({ id, name }));
}

/** Seats are numbered from 0 in data and from 1 for people. */
export function seatRows(seats: number): Named[] {
  return Array.from({ length: seats }, (_, seat) => ({ id: `${seat}`, name: `Seat ${seat + 1}` }));
}

/** Counts in a sheet whose rows are kinds of one thing: each row's share of `of` cases, by default those that are listed. */
export function countShares(counter: Counter, sheet: string, kinds: object, cases: string[], of = cases.length): void {
  for (const kind of Object.keys(kinds)) {
    counter.rate(sheet, kind, SHARE.id, cases.filter((found) => found === kind).length, of);
  }
}
