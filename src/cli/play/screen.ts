/** All that is printed goes through here, as plain text, so that no name or message can drive the terminal. */
import { stripVTControlCharacters } from 'node:util';

export type Output = NodeJS.WritableStream & { isTTY?: boolean; columns?: number };

const STYLES = { strong: [1, 22], faint: [2, 22], warning: [33, 39], accent: [36, 39] } as const;
export type Style = keyof typeof STYLES;
export type Span = string | [Style, string];

const USUAL_WIDTH = 80;
/** Text that runs over lines up with its start, unless that would leave it less room than this. */
const NARROWEST_COLUMN = 40;
const LEAST_INDENT = 4;

export interface Screen {
  width(): number;
  /** Prints exactly one line. */
  line(...spans: Span[]): void;
  /** Prints `text` after `lead`. On a terminal it is broken at spaces, and what runs over is indented. */
  paragraph(lead: Span[], text: Span): void;
  /** The client's own remark, as against the game's. */
  note(text: string): void;
  warning(text: string): void;
  /** Something to copy into a shell. */
  command(text: string): void;
}

/** Drops escape sequences, control characters and the marks that reverse text, and keeps the rest on one line. */
export function plain(text: string): string {
  const oneLine = text.replace(/[\t\n\r\u2028\u2029]/g, ' ');
  return stripVTControlCharacters(oneLine).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

const textOf = (span: Span) => plain(typeof span === 'string' ? span : span[1]);

function wrapped(text: string, firstWidth: number, laterWidth: number): string[] {
  const [first = '', ...words] = text.split(' ');
  const rows: string[] = [];
  let row = first;
  for (const word of words) {
    const fits = row.length + 1 + word.length <= (rows.length === 0 ? firstWidth : laterWidth);
    if (!fits) rows.push(row);
    row = fits ? `${row} ${word}` : word;
  }
  return [...rows, row];
}

/** Whether the output is a terminal that understands escape sequences. */
export const isCapable = (output: Output, env: NodeJS.ProcessEnv) => output.isTTY === true && env.TERM !== 'dumb';

/** `print` is given each finished line, so that it can keep it clear of what is being typed. */
export function screenOn(output: Output, env: NodeJS.ProcessEnv, print: (line: string) => void): Screen {
  const hasColour = isCapable(output, env) && !env.NO_COLOR;

  function styled(span: Span): string {
    if (typeof span === 'string') return plain(span);
    const [style, text] = span;
    const [on, off] = STYLES[style];
    return hasColour ? `\x1b[${on}m${plain(text)}\x1b[${off}m` : plain(text);
  }

  const line = (...spans: Span[]) => print(spans.map(styled).join(''));

  function paragraph(lead: Span[], text: Span): void {
    const width = output.columns || Number.POSITIVE_INFINITY;
    const leadWidth = lead.map(textOf).join('').length;
    const indent = width - leadWidth >= NARROWEST_COLUMN ? leadWidth : Math.min(leadWidth, LEAST_INDENT);
    for (const [index, row] of wrapped(textOf(text), width - leadWidth, width - indent).entries())
      line(...(index === 0 ? lead : [' '.repeat(indent)]), typeof text === 'string' ? row : [text[0], row]);
  }

  return {
    paragraph,
    width: () => output.columns || USUAL_WIDTH,
    line,
    note: (text) => paragraph([], ['faint', text]),
    warning: (text) => paragraph([], ['warning', text]),
    command: (text) => line('  ', ['accent', text]),
  };
}
