// Separates what a person wrote in a passage from the greeting before it and the signature after it.

import type { ReplyContext } from './context.js';
import { isSay, type Line, skipBlanks } from './lines.js';
import { DEVICES, DISCLAIMER_TERMS, GREETINGS, SENT_FROM, SENT_FROM_UNSPACED, SIGN_OFFS } from './phrases.js';
import { isRule } from './quote-headers.js';

export interface SplitPassage {
  written: string[];
  /** A signature that nothing delimits, recognized by how it looks. */
  guessedSignature: string[];
  /** A signature below "-- ", or in an element that the client marks as one. */
  markedSignature: string[];
}

const MAX_SIGNATURE_LINE_LENGTH = 200;
const MAX_DEVICE_LINE_WORDS = 12;
const MAX_BLOCK_LINES = 8;
/** A shorter first line, such as "sent in error, ignore this email", is more likely the person's own. */
const MIN_DISCLAIMER_LENGTH = 40;
const MAX_DISCLAIMER_LENGTH = 2000;

const anyOf = (alternatives: string[]) => `(?:${alternatives.join('|')})`;

/** iOS turns two hyphens into a dash. */
const DELIMITER = /^(?:--|—)$/;
const GREETING = new RegExp(`^¡?${anyOf(GREETINGS)}(?:,? (.{1,40}?))? ?[,.!:，。！、]{0,3}$`, 'iu');
const ADDRESSEE = /^(?:all|there|everyone|folks|zusammen|à tous|a todos|\p{Lu}\p{Ll}+)$/u;
const SIGN_OFF = new RegExp(`^${anyOf(SIGN_OFFS)}(?: ?[,.!，。！]{1,3}|(?= |$))(.*)$`, 'iu');
const SENT = new RegExp(`^${anyOf(SENT_FROM)} | ${anyOf(SENT_FROM)}\\.?$|${anyOf(SENT_FROM_UNSPACED)}`, 'iu');
const DEVICE = new RegExp(`(?<![a-z])${anyOf(DEVICES)}(?![a-z])`, 'iu');
const DISCLAIMER_TERM = new RegExp(anyOf(DISCLAIMER_TERMS), 'giu');
const LINK_TARGET = /<(?:https?|mailto|tel):[^<>]*>/g;
const CONTACT_DETAIL =
  /^(?:\p{L}[\p{L} .-]{0,14}[:.] ?|\p{Lu}\p{L}{0,9} )?(?:[+(]?\d[\d ()./-]{6,24}\d|[\w.+-]+@[\w.-]+|(?:https?:\/\/|www\.)\S+)$/u;

export function splitPassage(passage: Line[], context: ReplyContext): SplitPassage {
  const delimiter = passage.findIndex(({ text }) => DELIMITER.test(text));
  const undelimited = delimiter < 0 ? passage : passage.slice(0, delimiter);
  const marked = [...undelimited.filter(({ kind }) => kind === 'signature'), ...passage.slice(undelimited.length)];

  const unmarked = undelimited.filter(({ kind }) => kind !== 'signature');
  const first = skipBlanks(unmarked, 0, 1);
  const lines = unmarked.slice(isGreeting(unmarked[first]?.text ?? '', context) ? first + 1 : first);
  const start = guessSignatureStart(lines, context);
  return {
    written: textsOf(lines.slice(0, start)),
    guessedSignature: textsOf(lines.slice(start)),
    markedSignature: textsOf(marked),
  };
}

/** Whether a line starts a signature even directly below a line that may have been wrapped. */
export function isClosingLine(text: string): boolean {
  const isBareSignOff = !/^\p{Ll}/u.test(text) && SIGN_OFF.exec(text)?.[1] === '';
  return DELIMITER.test(text) || isRule(text) || isBareSignOff || isDeviceLine(text);
}

function textsOf(lines: Line[]): string[] {
  return lines.map(({ text }) => text).filter((text) => text !== '');
}

function isGreeting(text: string, context: ReplyContext): boolean {
  const match = GREETING.exec(text);
  if (!match) return false;
  const addressee = match[1];
  if (addressee === undefined || addressee.toLowerCase() === context.ownName.toLowerCase()) return true;
  return ADDRESSEE.test(addressee) && !context.isCommand(addressee);
}

/** The index of the signature's first line, or the number of lines if there is none. */
function guessSignatureStart(lines: Line[], context: ReplyContext): number {
  const first = skipBlanks(lines, 0, 1);
  for (const [index, { text }] of lines.entries()) {
    if (text === '' || isSay(text)) continue;
    if (isRule(text) || isDeviceLine(text) || isSignOff(text, context)) return index;
    // A player whose name is also a command can still send that command.
    if (isPlayerName(text, context) && !(index === first && context.isCommand(text))) return index;
    if (isContactLine(text) && !context.isCommand(text)) return startOfContactBlock(lines, index, context);
    if (startsDisclaimer(lines, index) && !context.isCommand(text)) return index;
  }
  return lines.length;
}

/** "Sent from my iPhone", "Get Outlook for iOS". */
function isDeviceLine(text: string): boolean {
  const visible = text.replace(LINK_TARGET, '');
  if (visible.length > MAX_SIGNATURE_LINE_LENGTH || isSay(text)) return false;
  return visible.split(' ').length <= MAX_DEVICE_LINE_WORDS && SENT.test(visible) && DEVICE.test(visible);
}

/** "Thanks," or "Thanks, Alice". */
function isSignOff(text: string, context: ReplyContext): boolean {
  if (text.length > MAX_SIGNATURE_LINE_LENGTH) return false;
  const rest = SIGN_OFF.exec(text)?.[1]?.trim();
  return rest !== undefined && (wordsOf(rest).length === 0 || isPlayerName(rest, context));
}

/** The name, a part of it or its initials ("-A"), or the whole name and a title ("Alice Smith | Acme"). */
function isPlayerName(text: string, { playerNames }: ReplyContext): boolean {
  if (text.length > MAX_SIGNATURE_LINE_LENGTH || text.includes('?')) return false;
  const words = wordsOf(text);
  const beforeTitle = wordsOf(text.split(/[,|(]| [-–] /, 1)[0] ?? '');
  return playerNames.map(wordsOf).some((name) => {
    const isInitial = (word: string) => name.some((part) => part[0] === word);
    const initials = name.map((part) => part[0]).join('');
    const isPartOfName = (word: string) => name.includes(word) || isInitial(word) || word === initials;
    return (words.length > 0 && words.every(isPartOfName)) || (name.length > 1 && beforeTitle.join() === name.join());
  });
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A line, or a part of it between separators, that is only a phone number, an address or a link and its label. */
function isContactLine(text: string): boolean {
  const visible = text.replace(LINK_TARGET, '');
  if (visible.length > MAX_SIGNATURE_LINE_LENGTH) return false;
  return visible.split(/[|•·]/).some((part) => CONTACT_DETAIL.test(part.trim()));
}

/** Extends a contact block up over the name, title and company above its first contact detail. */
function startOfContactBlock(lines: Line[], contact: number, context: ReplyContext): number {
  let start = contact;
  for (let count = 0; count < MAX_BLOCK_LINES; count++) {
    const above = skipBlanks(lines, start - 1, -1);
    const text = lines[above]?.text;
    if (text === undefined || /^\p{Ll}|[?!]/u.test(text) || isSay(text) || context.isCommand(text)) break;
    // A mistyped command must not be dropped as part of the block, so most of the words have to be capitalized.
    const words = text.match(/\p{L}{2,}/gu) ?? [];
    const capitalized = words.filter((word) => !/^\p{Ll}/u.test(word)).length;
    const required = above === start - 1 ? 1 : 2;
    if (capitalized < required || capitalized * 2 <= words.length) break;
    start = above;
  }
  return start;
}

function startsDisclaimer(lines: Line[], index: number): boolean {
  const following = lines.slice(index, index + MAX_BLOCK_LINES).map(({ text }) => text.slice(0, MAX_DISCLAIMER_LENGTH));
  const [first = ''] = following;
  const isHeading = first === first.toUpperCase();
  if (first.length < MIN_DISCLAIMER_LENGTH && !isHeading) return false;

  const blank = following.indexOf('', isHeading ? 2 : 1);
  const paragraph = (blank < 0 ? following : following.slice(0, blank)).join(' ');
  const termsIn = (text: string) => new Set(text.toLowerCase().match(DISCLAIMER_TERM)).size;
  return termsIn(first) > 0 && termsIn(paragraph) > 1;
}
