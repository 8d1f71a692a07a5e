/** Derives from a change the notifications that are stored with it. */
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change } from '../../domain/match/change.js';
import { deadlineOf } from '../../domain/match/clock.js';
import type { GameModel } from '../../domain/match/model.js';
import { planOf } from '../../domain/match/plans.js';
import { attendanceOf, followersOf, requireHolder } from '../../domain/match/seats.js';
import type { Notice, OutboxEntry } from '../../persistence/records.js';
import {
  announcedTo,
  audienceOf,
  endingEventsOf,
  type LoggedEvent,
  notableEventsOf,
  unseatedFollowersOf,
} from './news.js';
import { topicOfTurn, topicOfUpdate } from './topics.js';

const ALL_CHAT_HOOKS: OutboxEntry['chatHooks'] = ['player', 'game'];

function noticeOf({ game, before }: Pick<Change, 'game' | 'before'>, type: Notice['type']): Notice {
  const { id: gameId, status, version, waitingOn, lastSeq } = game;
  const range = { afterSeq: before.lastSeq, gameAfterSeq: before.lastSeq, lastSeq };
  return { type, gameId, status, version, waitingOn, ...range, tenure: null, deadline: null };
}

function seatFields(game: GameModel, seat: Seat): Pick<Notice, 'tenure' | 'deadline' | 'turn'> {
  const turn = attendanceOf(game, seat).wait?.go;
  return { tenure: requireHolder(game, seat).number, deadline: deadlineOf(game, seat), turn };
}

function entryForSeat({ game, actor }: Change, seat: Seat, notice: Notice): OutboxEntry {
  return {
    notice: { ...notice, ...seatFields(game, seat) },
    playerIds: followersOf([requireHolder(game, seat)]),
    // Someone who plays against bots has just seen the turn in the reply, and needs no ping.
    chatHooks: seat === actor ? ['game'] : ALL_CHAT_HOOKS,
  };
}

/** For a turn that is already waiting. */
export function requestedTurnNotice(game: GameModel, seat: Seat): Notice {
  const notice = noticeOf({ game, before: game }, 'turn.waiting');
  return { ...notice, ...seatFields(game, seat), afterSeq: attendanceOf(game, seat).actedSeq ?? 0, isRequested: true };
}

/** A player's recap starts after its last move. A game's hook gets each event once, so only in the first notice. */
function turnEntries(change: Change): OutboxEntry[] {
  const { game, before } = change;
  return change.turnsStarted.map((seat, index) => {
    const afterSeq = attendanceOf(game, seat).actedSeq ?? 0;
    const gameAfterSeq = index === 0 ? before.recappedSeq : game.lastSeq;
    const planStopped = planOf(game, seat)?.stopped ?? undefined;
    const topic = topicOfTurn(change, seat);
    const notice = { ...noticeOf(change, 'turn.waiting'), afterSeq, gameAfterSeq, planStopped, topic };
    return entryForSeat(change, seat, notice);
  });
}

const toStore = (events: LoggedEvent[]) => events.map(({ seq, type }) => ({ seq, type }));

/** Programs get every update, and people only one with notable events. */
function updateEntry(change: Change, playerIds: string[]): OutboxEntry {
  const notice = noticeOf(change, 'game.updated');
  const events = notableEventsOf(change);
  if (events.length === 0) return { notice, playerIds, chatHooks: [] };

  const moved = events.findLast((event) => event.type === 'game.deadline-moved');
  const deadline = moved ? Date.parse(moved.deadline) : null;
  const audience = audienceOf(change, events, playerIds);
  return {
    notice: { ...notice, deadline, notable: toStore(events), topic: topicOfUpdate(change, events) },
    playerIds: [...playerIds, ...audience],
    chatHooks: ALL_CHAT_HOOKS,
    announcedTo: announcedTo(change, audience),
  };
}

function finishedEntry(change: Change, playerIds: string[]): OutboxEntry {
  const { recappedSeq } = change.game;
  const range = { afterSeq: recappedSeq, gameAfterSeq: recappedSeq };
  return {
    notice: { ...noticeOf(change, 'game.finished'), ...range, notable: toStore(endingEventsOf(change)) },
    playerIds: [...playerIds, ...unseatedFollowersOf(change)],
    chatHooks: ALL_CHAT_HOOKS,
  };
}

export function outboxEntriesFor(change: Change, playerIds: string[]): OutboxEntry[] {
  const { game, before, entries, reminders } = change;
  const outbox = entries.length > 0 ? [updateEntry(change, playerIds)] : [];
  if (game.status === 'active') {
    outbox.push(...turnEntries(change));
    outbox.push(...reminders.map((seat) => entryForSeat(change, seat, noticeOf(change, 'turn.reminder'))));
  } else if (game.status !== 'lobby' && game.status !== before.status) {
    outbox.push(finishedEntry(change, playerIds));
  }
  return outbox;
}
