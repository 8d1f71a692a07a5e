/** Decides what a write tells the hooks. */
import type { Seat } from '../../domain/engine/ruleset.js';
import { attendanceOf } from '../../domain/match/attendance.js';
import { deadlineOf } from '../../domain/match/clock.js';
import type { Draft } from '../../domain/match/draft.js';
import type { TableEvent } from '../../domain/match/events.js';
import { followersOf, requireHolder } from '../../domain/match/seats.js';
import type { Notice, OutboxEntry } from '../../persistence/records.js';

/** What a chat channel hears of between one go and the next. */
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

const EVERY_CHAT: OutboxEntry['chatHooks'] = ['player', 'game'];

/** An undo is news only if it takes back a turn that had been announced. */
function hasNews({ game, before, moves }: Draft): boolean {
  const news = moves.flatMap(({ events }) => events).filter(isNewsworthy);
  const waitsOnSame = String(game.waitingOn) === String(before.waitingOn);
  return game.lockVersion > 0 && news.some(({ type }) => type !== 'game.undone' || !waitsOnSame);
}

function noticeOf({ game, before }: Draft, type: Notice['type']): Notice {
  const { id: gameId, status, version, waitingOn, lastSeq } = game;
  const range = { afterSeq: before.lastSeq, gameAfterSeq: before.lastSeq, lastSeq };
  return { type, gameId, status, version, waitingOn, ...range, tenure: null, deadline: null };
}

/** A player is told what happened since its last move, and a game's hook what happened since it was last told. */
function turnMailing(draft: Draft, type: 'turn.waiting' | 'turn.reminder', seat: Seat): OutboxEntry {
  const { game } = draft;
  const holder = requireHolder(game, seat);
  const notice = { ...noticeOf(draft, type), tenure: holder.number, deadline: deadlineOf(game, seat) };
  if (type === 'turn.waiting') {
    Object.assign(notice, { afterSeq: attendanceOf(game, seat).actedSeq ?? 0, gameAfterSeq: game.recappedSeq });
    game.recappedSeq = game.lastSeq;
  }
  // Someone who is playing against bots has just been shown the turn, and needs no ping.
  return { notice, playerIds: followersOf([holder]), chatHooks: seat === draft.actor ? ['game'] : EVERY_CHAT };
}

/** Someone who has two goes in a row is at the table, and needs no telling. */
function waitHasPassedTo({ before, actor, moves }: Draft, seat: Seat): boolean {
  const hasPlayedOn = seat === actor && before.waitingOn.includes(seat);
  return !hasPlayedOn || moves.some((move) => move.seat !== null && move.seat !== seat);
}

/** Called once, just before the write, since it also notes in the game how far its story has been told. */
export function prepareMailings(draft: Draft, playerIds: string[]): OutboxEntry[] {
  const { game, before, moves } = draft;
  const mailings: OutboxEntry[] = [];

  if (moves.length > 0) {
    mailings.push({ notice: noticeOf(draft, 'game.updated'), playerIds, chatHooks: hasNews(draft) ? EVERY_CHAT : [] });
  }
  if (game.status === 'active') {
    const awaited = [...draft.newWaits].filter((seat) => attendanceOf(game, seat).wait && waitHasPassedTo(draft, seat));
    mailings.push(...awaited.map((seat) => turnMailing(draft, 'turn.waiting', seat)));
    mailings.push(...[...draft.reminders].map((seat) => turnMailing(draft, 'turn.reminder', seat)));
  } else if (game.status !== 'lobby' && game.status !== before.status) {
    const range = { afterSeq: game.recappedSeq, gameAfterSeq: game.recappedSeq };
    mailings.push({ notice: { ...noticeOf(draft, 'game.finished'), ...range }, playerIds, chatHooks: EVERY_CHAT });
  }
  return mailings;
}
