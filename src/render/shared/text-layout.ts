/** Text that keeps to its place: measured, shortened and wrapped. */
import { emsOf, type Weight } from './font.js';
import { PAPER } from './palette.js';
import type { Point } from './shapes.js';
import { element, type Markup } from './svg.js';

export interface Lettering {
  size: number;
  weight?: Weight;
  fill?: string;
  anchor?: 'middle' | 'end';
  /** The room there is. Longer text is shortened. */
  width?: number;
}

/** A browser without the font uses Verdana, which runs a little wider. */
const SAFETY = 1.04;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** One line, without marks that would reverse what follows or pile accents into the line above. */
export function tidied(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .trim();
}

export const widthOf = (text: string, { size, weight = 'normal' }: Lettering): number =>
  emsOf(text, weight) * size * SAFETY;

/** As many whole letters from the start as fit in `width`. */
function startOf(text: string, width: number, lettering: Lettering): string {
  let [start, used] = ['', 0];
  for (const { segment } of graphemes.segment(text)) {
    used += widthOf(segment, lettering);
    if (used > width) break;
    start += segment;
  }
  return start;
}

export function shortened(text: string, lettering: Lettering): string {
  const { width = Number.POSITIVE_INFINITY } = lettering;
  const whole = tidied(text);
  if (widthOf(whole, lettering) <= width) return whole;
  return `${startOf(whole, width - widthOf('…', lettering), lettering).trimEnd()}…`;
}

/** Breaks at spaces where it can. What does not fit in `most` lines is cut from the last. */
export function wrapped(text: string, lettering: Lettering & { width: number }, most: number): string[] {
  const whole = tidied(text);
  if (most === 1 || widthOf(whole, lettering) <= lettering.width) return [shortened(whole, lettering)];
  const start = startOf(whole, lettering.width, lettering);
  const space = whole.lastIndexOf(' ', start.length);
  const cut = space > start.length / 2 ? space : start.length;
  return [whole.slice(0, cut), ...wrapped(whole.slice(cut), lettering, most - 1)];
}

/** A line of text whose capitals are centred, top to bottom, on the point. */
export function label(text: string | number, { x, y }: Point, lettering: Lettering): Markup {
  const { size, weight, fill = PAPER, anchor } = lettering;
  return element(
    'text',
    { x, y: y + size * 0.365, 'font-size': size, 'font-weight': weight, 'text-anchor': anchor, fill },
    shortened(String(text), lettering),
  );
}
