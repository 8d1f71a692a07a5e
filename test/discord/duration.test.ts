import { expect, it } from 'vitest';
import { LIMITS as API_LIMITS } from '../../src/contract/common.js';
import { LIMITS } from '../../src/discord/api.js';
import { formatDuration, parseClock } from '../../src/discord/duration.js';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

it.each([
  ['2 days', 2 * DAY],
  [' 2 Days. ', 2 * DAY],
  ['２ days', 2 * DAY],
  ['2-day', 2 * DAY],
  ['two days', 2 * DAY],
  ['36h', 36 * HOUR],
  ['1d12h', 36 * HOUR],
  ['1 day, 12 hrs', 36 * HOUR],
  ['1 day and 12 hours', 36 * HOUR],
  ['a day and a half', 36 * HOUR],
  ['one and a half days', 36 * HOUR],
  ['1.5 days', 36 * HOUR],
  ['1,5 d', 36 * HOUR],
  ['1h30', 90 * MINUTE],
  ['half an hour', 30 * MINUTE],
  ['a half hour', 30 * MINUTE],
  ['a week', 7 * DAY],
  ['45 secs', 45],
  ['None', null],
  ['no limit', null],
])('reads the clock "%s"', (typed, seconds) => {
  expect(parseClock(typed)).toBe(seconds);
});

it.each(['2', '1:30', '-2 days', '2-3 days', '1 month', '1,000 minutes', '2 days 3 days', 'days', 'twenty two hours'])(
  'refuses the clock "%s", and does not guess',
  (typed) => {
    expect(() => parseClock(typed)).toThrow('is not a length of time');
  },
);

it.each(['91 days', '0 hours'])('gives the range for the clock "%s"', (typed) => {
  expect(() => parseClock(typed)).toThrow('from 1 second to 90 days');
});

it("knows the API's longest clock, and its other limits", () => {
  expect(API_LIMITS).toMatchObject(LIMITS);
});

it('writes a clock exactly, so that it can be read back', () => {
  expect([3 * DAY, 47 * HOUR].map(formatDuration)).toEqual(['3 days', '1 day and 23 hours']);
  for (const seconds of [1, 61, DAY + 1, 90 * DAY - 1]) expect(parseClock(formatDuration(seconds))).toBe(seconds);
});
