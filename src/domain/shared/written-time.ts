/** Reads an instant as libraries and people write it. What could mean two instants is refused, with the cause. */
import { Temporal } from 'temporal-polyfill';
import { timeZoneNamed } from './local-time.js';

/** `instant` is in milliseconds since 1970. `fault` follows the name of the field, as in "`until` has no zone". */
export type TimeReading = { instant: number } | { fault: string };

type Fields = Record<string, string | undefined>;

const MAX_LENGTH = 200;
const END_OF_9999 = Date.UTC(10_000, 0);
const EXAMPLE = 'An example in ISO 8601 is 2027-01-31T18:00:00Z';
const UNREADABLE = 'was not understood as a date with its year, a time of day and a zone';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

/** RFC 2822 fixes these. Anywhere else, CST may be China's, and EST is often written for New York's summer time. */
const RFC_2822_ZONES: Fields = {
  est: '-5',
  edt: '-4',
  cst: '-6',
  cdt: '-5',
  mst: '-7',
  mdt: '-6',
  pst: '-8',
  pdt: '-7',
};
const RFC_2822 = /^(?:[a-z]{3}, )?\d\d? [a-z]{3} \d{4} \d\d:\d\d(?::\d\d)? [a-z]{3}$/;

/** Seconds or milliseconds since 1970, alone or as Discord's `<t:1799172000:F>`. */
const UNIX_TIME = /^(?:(\d{10}|\d{13})|<t:(\d{10})(?::[a-z])?>)$/;

