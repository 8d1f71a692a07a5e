/** Finds the offers that a typed command could mean. */
import type { Wording } from './ruleset.js';
import { abbreviates, wordsOf } from './words.js';

const MIN_ALIAS_PREFIX_LENGTH = 3;

function beginsWith(phrase: string[], start: string[], same: (typed: string, word: string) => boolean): boolean {
  return start.length <= phrase.length && start.every((typed, index) => same(typed, phrase[index] ?? ''));
}

const equal = (left: string, right: string) => left === right;

/** Returns one choice for a match, none for an illegal command, and several for an ambiguous one. */
export function matchCommand<Choice extends Wording>(text: string, choices: Choice[]): Choice[] {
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

  // Chat such as `no` or `so` must not be taken for `north` or `south`.
  const isVeryShort = typed.join(' ').length < MIN_ALIAS_PREFIX_LENGTH;
  const prefixMatches = phrases.filter(
    ({ words, isAlias }) => !(isAlias && isVeryShort) && beginsWith(words, typed, abbreviates),
  );

  // `mo we` means `move west`, although it is also a prefix of `move west crit`.
  const whole = prefixMatches.filter(({ words }) => words.length === typed.length);
  const extendsWhole = (words: string[]) =>
    words.length > typed.length && whole.some((shorter) => beginsWith(words, shorter.words, equal));
  return choicesOf(prefixMatches.filter(({ words }) => !extendsWhole(words)));
}
