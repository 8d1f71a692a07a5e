/** The command parser, against the prompts of real games. `FUZZ_SCALE` makes the run longer. */
import { describe, expect, it } from 'vitest';
import { botGame } from '../../scripts/support/self-play.js';
import { catalog } from '../../src/domain/catalog.js';
import { matchCommand } from '../../src/domain/engine/commands.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { splitChain, wordsOf } from '../../src/domain/engine/words.js';
import { FUZZ_SCALE, FUZZ_SEED, randomFor } from './random.js';

const TRIES_FOR_A_PROMPT = 8;

/** Names reach the parser through aliases, so these try to pass for its own words. */
const NAMES = ['Ada', 'Zoë', 'North', 'end', 'the', 'C7', 'Brute', '🎲', 'a; b', 'Ada', 'w', '名前'];
const JUNK = [
  ...['', ' ', '\0', '\ud800', '\u0301', '\u202e', 'ﷺ', 'İ', 'ß', '½', '①', '🎲', "'s", '-', '\\', '(', '*', '.+'],
  ...['__proto__', 'constructor', 'toString', '0', '7', '9'.repeat(30), 'n', 'e', 'up', 'the', 'not'],
];

/** Each different prompt of a few games, with its offers worded. */
function promptsFrom(ruleset) {
  const found = new Map();
  for (let game = 0; game < FUZZ_SCALE; game++) {
    const random = randomFor(`${ruleset.id} ${game}`);
    const levels = Array.from({ length: 2 + (game % 3) }, (_, seat) => (seat === 0 ? 'random' : 'steady'));
    const names = levels.map(() => random.pick(NAMES));
    const { rules, moves } = botGame(ruleset, { seed: `${FUZZ_SEED} ${game}`, levels });
    for (const prompt of moves.flatMap(({ state }) => promptsOf(rules, state))) {
      const choices = prompt.offers.map(({ action, say }) => ({ action, ...say((seat) => names[seat]) }));
      found.set(choices.map(({ command }) => command).join(), { prompt, choices });
    }
  }
  return [...found.values()].slice(0, 100 * FUZZ_SCALE);
}

const phrasesOf = ({ command, aliases = [] }) => [command, ...aliases];

const SLIPS = [
  (words, at, { random }) => words.with(at, words[at].slice(0, 1 + random.below(4))),
  (words, _at, { random }) => words.map((word) => word.slice(0, 1 + random.below(4))),
  (words, at) => words.slice(0, at + 1),
  (words, at) => words.toSpliced(at, 1),
  (words) => words.toReversed(),
  (words, at, { junk }) => words.with(at, words[at] + junk),
  (words, at, { junk }) => words.toSpliced(at, 0, junk),
  (words, at, { other }) => words.with(at, other.at(-1)),
  (words, _at, { other }) => [...words, ...other],
];

function nearMiss(choices, random) {
  const phrase = () => random.pick(phrasesOf(random.pick(choices))).split(' ');
  const words = phrase();
  const extras = { random, junk: random.pick(JUNK), other: phrase() };
  return random.pick(SLIPS)(words, random.below(words.length), extras).join(' ');
}

const spells = (phrase, typed) => wordsOf(phrase).join(' ') === typed.join(' ');

/** A reader's view, looser than the parser's: each typed word starts the word in its place. */
function couldStart(phrase, typed) {
  const words = wordsOf(phrase);
  return typed.length <= words.length && typed.every((start, at) => words[at].startsWith(start));
}

/** Why `rival`, which the text could also start, is not what was meant. These are all the reasons that are allowed. */
function losesTo(chosen, rival, typed) {
  if (spells(chosen.command, typed)) return !spells(rival.command, typed);
  if (phrasesOf(chosen).some((phrase) => spells(phrase, typed)))
    return !phrasesOf(rival).some((phrase) => spells(phrase, typed));

  const whole = phrasesOf(chosen)
    .map(wordsOf)
    .filter((words) => words.length === typed.length);
  return phrasesOf(rival).every((phrase, index) => {
    if (!couldStart(phrase, typed)) return true;
    const words = wordsOf(phrase);
    const isTerseAlias = index > 0 && typed.join(' ').length < 3;
    const isStretched = typed.some(
      (start, at) => start !== words[at] && (/\d/.test(words[at]) || /^(north|south|east|west)$/.test(start)),
    );
    const addsToChosen =
      words.length > typed.length && whole.some((start) => start.every((word, at) => word === words[at]));
    return isTerseAlias || isStretched || addsToChosen;
  });
}

describe.each(catalog)('typing in $id', { timeout: 120_000 * FUZZ_SCALE }, (ruleset) => {
  it('never throws, gives only what is on offer, and never guesses between two offers', () => {
    const outcomes = { none: 0, one: 0, several: 0 };
    for (const [index, { prompt, choices }] of promptsFrom(ruleset).entries()) {
      const random = randomFor(`${ruleset.id} prompt ${index}`);
      const texts = Array.from({ length: TRIES_FOR_A_PROMPT }, () => nearMiss(choices, random));
      for (const text of splitChain(texts.join(';'))) {
        const typed = wordsOf(text);
        const found = matchCommand(text, choices);
        const wrong = (what) => expect.fail(`"${text}" ${what}, among ${JSON.stringify(choices.map(phrasesOf))}`);
        outcomes[['none', 'one'][found.length] ?? 'several'] += 1;

        for (const choice of found)
          if (!choices.includes(choice) || !phrasesOf(choice).some((phrase) => couldStart(phrase, typed)))
            wrong(`was stretched to ${choice.command}`);
        const reason = found.length === 0 ? prompt.explain?.(typed) : undefined;
        if (/undefined|\[object|NaN|native code/.test(reason ?? '')) wrong(`is explained as: ${reason}`);
        if (found.length !== 1) continue;
        const rival = choices.find((choice) => choice !== found[0] && !losesTo(found[0], choice, typed));
        if (rival) wrong(`was taken for ${found[0].command} and not ${rival.command}`);
      }

      const offered = random.pick(choices);
      expect(matchCommand(offered.command.toUpperCase(), choices.toReversed())).toEqual([offered]);
    }

    if (FUZZ_SCALE > 1) console.log(ruleset.id, outcomes);
    expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(10);
  });
});
