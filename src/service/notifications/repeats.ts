/**
 * Keeps an address from getting the same news twice: from two hooks, or from something that is changed back and forth.
 * Every hook is queued its own delivery, and they are compared only when due, so that losing one hook loses no news.
 */

import { entriesBetween } from '../../persistence/log.js';
import type { DueDelivery } from '../../persistence/outbox.js';
import { findReadMarker } from '../../persistence/read-markers.js';
import type { Notice, Topic } from '../../persistence/records.js';
import { REPEAT_WINDOW_MS, type RelatedDelivery } from '../../persistence/related-deliveries.js';
import { TURN_TAKEN_BACK } from '../games/topics.js';
import type { Service } from '../service.js';
import type { GameDelivery } from './content.js';
import { destinationOf } from './destination.js';

/** A number is the time at which to decide again. */
export type Verdict = 'send' | 'skip' | number;

const RECHECK_MS = { min: 1000, max: 60_000 };

export function atSameAddress({ url, related }: DueDelivery): RelatedDelivery[] {
  const destination = destinationOf(url);
  return related.filter((other) => other.url === url || destinationOf(other.url) === destination);
}

/** Waits for another hook's delivery, looking less often the longer that takes. */
function recheckTime({ createdAt }: DueDelivery, now: number): number {
  return now + Math.min(Math.max(now - createdAt.getTime(), RECHECK_MS.min), RECHECK_MS.max);
}

type Candidate = Pick<RelatedDelivery, 'hookId' | 'failures' | 'heldFor' | 'gameId' | 'types'>;

/** Of the copies of one notice, the first in this order is sent. Every sender finds the same order, so none needs a lock. */
function precedes(one: Candidate, other: Candidate, { type, planStopped }: Notice): boolean {
  const rankOf = ({ failures, heldFor, gameId, types }: Candidate) => [
    failures,
    Number(heldFor !== null),
    Number(!types.includes(type)),
    // A game's hook has the recap for the whole table, but only a player's says why a plan stopped.
    Number((gameId === null) === (planStopped === undefined)),
  ];
  const otherRank = rankOf(other);
  const difference = rankOf(one)
    .map((value, index) => value - (otherRank[index] ?? 0))
    .find((value) => value !== 0);
  return difference === undefined ? one.hookId < other.hookId : difference < 0;
}

const isHeld = ({ heldFor, dueAt }: RelatedDelivery, now: number) => heldFor !== null && (dueAt ?? 0) > now;

/** Compares a delivery with the same notice to other hooks of its address. */
function judgeCopies({ due, notice }: GameDelivery, now: number): Verdict {
  const copies = atSameAddress(due).filter(
    ({ hookId, notice: { type, lastSeq, tenure } }) =>
      hookId !== due.hookId && type === notice.type && lastSeq === notice.lastSeq && tenure === notice.tenure,
  );
  if (copies.some(({ status }) => status === 'delivered')) return 'skip';
  const isBehind = copies.some(
    (copy) => copy.status === 'pending' && !isHeld(copy, now) && precedes(copy, due, notice),
  );
  return isBehind ? recheckTime(due, now) : 'send';
}

/** The message that already says this. Several turns can be waiting at once, and they stand until one is taken back. */
function standingMessage(told: RelatedDelivery[], notice: Notice, { state, isUrgent }: Topic) {
  const lastTakenBack = told.findLastIndex((other) => other.notice.topic?.state === TURN_TAKEN_BACK.state);
  const standing = notice.type === 'turn.waiting' && isUrgent ? told.slice(lastTakenBack + 1) : told.slice(-1);
  return standing.findLast((other) => other.notice.topic?.state === state);
}

/** The player's plan or orders have moved since, or the deadline that they were told has passed. */
async function isNewTurn({ database, now }: Service, { notice, game }: GameDelivery, told: Notice): Promise<boolean> {
  if (told.deadline !== null && told.deadline <= now().getTime()) return true;
  const entries = await entriesBetween(database, game.id, told.lastSeq, notice.lastSeq);
  return entries.some(({ seat }) => seat === game.tenures[notice.tenure ?? -1]?.seat);
}

/** Such a player believes that the earlier message about the turn no longer holds. */
async function lastSawItTakenBack({ database }: Service, { notice, game }: GameDelivery, told: Notice) {
  const player = game.tenures[notice.tenure ?? -1]?.player;
  const seenSeq = player ? await findReadMarker(database, game.id, player.id) : 0;
  return told.lastSeq < seenSeq && seenSeq < notice.lastSeq;
}

/**
 * Compares a delivery with the address's other news of its topic. The first is sent at once. What follows within the
 * window waits for its end, and only the last of those is sent, if it differs from what the address was told.
 */
async function judgeTopic(service: Service, item: GameDelivery, now: number): Promise<Verdict> {
  const { due, notice, game } = item;
  const { topic, lastSeq } = notice;
  if (!topic) return 'send';
  const others = atSameAddress(due).filter((other) => other.notice.topic?.name === topic.name);
  const earlier = others.filter((other) => other.notice.lastSeq < lastSeq);
  const later = others.filter((other) => other.notice.lastSeq > lastSeq);
  const told = earlier.filter(({ status }) => status === 'delivered');
  const isTurn = notice.type === 'turn.waiting' && topic.isUrgent;

  const toldLater = later.filter(({ status }) => status === 'delivered');
  if (toldLater.some((other) => !isTurn || other.notice.topic?.state === topic.state)) return 'skip';
  const lastToldSeq = told.at(-1)?.notice.lastSeq ?? 0;
  const isBeingSent = (other: RelatedDelivery) => other.dueAt !== null && other.dueAt <= now;
  if (earlier.some((other) => other.hookId !== due.hookId && other.notice.lastSeq > lastToldSeq && isBeingSent(other)))
    return recheckTime(due, now);

  const same = standingMessage(told, notice, topic);
  if (same && isTurn && (await isNewTurn(service, item, same.notice))) return 'send';
  if (same && !(isTurn && (await lastSawItTakenBack(service, item, same.notice)))) return 'skip';
  // If the address never heard that the turn had passed, giving it back contradicts nothing.
  const isOwnTurnAgain = notice.tenure !== null && told.at(-1)?.notice.tenure === notice.tenure;
  const previous = same ?? (topic.isUrgent || isOwnTurnAgain ? undefined : told.at(-1));
  if (!previous) return !isTurn && due.heldFor !== null && later.length > 0 ? 'skip' : 'send';

  const isOutdated = topic.name === TURN_TAKEN_BACK.name && String(game.waitingOn) !== String(notice.waitingOn);
  if (later.length > 0 || isOutdated || game.status !== notice.status) return 'skip';
  const windowEnd = previous.createdAt + REPEAT_WINDOW_MS;
  return now < windowEnd ? windowEnd : 'send';
}

/** A program gets every delivery, and so does someone who has asked for one. */
export async function judgeRepeats(service: Service, item: GameDelivery): Promise<Verdict> {
  const { due, notice } = item;
  if (!due.isForPeople || due.redeliveries > 0 || notice.isRequested) return 'send';
  const now = service.now().getTime();
  const verdict = await judgeTopic(service, item, now);
  return verdict === 'send' ? judgeCopies(item, now) : verdict;
}
