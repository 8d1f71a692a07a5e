/** A caller's own hooks: making, listing, testing and deleting them, and their delivery logs. */
import { randomBytes, randomUUID } from 'node:crypto';
import { LIMITS } from '../../contract/common.js';
import {
  type CreatedHook,
  type DeliveriesQuery,
  type Delivery,
  type DeliveryList,
  HOOK_TYPES,
  type Hook,
  type HookList,
  type NewHook,
} from '../../contract/hooks.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import { isInsider } from '../../domain/match/seats.js';
import { distinct } from '../../domain/shared/deck.js';
import {
  deleteHook,
  deliveriesOf,
  findDelivery,
  hooksOf,
  insertHook,
  queueDelivery,
  type StoredDelivery,
  type StoredHook,
} from '../../persistence/hooks.js';
import { newId } from '../ids.js';
import { earlierReceipt, keyToStore } from '../players/idempotency.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';
import { faultInUrl } from './address.js';
import { inProcessHandlerFor } from './in-process.js';

const DELIVERIES_PAGE = 50;
const DELIVERY_ID = /^msg_[0-9a-f]{32}$/;

/** Whose hooks a request is about: the caller's player hooks, or with `gameId` the caller's hooks on that game. */
export interface Scope {
  caller: Caller;
  gameId: string | null;
}

async function enter(service: Service, { caller, gameId }: Scope) {
  const visit = await authenticate(service, caller, gameId);
  if (gameId !== null) requireVisibleGame(visit);
  return { visit, hooks: await hooksOf(service.database, visit.player.id, gameId) };
}

function hookAmong(hooks: StoredHook[], id: string): StoredHook {
  const hook = hooks.find((known) => known.id === id);
  if (!hook) throw new Problem('not-found', 'You have no such hook.');
  return hook;
}

function presentHook({ id, gameId, url, format, types, offBecause, createdAt }: StoredHook): Hook {
  return {
    id,
    gameId,
    url,
    format,
    types,
    active: offBecause === null,
    offBecause,
    createdAt: createdAt.toISOString(),
  };
}

const withSecret = (hook: StoredHook): CreatedHook => ({ ...presentHook(hook), secret: hook.secret });

function presentDelivery({ id, notice, status, attempts, dueAt, createdAt }: StoredDelivery): Delivery {
  return {
    id,
    type: notice.type,
    gameId: 'gameId' in notice ? notice.gameId : null,
    status,
    attempts,
    nextAttemptAt: dueAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}

export function createHook(service: Service, scope: Scope, request: NewHook): Promise<CreatedHook> {
  const { caller, gameId } = scope;
  const intent = { operation: 'create-hook', gameId, body: request };
  return retryOnConflict(async () => {
    const { visit, hooks } = await enter(service, scope);
    const earlier = earlierReceipt(visit, intent) as { hookId: string } | undefined;
    if (earlier) return withSecret(hookAmong(hooks, earlier.hookId));

    if (gameId !== null && !isInsider(requireVisibleGame(visit), visit.player))
      throw new Problem('forbidden', 'Only the host and the players can put a hook on a game.');
    const url = request.url.trim();
    const isOwnDoor = inProcessHandlerFor(service, url)?.accountId === visit.player.accountId;
    const fault = isOwnDoor ? undefined : faultInUrl(url, service.allowPrivateHooks);
    if (fault) throw new Problem('invalid-hook', `A hook's address ${fault}.`);
    if (hooks.length >= LIMITS.hooks)
      throw new Problem('invalid-hook', `You have ${LIMITS.hooks} hooks here already. Delete one first.`);

    await storeIfNew(service, visit.player);
    const hook: StoredHook = {
      id: newId(),
      playerId: visit.player.id,
      gameId,
      url,
      format: request.format ?? 'standard',
      types: distinct(request.types ?? HOOK_TYPES),
      secret: `whsec_${randomBytes(32).toString('base64')}`,
      freeAt: service.now(),
      answeredAt: null,
      offBecause: null,
      createdAt: service.now(),
    };
    const key = keyToStore(service, caller, visit.player, intent, { hookId: hook.id });
    return (await insertHook(service.database, hook, key)) ? withSecret(hook) : undefined;
  });
}

export async function listHooks(service: Service, scope: Scope): Promise<HookList> {
  return { hooks: (await enter(service, scope)).hooks.map(presentHook) };
}

export async function removeHook(service: Service, scope: Scope, hookId: string): Promise<void> {
  await deleteHook(service.database, hookAmong((await enter(service, scope)).hooks, hookId).id);
}

async function deliveryOf({ database }: Service, hook: StoredHook, id: string): Promise<StoredDelivery> {
  const delivery = DELIVERY_ID.test(id) ? await findDelivery(database, hook.id, id) : null;
  if (!delivery) throw new Problem('not-found', 'This hook has no such delivery.');
  return delivery;
}

export async function listDeliveries(
  service: Service,
  scope: Scope,
  hookId: string,
  { cursor, limit = DELIVERIES_PAGE }: DeliveriesQuery,
): Promise<DeliveryList> {
  const hook = hookAmong((await enter(service, scope)).hooks, hookId);
  if (cursor !== undefined && !(await findDelivery(service.database, hook.id, cursor)))
    throw invalid({ pointer: '/cursor', detail: 'must be the `next` of an earlier page' });
  const found = await deliveriesOf(service.database, hook.id, limit + 1, cursor);
  const deliveries = found.slice(0, limit).map(presentDelivery);
  return { deliveries, next: found.length > limit ? (deliveries.at(-1)?.id ?? null) : null };
}

/** Queues a delivery again under its old id, or with no id a test message. */
export function sendByHand(service: Service, scope: Scope, hookId: string, deliveryId?: string): Promise<Delivery> {
  const intent = { operation: 'send', gameId: scope.gameId, body: { hookId, deliveryId } };
  return retryOnConflict(async () => {
    const { visit, hooks } = await enter(service, scope);
    const hook = hookAmong(hooks, hookId);
    const earlier = earlierReceipt(visit, intent) as { deliveryId: string } | undefined;
    if (earlier) return presentDelivery(await deliveryOf(service, hook, earlier.deliveryId));

    const now = service.now();
    const id = deliveryId ?? `msg_${randomUUID().replaceAll('-', '')}`;
    const test = { id, hookId, notice: { type: 'hook.test' as const }, attempts: [], createdAt: now };
    const subject = deliveryId === undefined ? test : await deliveryOf(service, hook, deliveryId);
    const delivery: StoredDelivery = { ...subject, status: 'pending', failures: 0, dueAt: now };
    const key = keyToStore(service, scope.caller, visit.player, intent, { deliveryId: id });
    if (!(await queueDelivery(service.database, delivery, key))) return undefined;
    service.signals.wakeLocal(OUTBOX);
    return presentDelivery(delivery);
  });
}
