/** The lab's results as they are printed in a terminal. */
import type { Comparison } from '../../lab/comparison.js';
import type { Figures, RateTable } from '../../lab/figures.js';
import {
  byPostText,
  changeOf,
  formatCount,
  formatInteger,
  formatInterval,
  lengthText,
  loopLines,
  METHOD,
  NOTHING_COUNTED,
  percent,
  settingsText,
  timingText,
  unsharedText,
  verdict,
} from '../../lab/format.js';
import type { Results } from '../../lab/simulate.js';
import type { Rate } from '../../lab/statistics.js';
import { stripControls } from '../play/screen.js';

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

/** The first column is left-aligned and the others are right-aligned. */
function aligned(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(stripControls));
  const widthOf = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = (cells[0] ?? []).map((_, column) => widthOf(column));
  return cells.map((row) =>
    widths
      .map((width, column) => (column === 0 ? (row[0] ?? '').padEnd(width) : (row[column] ?? '').padStart(width)))
      .join('  '),
  );
}

function tableLines({ name, note, columns, rows }: RateTable): string[] {
  const hasOneColumn = columns.length === 1;
  function cellsOf(rate: Rate | undefined): string[] {
    if (!rate) return ['-'];
    if (!hasOneColumn) return [`${Math.round(100 * rate.rate)}%`];
    return [
      percent(rate.rate),
      `(${formatInterval(rate)})`,
      `${formatInteger(rate.count)} of ${formatInteger(rate.of)}`,
    ];
  }
  const heading = hasOneColumn ? [] : [['', ...columns.map((column) => column.name)]];
  const body = rows.map((row) => [row.name, ...columns.flatMap(({ id }) => cellsOf(row.rates[id]))]);
  return [name, ...indented([note, ...(rows.length > 0 ? aligned([...heading, ...body]) : [NOTHING_COUNTED])])];
}

function figureBlocks({ tables, length }: Figures): string[][] {
  const blocks = (areDetails: boolean) =>
    Object.values(tables)
      .filter(({ isDetail = false }) => isDetail === areDetails)
      .map(tableLines);
  // The long tables come first, so that the main figures are still on the screen at the end.
  return [...blocks(true), ...blocks(false), ['Game length', ...indented([lengthText(length)])]];
}

function byPostBlocks({ byPost, pack }: Figures): string[][] {
  return byPost ? [[`By post, with ${pack.label}`, ...indented(byPostText(byPost))]] : [];
}

function loopBlocks({ loopSearch, pack }: Figures): string[][] {
  return loopSearch ? [[`Loops in ${pack.label}`, ...indented(loopLines(loopSearch))]] : [];
}

function comparisonBlocks(comparison: Comparison, main: Figures, against: Figures): string[][] {
  const sideBySide = comparison.differences
    .filter(({ isDetail }) => !isDetail)
    .map((difference) => {
      const change = changeOf(difference);
      return [difference.name, change.main, change.against, difference.isReal ? 'yes' : 'no'];
    });
  const summary = comparison.differences
    .filter(({ isReal }) => isReal)
    .map((difference) => {
      const change = changeOf(difference);
      return `${difference.name}: from ${change.main} to ${change.against}, ${change.change} (${change.interval}).`;
    });
  return [
    ...(sideBySide.length > 0
      ? [aligned([['', main.pack.label, against.pack.label, 'More than noise?'], ...sideBySide])]
      : []),
    [
      `From ${main.pack.label} to ${against.pack.label}`,
      ...indented([METHOD, ...unsharedText(comparison, main, against), verdict(comparison), ...indented(summary)]),
    ],
  ];
}

export function resultsText(results: Results): string {
  const { title, against, comparison, timing } = results;
  const actions = results.actions + (against?.actions ?? 0);
  const throughput = `${formatCount(actions, 'action')} in ${timing.seconds.toFixed(1)} s on ${formatCount(timing.threads, 'thread')}.`;
  const packs = against ? [results, against] : [results];
  const blocks = [
    [title, ...indented([settingsText(results), 'Brackets hold 95% intervals.'])],
    ...(against && comparison ? comparisonBlocks(comparison, results, against) : figureBlocks(results)),
    ...packs.flatMap(byPostBlocks),
    ...packs.flatMap(loopBlocks),
    ['Time', ...indented([throughput, ...timing.levels.map(timingText)])],
  ];
  return blocks.map((lines) => lines.map(stripControls).join('\n')).join('\n\n');
}
