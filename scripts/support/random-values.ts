/** Seeded random values for generated packs, with a bias towards extremes and awkward text. */
import { seededChance } from '../../src/domain/engine/chance.js';

const NAMES = [
  'Plain',
  'Épée d’Or',
  '<script>alert(1)</script>',
  '"><image href="x"/>&amp;',
  '@everyone <@1> [b]x[/b]',
  '**a** `b` [c](https://d.example)',
  'one; two',
  '$& %s \\',
  '竜の卵',
  'תנין',
  '🐉'.repeat(40),
  'W'.repeat(40),
  'ﷺ'.repeat(40),
  'Z\u0351\u0352\u0353\u0354o',
  'the',
  '2',
];
/** Words that mean something to the command parser or to JavaScript. */
const RESERVED_WORDS = [
  'constructor',
  'prototype',
  'north',
  'up',
  'go',
  'use',
  'end',
  'pass',
  'ooze',
  'red',
  'me',
  'x',
  'c7',
  'ability',
  'ward',
];
const PLAIN_WORDS = ['ash', 'bog', 'coal', 'dew', 'elm', 'fog', 'gnat', 'husk', 'ink', 'jam', 'kelp', 'loam'];

export const range = (count: number): number[] => [...Array(count).keys()];

export type Random = ReturnType<typeof createRandom>;

export function createRandom(seed: string) {
  const chance = seededChance(seed, 'pack');
  const pick = <Item>(items: readonly Item[]) => chance.roll(items);
  const happens = (percent: number) => pick(range(100)) < percent;
  const between = (min: number, max: number) => min + pick(range(max - min + 1));
  // One pack in three keeps to small numbers, so that its games last.
  const extremePercent = pick([3, 20, 60]);
  const unusedWords = chance.shuffle(RESERVED_WORDS);
  let serial = 0;

  /** Usually a small number, and sometimes a bound or any number in the range. */
  function number(min: number, max: number): number {
    if (happens(extremePercent)) return pick([min, max, between(min, max)]);
    const low = Math.max(min, 0);
    return between(low, Math.min(max, low + 3));
  }

  /** Never the same word twice. */
  function word(maxLength: number, separator: string): string {
    serial += 1;
    const plain = `${pick(PLAIN_WORDS)}${happens(30) ? separator : ''}q${serial}`;
    if (happens(10)) return unusedWords.pop() ?? plain;
    return happens(10) ? plain.padEnd(maxLength, 'w') : plain;
  }

  return { extremePercent, pick, happens, between, number, word, name: () => pick(NAMES) };
}
