/** All that is printed goes through here, as plain text, so that no name or message can drive the terminal. */
import { stripVTControlCharacters } from 'node:util';

export type Output = NodeJS.WritableStream & { isTTY?: boolean; columns?: number };

const STYLES = { strong: [1, 22], faint: [2, 22], warning: [33, 39], accent: [36, 39] } as const;
export type Style = keyof typeof STYLES;
export type Span = string | [Style, string];

const USUAL_WIDTH = 80;

export interface Screen {
  width(): number;
  /** Prints exactly one line. */
  line(...spans: Span[]): void;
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
  return {
    width: () => output.columns || USUAL_WIDTH,
    line,
    note: (text) => line(['faint', text]),
    warning: (text) => line(['warning', text]),
    command: (text) => line('  ', ['accent', text]),
  };
}
