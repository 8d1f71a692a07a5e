/** What a delivery no longer needs to say by the time that it is sent. */
import { deadlineOf } from '../../domain/match/clock.js';
import { seatsOf } from '../../domain/match/seats.js';
import type { NotableEvent } from '../../persistence/records.js';
import { isAnnouncement } from '../games/news.js';
import { type GameDelivery, isTurnNotice } from './content.js';
import { atSameAddress } from './repeats.js';

/** A turn that has only been started is still waiting. */
export function hasBeenPlayed({ due, notice, game }: GameDelivery): boolean {
  if (!isTurnNotice(notice)) return false;
  const holder = game.tenures[notice.tenure ?? -1];
  if (!holder || holder.toVersion !== null || game.status !== 'active' || due.hasLaterTurn) return true;
  const { wait, actedSeq = 0 } = game.attendance[holder.seat] ?? {};
  return !wait || (wait.go !== notice.turn && actedSeq > notice.lastSeq);
}

/** Whether the event no longer holds, or another message to the same address tells of it. */
function isStale({ due, notice, game }: GameDelivery, { type }: NotableEvent): boolean {
  const since = atSameAddress(due)
    .map((other) => other.notice)
    .filter(({ lastSeq }) => lastSeq >= notice.lastSeq);
  switch (type) {
    case 'game.started':
      return since.some((other) => other.type === 'turn.waiting' || other.type === 'game.finished');
    case 'game.undone':
      return since.some((other) => other.type === 'turn.waiting' && other.lastSeq === notice.lastSeq);
    case 'game.expiring':
      return game.status !== 'lobby' || game.closesAt === null;
    case 'game.deadline-moved':
      return !seatsOf(game).some((seat) => deadlineOf(game, seat) === notice.deadline);
    case 'game.replacement-withdrawn':
      return since.some((other) => other.notable?.some((event) => event.type === 'game.removed'));
    default:
      return false;
  }
}

/** Narrows an update for people to the events that its hook takes, and that are still worth telling. */
export function withCurrentEvents(item: GameDelivery): GameDelivery {
  const { due, notice } = item;
  if (!due.isForPeople || notice.type !== 'game.updated' || !notice.notable) return item;
  const notable = notice.notable
    .filter((event) => due.types.includes(notice.type) || isAnnouncement(event))
    .filter((event) => due.redeliveries > 0 || !isStale(item, event));
  return { ...item, notice: { ...notice, notable } };
}
