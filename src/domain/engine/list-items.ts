/** Finds the places where one line could be cut into several commands: commas, `then`, `and`, full stops and arrows. */
import { isDirection, wordsOf } from './words.js';

/** A run of text between two separators. `start` and `end` are its place in the line. */
export interface ListItem {
  text: string;
  start: number;
  end: number;
}

/** These only open an item, so that `attack next` is not read as `attack`. */
const OPENERS = String.raw`(?<!(?<!and|then)(?<=[\p{L}\p{N}]) )(?:first|next|finally|lastly)`;
const WORDS = `and|then|afterwards?|after that|followed by|first(?=,? (?:and|then) )|${OPENERS}`;
const PUNCTUATION = String.raw`[,，、。!！…&+•→⇒⟶➜➔➡▶]\ufe0f?|\.(?!\d)|[-=–—]+>|(?<=\s)(?:[>/|]|[-–—]+)(?=\s)`;
export const SEPARATOR = String.raw`(?<![\p{L}\p{N}'’-])(?:${WORDS})(?![\p{L}\p{N}'’-])|${PUNCTUATION}`;
const SEPARATORS = new RegExp(SEPARATOR, 'giu');

/** `doors north, east` lists the sides of one room. */
function continuesDoors(previous: ListItem, text: string): boolean {
  const [verb, ...sides] = wordsOf(previous.text);
  return verb === 'doors' && [...sides, ...wordsOf(text)].every(isDirection);
}

/** Runs with no word of their own, such as `please`, are left out. */
export function listItemsOf(line: string): ListItem[] {
  const items: ListItem[] = [];
  let start = 0;
  for (const separator of [...line.matchAll(SEPARATORS), undefined]) {
    const end = separator?.index ?? line.length;
    const text = line.slice(start, end).trim();
    const previous = items.at(-1);
    if (previous && continuesDoors(previous, text))
      Object.assign(previous, { text: `${previous.text} ${text}`.trim(), end });
    else if (wordsOf(text).length > 0) items.push({ text, start, end });
    start = end + (separator?.[0].length ?? 0);
  }
  return items;
}
