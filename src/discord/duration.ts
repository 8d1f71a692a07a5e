/** Reading and writing the length of a clock, as people type it. */

import { counted, listed } from '../domain/shared/phrases.js';
import { LIMITS, userError } from './api.js';

export const DAY_MS = 86_400_000;

const UNITS = [
  { name: 'week', seconds: 604_800, spelling: /^(w|wks?|weeks?)$/ },
  { name: 'day', seconds: 86_400, spelling: /^(d|days?)$/ },
  { name: 'hour', seconds: 3600, spelling: /^(h|hrs?|hours?)$/ },
  { name: 'minute', seconds: 60, spelling: /^(m|mins?|minutes?)$/ },
  { name: 'second', seconds: 1, spelling: /^(s|secs?|seconds?)$/ },
];
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NO_CLOCK = /^(0|no|none|off|never|unlimited|no (clock|limit))?$/;
/** A comma is a decimal point, unless three digits follow it. */
const AMOUNT_AND_UNIT = /(\d+(?:\.\d+|,\d{1,2}(?!\d))?|\.\d+) ?([a-z]*)/g;

/** Exact, so that no clock reads shorter than it is: "1 day and 12 hours". */
export function formatDuration(seconds: number): string {
  const parts: string[] = [];
  let remaining = seconds;
  for (const unit of UNITS.slice(1)) {
    if (remaining >= unit.seconds) parts.push(counted(Math.floor(remaining / unit.seconds), unit.name));
    remaining %= unit.seconds;
  }
  return listed(parts);
}

function withDigits(text: string): string {
  return text
    .replace(/\b(?:a )?half (?:an? )?(?=[a-z])(?<!and a half )/g, '0.5 ')
    .replace(/\ban? (?!half)/g, '1 ')
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word))
    .replace(/(\d+) and a half /g, '$1.5 ')
    .replace(/(\d+) ?([a-z]+) and a half$/, '$1.5 $2')
    .replace(/(?<=\d)-(?=[a-z])/g, ' ');
}

/** The last number may leave out its unit, as in "1h30". Returns nothing unless every word is understood. */
function secondsIn(text: string): number | undefined {
  if (!/^(?: |, | and )*$/.test(text.replace(AMOUNT_AND_UNIT, '').replaceAll(',', ', '))) return undefined;
  let total = 0;
  let previous = -1;
  for (const [, amount = '', word = ''] of text.matchAll(AMOUNT_AND_UNIT)) {
    const index = word === '' && previous >= 0 ? previous + 1 : UNITS.findIndex(({ spelling }) => spelling.test(word));
    const unit = UNITS[index];
    if (!unit || index <= previous) return undefined;
    total += Number(amount.replace(',', '.')) * unit.seconds;
    previous = index;
  }
  return previous < 0 ? undefined : Math.round(total);
}

/** Returns seconds, or null for no clock. */
export function parseClock(typed: string): number | null {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, '');
  if (NO_CLOCK.test(text)) return null;
  const seconds = secondsIn(withDigits(text));
  if (seconds === undefined)
    throw userError(`"${typed}" is not a length of time. Write it like 2 days, 36h or 1h 30m, or write none.`);
  if (seconds < 1 || seconds > LIMITS.clockSeconds)
    throw userError(`A clock can be from 1 second to ${formatDuration(LIMITS.clockSeconds)}.`);
  return seconds;
}
