/** Removes what a person quoted or struck through, in the notations of chats, forums and HTML. */
import type { Refused } from './goals.js';

/** Stands for a removed quote until the line above it has been checked for an attribution. */
const QUOTE_MARK = '\ufffc';

const QUOTE_TAGS = ['quote', 'q', 'blockquote', 'mx-reply'];
const STRIKE_TAGS = ['s', 'strike', 'del', '-'];
/** An opening or closing tag of BBCode or HTML. */
const TAG = /\[(\/?)([a-z]+|-)(?:[=:\s][^\]]*)?\]|<(\/?)([a-z][a-z-]*)(?:\s[^>]*)?>/gi;

/** Markdown's `~~text~~`, Slack's `~text~`, and characters with a combining stroke. */
const STRUCK = /~~[^~].*?~~|(?<![\p{L}\p{N}~])~[^~\s](?:[^~\n]*[^~\s])?~(?![\p{L}\p{N}~])|.[\u0335-\u0338]+/gsu;
const OPEN_STRIKE = /~~[^\s~]*[\p{L}\p{N}]/u;

/** What may stand before the `>` of a quote: emphasis, a bullet, a list number, a tag or a mention. */
const LEAD = String.raw`(?:[^\p{L}\p{N}\n;；<>[@=-]|-(?!-*>)|\d{1,2}[.)]|\[[^\]\n]*\]|<[^<>\n]*>|@[\w.-]+(?![\w.-]))*`;
const QUOTE_TO_END = new RegExp(`(^|[\\n;；])${LEAD}>>>.*`, 'su');
const QUOTED_LINE = new RegExp(`(^|[\\n;；])${LEAD}>.*`, 'gu');
/** Reddit's spoiler starts as a quote does. */
const SPOILER = />!([^<>\n]*)!<(?![a-z/])/g;

const WROTE =
  /\b(?:wrote|writes|said|says|posted|quote|quoting|replying|reply to|schrieb|schreef|skrev|scritto)\b|écrit|escribió|escreveu/i;
const SHORT_ATTRIBUTION = /^(?:(?:[^\s,]+ ){1,3}(?:wrote|said)|[^\s,]+ ?:|originally posted by .+)$/i;

function withoutTaggedQuotes(text: string): string | Refused {
  let kept = '';
  let keptFrom = 0;
  let open: { name: string; depth: number } | undefined;
  for (const match of text.matchAll(TAG)) {
    const [tag] = match;
    const name = (match[2] ?? match[4] ?? '').toLowerCase();
    const isClosing = (match[1] ?? match[3]) === '/';
    if (open) {
      if (name === open.name) open.depth += isClosing ? -1 : 1;
      if (open.depth > 0) continue;
      open = undefined;
      keptFrom = match.index + tag.length;
    } else if (QUOTE_TAGS.includes(name) || STRIKE_TAGS.includes(name) || /line-through/i.test(tag)) {
      if (isClosing) return { refused: `closes a \`${name}\` tag that it never opened, so nothing was played` };
      kept += text.slice(keptFrom, match.index) + (QUOTE_TAGS.includes(name) ? QUOTE_MARK : ' ');
      open = { name, depth: 1 };
    }
  }
  if (!open) return kept + text.slice(keptFrom);
  return notClosed(QUOTE_TAGS.includes(open.name) ? 'a quote' : 'struck-through text');
}

const notClosed = (what: string) => ({
  refused: `has ${what} that is not closed, so nothing was played`,
  isOpen: true,
});

/** `Ben wrote:`, `On Monday, Ben said:` or `Ben:`. */
function isAttribution(line: string): boolean {
  const plain = line.replace(TAG, '').replace(/[*_]/g, '').trim();
  return SHORT_ATTRIBUTION.test(plain) || (plain.endsWith(':') && WROTE.test(plain));
}

/** `text` is what stands above a quote. */
function withoutAttribution(text: string): string {
  const lines = text.split(/[\n;；]/);
  const last = lines.findLastIndex((line) => /[\p{L}\p{N}]/u.test(line.replace(TAG, '')));
  return lines.filter((line, index) => index !== last || !isAttribution(line)).join('\n');
}

/** `isOpen` says that more text could close the quote. The lines of `text` must end in `\n` alone. */
export function withoutQuotes(text: string): string | (Refused & { isOpen?: boolean }) {
  const untagged = withoutTaggedQuotes(text.replaceAll(QUOTE_MARK, ' '));
  if (typeof untagged !== 'string') return untagged;
  const marked = untagged
    .replace(SPOILER, ' $1 ')
    .replaceAll('＞', '>')
    // Whatever follows a tagged quote starts a line, and so may be a quote too.
    .replace(new RegExp(`${QUOTE_MARK}(?=\\s*>)`, 'g'), `${QUOTE_MARK}\n`)
    .replace(QUOTE_TO_END, `$1${QUOTE_MARK}`)
    .replace(QUOTED_LINE, `$1${QUOTE_MARK}`)
    .replace(STRUCK, ' ');
  if (OPEN_STRIKE.test(marked)) return notClosed('struck-through text');
  const passages = marked.split(QUOTE_MARK);
  return passages
    .map((passage, index) => (index < passages.length - 1 ? withoutAttribution(passage) : passage))
    .join('\n');
}
