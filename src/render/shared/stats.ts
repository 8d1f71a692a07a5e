/** Symbols with numbers or words beside them: a figure's stats, and the key under a board. */
import { INNER_WIDTH, MARGIN, type Section } from './frame.js';
import { HEART, LOST_HEART } from './icons.js';
import { label, shortened, widthOf } from './text-layout.js';
import { MUTED } from './palette.js';
import { type Point, placed, range } from './shapes.js';
import type { Content } from './svg.js';

const KEY_LINE = 20;
const KEY_SYMBOL = 18;

/** About 30 wide. */
export function tally(symbol: Content, count: number | string, { x, y }: Point, room = 18): Content {
  return [
    placed({ x: x + 6.5, y }, 13, symbol),
    label(count, { x: x + 15, y }, { size: 12, weight: 'bold', width: room }),
  ];
}

/** A heart for each point, hollow if it is lost, or a number if there is no room for that. */
export function hearts(left: number, most: number, { x, y }: Point, width: number): Content {
  if (most * 13 > width) return tally(HEART, width > 60 ? `${left}/${most}` : left, { x, y }, width - 15);
  return range(most).map((index) => placed({ x: x + 6 + index * 13, y }, 12.5, index < left ? HEART : LOST_HEART));
}

export interface KeyEntry {
  symbol: Content;
  meaning: string;
}

export function keySection(entries: KeyEntry[]): Section {
  const lettering = { size: 11, fill: MUTED, width: INNER_WIDTH - 2 * KEY_SYMBOL };
  let [across, row] = [0, 0];
  const content = entries.map(({ symbol, meaning }) => {
    const width = KEY_SYMBOL + 4 + widthOf(shortened(meaning, lettering), lettering);
    if (across + width > INNER_WIDTH - 4) [across, row] = [0, row + 1];
    const [x, y] = [MARGIN + 4 + across, (row + 0.5) * KEY_LINE];
    across += width + 9;
    return [
      placed({ x: x + KEY_SYMBOL / 2, y }, KEY_SYMBOL, symbol),
      label(meaning, { x: x + KEY_SYMBOL + 4, y }, lettering),
    ];
  });
  return { height: (row + 1) * KEY_LINE, content };
}
