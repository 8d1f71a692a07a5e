/** Deadlines and reminders. They are derived from waits and holidays rather than stored, so they cannot go stale. */

import { invalid } from '../../contract/problem-error.js';
import type { ClockRequest } from '../../contract/requests.js';
import type { Seat } from '../engine/ruleset.js';
import type { Clock, GameHeader, Holiday, Wait } from './model.js';
import { currentPeople, holderOf, seatsOf } from './seats.js';

export const DAY_MS = 86_400_000;
const TIMEOUTS_TO_PAUSE = 3;

export function clockFrom({ seconds, remindAfterSeconds, onTimeout }: ClockRequest = {}): Clock | null {
  if (seconds === undefined) {
    if (onTimeout) throw invalid({ pointer: '/clock/onTimeout', detail: 'goes only with `seconds`' });
    return remindAfterSeconds === undefined ? null : { seconds: null, remindAfterSeconds, onTimeout: 'wait' };
  }
  if (remindAfterSeconds !== undefined && remindAfterSeconds >= seconds)
    throw invalid({ pointer: '/clock/remindAfterSeconds', detail: 'must be less than `seconds`' });
  return {
    seconds,
    remindAfterSeconds: remindAfterSeconds ?? (Math.floor(seconds / 2) || null),
    onTimeout: onTimeout ?? 'caretaker',
  };
}

/** When a clock that started at `since`, and is stopped during holidays, has run for `duration`. */
export function whenElapsed(since: number, duration: number, holidays: Holiday[]): number {
  let end = since + duration;
  for (const { from, until } of holidays) {
    if (from < end && until > since) end += until - Math.max(from, since);
  }
  return end;
}

/** How much of the time between `since` and `now` was holiday. */
export function timeOnHoliday(since: number, now: number, holidays: Holiday[]): number {
  return holidays.reduce(
    (total, { from, until }) => total + Math.max(0, Math.min(until, now) - Math.max(from, since)),
    0,
  );
}

export function awayUntil(holidays: Holiday[], now: Date): string | null {
  const until = holidays.at(-1)?.until ?? 0;
  return until > now.getTime() ? new Date(until).toISOString() : null;
}

export function isPaused(game: GameHeader): boolean {
  const timeouts = currentPeople(game).map(({ seat }) => game.attendance[seat]?.timeouts ?? 0);
  return game.status === 'active' && timeouts.length > 0 && timeouts.every((count) => count >= TIMEOUTS_TO_PAUSE);
}

function timeInWait(
  game: GameHeader,
  seat: Seat,
  seconds: number | null | undefined,
  wait = game.attendance[seat]?.wait,
) {
  if (!wait || !seconds || game.status !== 'active' || isPaused(game)) return null;
  return whenElapsed(wait.since, seconds * 1000, holderOf(game, seat)?.player?.holidays ?? []);
}

/** The deadline of the seat's current wait, or of the one given. */
export const deadlineOf = (game: GameHeader, seat: Seat, wait?: Wait) =>
  timeInWait(game, seat, game.clock?.seconds, wait);

/** The times of a seat's reminder and time-out, each null once it has fired. */
export function alarmsOf(game: GameHeader, seat: Seat): { reminder: number | null; timeout: number | null } {
  const { reminded, ranOut } = game.attendance[seat]?.wait ?? {};
  return {
    reminder: reminded || ranOut ? null : timeInWait(game, seat, game.clock?.remindAfterSeconds),
    timeout: ranOut ? null : deadlineOf(game, seat),
  };
}

export function earliest(times: (number | null)[]): Date | null {
  const set = times.filter((time) => time !== null);
  return set.length > 0 ? new Date(Math.min(...set)) : null;
}

export function nextAlarm(game: GameHeader): Date | null {
  return earliest(seatsOf(game).flatMap((seat) => Object.values(alarmsOf(game, seat))));
}

/** For text whose reader's time zone is unknown. */
export const formatUtc = (time: Date | string) => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
