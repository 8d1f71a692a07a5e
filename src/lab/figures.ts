/** Turns the totals of one pack into its figures. */
import {
  type Atlas,
  type GroundCell,
  type LoopSearch,
  type Named,
  type Point,
  type TableSpec,
  WON,
} from '../domain/engine/stats-collector.js';
import { sum } from '../domain/shared/ranking.js';
import { type Experiment, type LabelledPack, layoutOf } from './experiment.js';
import { rulesFor } from './games.js';
import { type Interval, meanOf, type Rate, rateOf } from './statistics.js';
import { figureKey, mapKey, PLANS_STOPPED, type Totals } from './tally.js';

export interface RateTable extends Omit<TableSpec, 'id' | 'rows'> {
  /** A rate is missing if it has no observations. */
  rows: (Named & { rates: Record<string, Rate | undefined> })[];
}

export interface HeatMap extends Named {
  /** How often the map was in play. */
  uses: number;
  ground: GroundCell[];
  marks: (Point & { count: number })[];
}

export interface Length extends Interval {
  unit: string;
  mean: number;
  median: number;
  shortest: number;
  longest: number;
  counts: { length: number; games: number }[];
}

export interface Figures {
  pack: { name: string; label: string };
  games: number;
  actions: number;
  winRate: number[];
  length: Length;
  /** Only for games by post. `plansStopped` is missing if nobody made a plan. */
  byPost?: { days: Length; waits: Length; plansStopped?: Rate };
  tables: Record<string, RateTable>;
  /** Set if the game can search a pack for loops. */
  loopSearch?: LoopSearch;
  atlases: Record<string, Omit<Atlas, 'id' | 'maps'> & { maps: HeatMap[] }>;
}

function tableOf({ id: table, rows, ...heading }: TableSpec, { figures }: Totals): RateTable {
  const ratesOf = (row: string) =>
    heading.columns.flatMap(({ id: column }) => {
      const sums = figures.get(figureKey(table, row, column));
      return sums ? [[column, rateOf(sums)] as const] : [];
    });
  const filled = rows.map(({ id, name }) => ({ id, name, rates: Object.fromEntries(ratesOf(id)) }));
  return { ...heading, rows: filled.filter(({ rates }) => Object.keys(rates).length > 0) };
}

function mapsOf(atlas: Atlas, totals: Totals): HeatMap[] {
  return atlas.maps.flatMap(({ id, name, ground }) => {
    const counted = totals.maps.get(mapKey(atlas.id, id));
    if (!counted) return [];
    const marks = [...counted.marks].map(([point, count]) => {
      const [x = 0, y = 0] = point.split(' ').map(Number);
      return { x, y, count };
    });
    marks.sort((left, right) => left.y - right.y || left.x - right.x);
    return [{ id, name, uses: counted.uses, ground, marks }];
  });
}

function lengthOf(unit: string, histogram: Map<number, number>): Length {
  const counts = [...histogram].map(([length, games]) => ({ length, games }));
  counts.sort((left, right) => left.length - right.length);
  /** The length of the game at this index, with the games sorted by length. */
  function lengthAt(place: number): number {
    let passed = 0;
    for (const { length, games } of counts) {
      passed += games;
      if (passed > place) return length;
    }
    return 0;
  }
  const sumOfPowers = (power: number) => sum(counts.map(({ length, games }) => games * length ** power));
  const [gameCount, total, totalOfSquares] = [sumOfPowers(0), sumOfPowers(1), sumOfPowers(2)];
  const last = gameCount - 1;
  return {
    unit,
    ...meanOf([total, gameCount, totalOfSquares, total, gameCount]),
    median: (lengthAt(Math.floor(last / 2)) + lengthAt(Math.ceil(last / 2))) / 2,
    shortest: lengthAt(0),
    longest: lengthAt(last),
    counts,
  };
}

function byPostOf({ days, waits, figures }: Totals): NonNullable<Figures['byPost']> {
  const stopped = figures.get(PLANS_STOPPED);
  return {
    days: lengthOf('days', days),
    waits: lengthOf('waits', waits),
    ...(stopped && { plansStopped: rateOf(stopped) }),
  };
}

export function figuresOf(experiment: Experiment, labelled: LabelledPack, totals: Totals): Figures {
  const rules = rulesFor(experiment, labelled);
  const { tableSpecs, atlases } = layoutOf(rules, experiment);
  const tables = Object.fromEntries(tableSpecs.map((table) => [table.id, tableOf(table, totals)]));
  return {
    pack: { name: labelled.pack.name, label: labelled.label },
    games: totals.games,
    actions: totals.actions,
    winRate: tables.seat?.rows.map(({ rates }) => rates[WON.id]?.rate ?? 0) ?? [],
    length: lengthOf(rules.ruleset.statsCollector.unit, totals.lengths),
    ...(totals.days.size > 0 && { byPost: byPostOf(totals) }),
    tables,
    atlases: Object.fromEntries(
      atlases.map((atlas) => [atlas.id, { name: atlas.name, note: atlas.note, maps: mapsOf(atlas, totals) }]),
    ),
  };
}
