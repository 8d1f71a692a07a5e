/** Fitting text into chat messages, and the Discord markup that hooks and the bot share. */
import { asMarkdown } from './markup.js';

export const DISCORD_MAX_LENGTH = 2000;
/** The message flag that turns link previews off. */
export const DISCORD_SUPPRESS_EMBEDS = 4;

/** No character takes more than this once escaped. */
const MAX_ESCAPED_LENGTH = 6;

type Escape = (text: string) => string;

export const unixTime = (time: Date) => Math.floor(time.getTime() / 1000);

/** Truncates before escaping, so that it never splits an escape sequence or a surrogate pair. */
export function escapeAndTruncate(text: string, escapeText: Escape, maxLength: number): string {
  const characters = [...text];
  let result = escapeText(text);
  while (result.length > maxLength && characters.length > 0) {
    const excess = Math.ceil((result.length - maxLength) / MAX_ESCAPED_LENGTH);
    characters.splice(-excess - 1);
    result = escapeText(`${characters.join('')}…`);
  }
  return result;
}

/** Escapes the latest lines that fit in `maxLength`. An ellipsis line stands for any that were dropped. */
export function latestLinesThatFit(lines: string[], escapeText: Escape, maxLength: number): string[] {
  const ellipsis = escapeText('…');
  const kept: string[] = [];
  let remaining = maxLength - ellipsis.length - 1;
  for (const line of lines.toReversed()) {
    const escaped = kept.length === 0 ? escapeAndTruncate(line, escapeText, remaining) : escapeText(line);
    if (escaped.length > remaining) return [ellipsis, ...kept];
    kept.unshift(escaped);
    remaining -= escaped.length + 1;
  }
  return kept;
}

/** Discord shows this as a relative time, such as "in 2 hours". */
export const discordTime = (time: Date | string) => `<t:${unixTime(new Date(time))}:R>`;

/** A sentence to append to another, or an empty string if there is no deadline. */
export const discordDeadline = (time: Date | string | null) => (time ? ` Time runs out ${discordTime(time)}.` : '');

/** The latest lines that fit in `maxLength`, as a block quote. */
export function discordQuote(lines: string[], maxLength: number): string[] {
  return latestLinesThatFit(lines, (line) => `> ${asMarkdown(line)}`, maxLength);
}
