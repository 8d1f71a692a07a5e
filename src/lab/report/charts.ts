/** The report's charts: tables of bars with whiskers, and the lengths of games. */
import { type Content, element, type Markup } from '../../render/shared/svg.js';
import type { Figures, Length, RateTable } from '../figures.js';
import { formatCount, formatInteger, formatInterval, lengthText, NOTHING_COUNTED, percent } from '../format.js';
import type { Rate } from '../statistics.js';
import { html, panel } from './html.js';

/** The first series is the main pack, and the second the one that it is compared with. */
export const SERIES = ['first', 'second'];

const MAX_LENGTH_BARS = 40;

/** A bar on a track that runs from 0 to 100%. */
function bar({ rate, low, high }: Rate): Markup {
  const tick = (share: number) => element('line', { x1: percent(share), x2: percent(share), y1: 3, y2: 13 });
  return element(
    'svg',
    { class: 'bar', 'aria-hidden': 'true' },
    element('rect', { class: 'track', y: 1, width: '100%', height: 14, rx: 3 }),
    element('rect', { class: 'fill', y: 1, width: percent(rate), height: 14, rx: 3 }),
    element('line', { x1: percent(low), x2: percent(high), y1: 8, y2: 8 }),
    tick(low),
    tick(high),
  );
}

function rateCell(rate: Rate | undefined, series: number, isBrief: boolean): Markup {
  if (!rate) return html('div', { class: 'reading note' }, '–');
  return html(
    'div',
    { class: `reading ${SERIES[series]}`, title: `${formatInteger(rate.count)} of ${formatInteger(rate.of)}` },
    bar(rate),
    html('b', {}, isBrief ? `${Math.round(100 * rate.rate)}%` : percent(rate.rate)),
    html('small', {}, formatInterval(rate)),
  );
}

/** One table, with a bar in each cell for each pack. */
export function ratePanel(id: string, table: RateTable, packs: Figures[]): Markup {
  const { name, note, columns } = table;
  const rowsOf = ({ tables }: Figures) => tables[id]?.rows ?? [];
  const names = new Map(packs.flatMap(rowsOf).map((row) => [row.id, row.name]));
  if (names.size === 0) return panel(name, note, html('p', {}, NOTHING_COUNTED));

  const hasOneColumn = columns.length === 1;
  const cell = (row: string, column: string) =>
    packs.map((pack, series) =>
      rateCell(rowsOf(pack).find((found) => found.id === row)?.rates[column], series, !hasOneColumn),
    );
  const headings = ['Name', ...columns.map((column) => column.name)].map((text) => html('th', { scope: 'col' }, text));
  const body = [...names].map(([row, rowName]) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, rowName),
      columns.map((column) => html('td', {}, cell(row, column.id))),
    ),
  );
  const grid = html(
    'table',
    { class: hasOneColumn ? 'lone' : 'several', style: `--columns:${columns.length}` },
    html('thead', {}, html('tr', {}, headings)),
    html('tbody', {}, body),
  );
  return panel(name, note, grid, table.isDetail);
}

function histogram(lengths: Length[], games: number): Content {
  const shortest = Math.min(...lengths.map((length) => length.shortest));
  const range = Math.max(...lengths.map((length) => length.longest)) - shortest + 1;
  const step = Math.ceil(range / MAX_LENGTH_BARS);
  const bins = Math.ceil(range / step);
  const heights = lengths.map(({ counts }) => {
    const inBins = Array.from({ length: bins }, () => 0);
    for (const count of counts) {
      const bin = Math.floor((count.length - shortest) / step);
      inBins[bin] = (inBins[bin] ?? 0) + count.games;
    }
    return inBins;
  });
  const tallest = Math.max(...heights.flat());
  const width = 0.85 / bins / lengths.length;
  const bars = heights.map((inBins, series) =>
    inBins.map((height, bin) =>
      element(
        'rect',
        {
          class: `fill ${SERIES[series]}`,
          x: percent((bin + 0.075) / bins + series * width),
          y: 140 - (120 * height) / tallest,
          width: percent(width),
          height: (120 * height) / tallest,
        },
        element('title', {}, formatCount(height, 'game')),
      ),
    ),
  );
  const labels = Array.from({ length: bins }, (_, bin) => bin)
    .filter((bin) => bin % Math.ceil(bins / 8) === 0)
    .map((bin) =>
      element('text', { x: percent((bin + 0.5) / bins), y: 157, class: 'middle' }, `${shortest + bin * step}`),
    );
  return element(
    'svg',
    { class: 'histogram', role: 'img', 'aria-label': 'Games by their length' },
    element('line', { x2: '100%', y1: 20, y2: 20 }),
    element('text', { y: 14 }, `${percent(tallest / games)} of games${step > 1 ? `, in bars ${step} wide` : ''}`),
    bars,
    labels,
  );
}

export function lengthPanel(main: Figures, packs: Figures[]): Markup {
  const lengths = packs.map(({ length }) => length);
  const summaries = lengths.map((length, series) => html('p', { class: `key ${SERIES[series]}` }, lengthText(length)));
  return panel('Game length', `Games by their length in ${main.length.unit}.`, [
    histogram(lengths, main.games),
    summaries,
  ]);
}
