/** Deadlines and reminders. They are derived from waits and holidays rather than stored, so they cannot go stale. */

import { invalid } from '../../contract/problem-error.js';
import type { ClockRequest } from '../../contract/requests.js';
import type { Seat } from '../engine/ruleset.js';
import type { Attendance, Clock, GameHeader, Holiday, Player, Wait } from './model.js';
import { timeElapsed, whenElapsed } from './pauses.js';
import { currentPeople, holderOf, seatsOf } from './seats.js';

export const DAY_MS = 86_400_000;
const TIMEOUTS_TO_PAUSE = 3;

/** Release 0.1.0 stored clocks without `weekends`. */
export const completeClock = (clock: Clock | null) => clock && { ...clock, weekends: clock.weekends ?? 'run' };

export function clockFrom(request: ClockRequest = {}): Clock | null {
  const { seconds, remindAfterSeconds, onTimeout, weekends = 'run' } = request;
  if (seconds === undefined) {
    if (onTimeout) throw invalid({ pointer: '/clock/onTimeout', detail: 'goes only with `seconds`' });
    if (remindAfterSeconds !== undefined) return { seconds: null, remindAfterSeconds, onTimeout: 'wait', weekends };
    if (weekends === 'run') return null;
    throw invalid({ pointer: '/clock/weekends', detail: 'can be `pause` only with `seconds` or `remindAfterSeconds`' });
  }
  if (remindAfterSeconds !== undefined && remindAfterSeconds >= seconds)
    throw invalid({ pointer: '/clock/remindAfterSeconds', detail: 'must be less than `seconds`' });
  return {
    seconds,
    remindAfterSeconds: remindAfterSeconds ?? (Math.floor(seconds / 2) || null),
    onTimeout: onTimeout ?? 'caretaker',
    weekends,
  };
}

/** The zone whose weekends stop this player's clock. Undefined if the game's clocks run at weekends. */
export function weekendZoneOf({ clock }: GameHeader, player: Player | null | undefined): string | undefined {
  return clock?.weekends === 'pause' ? (player?.timeZone ?? 'UTC') : undefined;
}

/** A wait on the seat's present holder that starts now. */
export function startWait(game: GameHeader, seat: Seat, turnKey: string, now: Date): Wait {
  const weekendZone = weekendZoneOf(game, holderOf(game, seat)?.player);
  return { go: turnKey, since: now.getTime(), ...(weekendZone && { weekendZone }) };
}

/** When a wait will have used `seconds` of its clock. */
export function timeInWait({ since, used = 0, weekendZone }: Wait, seconds: number, holidays: Holiday[]): number {
  return whenElapsed(since, seconds * 1000 - used, { holidays, weekendZone });
}

/** How much of its clock a wait has used, in milliseconds. */
export function timeUsed({ since, used = 0, weekendZone }: Wait, now: Date, holidays: Holiday[]): number {
  return used + timeElapsed(since, now.getTime(), { holidays, weekendZone });
}

/** Null unless a holiday has started. A booked holiday that starts as it ends counts as part of it. */
export function awayUntil(holidays: Holiday[], now: Date): string | null {
  const end = holidays.reduce((time, { from, until }) => (from <= time && time < until ? until : time), now.getTime());
  return end > now.getTime() ? new Date(end).toISOString() : null;
}

export function haveAllStoppedPlaying(attendance: Attendance[], people: { seat: Seat }[]): boolean {
  return people.length > 0 && people.every(({ seat }) => (attendance[seat]?.timeouts ?? 0) >= TIMEOUTS_TO_PAUSE);
}

export function isPaused(game: GameHeader): boolean {
  return game.status === 'active' && haveAllStoppedPlaying(game.attendance, currentPeople(game));
}

function alarmTime(
  game: GameHeader,
  seat: Seat,
  seconds: number | null | undefined,
  wait = game.attendance[seat]?.wait,
) {
  if (!wait || !seconds || game.status !== 'active' || isPaused(game)) return null;
  return timeInWait(wait, seconds, holderOf(game, seat)?.player?.holidays ?? []);
}

/** The deadline of the seat's current wait, or of the one given. */
export const deadlineOf = (game: GameHeader, seat: Seat, wait?: Wait) =>
  alarmTime(game, seat, game.clock?.seconds, wait);

/** How far the holder's holidays put back the seat's deadline, in milliseconds. */
export function holidayDelayOf(game: GameHeader, seat: Seat): number {
  const wait = game.attendance[seat]?.wait;
  const seconds = game.clock?.seconds;
  const holidays = holderOf(game, seat)?.player?.holidays ?? [];
  if (!wait || !seconds || holidays.length === 0) return 0;
  return timeInWait(wait, seconds, holidays) - timeInWait(wait, seconds, []);
}

/** The times of a seat's reminder and time-out, each null once it has fired. */
export function alarmsOf(game: GameHeader, seat: Seat): { reminder: number | null; timeout: number | null } {
  const { reminded, ranOut } = game.attendance[seat]?.wait ?? {};
  return {
    reminder: reminded || ranOut ? null : alarmTime(game, seat, game.clock?.remindAfterSeconds),
    timeout: ranOut ? null : deadlineOf(game, seat),
  };
}

export function earliest(times: (number | null)[]): Date | null {
  const set = times.filter((time) => time !== null);
  return set.length > 0 ? new Date(Math.min(...set)) : null;
}

export function nextAlarm(game: GameHeader): Date | null {
  if (!game.clock) return null;
  return earliest(seatsOf(game).flatMap((seat) => Object.values(alarmsOf(game, seat))));
}

/** For text whose reader's time zone is unknown. */
export const formatUtc = (time: Date | string) => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
