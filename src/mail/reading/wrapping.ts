// Undoes the hard wrapping of a plain-text body, in the quote and in what the person wrote.

import { type ReplyContext, UNCLEAR, type Unclear } from './context.js';
import { isSay, type Line } from './lines.js';
import { isClosingLine } from './signatures.js';

/** Clients wrap what a person writes at a column between these two. */
const MIN_WRAP_COLUMN = 70;
const MAX_WRAP_COLUMN = 80;

/** The range for the column at which a quote may have been wrapped. Its longest line decides within it. */
const MIN_QUOTE_COLUMN = 40;
const MAX_QUOTE_COLUMN = 65;

export interface QuoteOverflow {
  /** The body, with the overflow that lies between two quoted lines marked as quoted. */
  lines: Line[];
  /** Lines that are almost certainly overflow, because the client has wrapped other quoted lines in the same way. */
  likely: string[];
  /** Lines that may equally be overflow or the person's own words. */
  ambiguous: string[];
}

/** Finds the ends of long quoted lines that a client wrapped without repeating the ">". */
export function markQuoteOverflow(source: Line[], context: ReplyContext): QuoteOverflow {
  const lines = [...source];
  const widths = source.filter(({ kind, text }) => kind === 'quoted' && text.includes(' ')).map(({ width }) => width);
  const column = Math.min(Math.max(MIN_QUOTE_COLUMN, ...widths), MAX_QUOTE_COLUMN);
  const enclosed: string[] = [];
  const trailing: string[] = [];

  for (const [index, line] of source.entries()) {
    const above = source[index - 1];
    if (above?.kind !== 'quoted' || above.text === '' || above.width === 0 || !isUnquotedText(line)) continue;
    let end = index;
    while (isUnquotedText(source[end])) end++;
    const run = source.slice(index, end);

    if (source[end]?.kind !== 'quoted') {
      if (wouldOverflow(above, line, column)) trailing.push(...run.map(({ text }) => text));
    } else if (widthInBytes(above) + 1 + widthInBytes(line) > column) {
      enclosed.push(...run.map(({ text }) => text));
      for (const [offset, wrapped] of run.entries()) lines[index + offset] = { ...wrapped, kind: 'quoted' };
    }
  }

  const isClientWrapping = enclosed.some((text) => !context.isCommand(text));
  return isClientWrapping
    ? { lines, likely: enclosed, ambiguous: trailing }
    : { lines, likely: [], ambiguous: [...enclosed, ...trailing] };
}

/** Joins each command that was wrapped back into one line. */
export function joinWrappedCommands(passage: Line[], context: ReplyContext): Line[] | Unclear {
  const joined: Line[] = [];
  for (const line of passage) {
    const above = joined.at(-1);
    if (!above || !mayContinue(above, line, context)) {
      joined.push(line);
      continue;
    }

    if (context.isCommand(line.text)) {
      const chain = above.text.split(';').map((command) => command.trim());
      if (chain.some(isSay) && !isSay(line.text)) return { unclear: UNCLEAR.wrappedSay };
      const lastCommand = chain.at(-1) ?? '';
      if (lastCommand !== '' && context.isCommand(lastCommand)) {
        joined.push(line);
        continue;
      }
    }
    // The width stays that of the last physical line, which decides whether the next one continues it too.
    joined[joined.length - 1] = { ...above, text: `${above.text} ${line.text}`, width: line.width };
  }
  return joined;
}

function mayContinue(above: Line, line: Line, context: ReplyContext): boolean {
  if (above.width === 0 || above.text === '' || line.text === '' || line.isListItem) return false;
  // Only a single long word, such as a link, can pass the wrap column.
  if (line.width > MAX_WRAP_COLUMN && line.text.includes(' ')) return false;
  if (above.width > MAX_WRAP_COLUMN || !wouldOverflow(above, line, MIN_WRAP_COLUMN)) return false;
  if (isClosingLine(line.text)) return false;
  return context.isCommand(above.text) || context.isCommand(`${above.text} ${line.text}`);
}

/** Whether the first word of `line` would not have fitted on the line above. */
function wouldOverflow(above: Line, line: Line, column: number): boolean {
  const [firstWord = ''] = line.text.split(' ', 1);
  return above.width + 1 + firstWord.length > column;
}

function isUnquotedText(line: Line | undefined): boolean {
  return line !== undefined && line.kind !== 'quoted' && line.text !== '';
}

/** The widest that a client can have measured a line: some count bytes, and some count wide characters twice. */
function widthInBytes({ text, width }: Line): number {
  return width + Buffer.byteLength(text) - text.length;
}
