/** Arithmetic for a clock that stops during holidays and weekends. Times are in milliseconds since 1970. */
import type { Holiday } from './model.js';
import { type Period, weekendsAfter } from './weekends.js';

export interface Pauses {
  /** In order of their starts. */
  holidays: Holiday[];
  /** The zone whose weekends stop the clock. Undefined if weekends do not. */
  weekendZone: string | undefined;
}

/** The holidays and weekends in order of their starts. They may overlap, and the weekends never end. */
function* inOrder({ holidays, weekendZone }: Pauses, since: number): Generator<Period> {
  const remaining = [...holidays];
  for (const weekend of weekendZone === undefined ? [] : weekendsAfter(since, weekendZone)) {
    while (remaining[0] && remaining[0].from <= weekend.from) yield* remaining.splice(0, 1);
    yield weekend;
  }
  yield* remaining;
}

/** When a clock that started at `since` has run for `duration`. */
export function whenElapsed(since: number, duration: number, pauses: Pauses): number {
  let end = since + duration;
  if (duration <= 0 || (pauses.holidays.length === 0 && pauses.weekendZone === undefined)) return end;

  let countedUntil = since;
  for (const { from, until } of inOrder(pauses, since)) {
    if (from >= end) break;
    end += Math.max(0, until - Math.max(from, countedUntil));
    countedUntil = Math.max(countedUntil, until);
  }
  return end;
}

/** How long a clock that started at `since` has run by `now`. */
export function timeElapsed(since: number, now: number, pauses: Pauses): number {
  let elapsed = now - since;
  let countedUntil = since;
  for (const { from, until } of inOrder(pauses, since)) {
    if (from >= now) break;
    elapsed -= Math.max(0, Math.min(until, now) - Math.max(from, countedUntil));
    countedUntil = Math.max(countedUntil, until);
  }
  return Math.max(0, elapsed);
}
