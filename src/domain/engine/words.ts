/** Normalises typed text to a list of words, ignoring case, accents, punctuation, synonyms and filler words. */

const COMPASS = ['north', 'south', 'east', 'west', 'northeast', 'northwest', 'southeast', 'southwest'];

const SYNONYMS = new Map(
  Object.entries({
    north: ['n', 'up'],
    south: ['s', 'down'],
    east: ['e', 'right'],
    west: ['w', 'left'],
    northeast: ['ne'],
    northwest: ['nw'],
    southeast: ['se'],
    southwest: ['sw'],
    move: ['go', 'walk', 'step', 'run', 'mv'],
    attack: ['atk', 'strike', 'fight'],
    play: ['use'],
    end: ['done', 'finish'],
  }).flatMap(([word, others]) => others.map((other) => [other, word] as const)),
);

const FILLERS = new Set(['to', 'the', 'at', 'on', 'onto', 'with', 'using', 'my', 'please']);

/** Joins `north east` into one direction and `c 7` into one square. */
function joined(previous: string, word: string): string | undefined {
  const compound = (SYNONYMS.get(previous) ?? previous) + (SYNONYMS.get(word) ?? word);
  if (COMPASS.includes(compound)) return compound;
  return /^[a-z]$/.test(previous) && /^\d+$/.test(word) ? previous + word : undefined;
}

export function wordsOf(text: string): string[] {
  const tokens = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’‘`]s\b/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((token) => token !== '' && !FILLERS.has(token));

  const words: string[] = [];
  for (const token of tokens) {
    const merged = joined(words.at(-1) ?? '', token);
    if (merged) words.pop();
    words.push(merged ?? token);
  }
  return words.map((word) => SYNONYMS.get(word) ?? word);
}

export const isDirection = (word: string): boolean => COMPASS.includes(word);

/** A direction or a square is never a prefix: `north` does not match `northeast`, nor `C1` match `C12`. */
export function abbreviates(typed: string, word: string): boolean {
  if (typed === word) return true;
  return word.startsWith(typed) && !COMPASS.includes(typed) && !/\d/.test(word);
}

/** The separate commands of a chain. */
export function splitChain(text: string): string[] {
  return text
    .split(/[;；\r\n\u2028\u2029]/)
    .map((command) => command.trim())
    .filter((command) => command !== '');
}
