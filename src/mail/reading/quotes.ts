// Removes the quotes and their headers from a body, leaving the passages between them.

import { type ReplyContext, UNCLEAR, type Unclear } from './context.js';
import { type Line, skipBlanks } from './lines.js';
import { findMarker, type MarkerMatch } from './marker-search.js';
import { FIRST_LINE, LAST_LINE } from './markers.js';
import { attributionEndingAt, fieldBlockAt, isOriginalMessageRule, isRule, type QuoteHeader } from './quote-headers.js';

export interface Passages {
  /** Each is a run of lines outside the quotes that is not all blank. */
  passages: Line[][];
  /** A quote's end was not found, so anything written below it was taken for part of it. */
  hasOpenQuote: boolean;
}

interface Body {
  lines: Line[];
  /** The occurrences of FIRST_LINE, by the index of the line on which they start. */
  firstMarkers: Map<number, MarkerMatch>;
  /** The last occurrence of LAST_LINE. Any earlier one may have been written by an opponent. */
  lastMarker: MarkerMatch | undefined;
  context: ReplyContext;
}

/** What starts a quote. Unless the quote's lines are already marked, its end has still to be found. */
interface QuoteStart extends QuoteHeader {
  isQuoteMarked: boolean;
}

export function removeQuotes(source: Line[], context: ReplyContext): Passages | Unclear {
  const lines = source.map((line) => ({ ...line }));
  const firstMarkers = new Map(findMarker(lines, FIRST_LINE).map((match) => [match.first, match]));
  const lastMarkers = findMarker(lines, LAST_LINE);
  const body: Body = { lines, firstMarkers, lastMarker: lastMarkers.at(-1), context };
  let hasOpenQuote = false;

  for (const [index, line] of lines.entries()) {
    if (line.kind === 'quoted' || line.text === '') continue;
    const quote = quoteStartAt(body, index);
    if (!quote) continue;
    const isCommandRunIntoQuote = firstMarkers.get(index)?.startsLine === false && context.isCommand(line.text);
    if (isCommandRunIntoQuote) return { unclear: UNCLEAR.quoteBounds };

    const end = quote.isQuoteMarked ? quote.end : endOfUnmarkedQuote(body, quote);
    if (end === null) hasOpenQuote = true;
    for (const quoted of lines.slice(includingRule(lines, quote.start), end ?? lines.length)) quoted.kind = 'quoted';
  }

  const hasQuoteWithoutStart = lastMarkers.some(({ first }) => lines[first]?.kind !== 'quoted');
  return hasQuoteWithoutStart ? { unclear: UNCLEAR.quoteBounds } : { passages: unquotedRuns(lines), hasOpenQuote };
}

function quoteStartAt(body: Body, index: number): QuoteStart | null {
  const { lines, firstMarkers, context } = body;
  if (firstMarkers.has(index)) return { start: index, end: index, isFromUs: true, isQuoteMarked: false };

  const fields = fieldBlockAt(lines, index, context);
  if (fields) {
    // These headers usually precede an unmarked quote, in which a ">" may be an opponent's text.
    const next = skipBlanks(lines, fields.end, 1);
    const precedesOurMail = firstMarkers.has(next);
    const isQuoteMarked = precedesOurMail && lines[next]?.kind === 'quoted';
    return { ...fields, isFromUs: fields.isFromUs || precedesOurMail, isQuoteMarked };
  }

  const next = skipBlanks(lines, index + 1, 1);
  const isQuoteMarked = lines[next]?.kind === 'quoted';
  const precedesOurMail = firstMarkers.has(next);
  const attribution = attributionEndingAt(lines, index, isQuoteMarked || precedesOurMail, context);
  if (attribution) return { ...attribution, isFromUs: attribution.isFromUs || precedesOurMail, isQuoteMarked };

  const line = lines[index];
  const isSeparator = isOriginalMessageRule(line?.text ?? '') && !startsHeader(body, next);
  if (line?.kind !== 'header' && !isSeparator) return null;
  return { start: index, end: index + 1, isFromUs: precedesOurMail, isQuoteMarked: isSeparator && isQuoteMarked };
}

/** Whether a header of one or two lines, or a block of fields, starts here. */
function startsHeader({ lines, context }: Body, index: number): boolean {
  return [index, index + 1].some((at) => {
    const header = fieldBlockAt(lines, at, context) ?? attributionEndingAt(lines, at, false, context);
    return header?.start === index;
  });
}

/** Null if unknown. In a quote of an earlier reply, the text below our last line belongs to that reply. */
function endOfUnmarkedQuote({ lastMarker }: Body, quote: QuoteStart): number | null {
  if (!quote.isFromUs || !lastMarker || lastMarker.first < quote.end) return null;
  return lastMarker.startsLine && lastMarker.endsLine ? lastMarker.last + 1 : null;
}

/** Moves the start of a header up to the rule above it, if there is one. */
function includingRule(lines: Line[], start: number): number {
  const above = skipBlanks(lines, start - 1, -1);
  const text = lines[above]?.text ?? '';
  return isRule(text) || isOriginalMessageRule(text) ? above : start;
}

function unquotedRuns(lines: Line[]): Line[][] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line.kind === 'quoted') runs.push([]);
    else runs.at(-1)?.push(line);
  }
  return runs.filter((run) => run.some(({ text }) => text !== ''));
}
