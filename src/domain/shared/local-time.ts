/** Times of day in a player's time zone. Instants are in milliseconds since 1970, and a missing zone means UTC. */
import { Temporal } from 'temporal-polyfill';

type TimeZone = string | null | undefined;

export const inZone = (instant: number, timeZone: TimeZone): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone ?? 'UTC');

/** The zone's name in its usual case. Undefined if there is none, or for an offset, which would ignore summer time. */
export function timeZoneNamed(name: string): string | undefined {
  if (!/^[a-z][\w+\-/]*$/i.test(name)) return undefined;
  try {
    return inZone(0, name).timeZoneId;
  } catch {
    return undefined;
  }
}

/**
 * The first instant after `after` at which the zone's clocks show `time`, as HH:MM. There is one on each day: a time that
 * summer time skips is moved later by the gap, and one that comes twice counts the first time.
 */
export function nextLocalTime(after: number, time: string, timeZone: TimeZone): number {
  const start = inZone(after, timeZone);
  const onDay = (days: number) =>
    start.toPlainDate().add({ days }).toZonedDateTime({ timeZone: start.timeZoneId, plainTime: time })
      .epochMilliseconds;
  const today = onDay(0);
  return today > after ? today : onDay(1);
}

/** Such as `Sat 2 Jan, 19:00 (Europe/Berlin)`. */
export function formatLocal(time: Date, timeZone: TimeZone): string {
  const local = inZone(time.getTime(), timeZone);
  const day = local.toPlainDate().toLocaleString('en-GB', { weekday: 'short', day: 'numeric', month: 'short' });
  return `${day}, ${local.toPlainTime().toString({ smallestUnit: 'minute' })} (${local.timeZoneId})`;
}
