// Reads what a person wrote in a reply: its body without quotes, quote headers, greeting and signature.

import { type Reply, type ReplyContext, UNCLEAR } from './context.js';
import { htmlLines } from './html.js';
import { type Line, textLines } from './lines.js';
import type { IncomingMail } from './message.js';
import { removeQuotes } from './quotes.js';
import { type SplitPassage, splitPassage } from './signatures.js';
import { joinWrappedCommands, markQuoteOverflow } from './wrapping.js';

export type { Reply, ReplyContext };

/** Lines with text outside the quote, the signature included. */
const MAX_UNQUOTED_LINES = 200;
const MAX_COMMAND_CHECKS = 400;
/** The start of a line is enough to tell whether it looks like a command. */
const MAX_CHECKED_LENGTH = 1000;
const POSTSCRIPT = /^(?:p\.? ?){1,2}s\b/i;

export function readReply(body: IncomingMail['body'], context: ReplyContext): Reply {
  const lines = bodyLines(body);
  if (!lines) return { unclear: UNCLEAR.tooLong };

  const checked = new Map<string, boolean>();
  let hasTooManyChecks = false;
  function isCommand(line: string): boolean {
    const start = line.slice(0, MAX_CHECKED_LENGTH);
    if (!checked.has(start)) {
      if (checked.size < MAX_COMMAND_CHECKS) checked.set(start, context.isCommand(start));
      else hasTooManyChecks = true;
    }
    return checked.get(start) ?? false;
  }

  const reply = readLines(lines, { ...context, isCommand });
  return hasTooManyChecks ? { unclear: UNCLEAR.tooLong } : reply;
}

/** HTML is preferred: it is not hard-wrapped, and it marks quotes and signatures. Null if no part can be read. */
function bodyLines({ text, html }: IncomingMail['body']): Line[] | null {
  const fromHtml = htmlLines(html ?? '');
  if (text === null || fromHtml?.some((line) => line.text !== '')) return fromHtml;
  return textLines(text);
}

function readLines(lines: Line[], context: ReplyContext): Reply {
  const hasCommand = (texts: string[]) => texts.some(context.isCommand);

  const overflow = markQuoteOverflow(lines, context);
  const unquoted = removeQuotes(overflow.lines, context);
  if ('unclear' in unquoted) return unquoted;
  const unquotedLines = unquoted.passages.flat().filter(({ text }) => text !== '');
  if (unquotedLines.length > MAX_UNQUOTED_LINES) return { unclear: UNCLEAR.tooLong };
  if (hasCommand(overflow.ambiguous)) return { unclear: UNCLEAR.quoteBounds };

  const passages: SplitPassage[] = [];
  for (const passage of unquoted.passages) {
    const joined = joinWrappedCommands(passage, context);
    if ('unclear' in joined) return joined;
    passages.push(splitPassage(joined, context));
  }
  if (passages.some(({ guessedSignature }) => hasCommand(guessedSignature))) return { unclear: UNCLEAR.inSignature };
  if (passages.some(({ guessedSignature }) => guessedSignature.some((text) => POSTSCRIPT.test(text))))
    return { unclear: UNCLEAR.postscript };
  if (passages.filter(({ written }) => hasCommand(written)).length > 1) return { unclear: UNCLEAR.twoPlaces };

  const written = passages.flatMap((passage) => passage.written);
  if (written.length > 0) return { lines: written };

  // A reply is rarely empty, so the person probably wrote in a place that was left out.
  if (unquoted.hasOpenQuote || hasCommand(overflow.likely)) return { unclear: UNCLEAR.quoteBounds };
  if (passages.some(({ markedSignature }) => hasCommand(markedSignature))) return { unclear: UNCLEAR.inSignature };
  return { lines: [] };
}
