/** Finds the offers that a typed command could mean. */
import type { Wording } from './ruleset.js';
import { abbreviates, wordsOf } from './words.js';

const SHORTEST_ALIAS_START = 3;

function beginsWith(phrase: string[], start: string[], same: (typed: string, word: string) => boolean): boolean {
  return start.length <= phrase.length && start.every((typed, index) => same(typed, phrase[index] ?? ''));
}

const equal = (left: string, right: string) => left === right;

/** One result is a match, none an illegal command, and several an unclear one. */
export function meanings<Choice extends Wording>(text: string, choices: Choice[]): Choice[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [];

  const isTyped = (words: string[]) => words.length === typed.length && beginsWith(words, typed, equal);
  const commanded = choices.filter(({ command }) => isTyped(wordsOf(command)));
  if (commanded.length > 0) return commanded;

  const phrases = choices.flatMap((choice) =>
    [choice.command, ...(choice.aliases ?? [])].map((phrase, index) => ({
      choice,
      words: wordsOf(phrase),
      isAlias: index > 0,
    })),
  );
  const choicesOf = (found: typeof phrases) => [...new Set(found.map(({ choice }) => choice))];
  const exact = phrases.filter(({ words }) => isTyped(words));
  if (exact.length > 0) return choicesOf(exact);

  // Table talk such as `no` or `so` must not be taken for `north` or `south`.
  const isTerse = typed.join(' ').length < SHORTEST_ALIAS_START;
  const begun = phrases.filter(({ words, isAlias }) => !(isAlias && isTerse) && beginsWith(words, typed, abbreviates));

  // `mo we` means `move west`, although it also begins `move west crit`.
  const whole = begun.filter(({ words }) => words.length === typed.length);
  const extendsWhole = (words: string[]) =>
    words.length > typed.length && whole.some((shorter) => beginsWith(words, shorter.words, equal));
  return choicesOf(begun.filter(({ words }) => !extendsWhole(words)));
}
