import { describe, expect, it } from 'vitest';
import { timeElapsed, whenElapsed } from '../../src/domain/match/pauses.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const holiday = (from, until) => ({ from: Date.parse(from), until: Date.parse(until) });

describe('a clock that pauses at weekends', () => {
  it.each([
    ['an ordinary weekend', 'UTC', '2027-01-08T12:00Z', '2027-01-11T12:00Z'],
    ['a start on Sunday', 'UTC', '2027-01-10T23:00Z', '2027-01-12T00:00Z'],
    ['an end at the start of Saturday', 'UTC', '2027-01-08T00:00Z', '2027-01-09T00:00Z'],
    ['a weekend of 47 hours', 'Europe/Berlin', '2027-03-26T12:00+01:00', '2027-03-29T12:00+02:00'],
    ['a weekend of 49 hours', 'Europe/Berlin', '2027-10-29T12:00+02:00', '2027-11-01T12:00+01:00'],
    ['a change of half an hour', 'Australia/Lord_Howe', '2027-10-01T12:00+10:30', '2027-10-04T12:00+11:00'],
    ['the easternmost zone', 'Pacific/Kiritimati', '2027-01-09T01:00+14:00', '2027-01-12T00:00+14:00'],
    ['the westernmost zone', 'Etc/GMT+12', '2027-01-10T23:00-12:00', '2027-01-12T00:00-12:00'],
    ['an unknown zone, as UTC', 'Mars/Olympus', '2027-01-08T12:00Z', '2027-01-11T12:00Z'],
  ])('runs for one day across %s', (_case, weekendZone, since, end) => {
    expect(whenElapsed(Date.parse(since), DAY, { holidays: [], weekendZone })).toBe(Date.parse(end));
  });

  it('takes 18 weeks to run for 90 days', () => {
    const end = whenElapsed(Date.parse('2027-02-03T09:00-05:00'), 90 * DAY, {
      holidays: [],
      weekendZone: 'America/New_York',
    });

    expect(end).toBe(Date.parse('2027-06-09T09:00-04:00'));
  });

  it.each(['Europe/Berlin', 'America/Santiago', 'Africa/Cairo', undefined])(
    'agrees with counting hour by hour, with holidays that overlap weekends, in %s',
    (weekendZone) => {
      const holidays = [
        holiday('2027-03-01T00:00Z', '2027-03-02T00:00Z'),
        holiday('2027-03-04T10:00Z', '2027-03-06T10:00Z'),
        holiday('2027-03-07T01:00Z', '2027-03-07T05:00Z'),
        holiday('2027-03-14T10:00Z', '2027-03-30T10:00Z'),
        holiday('2027-03-30T10:00Z', '2027-04-01T10:00Z'),
      ];
      const weekday = new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: weekendZone });
      const isStopped = (time) =>
        holidays.some(({ from, until }) => from <= time && time < until) ||
        (weekendZone !== undefined && ['Sat', 'Sun'].includes(weekday.format(time)));
      const since = Date.parse('2027-03-05T00:00Z');

      let elapsed = 0;
      for (let time = since; elapsed < 90 * DAY; time += HOUR) {
        expect(timeElapsed(since, time, { holidays, weekendZone })).toBe(elapsed);
        if (isStopped(time)) continue;
        elapsed += HOUR;
        expect(whenElapsed(since, elapsed, { holidays, weekendZone })).toBe(time + HOUR);
      }
    },
  );
});
