/** Finds the room, friend or foe that typed words name. */
import type { Refused } from '../../engine/goals.js';
import { abbreviates, wordsOf } from '../../engine/words.js';
import { listed } from '../../shared/phrases.js';
import { type Cell, cellAt } from '../grid.js';

/** Something that can be named. `phrases` are in order of precedence, and `hint` tells it from the others. */
export interface Nameable<Value> {
  value: Value;
  phrases: string[];
  hint: string;
}

const MIN_ABBREVIATION_LENGTH = 3;
const CELL = /^(?=.)(?:([ns])(\d{1,3}))?(?:([ew])(\d{1,3}))?$/;

/** `n2e1`, `n2 e1` or `e1 n2`. */
export function cellNamed(words: string[]): Cell | undefined {
  const match = CELL.exec(words.join('')) ?? CELL.exec(words.toReversed().join(''));
  if (!match) return undefined;
  const [, northOrSouth, rows = 0, eastOrWest, columns = 0] = match;
  return cellAt({
    south: northOrSouth === 'n' ? -Number(rows) : Number(rows),
    east: eastOrWest === 'w' ? -Number(columns) : Number(columns),
  });
}

/** Whether `typed` abbreviates consecutive words of a phrase, as `trol` does for `moss troll`. */
function isPartOf(typed: string[], phrase: string[]): boolean {
  return phrase.some((_, start) => typed.every((word, index) => abbreviates(word, phrase[start + index] ?? '')));
}

/** A whole first phrase wins over any other whole phrase, and that over part of one. Undefined if nothing matches. */
export function findNamed<Value>(
  typed: string[],
  candidates: Nameable<Value>[],
): { value: Value } | Refused | undefined {
  const text = typed.join(' ');
  if (text === '') return undefined;
  const isWhole = (phrase = '') => wordsOf(phrase).join(' ') === text;
  const tests = [
    (phrases: string[]) => isWhole(phrases[0]),
    (phrases: string[]) => phrases.some(isWhole),
    (phrases: string[]) =>
      text.length >= MIN_ABBREVIATION_LENGTH && phrases.some((phrase) => isPartOf(typed, wordsOf(phrase))),
  ];
  for (const test of tests) {
    const found = candidates.filter(({ phrases }) => test(phrases));
    if (found.length > 1)
      return { refused: `That could mean ${listed(found.map(({ hint }) => hint))}. Name one of them.` };
    if (found[0]) return { value: found[0].value };
  }
  return undefined;
}
