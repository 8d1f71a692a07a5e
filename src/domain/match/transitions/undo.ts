/** Undo, and rewind by agreement. Each appends an entry to the log, which is never truncated. */

import { invalid, Problem } from '../../../contract/problem-error.js';
import type { UndoRequest } from '../../../contract/requests.js';
import type { Seat } from '../../engine/ruleset.js';
import { rewound, undone } from '../../engine/undo.js';
import { draftForSeat, noteOwnMove } from '../attendance.js';
import { runAutomaticMoves } from '../automatic-moves.js';
import type { Change, MatchContext } from '../change.js';
import { changeOf, clearRewindVotes, logEvent, logPosition } from '../draft.js';
import { type History, stateAt } from '../history.js';
import { requireLogSpace } from '../log-size.js';
import type { GameModel } from '../model.js';
import { cancelPlan, storePlan } from '../plans.js';
import { attendanceOf, currentPeople, requireHolder, requireRunning, requireVersion } from '../seats.js';
import { situationOf, snapshotOf } from '../situation.js';
import type { Task } from '../task.js';
import { isSameWait, lastUndoStep } from '../undoable.js';

/** How far back the history passed to `undo` must reach. */
export const versionBeforeUndo = (game: GameModel): number => game.undo?.steps.at(-1)?.version ?? game.version;

export function* undo(
  before: GameModel,
  context: MatchContext,
  seat: Seat,
  request: UndoRequest,
  history: History,
): Task<Change> {
  const { rules, now } = context;
  requireRunning(before);
  requireVersion(before, request.version);

  const draft = draftForSeat(before, now, seat);
  const { game } = draft;
  const step = lastUndoStep(game, seat, now);
  if ('blocked' in step) throw new Problem('undo-blocked', step.blocked);
  game.undo &&= { ...game.undo, steps: game.undo.steps.slice(0, -1) };

  const { version: toVersion, wait } = step;
  const played = undone(snapshotOf(game, rules), stateAt(game, rules, history, toVersion), toVersion);
  logPosition(draft, rules, played, { type: 'game.undone', tenure: requireHolder(game, seat).number, toVersion });
  // The earlier wait is restored, so an undo gains no time. Any other seat that is awaited again starts a new wait.
  const attendance = attendanceOf(game, seat);
  if (!isSameWait(attendance.wait, wait)) {
    attendance.wait = wait && { ...wait };
    draft.newWaits.add(seat);
  }
  noteOwnMove(game, seat);
  cancelPlan(draft, situationOf(game, rules), seat, 'You took back a move.');
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** Whether this vote would make the rewind happen. Only then does `voteToRewind` read its history. */
export function isDecidingVote(game: GameModel, voter: Seat, toVersion: number): boolean {
  return currentPeople(game).every(({ seat }) => seat === voter || attendanceOf(game, seat).rewindTo === toVersion);
}

export function* voteToRewind(
  before: GameModel,
  context: MatchContext,
  seat: Seat,
  toVersion: number,
  history: History,
): Task<Change> {
  const { rules, now } = context;
  requireRunning(before);
  requireLogSpace(before);
  if (toVersion < 1 || toVersion >= before.version) {
    const detail = `must be at least 1 and below the present version, ${before.version}`;
    throw invalid({ pointer: '/version', detail });
  }

  const draft = draftForSeat(before, now, seat);
  const { game } = draft;
  const voter = attendanceOf(game, seat);
  if (voter.rewindTo !== toVersion)
    logEvent(draft, { type: 'game.rewind-asked', tenure: requireHolder(game, seat).number, toVersion });
  voter.rewindTo = toVersion;

  if (isDecidingVote(game, seat, toVersion)) {
    const played = rewound(rules, snapshotOf(game, rules), game.seed, stateAt(game, rules, history, toVersion));
    logPosition(draft, rules, played, { type: 'game.rewound', toVersion });
    game.practice = true;
    game.undo = null;
    for (const attendance of game.attendance) attendance.wait = undefined;
    for (const person of currentPeople(game)) storePlan(draft, person.seat, null);
  }
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}

/** A rewind needs every vote, so one refusal ends the request. With no request open, nothing is logged. */
export function* refuseRewind(before: GameModel, context: MatchContext, seat: Seat): Task<Change> {
  requireRunning(before);
  const draft = draftForSeat(before, context.now, seat);
  const { game } = draft;
  if (game.attendance.some(({ rewindTo }) => rewindTo !== undefined)) {
    const type = attendanceOf(game, seat).rewindTo === undefined ? 'game.rewind-declined' : 'game.rewind-withdrawn';
    logEvent(draft, { type, tenure: requireHolder(game, seat).number });
    clearRewindVotes(game);
  }
  yield* runAutomaticMoves(draft, context);
  return changeOf(draft);
}
