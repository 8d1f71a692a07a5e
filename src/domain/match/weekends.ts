/** When weekends start and end in a time zone: Saturday 00:00 to Monday 00:00, local time. */
import { Temporal } from 'temporal-polyfill';
import { timeZoneNamed } from '../shared/local-time.js';

/** In milliseconds since 1970. It includes `from` but not `until`. */
export interface Period {
  from: number;
  until: number;
}

const WEEK_MS = 7 * 86_400_000;
/** The Saturday of week 0. */
const FIRST_SATURDAY = '1970-01-03';
const FIRST_SATURDAY_MS = Date.parse(FIRST_SATURDAY);

/** Time zone conversions are slow, and every view of a game needs the same few. */
const cache = new Map<string, Period>();
const MAX_CACHED = 20_000;

function computeWeekend(week: number, zone: string): Period {
  // A stored name may be unknown here, if it was accepted by an instance with newer time zone data.
  const timeZone = timeZoneNamed(zone) ?? 'UTC';
  const startOf = (day: Temporal.PlainDate) => day.toZonedDateTime(timeZone).epochMilliseconds;
  const saturday = Temporal.PlainDate.from(FIRST_SATURDAY).add({ weeks: week });
  return { from: startOf(saturday), until: startOf(saturday.add({ days: 2 })) };
}

function weekendOf(week: number, zone: string): Period {
  const key = `${week} ${zone}`;
  const cached = cache.get(key);
  if (cached) return cached;

  if (cache.size >= MAX_CACHED) cache.clear();
  const weekend = computeWeekend(week, zone);
  cache.set(key, weekend);
  return weekend;
}

/** Every weekend that ends after `time`, in order and without end. */
export function* weekendsAfter(time: number, zone: string): Generator<Period> {
  for (let week = Math.floor((time - FIRST_SATURDAY_MS) / WEEK_MS); ; week++) {
    const weekend = weekendOf(week, zone);
    if (weekend.until > time) yield weekend;
  }
}
