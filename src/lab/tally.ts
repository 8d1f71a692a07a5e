/** Running totals. All but the timings are whole numbers, so the order in which games are added changes nothing. */
import type { BotLevel } from '../domain/engine/autoplay.js';
import type { CrossSums, Sums } from './statistics.js';

/** What one game adds to each figure. */
export type Scores = Map<string, [count: number, of: number]>;

export interface DecisionTimes {
  decisions: number;
  totalMs: number;
  slowestMs: number;
}

/** The games of one pack. Its size depends on the pack, and not on how many games there were. */
export interface Totals {
  games: number;
  actions: number;
  figures: Map<string, Sums>;
  /** Games by their length. */
  lengths: Map<number, number>;
  /** Games by post, by how many days they took, and by how often they waited on somebody. */
  days: Map<number, number>;
  waits: Map<number, number>;
  /** For each map, how often it was in play, and its marks by `x y`. */
  maps: Map<string, { uses: number; marks: Map<string, number> }>;
  decisionTimes: Map<BotLevel, DecisionTimes>;
}

export interface Tally {
  main: Totals;
  against: Totals;
  cross: Map<string, CrossSums>;
}

/** The ids that come from a pack go last, so that no text in them can make two keys collide. */
export const figureKey = (table: string, row: string, column: string): string => `${table} ${column} ${row}`;
export const mapKey = (atlas: string, map: string): string => `${atlas} ${map}`;
export const LENGTH = 'length';
export const PLANS_STOPPED = 'plans-stopped';

function noTotals(): Totals {
  return {
    games: 0,
    actions: 0,
    figures: new Map(),
    lengths: new Map(),
    days: new Map(),
    waits: new Map(),
    maps: new Map(),
    decisionTimes: new Map(),
  };
}

export const emptyTally = (): Tally => ({ main: noTotals(), against: noTotals(), cross: new Map() });

export function addCount<Key>(counts: Map<Key, number>, key: Key, more: number): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}

export function addSums<List extends number[]>(lists: Map<string, List>, key: string, more: List): void {
  const list = lists.get(key);
  lists.set(key, list ? (list.map((sum, index) => sum + (more[index] ?? 0)) as List) : more);
}

export function addMarks({ maps }: Totals, key: string, uses: number, marks: Iterable<[string, number]>): void {
  const map = maps.get(key) ?? { uses: 0, marks: new Map() };
  maps.set(key, map);
  map.uses += uses;
  for (const [point, count] of marks) addCount(map.marks, point, count);
}

export function addDecisionTimes({ decisionTimes }: Totals, level: BotLevel, more: DecisionTimes): void {
  const { decisions, totalMs, slowestMs } = decisionTimes.get(level) ?? { decisions: 0, totalMs: 0, slowestMs: 0 };
  decisionTimes.set(level, {
    decisions: decisions + more.decisions,
    totalMs: totalMs + more.totalMs,
    slowestMs: Math.max(slowestMs, more.slowestMs),
  });
}

export function addScores({ figures }: Totals, scores: Scores): void {
  for (const [key, [count, of]] of scores) addSums(figures, key, [count, of, count * count, count * of, of * of]);
}

export function addPair({ cross }: Tally, main: Scores, against: Scores): void {
  for (const [key, [count, of]] of main) {
    const [otherCount, otherOf] = against.get(key) ?? [0, 0];
    addSums(cross, key, [count * otherCount, count * otherOf, of * otherCount, of * otherOf]);
  }
}

function addTotals(totals: Totals, more: Totals): void {
  totals.games += more.games;
  totals.actions += more.actions;
  for (const [key, sums] of more.figures) addSums(totals.figures, key, sums);
  for (const histogram of ['lengths', 'days', 'waits'] as const)
    for (const [length, games] of more[histogram]) addCount(totals[histogram], length, games);
  for (const [key, { uses, marks }] of more.maps) addMarks(totals, key, uses, marks);
  for (const [level, decisionTimes] of more.decisionTimes) addDecisionTimes(totals, level, decisionTimes);
}

export function addTally(tally: Tally, more: Tally): void {
  addTotals(tally.main, more.main);
  addTotals(tally.against, more.against);
  for (const [key, sums] of more.cross) addSums(tally.cross, key, sums);
}