const WEEKDAY = String.raw`(?:(?<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\.?,? )?`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?`;
const MONTH_NAME = String.raw`(?<month>[a-z]{3,9})\.?`;
const YEAR = String.raw`(?<year>\d{4})`;
const DATES = [
  String.raw`${YEAR}[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)`,
  String.raw`(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?${YEAR}`,
  String.raw`(?<first>\d\d?)[-/](?<second>\d\d?)[-/]${YEAR}`,
  `${DAY}(?: of |[ -])${MONTH_NAME},?[ -]${YEAR}`,
  `${MONTH_NAME} ${DAY},? ${YEAR}`,
].map((date) => new RegExp(`^${WEEKDAY}${date}(?:(?:,? at |, ?| ?t ?|[ _])(?<rest>.+))?$`));

/** The `date` command and Java's `Date` put the year last: `Tue Jan 5 18:00:00 UTC 2027`. */
const YEAR_LAST = /^([a-z]{3} [a-z]{3} \d\d?) (\d\d:.+) (\d{4})$/;

const CLOCK = new RegExp(
  String.raw`^(?<hour>\d\d?)(?:[:.]?(?<minute>\d\d)(?:[:.]?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)?` +
    String.raw`(?![\d:.])(?: ?(?<half>[ap])\.?m\b\.?)? ?(?<zone>.*)$`,
);
const OFFSET = /^(?:(?:utc|gmt|ut|z) ?)?(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d)(?::00)?)?(?![\d:])/;
const UTC = /^(?:utc|gmt|ut|z)\b/;
/** What libraries print after an offset: `(Central European Time)`, or in Go `CET m=+0.001`. */
const ZONE_COMMENT = /^(?:\([^()]*\)|(?:[a-z]{3,5}|[+-]\d{2,4})(?: m=[+-][\d.]+)?)?$/;

class TimeFault extends Error {}

/** Counted from 1, and 0 if the word abbreviates none of the names. */
const numberIn = (names: string[], word: string) => names.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;

function monthAndDay({ month = '', day, first, second }: Fields): [number, number] {
  if (first === undefined) return [/^\d/.test(month) ? Number(month) : numberIn(MONTHS, month), Number(day)];
  const [lower, higher] = [Math.min(Number(first), Number(second)), Math.max(Number(first), Number(second))];
  if (lower !== higher && higher <= 12) throw new TimeFault('could have either the day or the month first');
  return [lower, higher];
}

function dateOf(fields: Fields): Temporal.PlainDate {
  const year = Number(fields.year);
  const [month, day] = monthAndDay(fields);
  if (month < 1 || month > 12) throw new TimeFault('names a month that does not exist');
  const { daysInMonth } = new Temporal.PlainDate(year, month, 1);
  if (day < 1 || day > daysInMonth)
    throw new TimeFault(`names a day that does not exist: ${MONTHS[month - 1]} ${year} has ${daysInMonth} days`);
  const date = new Temporal.PlainDate(year, month, day);
  if (fields.weekday && numberIn(WEEKDAYS, fields.weekday) !== date.dayOfWeek)
    throw new TimeFault(`names the wrong day of the week: ${date} is a ${WEEKDAYS[date.dayOfWeek - 1]}`);
  return date;
}

function atTimeOfDay(date: Temporal.PlainDate, clock: Fields): Temporal.PlainDateTime {
  const [hour, minutes, seconds] = [Number(clock.hour), Number(clock.minute ?? 0), Number(clock.second ?? 0)];
  const milliseconds = Number((clock.fraction ?? '').padEnd(3, '0').slice(0, 3));
  const isEndOfDay = hour === 24 && minutes + seconds + milliseconds === 0;
  const isHour = clock.half ? hour >= 1 && hour <= 12 : hour < 24 || isEndOfDay;
  if (!isHour || minutes > 59 || seconds > 59) throw new TimeFault('names a time of day that does not exist');
  const hours = clock.half ? (hour % 12) + (clock.half === 'p' ? 12 : 0) : hour;
  return date.toPlainDateTime().add({ hours, minutes, seconds, milliseconds });
}

/** The offset that `zone` starts with, as `+01:00` or `Z`, and the text after it. */
function splitOffset(zone: string): { offset?: string; rest: string } {
  const match = OFFSET.exec(zone);
  if (!match) return UTC.test(zone) ? { offset: 'Z', rest: zone.replace(UTC, '').trim() } : { rest: zone };
  const { sign, hours = '', minutes = '00' } = match.groups ?? {};
  if (Number(hours) > 23 || Number(minutes) > 59) throw new TimeFault('has an offset from UTC that does not exist');
  return { offset: `${sign}${hours.padStart(2, '0')}:${minutes}`, rest: zone.slice(match[0].length).trim() };
}

/** Takes `Europe/Berlin`, bare or in brackets. */
function namedZone(text: string): string {
  const name = text.replace(/^[[(]!?|[\])]$/g, '');
  if (UTC.test(name) || OFFSET.test(name)) {
    const { offset, rest } = splitOffset(name);
    if (offset && rest === '') return offset === 'Z' ? 'UTC' : offset;
  }
  if (/^[a-z]{2,5}$/.test(name))
    throw new TimeFault(
      `has the zone ${name.toUpperCase()}, but abbreviations are ambiguous: use an offset or a name such as Europe/Berlin`,
    );
  const zone = timeZoneNamed(name);
  if (!zone) throw new TimeFault('has a zone that is not known: use Z, an offset or a name such as Europe/Berlin');
  return zone;
}

function instantIn(local: Temporal.PlainDateTime, zoneText: string): number {
  if (zoneText === '') throw new TimeFault('has no zone: add Z for UTC, an offset or a name such as Europe/Berlin');
  const { offset, rest } = splitOffset(zoneText);
  if (offset) {
    const instant = Temporal.Instant.from(`${local}${offset}`);
    // In `UTC CET`, the second word is another zone and not a comment.
    const isComment = ZONE_COMMENT.test(rest) && (offset !== 'Z' || !/^[a-z]/.test(rest));
    if (isComment) return instant.epochMilliseconds;
    const there = instant.toZonedDateTimeISO(namedZone(rest));
    if (offset !== 'Z' && !there.toPlainDateTime().equals(local))
      throw new TimeFault(`has the offset ${offset}, but ${there.timeZoneId} is at ${there.offset} then`);
    return instant.epochMilliseconds;
  }

  const zone = namedZone(rest);
  const earlier = local.toZonedDateTime(zone, { disambiguation: 'earlier' });
  if (!earlier.toPlainDateTime().equals(local))
    throw new TimeFault(`names a time that ${zone} skips when its clocks go forward`);
  if (!earlier.equals(local.toZonedDateTime(zone, { disambiguation: 'later' })))
    throw new TimeFault(`names a time that comes twice in ${zone} when its clocks go back: use an offset`);
  return earlier.epochMilliseconds;
}

function instantOf(text: string): number {
  const unixTime = UNIX_TIME.exec(text)?.slice(1).join('');
  if (unixTime) return Number(unixTime.padEnd(13, '0'));

  const fields = DATES.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!fields) throw new TimeFault(UNREADABLE);
  const date = dateOf(fields);
  if (fields.rest === undefined) throw new TimeFault('is a date alone: add a time of day and a zone');
  const clock = CLOCK.exec(fields.rest)?.groups;
  if (!clock) throw new TimeFault('has no time of day that can be read after its date');
  const { zone = '' } = clock;
  return instantIn(atTimeOfDay(date, clock), (RFC_2822.test(text) && RFC_2822_ZONES[zone]) || zone);
}

export function readTime(written: string): TimeReading {
  try {
    if (written.length > MAX_LENGTH) throw new TimeFault(UNREADABLE);
    const text = written
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{Cf}/gu, '')
      .replace(/[−–]/g, '-')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/\[u-ca=(?:iso8601|gregory)\]$/, '')
      .replace(YEAR_LAST, '$1 $3 $2');
    const instant = instantOf(text);
    if (instant < 0 || instant >= END_OF_9999) throw new TimeFault('must be in the years 1970 to 9999');
    return { instant };
  } catch (error) {
    if (error instanceof TimeFault) return { fault: `${error.message}. ${EXAMPLE}` };
    throw error;
  }
}
