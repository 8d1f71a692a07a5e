/** Tracks whom the game is waiting on, who has timed out, and who has returned. */
import type { Driver, StandIn } from '../engine/autoplay.js';
import type { Seat } from '../engine/ruleset.js';
import { alarmsOf, deadlineOf, holidayDelayOf, isPaused, startWait } from './clock.js';
import { type Draft, draftOf, logEvent } from './draft.js';
import { isLogNearlyFull } from './log-size.js';
import type { GameHeader, GameModel } from './model.js';
import { attendanceOf, currentPeople, requireHolder } from './seats.js';

export function driverOf(game: GameHeader, seat: Seat, turnKey: string): Driver {
  const { bot, reactions, forcedMoves, autopilot } = requireHolder(game, seat);
  const caretaker = attendanceOf(game, seat).coveredGo === turnKey ? 'caretaker' : undefined;
  return { bot, reactions, forcedMoves, standIn: autopilot ? 'autopilot' : caretaker };
}

/** Logs, once per turn, that a bot is playing for a person. */
export function noteStandIn(draft: Draft, seat: Seat, turnKey: string, by: StandIn): void {
  const attendance = attendanceOf(draft.game, seat);
  if (attendance.coveredGo === turnKey) return;
  attendance.coveredGo = turnKey;
  logEvent(draft, { type: 'game.stood-in', tenure: requireHolder(draft.game, seat).number, by });
}

/** Logs the start or end of a pause. After a pause, every wait restarts. */
export function updatePause(draft: Draft): void {
  const { game, now } = draft;
  if (game.status !== 'active' || isPaused(game) === draft.paused) return;
  draft.paused = !draft.paused;
  logEvent(draft, { type: draft.paused ? 'game.paused' : 'game.resumed' });
  if (draft.paused) return;
  for (const [seat, attendance] of game.attendance.entries()) {
    if (!attendance.wait) continue;
    attendance.wait = startWait(game, seat, attendance.wait.go, now);
    attendance.wait.announcedDelay = holidayDelayOf(game, seat) || undefined;
    draft.newWaits.add(seat);
  }
}

/** Ends the holder's run of time-outs, and takes the seat back from the caretaker. */
export function noteActivity(draft: Draft, seat: Seat): void {
  const { game } = draft;
  const attendance = attendanceOf(game, seat);
  if (attendance.timeouts && game.status === 'active')
    logEvent(draft, { type: 'game.returned', tenure: requireHolder(game, seat).number });
  Object.assign(attendance, { timeouts: undefined, silentSince: undefined, coveredGo: undefined });
  if (!attendance.offer?.byHolder) attendance.offer = undefined;
  updatePause(draft);
}

/** Starts a change that a seat's holder asked for, which counts as activity. */
export function draftForSeat(before: GameModel, now: Date, seat: Seat): Draft {
  const draft = draftOf(before, now);
  draft.actor = seat;
  noteActivity(draft, seat);
  return draft;
}

export function noteOwnMove(game: GameModel, seat: Seat): void {
  Object.assign(attendanceOf(game, seat), { actedSeq: game.lastSeq, offer: undefined });
}

/** Logs each deadline that a holiday has moved. A new wait needs no event, because its turn is announced with its deadline. */
function announceMovedDeadlines(draft: Draft): void {
  const { game } = draft;
  for (const { seat, number } of currentPeople(game)) {
    const { wait } = attendanceOf(game, seat);
    const delay = holidayDelayOf(game, seat);
    if (!wait || delay === (wait.announcedDelay ?? 0)) continue;
    wait.announcedDelay = delay || undefined;
    const deadline = deadlineOf(game, seat);
    if (deadline === null || wait.ranOut || draft.newWaits.has(seat) || isLogNearlyFull(game)) continue;
    logEvent(draft, { type: 'game.deadline-moved', tenure: number, deadline: new Date(deadline).toISOString() });
  }
}

/** A wait lasts while the game waits on the same person in the same turn, however many moves the turn takes. */
export function updateWaits(draft: Draft, turnKey: string): void {
  const { game, now } = draft;
  for (const { seat } of currentPeople(game)) {
    const attendance = attendanceOf(game, seat);
    if (attendance.coveredGo !== turnKey) attendance.coveredGo = undefined;
    if (!game.waitingOn.includes(seat) || driverOf(game, seat, turnKey).standIn) {
      attendance.wait = undefined;
      if (!attendance.timeouts) attendance.silentSince = undefined;
      continue;
    }
    attendance.silentSince ??= now.getTime();
    if (attendance.wait?.go === turnKey) continue;
    attendance.wait = startWait(game, seat, turnKey, now);
    draft.newWaits.add(seat);
  }
  updatePause(draft);
  announceMovedDeadlines(draft);
}

/** Fires the reminders and time-outs that are due. If both are due for a seat, the reminder is skipped. */
export function fireAlarms(draft: Draft): void {
  const { game, now } = draft;
  const isDue = (time: number | null) => time !== null && time <= now.getTime();
  const alarms = currentPeople(game).map((tenure) => ({ tenure, ...alarmsOf(game, tenure.seat) }));

  for (const { tenure, reminder, timeout } of alarms) {
    const attendance = attendanceOf(game, tenure.seat);
    const { wait } = attendance;
    if (wait && isDue(timeout)) {
      wait.ranOut = true;
      logEvent(draft, { type: 'game.timed-out', tenure: tenure.number });
      if (game.clock?.onTimeout !== 'caretaker') continue;
      attendance.timeouts = (attendance.timeouts ?? 0) + 1;
      noteStandIn(draft, tenure.seat, wait.go, 'caretaker');
    } else if (wait && isDue(reminder)) {
      wait.reminded = true;
      draft.reminders.push(tenure.seat);
    }
  }
}
