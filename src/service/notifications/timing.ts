/** When a player's quiet hours and digest let a message be sent. Times are in milliseconds since 1970. */
import { inZone, nextLocalTime } from '../../domain/shared/local-time.js';
import type { Hold } from '../../persistence/outbox.js';
import type { Timing } from '../../persistence/player-timing.js';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
/** A turn does not wait for a digest that would leave less than this to play it in. */
const MIN_TIME_AFTER_DIGEST_MS = 6 * 60 * MINUTE_MS;
const MAX_CLOCK_CHANGE_MINUTES = 120;

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const minutesBetween = (from: number, until: number) => (until - from + DAY_MINUTES) % DAY_MINUTES;

/** The end of the quiet hours that `time` is in, or else `time`. */
function afterQuietHours(time: number, { quietHours, timeZone }: Timing): number {
  if (!quietHours) return time;
  const { hour, minute } = inZone(time, timeZone);
  const [now, from, until] = [hour * 60 + minute, minutesOf(quietHours.from), minutesOf(quietHours.until)];
  if (minutesBetween(from, now) >= minutesBetween(from, until)) return time;

  const end = nextLocalTime(time, quietHours.until, timeZone);
  // In the hour that comes twice when summer time ends, they may have ended the first time round.
  const hasEnded = (end - time) / MINUTE_MS > minutesBetween(now, until) + MAX_CLOCK_CHANGE_MINUTES;
  return hasEnded ? time : end;
}

/** When the digest that a message belongs in is sent. Undefined if there is none, or the deadline is too near. */
export function digestTimeFor(timing: Timing, queuedAt: number, deadline: number | null): number | undefined {
  if (timing.digest === null) return undefined;
  const time = afterQuietHours(nextLocalTime(queuedAt, timing.digest, timing.timeZone), timing);
  return deadline !== null && deadline - time < MIN_TIME_AFTER_DIGEST_MS ? undefined : time;
}

/** Undefined if the message can be sent now. */
export function holdFor(timing: Timing, now: number, digestTime = now): Hold | undefined {
  if (digestTime > now) return { until: new Date(digestTime), reason: 'digest' };
  const end = afterQuietHours(now, timing);
  return end > now ? { until: new Date(end), reason: 'quiet-hours' } : undefined;
}
