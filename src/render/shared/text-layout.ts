/** Measures, shortens and wraps text so that it fits its box. */
import { type Weight, widthInEms } from './font.js';
import { PAPER } from './palette.js';
import type { Point } from './shapes.js';
import { element, type Markup } from './svg.js';

export interface TextStyle {
  size: number;
  weight?: Weight;
  fill?: string;
  anchor?: 'middle' | 'end';
  /** The maximum width. Longer text is shortened. */
  width?: number;
}

/** A browser without the font uses Verdana, which is a little wider. */
const FALLBACK_FONT_MARGIN = 1.04;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Makes text one line, without bidirectional controls or stacks of accents that would reach the line above. */
export function cleanText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .trim();
}

export const widthOf = (text: string, { size, weight = 'normal' }: TextStyle): number =>
  widthInEms(text, weight) * size * FALLBACK_FONT_MARGIN;

/** The longest prefix of whole graphemes that fits in `width`. */
function prefixThatFits(text: string, width: number, textStyle: TextStyle): string {
  let [start, used] = ['', 0];
  for (const { segment } of graphemes.segment(text)) {
    used += widthOf(segment, textStyle);
    if (used > width) break;
    start += segment;
  }
  return start;
}

export function shortened(text: string, textStyle: TextStyle): string {
  const { width = Number.POSITIVE_INFINITY } = textStyle;
  const whole = cleanText(text);
  if (widthOf(whole, textStyle) <= width) return whole;
  return `${prefixThatFits(whole, width - widthOf('…', textStyle), textStyle).trimEnd()}…`;
}

/** Breaks at spaces where it can. What does not fit in `maxLines` lines is cut from the last. */
export function wrapped(text: string, textStyle: TextStyle & { width: number }, maxLines: number): string[] {
  const whole = cleanText(text);
  if (maxLines === 1 || widthOf(whole, textStyle) <= textStyle.width) return [shortened(whole, textStyle)];
  const start = prefixThatFits(whole, textStyle.width, textStyle);
  const space = whole.lastIndexOf(' ', start.length);
  const cut = space > start.length / 2 ? space : start.length;
  return [whole.slice(0, cut), ...wrapped(whole.slice(cut), textStyle, maxLines - 1)];
}

/** A line of text whose capitals are centred, top to bottom, on the point. */
export function label(text: string | number, { x, y }: Point, textStyle: TextStyle): Markup {
  const { size, weight, fill = PAPER, anchor } = textStyle;
  return element(
    'text',
    { x, y: y + size * 0.365, 'font-size': size, 'font-weight': weight, 'text-anchor': anchor, fill },
    shortened(String(text), textStyle),
  );
}
