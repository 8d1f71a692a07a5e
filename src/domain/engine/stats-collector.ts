/** What a game tells the lab: which tables and maps to keep, and what each finished game adds to them. */
import type { Rules } from './kernel.js';
import type { Position, Seat, Types } from './ruleset.js';

export interface Named {
  id: string;
  name: string;
}

/** A table of rates. A row with no observations is left out. */
export interface TableSpec extends Named {
  /** Says what each column is a share of. */
  note: string;
  columns: Named[];
  rows: Named[];
  /** Set on long tables, such as those of cards, which a comparison tests as a separate family from the main figures. */
  isDetail?: true;
}

/** `x` grows to the right and `y` downward. */
export interface Point {
  x: number;
  y: number;
}

export interface GroundCell extends Point {
  isWall?: boolean;
  symbol?: string;
}

/** Heat maps that share a colour scale. Each is large enough for its `ground` cells and all of its marks. */
export interface Atlas extends Named {
  note: string;
  maps: (Named & { ground: GroundCell[] })[];
}

export interface Layout {
  tableSpecs: TableSpec[];
  atlases: Atlas[];
}

export interface FinishedGame<T extends Types = Types> extends Position<T> {
  winners: Seat[];
  /** In full, secrets included. */
  events: T['event'][];
}

export interface Counter {
  /** Adds to a rate: something happened `count` times out of `of`. Default `of`: 1. */
  rate(table: string, row: string, column: string, count: number | boolean, of?: number): void;
  /** Counts one use of a map, with the points at which something happened. */
  map(atlas: string, map: string, marks: Point[]): void;
}

/** A way to play some cards that gains something again and again, with no risk. */
export interface Loop {
  /** Their names. */
  cards: string[];
  text: string;
}

export interface LoopSearch {
  loops: Loop[];
  /** How many combinations of cards were tried, and how many were left out because the pack has too many. */
  tried: number;
  skipped: number;
}

export interface StatsCollector<T extends Types> {
  /** What the length of a game is counted in, such as `turns`. */
  unit: string;
  lengthOf(world: T['world']): number;
  layout(pack: T['pack'], options: T['options'], seats: number): Layout;
  count(game: FinishedGame<T>, counter: Counter): void;
  findLoops?(rules: Rules<T>, options: T['options']): LoopSearch;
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

/** For a table whose rows are categories: counts each category's share of `of` cases. Default `of`: the number of `cases`. */
export function countShares(counter: Counter, table: string, kinds: object, cases: string[], of = cases.length): void {
  for (const kind of Object.keys(kinds)) {
    counter.rate(table, kind, SHARE.id, cases.filter((found) => found === kind).length, of);
  }
}
