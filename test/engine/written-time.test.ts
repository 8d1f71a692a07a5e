import { expect, it } from 'vitest';
import { readTime } from '../../src/domain/shared/written-time.js';

it.each([
  '2027-01-05T18:00:00Z',
  '2027-01-05T18:00Z',
  '2027-01-05T18Z',
  ' 2027-01-05t18:00z ',
  '2027-01-05 19:00:00+01',
  '2027-01-05T19:00:00+0100',
  '2027-01-05T12:30−05:30',
  '2027-01-05T18:00:00.000123+00:00',
  '2027-01-05T18:00:00,000000000Z',
  '20270105T180000Z',
  '2027-01-05 18:00:00 UTC',
  '2027-1-5 19:00 GMT+1',
  '2027/01/05 18:00 (UTC)',
  '2027-01-05T19:00+01:00[Europe/Paris]',
  '2027-01-05T18:00Z[Europe/Paris]',
  '2027-01-05T18:00Z[UTC]',
  '2027-01-05T19:00[Europe/Paris]',
  '2027-01-05 13:00 America/New_York',
  '2027-01-05 19:00:00 +0100 CET m=+0.001',
  '2027-01-05 18:00:00 +0000 UTC',
  '2027-01-05T24:00+06:00',
  'Tue, 05 Jan 2027 18:00:00 GMT',
  'Tue, 5 Jan 2027 19:00:00 +0100 (CET)',
  'Tue, 5 Jan 2027 13:00:00 EST',
  'Tue Jan 05 2027 19:00:00 GMT+0100 (Central European Standard Time)',
  'Tue Jan  5 18:00:00 UTC 2027',
  'Tuesday, January 5th, 2027 at 6:00\u202fPM UTC',
  '6 January 2027, 12 a.m. +06:00',
  '5.1.2027 19.00 Europe/Berlin',
  '1799172000',
  '1799172000000',
  '<t:1799172000:F>',
])('takes %j', (text) => expect(readTime(text)).toEqual({ instant: Date.UTC(2027, 0, 5, 18) }));

it('keeps milliseconds, and finds the day where only one number can be it', () => {
  expect(readTime('2027-01-05T18:00:00.123456Z').instant).toBe(Date.UTC(2027, 0, 5, 18, 0, 0, 123));
  for (const date of ['1/31/2027', '31/01/2027'])
    expect(readTime(`${date}, 6:00:00 PM UTC`).instant).toBe(Date.UTC(2027, 0, 31, 18));
});

it.each([
  ['2027-01-05T18:00:00', 'has no zone'],
  ['2027-01-05', 'is a date alone'],
  ['5 January 2027', 'is a date alone'],
  ['2027-02-29T18:00Z', 'February 2027 has 28 days'],
  ['2027-13-01T18:00Z', 'a month that does not exist'],
  ['2027-01-05T25:00Z', 'a time of day that does not exist'],
  ['2027-01-05 18:00 pm UTC', 'a time of day that does not exist'],
  ['2027-01-05 UTC', 'no time of day'],
  ['2027-01-05T18:00+25:00', 'an offset from UTC that does not exist'],
  ['05/01/2027 18:00 UTC', 'either the day or the month first'],
  ['Mon, 5 Jan 2027 18:00 GMT', 'is a Tuesday'],
  ['2027-01-05 18:00 IST', 'abbreviations are ambiguous'],
  ['2027-01-05 18:00 UTC CET', 'abbreviations are ambiguous'],
  ['2027-01-05 18:00 Europe/Atlantis', 'a zone that is not known'],
  ['2027-01-05T18:00+02:00[Europe/Paris]', 'Europe/Paris is at +01:00'],
  ['2027-03-28 02:30 Europe/Berlin', 'skips'],
  ['2027-10-31 02:30 Europe/Berlin', 'comes twice'],
  ['1969-12-31T23:59Z', 'years 1970 to 9999'],
  ['next week', 'was not understood'],
])('refuses %j', (text, cause) => expect(readTime(text).fault).toContain(cause));
