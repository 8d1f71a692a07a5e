// Recognizes what a mail client writes above a quote, by its structure and not by its language.

import { withoutTag } from '../address.js';
import type { ReplyContext } from './context.js';
import { isSay, type Line, skipBlanks } from './lines.js';

/** A range of lines. `end` is exclusive. */
export interface QuoteHeader {
  start: number;
  end: number;
  /** Whether the quoted message is ours, and not an earlier reply that quotes ours in turn. */
  isFromUs: boolean;
}

const MAX_HEADER_LINE_LENGTH = 400;
const MAX_ATTRIBUTION_LINES = 4;
const MAX_FIELD_LINES = 10;

const ADDRESS = /(?<![\w.+=-])[\w.+=-]{1,80}@[\w-]{1,63}\.[\w.-]{1,100}/g;
const DATE = /\b(?:19|20)\d\d\b|\b\d{1,2}[./-]\d{1,2}[./-]\d\d\b/;
const TIME = /\b\d{1,2}[:.]\d\d\b/;
/** "From: value". Gmail's text part writes a bold label as "*From:*". */
const FIELD = /^\*?\p{L}[\p{L}\p{M} .-]{0,24}[:：](?!\/\/)(.*)$/u;
const RULE = /^[-_=*—─]{3,}$/;
const TITLED_RULE = /^[-‐—]{3,12} ?[^-‐— ].{0,200}[-‐—]{3}$/;
const ORIGINAL_MESSAGE = /origin|orygin|urspr|oorspronk|oprind|opprinn|alkuper|původ|forward|исходн|元の|原始|원본/i;

/** A line of underscores or dashes. */
export function isRule(text: string): boolean {
  return text.length <= MAX_HEADER_LINE_LENGTH && RULE.test(text);
}

/** "-----Original Message-----" and its translations. */
export function isOriginalMessageRule(text: string): boolean {
  return TITLED_RULE.test(text) && ORIGINAL_MESSAGE.test(text);
}

/**
 * "On <date>, <sender> wrote:", which may be wrapped, ending at the line `last`.
 * Directly above a known quote, less evidence is required than elsewhere.
 */
export function attributionEndingAt(
  lines: Line[],
  last: number,
  isAboveQuote: boolean,
  context: ReplyContext,
): QuoteHeader | null {
  const endsInColon = /[:：]$/.test(headerText(lines[last]));
  if (!endsInColon && !isAboveQuote) return null;

  let found: QuoteHeader | null = null;
  let joined = '';
  for (let start = last; start > last - MAX_ATTRIBUTION_LINES; start--) {
    const text = headerText(lines[start]);
    if (!text || context.isCommand(text)) break;
    joined = `${text} ${joined}`;

    const isFromUs = namesUs(joined, context);
    const withoutAddresses = joined.replace(ADDRESS, '');
    const hasAddress = withoutAddresses !== joined;
    const hasDate = DATE.test(withoutAddresses);
    const header = { start, end: last + 1, isFromUs };
    if (hasDate && (hasAddress || (isFromUs && endsInColon))) {
      // A wrapped line that starts with the address has left the sender's name on the line above.
      const above = headerText(lines[start - 1]);
      const hasNameAbove = text.startsWith('<') && namesUs(above, context) && !context.isCommand(above);
      return hasNameAbove ? { ...header, start: start - 1 } : header;
    }

    const hasTime = TIME.test(withoutAddresses);
    const isEnough = isAboveQuote ? isFromUs || hasAddress || (hasDate && hasTime) : isFromUs && hasAddress;
    const addsEvidence = found === null || namesUs(text, context) || TIME.test(text);
    if (endsInColon && isEnough && addsEvidence) found = header;
  }
  return found;
}

/** A From/Sent/To/Subject block that names us, and whose field for the sender is the line `index`. */
export function fieldBlockAt(lines: Line[], index: number, context: ReplyContext): QuoteHeader | null {
  const sender = fieldValue(lines[index]);
  if (sender === null) return null;
  const isFromUs = namesUs(sender, context);
  const isFromPlayer = sender.includes('@') || context.playerNames.some((name) => includesName(sender, name));
  if (!isFromUs && !isFromPlayer) return null;

  const end = endOfFields(lines, index);
  const block = lines.slice(index, end);
  const values = block.map(fieldValue).filter((value) => value !== null);
  if (values.length < 2 || !values.some((value) => namesUs(value, context))) return null;
  if (context.isCommand(headerText(lines[index]))) return null;

  // GMX and mail.com put the date above the sender.
  const above = lines[index - 1];
  const startsWithDate = DATE.test(fieldValue(above) ?? '') && !context.isCommand(headerText(above));
  return { start: startsWithDate ? index - 1 : index, end, isFromUs };
}

/** A field may be followed by one wrapped line or by blank lines, but not by both. */
function endOfFields(lines: Line[], first: number): number {
  let last = first;
  for (let count = 1; count < MAX_FIELD_LINES; count++) {
    const next = skipBlanks(lines, last + 1, 1);
    if (fieldValue(lines[next]) !== null) last = next;
    else if (next === last + 1 && !isRule(headerText(lines[next])) && fieldValue(lines[next + 1]) !== null) last += 2;
    else break;
  }
  return last + 1;
}

function fieldValue(line: Line | undefined): string | null {
  return FIELD.exec(headerText(line))?.[1] ?? null;
}

/** The text of a line that could be part of a header, or else an empty string. */
function headerText(line: Line | undefined): string {
  if (!line || line.kind === 'quoted' || line.text.length > MAX_HEADER_LINE_LENGTH || isSay(line.text)) return '';
  return line.text;
}

function namesUs(text: string, { ownAddress, ownName }: ReplyContext): boolean {
  const addresses = text.toLowerCase().match(ADDRESS) ?? [];
  const isOurs = (address: string) => withoutTag(address) === withoutTag(ownAddress.toLowerCase());
  return addresses.some(isOurs) || includesName(text.replace(ADDRESS, ''), ownName);
}

function includesName(text: string, name: string): boolean {
  return name !== '' && text.toLowerCase().includes(name.toLowerCase());
}
