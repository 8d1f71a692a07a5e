/** Derives from a change the notifications that are stored with it. */
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change } from '../../domain/match/change.js';
import { deadlineOf } from '../../domain/match/clock.js';
import type { TableEvent } from '../../domain/match/events.js';
import { planOf } from '../../domain/match/plans.js';
import { attendanceOf, followersOf, requireHolder } from '../../domain/match/seats.js';
import type { Notice, OutboxEntry } from '../../persistence/records.js';

/** The events that are posted to a chat channel between turns. */
const NEWSWORTHY: TableEvent['type'][] = [
  'game.joined',
  'game.left',
  'game.replaced',
  'game.message',
  'game.timed-out',
  'game.paused',
  'game.undone',
  'game.rewind-asked',
  'game.rewound',
];

export const isNewsworthy = ({ type }: { type: string }) => NEWSWORTHY.some((known) => known === type);

const ALL_CHAT_HOOKS: OutboxEntry['chatHooks'] = ['player', 'game'];

/** A game's creation is not posted, and an undo only if it changes whose turn it is. */
function isWorthPosting({ game, before, entries }: Change): boolean {
  const events = entries.flatMap((entry) => entry.events).filter(isNewsworthy);
  const waitsOnSame = String(game.waitingOn) === String(before.waitingOn);
  return before.lockVersion > 0 && events.some(({ type }) => type !== 'game.undone' || !waitsOnSame);
}

function noticeOf({ game, before }: Change, type: Notice['type']): Notice {
  const { id: gameId, status, version, waitingOn, lastSeq } = game;
  const range = { afterSeq: before.lastSeq, gameAfterSeq: before.lastSeq, lastSeq };
  return { type, gameId, status, version, waitingOn, ...range, tenure: null, deadline: null };
}

function entryForSeat({ game, actor }: Change, seat: Seat, notice: Notice): OutboxEntry {
  const holder = requireHolder(game, seat);
  return {
    notice: { ...notice, tenure: holder.number, deadline: deadlineOf(game, seat) },
    playerIds: followersOf([holder]),
    // Someone who plays against bots has just seen the turn in the reply, and needs no ping.
    chatHooks: seat === actor ? ['game'] : ALL_CHAT_HOOKS,
  };
}

/** A player's recap starts after its last move. A game's hook gets each event once, so only in the first notice. */
function turnEntries(change: Change): OutboxEntry[] {
  const { game, before } = change;
  return change.turnsStarted.map((seat, index) => {
    const afterSeq = attendanceOf(game, seat).actedSeq ?? 0;
    const gameAfterSeq = index === 0 ? before.recappedSeq : game.lastSeq;
    const planStopped = planOf(game, seat)?.stopped ?? undefined;
    return entryForSeat(change, seat, { ...noticeOf(change, 'turn.waiting'), afterSeq, gameAfterSeq, planStopped });
  });
}

export function outboxEntriesFor(change: Change, playerIds: string[]): OutboxEntry[] {
  const { game, before, entries, reminders } = change;
  const outbox: OutboxEntry[] = [];

  if (entries.length > 0) {
    const chatHooks = isWorthPosting(change) ? ALL_CHAT_HOOKS : [];
    outbox.push({ notice: noticeOf(change, 'game.updated'), playerIds, chatHooks });
  }
  if (game.status === 'active') {
    outbox.push(...turnEntries(change));
    outbox.push(...reminders.map((seat) => entryForSeat(change, seat, noticeOf(change, 'turn.reminder'))));
  } else if (game.status !== 'lobby' && game.status !== before.status) {
    const range = { afterSeq: game.recappedSeq, gameAfterSeq: game.recappedSeq };
    outbox.push({ notice: { ...noticeOf(change, 'game.finished'), ...range }, playerIds, chatHooks: ALL_CHAT_HOOKS });
  }
  return outbox;
}
