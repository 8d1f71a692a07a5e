/** The working copy of a game that a transition modifies, and the basic edits to it. */

import jsonPatch from 'fast-json-patch';
import type { Orders } from '../../contract/games.js';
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
import { resultOf } from './events.js';
import { nextLobbyAlarm } from './lobby-expiry.js';
import { jsonOfNewEntry } from './log-size.js';
import { DEFAULT_ORDERS, type GameModel, type LogEntry, type Player, type Tenure } from './model.js';
import { attendanceOf, namesAt, ordersOf, playerKeptFor } from './seats.js';
import type { Departure, TableEvent } from './table-events.js';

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
  if (game.status === 'lobby') game.dueAt = nextLobbyAlarm(game);
  const changedTenures = [...draft.changedTenures];
  return { game, before, now, entries, changedTenures, actor, turnsStarted, reminders, replayData, planErrors };
}

export const unchanged = (game: GameModel, now: Date): Change => changeOf(draftOf(game, now));

type EntryContent = Pick<LogEntry, 'revision' | 'events' | 'drawn' | 'back' | 'backFormat'>;

/** The fields are listed one by one because spreading an object and adding fields is slow on Node.js 20. */
function append({ game, entries, now }: Draft, { seat, by, action }: Mover, content: EntryContent): void {
  const { revision, events, drawn, back, backFormat } = content;
  game.lastSeq += events.length;
  game.updatedAt = now;
  game.closesAt = null;
  const { lastSeq, version } = game;
  const entry = { seat, by, action, revision, events, drawn, back, backFormat, lastSeq, version, at: now };
  game.logBytes += Buffer.byteLength(jsonOfNewEntry(entry));
  entries.push(entry);
}

/** Logs an event that leaves the position as it is. It needs no pack, so it works in a damaged game too. */
export function logEvent(draft: Draft, event: TableEvent): void {
  const ruleset = findRuleset(draft.game.ruleset);
  const revision = ruleset ? latestRevision(ruleset) : FIRST_REVISION;
  append(draft, NO_MOVER, { revision, events: [event], drawn: [], back: [], backFormat: draft.game.stateFormat });
}

/** Votes to rewind are valid for one version only. */
export function clearRewindVotes({ attendance }: GameModel): void {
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

  game.result = resultOf(rules, snapshot.state, game.seatCount, namesAt(game));
  game.status = game.result ? 'finished' : 'active';
}

/** Stops keeping a lobby's seat for someone. Returns whether it was kept. */
export function releaseSeat({ game }: Draft, seat: Seat): boolean {
  if (game.status !== 'lobby' || !playerKeptFor(game, seat)) return false;
  const keptFor = game.keptFor?.with(seat, '') ?? [];
  game.keptFor = keptFor.some((id) => id !== '') ? keptFor : null;
  game.keptPlayers = game.keptPlayers?.filter(({ id }) => keptFor.includes(id)) ?? null;
  return true;
}

export function fillSeat(draft: Draft, seat: Seat, holder: Holder & Partial<Orders>): void {
  releaseSeat(draft, seat);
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
    removed: false,
    ...holder,
  };
  tenures.push(tenure);
  draft.changedTenures.add(tenure);
  logEvent(draft, { type: 'game.joined', tenure: tenure.number });
}

/** The log must show where the host changed, so that a host's messages can be traced to their author. */
export function hostChangeMark({ game, before }: Draft, departing: Tenure): { wasHost?: true } {
  return departing.player?.id === before.host.id && game.host.id !== before.host.id ? { wasHost: true } : {};
}

/** Runs no rule. In a running game it raises the version, because names and views are looked up by version. */
export function vacateSeat(draft: Draft, tenure: Tenure, type: Departure): void {
  const { game } = draft;
  if (game.status === 'active') game.version += 1;
  logEvent(draft, { type, tenure: tenure.number, ...hostChangeMark(draft, tenure) });
  Object.assign(tenure, { toVersion: game.version, toSeq: game.lastSeq, plan: null, removed: type === 'game.removed' });
  draft.changedTenures.add(tenure);
  game.attendance[tenure.seat] = { talk: game.attendance[tenure.seat]?.talk };
  game.undo = null;
  clearRewindVotes(game);
}

/** In the lobby. The holder keeps its standing orders. */
export function moveToSeat(draft: Draft, tenure: Tenure, seat: Seat): void {
  const { player, bot } = tenure;
  vacateSeat(draft, tenure, 'game.moved');
  fillSeat(draft, seat, { ...(player ? { player } : { bot: bot ?? 'steady' }), ...ordersOf(tenure) });
}

export function abandon(draft: Draft): void {
  const { game } = draft;
  game.status = 'abandoned';
  game.waitingOn = [];
  game.dueAt = null;
  game.searchAt = null;
  game.keptFor = null;
  logEvent(draft, { type: 'game.abandoned' });
}
