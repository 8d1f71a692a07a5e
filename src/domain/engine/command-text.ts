/** Turns a message, as people write one in a chat, a forum or a mail, into its lines of commands. It knows no game. */
import type { Refused } from './goals.js';
import { withoutQuotes } from './quotes.js';
import { splitChain } from './words.js';

/** `refused` follows a name for the text, as in "`command` has only quoted text". `isOpen` marks an unclosed quote. */
export type CommandText = { commands: string[] } | (Refused & { isOpen?: boolean });

const ONLY_QUOTES = 'has only quoted or struck-through text, which is never played';

const ENTITIES: Record<string, string> = {
  gt: '>',
  lt: '<',
  amp: '&',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  rarr: '→',
};
const ENTITY = /&(?:amp;)?(?:([a-z]+)|#(\d{1,6})|#x([\da-f]{1,5}));/gi;

const BLOCK_TAG =
  /<\/?(?:br|p|div|li|ul|ol|pre|h[1-6]|hr|details|aside)(?:\s[^<>]*)?\/?>|\[\/?(?:\*|list|li|ul|ol|br|hr)(?:=[^\]]*)?\]/gi;
const INLINE_TAGS =
  'b|i|u|em|strong|code|tt|kbd|mark|small|big|span|font|size|colou?r|center|url|spoiler|ispoiler|icode|tg-spoiler';
const IGNORED = [
  /<!--.*?-->/gs,
  new RegExp(`<\\/?(?:${INLINE_TAGS}|a|img)(?:\\s[^<>]*)?>|\\[\\/?(?:${INLINE_TAGS})(?:=[^\\]]*)?\\]`, 'gi'),
  // Only known languages, since the first line of a fence may be a command.
  /```(?:text|txt|plain|plaintext|md|markdown|sh|bash|shell|console|ya?ml|js|json|ini|diff|css|fix|turnkeep)(?= *\n)/gi,
  // The address of a Markdown link.
  /(?<=\])\(https?:[^()\s]*\)/g,
  // Discord's custom emoji, shortcodes such as `:game_die:`, and an emoticon at the end: elsewhere it may be in a name.
  /<a?:\w+:\d+>|(?<![\p{L}\p{N}])(?::(?:[a-z][\w+-]*|[+-]1|100):)+(?![\p{L}\p{N}])|(?<=\s)(?:[:;]-?[DPp]|<3)(?=\s*(?:[;\n]|$))/gu,
  // Arrows stay, because they separate commands.
  /(?![↔-↪➡⬅-⬇▶])\p{Extended_Pictographic}(?:\ufe0f|\u200d|\p{Emoji_Modifier})*/gu,
  /(?<![\p{L}\p{N}])@turnkeep[\w@.#-]*/giu,
  // An opening quote or a backtick would make the direction `s` look like a possessive.
  /(?<=^|\s)['‘’]|(?<![\p{L}\p{N}])`|`(?!s\b)/gu,
  /[*_]|\|\|/g,
];

/** A bullet, a heading, a checkbox, or the mention that a message to a bot starts with. */
const LINE_MARKS = /^(?:(?:[-+•·◦▪‣–—#]+ |\[[ x]?\]|<@[^<>]+>[:,]?) *)+/i;
const LIST_NUMBER =
  /^(?:step (\d{1,2}) ?[.):-]|\(?(\d{1,2})(?:[.):] |[.)](?=\p{L})|\ufe0f?\u20e3)) *(?=.*[\p{L}\p{N}])/iu;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

function decodeEntity(entity: string, name?: string, decimal?: string, hex = ''): string {
  if (name === undefined) return String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex, 16));
  return Object.hasOwn(ENTITIES, name.toLowerCase()) ? (ENTITIES[name.toLowerCase()] ?? entity) : entity;
}

/** The items of `1. draw 2. end`. Only numbers that count up from the first are markers, so `build 2` keeps its own. */
function listItems(line: string): string[] {
  const marker = LIST_NUMBER.exec(line);
  if (!marker) return [line];
  const rest = line.slice(marker[0].length);
  const nextNumber = Number(marker[1] ?? marker[2]) + 1;
  const nextAt = rest.search(new RegExp(` (?:step |\\()?${nextNumber}(?:[.):] |\\ufe0f?\\u20e3)`, 'i'));
  if (nextAt < 0) return [rest];
  return [rest.slice(0, nextAt).replace(/,$/, ''), ...listItems(rest.slice(nextAt + 1))];
}

/** A line may still hold several commands, as in `draw, then end`: only the game can tell that from one command. */
export function readCommandText(text: string): CommandText {
  const decoded = text
    .replace(ENTITY, decodeEntity)
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(BLOCK_TAG, '\n');
  const unquoted = withoutQuotes(decoded);
  if (typeof unquoted !== 'string') return unquoted;

  const plain = IGNORED.reduce((rest, markup) => rest.replace(markup, ' '), unquoted);
  const commands = splitChain(plain.replace(/[^\S\n]+/g, ' '))
    .flatMap((line) => listItems(line.replace(LINE_MARKS, '')))
    .filter(hasWords);
  if (commands.length > 0) return { commands };
  // Text with no words, such as `?`, is left for the game to refuse with the list of legal commands.
  return unquoted === decoded ? { commands: splitChain(text) } : { refused: ONLY_QUOTES };
}
