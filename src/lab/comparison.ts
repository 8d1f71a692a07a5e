/** Tests every figure that two packs share, and picks out the differences that are statistically significant. */
import type { Figures } from './figures.js';
import { holm, type PairedTest, pairedTest } from './statistics.js';
import { figureKey, LENGTH, type Tally } from './tally.js';

/** The family-wise error rate: the maximum probability of reporting any difference when there is none. */
export const FAMILY_ERROR_RATE = 0.05;

/** A figure with fewer observations than this, in either pack, is not tested. */
export const MIN_OBSERVATIONS = 20;

interface Subject {
  /** `length` for the mean length, which is in no table. */
  table: string;
  row: string;
  column: string;
  name: string;
  isDetail: boolean;
}

export interface Difference extends Subject, PairedTest {
  main: number;
  against: number;
  adjustedP: number;
  isReal: boolean;
}

export interface Comparison {
  tested: number;
  /** How many of the differences are statistically significant. */
  real: number;
  /** The main figures first, in the order of their tables. */
  differences: Difference[];
  /** The names of rows, such as cards, that were counted with one pack alone. */
  onlyIn: { main: string[]; against: string[] };
}

function subjectsOf({ tables, length }: Figures): Subject[] {
  const inTables = Object.entries(tables).flatMap(([table, { name, rows, columns, isDetail = false }]) =>
    rows.flatMap((row) =>
      columns.map((column) => ({
        table,
        row: row.id,
        column: column.id,
        name: `${name}: ${row.name}${columns.length > 1 ? `, ${column.name.toLowerCase()}` : ''}`,
        isDetail,
      })),
    ),
  );
  return [
    ...inTables,
    { table: LENGTH, row: 'all', column: 'mean', name: `Mean length in ${length.unit}`, isDetail: false },
  ];
}

function tested(subject: Subject, tally: Tally) {
  const key = subject.table === LENGTH ? LENGTH : figureKey(subject.table, subject.row, subject.column);
  const [main, against, cross] = [tally.main.figures.get(key), tally.against.figures.get(key), tally.cross.get(key)];
  if (!main || !against || !cross || Math.min(main[1], against[1]) < MIN_OBSERVATIONS) return [];
  return [
    { ...subject, main: main[0] / main[1], against: against[0] / against[1], ...pairedTest(main, against, cross) },
  ];
}

function rowsOnlyIn(one: Figures, other: Figures): string[] {
  const names = Object.entries(one.tables).flatMap(([table, { rows }]) =>
    rows.filter((row) => !other.tables[table]?.rows.some(({ id }) => id === row.id)).map(({ name }) => name),
  );
  return [...new Set(names)];
}

export function compare(main: Figures, against: Figures, tally: Tally): Comparison {
  const tests = subjectsOf(main).flatMap((subject) => tested(subject, tally));
  // Each family gets an equal share of the error rate, so that hundreds of card figures do not weaken the win-rate tests.
  const families = [tests.filter(({ isDetail }) => !isDetail), tests.filter(({ isDetail }) => isDetail)];
  const differences = families.flatMap((family) => {
    const adjusted = holm(family.map(({ p }) => p));
    return family.map((test, index) => {
      const adjustedP = Math.min(1, families.length * (adjusted[index] ?? 1));
      return { ...test, adjustedP, isReal: adjustedP < FAMILY_ERROR_RATE };
    });
  });
  return {
    tested: differences.length,
    real: differences.filter(({ isReal }) => isReal).length,
    differences,
    onlyIn: { main: rowsOnlyIn(main, against), against: rowsOnlyIn(against, main) },
  };
}
