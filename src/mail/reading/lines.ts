// The line of a mail's body as the reader sees it, and how a plain-text body is split into such lines.

/**
 * - `written`: not known to be anything but the sender's own words
 * - `signature`: inside an element that the mail client marks as a signature
 * - `header`: inside an element that the mail client marks as the header of an unprefixed quote
 * - `quoted`: part of a quote or of its header
 */
export type LineKind = 'written' | 'signature' | 'header' | 'quoted';

export interface Line {
  /** Trimmed, with single spaces and no ">" prefix or list marker. Empty for a blank line. */
  text: string;
  kind: LineKind;
  /** The columns that the line took in a plain-text body. 0 in HTML, which clients do not hard-wrap. */
  width: number;
  isListItem: boolean;
}

export const MAX_BODY_LINES = 20_000;

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]/g;
/** Joiners matter inside emoji and some scripts, but not at the start of a line or after ASCII. */
const STRAY_JOINERS = /(^|[\s -~])[\u200c\u200d]+/g;
const IMAGE_PLACEHOLDER = /\[(?:cid|image):[^[\]]{0,200}\]|<image\d{0,4}\.(?:png|jpe?g|gif)>/gi;
const QUOTE_PREFIX = /^>[> ]*/;
const LIST_MARKER = /^(?:[-*•·◦▪–]|\d{1,2}[.)]) (?=[^-*])/;

export function toLine(raw: string, kind: LineKind, width: number): Line {
  const text = raw
    .replace(INVISIBLE, '')
    .replace(STRAY_JOINERS, '$1')
    .replace(IMAGE_PLACEHOLDER, ' ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (QUOTE_PREFIX.test(text)) {
    return { text: text.replace(QUOTE_PREFIX, ''), kind: 'quoted', width, isListItem: false };
  }
  return { text: text.replace(LIST_MARKER, ''), kind, width, isListItem: LIST_MARKER.test(text) };
}

/** Null if the body has too many lines. */
export function textLines(text: string): Line[] | null {
  const rows = text.split(/\r?\n/, MAX_BODY_LINES + 1);
  return rows.length > MAX_BODY_LINES ? null : rows.map((row) => toLine(row, 'written', row.trimEnd().length));
}

export function isSay(text: string): boolean {
  return /^say\b/i.test(text);
}

/** The index of the nearest line that is not blank, from `index` on in the direction of `step`. May be out of range. */
export function skipBlanks(lines: Line[], index: number, step: 1 | -1): number {
  let found = index;
  while (lines[found]?.text === '') found += step;
  return found;
}
