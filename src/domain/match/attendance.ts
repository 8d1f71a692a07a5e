/** Keeps track of who is awaited, who has gone quiet, and who is back. */

import type { Driver, StandIn } from '../engine/autoplay.js';
import type { Seat } from '../engine/ruleset.js';
import { alarmsOf, isPaused } from './clock.js';
import { announce, type Draft } from './draft.js';
import type { Attendance, GameHeader } from './model.js';
import { currentPeople, requireHolder } from './seats.js';

export function attendanceOf(game: GameHeader, seat: Seat): Attendance {
  const attendance = game.attendance[seat];
  if (!attendance) throw new Error(`Game ${game.id} has no seat ${seat}`);
  return attendance;
}

export function driverOf(game: GameHeader, seat: Seat, go: string): Driver {
  const { bot, reactions, autopilot } = requireHolder(game, seat);
  if (autopilot) return { bot, reactions, standIn: 'autopilot' };
  return { bot, reactions, standIn: attendanceOf(game, seat).coveredGo === go ? 'caretaker' : undefined };
}

/** Says once in each go that a bot is playing for a person. */
export function noteStandIn(draft: Draft, seat: Seat, go: string, by: StandIn): void {
  const attendance = attendanceOf(draft.game, seat);
  if (attendance.coveredGo === go) return;
  attendance.coveredGo = go;
  announce(draft, { type: 'game.stood-in', tenure: requireHolder(draft.game, seat).number, by });
}

/** Logs a pause, or the end of one. After a pause every wait starts afresh. */
export function notePause(draft: Draft): void {
  const { game, now } = draft;
  if (game.status !== 'active' || isPaused(game) === draft.paused) return;
  draft.paused = !draft.paused;
  announce(draft, { type: draft.paused ? 'game.paused' : 'game.resumed' });
  if (draft.paused) return;
  for (const [seat, attendance] of game.attendance.entries()) {
    if (!attendance.wait) continue;
    attendance.wait = { go: attendance.wait.go, since: now.getTime() };
    draft.newWaits.add(seat);
  }
}

/** Any change that a seat's holder asks for is a sign of life, and takes the seat back from the caretaker. */
export function attend(draft: Draft, seat: Seat): void {
  const { game } = draft;
  const attendance = attendanceOf(game, seat);
  if (attendance.timeouts && game.status === 'active')
    announce(draft, { type: 'game.returned', tenure: requireHolder(game, seat).number });
  Object.assign(attendance, { timeouts: undefined, silentSince: undefined, coveredGo: undefined });
  if (!attendance.offer?.byHolder) attendance.offer = undefined;
  draft.actor = seat;
  notePause(draft);
}

export function noteOwnMove(game: GameHeader & { lastSeq: number }, seat: Seat): void {
  Object.assign(attendanceOf(game, seat), { actedSeq: game.lastSeq, offer: undefined });
}

/** A wait lasts while the game waits on the same person in the same go, however many dice are spent. */
export function noteWaits(draft: Draft, go: string): void {
  const { game, now } = draft;
  for (const { seat } of currentPeople(game)) {
    const attendance = attendanceOf(game, seat);
    if (attendance.coveredGo !== go) attendance.coveredGo = undefined;
    if (!game.waitingOn.includes(seat) || driverOf(game, seat, go).standIn) {
      attendance.wait = undefined;
      if (!attendance.timeouts) attendance.silentSince = undefined;
      continue;
    }
    attendance.silentSince ??= now.getTime();
    if (attendance.wait?.go === go) continue;
    attendance.wait = { go, since: now.getTime() };
    draft.newWaits.add(seat);
  }
  notePause(draft);
}

/** Fires the reminders and time-outs that are due. A time-out that is due too makes its reminder pointless. */
export function ringAlarms(draft: Draft): void {
  const { game, now } = draft;
  const isDue = (time: number | null) => time !== null && time <= now.getTime();
  const alarms = currentPeople(game).map((tenure) => ({ tenure, ...alarmsOf(game, tenure.seat) }));

  for (const { tenure, reminder, timeout } of alarms) {
    const attendance = attendanceOf(game, tenure.seat);
    const { wait } = attendance;
    if (wait && isDue(timeout)) {
      wait.ranOut = true;
      announce(draft, { type: 'game.timed-out', tenure: tenure.number });
      if (game.clock?.onTimeout !== 'caretaker') continue;
      attendance.timeouts = (attendance.timeouts ?? 0) + 1;
      noteStandIn(draft, tenure.seat, wait.go, 'caretaker');
    } else if (wait && isDue(reminder)) {
      wait.reminded = true;
      draft.reminders.add(tenure.seat);
    }
  }
}
