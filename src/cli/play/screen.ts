/** All output goes through here and loses its control characters, so no name or message can control the terminal. */
import { stripVTControlCharacters } from 'node:util';

export type Output = NodeJS.WritableStream & { isTTY?: boolean; columns?: number };

const STYLES = { strong: [1, 22], faint: [2, 22], warning: [33, 39], accent: [36, 39] } as const;
export type Style = keyof typeof STYLES;
export type Span = string | [Style, string];

const DEFAULT_WIDTH = 80;
/** Wrapped lines align with the start of the text, unless that leaves a column narrower than this. */
const MIN_COLUMN_WIDTH = 40;
const FALLBACK_INDENT = 4;

export interface Screen {
  width(): number;
  /** Prints exactly one line. */
  line(...spans: Span[]): void;
  /** Prints `text` after `lead`. On a terminal it wraps at spaces, with a hanging indent. */
  paragraph(lead: Span[], text: Span): void;
  /** A message from the client, not from the game. */
  note(text: string): void;
  warning(text: string): void;
  /** Something to copy into a shell. */
  command(text: string): void;
}

/** Removes escape sequences, control characters and bidirectional overrides, and turns line breaks into spaces. */
export function stripControls(text: string): string {
  const oneLine = text.replace(/[\t\n\r\u2028\u2029]/g, ' ');
  return stripVTControlCharacters(oneLine).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

const textOf = (span: Span) => stripControls(typeof span === 'string' ? span : span[1]);

function wrapWords(text: string, firstWidth: number, laterWidth: number): string[] {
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
export const supportsAnsi = (output: Output, env: NodeJS.ProcessEnv) => output.isTTY === true && env.TERM !== 'dumb';

/** `print` receives each finished line, and must print it without disturbing what the user is typing. */
export function createScreen(output: Output, env: NodeJS.ProcessEnv, print: (line: string) => void): Screen {
  const hasColour = supportsAnsi(output, env) && !env.NO_COLOR;

  function styled(span: Span): string {
    if (typeof span === 'string') return stripControls(span);
    const [style, text] = span;
    const [on, off] = STYLES[style];
    return hasColour ? `\x1b[${on}m${stripControls(text)}\x1b[${off}m` : stripControls(text);
  }

  const line = (...spans: Span[]) => print(spans.map(styled).join(''));

  function paragraph(lead: Span[], text: Span): void {
    const width = output.columns || Number.POSITIVE_INFINITY;
    const leadWidth = lead.map(textOf).join('').length;
    const indent = width - leadWidth >= MIN_COLUMN_WIDTH ? leadWidth : Math.min(leadWidth, FALLBACK_INDENT);
    for (const [index, row] of wrapWords(textOf(text), width - leadWidth, width - indent).entries())
      line(...(index === 0 ? lead : [' '.repeat(indent)]), typeof text === 'string' ? row : [text[0], row]);
  }

  return {
    paragraph,
    width: () => output.columns || DEFAULT_WIDTH,
    line,
    note: (text) => paragraph([], ['faint', text]),
    warning: (text) => paragraph([], ['warning', text]),
    command: (text) => line('  ', ['accent', text]),
  };
}
