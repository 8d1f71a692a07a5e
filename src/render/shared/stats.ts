/** Symbols with numbers or words beside them: a figure's stats, and the legend under a board. */
import { INNER_WIDTH, MARGIN, type Section } from './frame.js';
import { HEART, LOST_HEART } from './icons.js';
import { MUTED } from './palette.js';
import { type Point, placed, range } from './shapes.js';
import type { Content } from './svg.js';
import { label, shortened, widthOf } from './text-layout.js';

const LEGEND_LINE = 20;
const LEGEND_SYMBOL = 18;

/** About 30 wide. */
export function statCounter(symbol: Content, count: number | string, { x, y }: Point, maxWidth = 18): Content {
  return [
    placed({ x: x + 6.5, y }, 13, symbol),
    label(count, { x: x + 15, y }, { size: 12, weight: 'bold', width: maxWidth }),
  ];
}

/** A heart for each point, hollow if it is lost, or a number if the hearts do not fit. */
export function hearts(left: number, max: number, { x, y }: Point, width: number): Content {
  if (max * 13 > width) return statCounter(HEART, width > 60 ? `${left}/${max}` : left, { x, y }, width - 15);
  return range(max).map((index) => placed({ x: x + 6 + index * 13, y }, 12.5, index < left ? HEART : LOST_HEART));
}

export interface LegendEntry {
  symbol: Content;
  meaning: string;
}

export function legendSection(entries: LegendEntry[]): Section {
  const textStyle = { size: 11, fill: MUTED, width: INNER_WIDTH - 2 * LEGEND_SYMBOL };
  let [across, row] = [0, 0];
  const content = entries.map(({ symbol, meaning }) => {
    const width = LEGEND_SYMBOL + 4 + widthOf(shortened(meaning, textStyle), textStyle);
    if (across + width > INNER_WIDTH - 4) [across, row] = [0, row + 1];
    const [x, y] = [MARGIN + 4 + across, (row + 0.5) * LEGEND_LINE];
    across += width + 9;
    return [
      placed({ x: x + LEGEND_SYMBOL / 2, y }, LEGEND_SYMBOL, symbol),
      label(meaning, { x: x + LEGEND_SYMBOL + 4, y }, textStyle),
    ];
  });
  return { height: (row + 1) * LEGEND_LINE, content };
}
