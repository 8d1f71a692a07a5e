/** Confirming an address, and unsubscribing it. */
import type { Subscription } from '../../contract/mail.js';
import { Problem } from '../../contract/problem-error.js';
import { DAY_MS } from '../../domain/match/clock.js';
import { currentPeople, isAmong } from '../../domain/match/seats.js';
import {
  findDelivery,
  findHook,
  type PendingDelivery,
  pendingDelivery,
  type StoredHook,
} from '../../persistence/hooks.js';
import { listPlayerGames } from '../../persistence/lists.js';
import { loadGame } from '../../persistence/load.js';
import { confirmHook, switchOffHook } from '../../persistence/mail.js';
import { findPlayer } from '../../persistence/players.js';
import { requestedTurnNotice } from '../games/outbox.js';
import { newDeliveryId } from '../ids.js';
import { readCode } from '../notifications/mails/codes.js';
import { addressOf, CONFIRMATION_DAYS, UNSUBSCRIBED } from '../notifications/mails/subscription.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';

const MAX_WAITING_GAMES = 20;

/** A mail for each turn that the hook's player, or a sub-player of it, has not played yet. The newest games come first. */
export async function waitingTurnMails({ database, now }: Service, hook: StoredHook): Promise<PendingDelivery[]> {
  const player = await findPlayer(database, hook.playerId);
  const page = { limit: MAX_WAITING_GAMES, status: 'active' as const, after: undefined };
  const deliveries: PendingDelivery[] = [];
  for (const { id } of player
    ? await listPlayerGames(database, { player, role: 'player', onlyWaiting: true }, page)
    : []) {
    const game = await loadGame(database, id);
    if (!game) continue;
    for (const { seat, player: holder } of currentPeople(game)) {
      if (game.waitingOn.includes(seat) && isAmong([holder], player))
        deliveries.push(pendingDelivery(newDeliveryId(), hook.id, requestedTurnNotice(game, seat), now()));
    }
  }
  return deliveries;
}

/** A turn that is already waiting is mailed at once, since there would otherwise be no mail to answer. */
export async function subscribe(service: Service, hook: StoredHook): Promise<void> {
  const deliveries = hook.types.includes('turn.waiting') ? await waitingTurnMails(service, hook) : [];
  await confirmHook(service.database, hook.id, service.now(), deliveries);
  service.signals.wakeLocal(OUTBOX);
}

export function stopMails({ database, now }: Service, hook: StoredHook): Promise<void> {
  return switchOffHook(database, hook.id, { offBecause: UNSUBSCRIBED, unsubscribedAt: now() });
}

async function present({ database }: Service, hook: StoredHook): Promise<Subscription> {
  return { address: addressOf(hook), name: (await findPlayer(database, hook.playerId))?.name ?? '' };
}

export async function confirmAddress(service: Service, code: string): Promise<Subscription> {
  const { database } = service;
  const deliveryId = readCode(service, 'confirm', code.trim());
  const delivery = deliveryId === undefined ? null : await findDelivery(database, deliveryId);
  const hook = delivery && (await findHook(database, delivery.hookId));
  if (!delivery || !hook)
    throw new Problem('not-found', 'This confirmation link is not known. It may have expired or been cut short.');

  // It counts from the sending, which an outage of the mail server may have delayed.
  const sentAt = new Date(delivery.attempts.at(-1)?.at ?? delivery.createdAt).getTime();
  const isOutdated = hook.unsubscribedAt !== null && hook.unsubscribedAt > delivery.createdAt;
  if (isOutdated || service.now().getTime() - sentAt > CONFIRMATION_DAYS * DAY_MS)
    throw new Problem('not-found', 'This confirmation link has expired. Add the address again to get a new one.');
  await subscribe(service, hook);
  return present(service, hook);
}

export async function unsubscribe(service: Service, code: string): Promise<Subscription> {
  const hookId = readCode(service, 'unsubscribe', code);
  const hook = hookId === undefined ? null : await findHook(service.database, hookId);
  if (!hook)
    throw new Problem('not-found', 'This link is not known. If its address has been removed, it gets no mail.');
  await stopMails(service, hook);
  return present(service, hook);
}
