/** The working copy of a game that a transition modifies, and the basic edits to it. */

import jsonPatch from 'fast-json-patch';
import { findRuleset } from '../catalog.js';
import type { BotLevel } from '../engine/autoplay.js';
import { copyJson } from '../engine/json.js';
import type { Rules } from '../engine/kernel.js';
import { FIRST_REVISION, latestRevision } from '../engine/revisions.js';
import type { Seat } from '../engine/ruleset.js';
import type { Played } from '../engine/snapshot.js';
import { stateFormat } from '../engine/upgrade.js';
import type { Change } from './change.js';
import { isPaused } from './clock.js';
import { resultOf, type TableEvent } from './events.js';
import { bytesOf } from './log-size.js';
import { DEFAULT_ORDERS, type GameModel, type LogEntry, type Player, type Tenure } from './model.js';
import { attendanceOf, namesAt } from './seats.js';

export interface Draft extends Omit<Change, 'changedTenures' | 'turnsStarted'> {
  changedTenures: Set<Tenure>;
  /** The seats whose wait has started or restarted. */
  newWaits: Set<Seat>;
  /** Whether the log last recorded the game as paused. */
  paused: boolean;
}

export type Holder = { player: Player } | { bot: BotLevel };
export type Mover = Pick<LogEntry, 'seat' | 'by' | 'action'>;

const NO_MOVER: Mover = { seat: null, by: null, action: null };

/** The state is not copied: it is only ever replaced. */
export function draftOf(before: GameModel, now: Date): Draft {
  const tenures = before.tenures.map((tenure) => ({ ...tenure }));
  return {
    game: { ...before, tenures, attendance: copyJson(before.attendance) },
    before,
    now,
    entries: [],
    changedTenures: new Set(),
    actor: null,
    newWaits: new Set(),
    reminders: [],
    replayData: {},
    planErrors: [],
    paused: isPaused(before),
  };
}

/** A player who takes two turns in a row is already present, and needs no notification. */
function turnHasPassedTo({ game, before, actor, entries }: Draft, seat: Seat): boolean {
  if (game.status !== 'active' || !attendanceOf(game, seat).wait) return false;
  const isContinuing = seat === actor && before.waitingOn.includes(seat);
  return !isContinuing || entries.some((entry) => entry.seat !== null && entry.seat !== seat);
}

/** Ends a transition. */
export function changeOf(draft: Draft): Change {
  const { game, before, now, entries, actor, reminders, replayData, planErrors } = draft;
  const turnsStarted = [...draft.newWaits].filter((seat) => turnHasPassedTo(draft, seat));
  if (turnsStarted.length > 0) game.recappedSeq = game.lastSeq;
  const changedTenures = [...draft.changedTenures];
  return { game, before, now, entries, changedTenures, actor, turnsStarted, reminders, replayData, planErrors };
}

type EntryContent = Pick<LogEntry, 'revision' | 'events' | 'drawn' | 'back' | 'backFormat'>;

/** The fields are listed one by one because spreading an object and adding fields is slow on Node.js 20. */
function append({ game, entries, now }: Draft, { seat, by, action }: Mover, content: EntryContent): void {
  const { revision, events, drawn, back, backFormat } = content;
  game.lastSeq += events.length;
  game.updatedAt = now;
  const { lastSeq, version } = game;
  const entry = { seat, by, action, revision, events, drawn, back, backFormat, lastSeq, version, at: now };
  game.logBytes += bytesOf(entry);
  entries.push(entry);
}

/** Logs an event that leaves the position as it is. It needs no pack, so it works in a damaged game too. */
export function logEvent(draft: Draft, event: TableEvent): void {
  const ruleset = findRuleset(draft.game.ruleset);
  const revision = ruleset ? latestRevision(ruleset) : FIRST_REVISION;
  append(draft, NO_MOVER, { revision, events: [event], drawn: [], back: [], backFormat: draft.game.stateFormat });
}

/** Votes to rewind are valid for one version only. */
function clearRewindVotes({ attendance }: GameModel): void {
  for (const seat of attendance) seat.rewindTo = undefined;
}

/** Logs a new position, reached by a move or for the reason that a table event gives. */
export function logPosition(draft: Draft, rules: Rules, played: Played, cause: Mover | TableEvent): void {
  const { game } = draft;
  const { snapshot, drawn } = played;
  const [mover, events] = 'type' in cause ? [NO_MOVER, [cause, ...played.events]] : [cause, played.events];
  // The patch leads to the state as it was stored, so it also works across a migration of the state.
  const back = game.state ? jsonPatch.compare(snapshot.state, game.state) : [];
  const backFormat = game.stateFormat;
  Object.assign(game, snapshot, { stateFormat: stateFormat(rules.ruleset) });
  append(draft, mover, { revision: latestRevision(rules.ruleset), events, drawn, back, backFormat });
  clearRewindVotes(game);

  const { outcome } = snapshot.state;
  game.status = outcome ? 'finished' : 'active';
  game.result = outcome && resultOf(rules, outcome, namesAt(game));
}

export function fillSeat(draft: Draft, seat: Seat, holder: Holder): void {
  const { tenures, version } = draft.game;
  const tenure: Tenure = {
    number: tenures.length,
    seat,
    player: null,
    bot: null,
    name: null,
    ...DEFAULT_ORDERS,
    fromVersion: version,
    toVersion: null,
    toSeq: null,
    ...holder,
  };
  tenures.push(tenure);
  draft.changedTenures.add(tenure);
  logEvent(draft, { type: 'game.joined', tenure: tenure.number });
}

/** Runs no rule. In a running game it raises the version, because names and views are looked up by version. */
export function vacateSeat(draft: Draft, tenure: Tenure, type: 'game.left' | 'game.replaced'): void {
  const { game } = draft;
  if (game.status === 'active') game.version += 1;
  logEvent(draft, { type, tenure: tenure.number });
  Object.assign(tenure, { toVersion: game.version, toSeq: game.lastSeq, plan: null });
  draft.changedTenures.add(tenure);
  game.attendance[tenure.seat] = { talk: game.attendance[tenure.seat]?.talk };
  game.undo = null;
  clearRewindVotes(game);
}

export function abandon(draft: Draft): void {
  const { game } = draft;
  game.status = 'abandoned';
  game.waitingOn = [];
  game.dueAt = null;
  game.searchAt = null;
  logEvent(draft, { type: 'game.abandoned' });
}
