/** Use cases for a caller's own hooks: create, list, test and delete them, read their logs, and redeliver. */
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
  findDeliveries,
  findDelivery,
  findHooks,
  insertHook,
  queueNewDelivery,
  queueRedelivery,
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
import { FORMATS } from './formats/index.js';
import { inProcessHandlerFor } from './in-process.js';

const DEFAULT_PAGE_SIZE = 50;
const DELIVERY_ID = /^msg_[0-9a-f]{32}$/;

/** The hooks that a request is about: the caller's player hooks, or with `gameId` its hooks on that game. */
export interface Scope {
  caller: Caller;
  gameId: string | null;
}

async function loadScope(service: Service, { caller, gameId }: Scope) {
  const context = await authenticate(service, caller, gameId);
  if (gameId !== null) requireVisibleGame(context);
  return { context, hooks: await findHooks(service.database, context.player.id, gameId) };
}

function requireHook(hooks: StoredHook[], id: string): StoredHook {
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
    const { context, hooks } = await loadScope(service, scope);
    const earlier = earlierReceipt(context, intent) as { hookId: string } | undefined;
    if (earlier) return withSecret(requireHook(hooks, earlier.hookId));

    if (gameId !== null && !isInsider(requireVisibleGame(context), context.player))
      throw new Problem('forbidden', 'Only the host and the players can put a hook on a game.');
    const url = request.url.trim();
    const format = request.format ?? 'standard';
    const isCallersHandler = inProcessHandlerFor(service, url)?.accountId === context.player.accountId;
    const problem = isCallersHandler ? undefined : FORMATS[format].addressProblem(service, url);
    if (problem) throw new Problem('invalid-hook', `A hook's address ${problem}.`);
    if (hooks.length >= LIMITS.hooks)
      throw new Problem('invalid-hook', `You have ${LIMITS.hooks} hooks here already. Delete one first.`);

    await storeIfNew(service, context.player);
    const hook: StoredHook = {
      id: newId(),
      playerId: context.player.id,
      gameId,
      url,
      format,
      types: distinct(request.types ?? HOOK_TYPES),
      secret: `whsec_${randomBytes(32).toString('base64')}`,
      freeAt: service.now(),
      answeredAt: null,
      offBecause: null,
      createdAt: service.now(),
    };
    const key = keyToStore(service, caller, context.player, intent, { hookId: hook.id });
    return (await insertHook(service.database, hook, key)) ? withSecret(hook) : undefined;
  });
}

export async function listHooks(service: Service, scope: Scope): Promise<HookList> {
  return { hooks: (await loadScope(service, scope)).hooks.map(presentHook) };
}

export async function removeHook(service: Service, scope: Scope, hookId: string): Promise<void> {
  await deleteHook(service.database, requireHook((await loadScope(service, scope)).hooks, hookId).id);
}

async function requireDelivery({ database }: Service, hook: StoredHook, id: string): Promise<StoredDelivery> {
  const delivery = DELIVERY_ID.test(id) ? await findDelivery(database, hook.id, id) : null;
  if (!delivery) throw new Problem('not-found', 'This hook has no such delivery.');
  return delivery;
}

export async function listDeliveries(
  service: Service,
  scope: Scope,
  hookId: string,
  { cursor, limit = DEFAULT_PAGE_SIZE }: DeliveriesQuery,
): Promise<DeliveryList> {
  const hook = requireHook((await loadScope(service, scope)).hooks, hookId);
  if (cursor !== undefined && !(await findDelivery(service.database, hook.id, cursor)))
    throw invalid({ pointer: '/cursor', detail: 'must be the `next` of an earlier page' });
  const found = await findDeliveries(service.database, hook.id, limit + 1, cursor);
  const deliveries = found.slice(0, limit).map(presentDelivery);
  return { deliveries, next: found.length > limit ? (deliveries.at(-1)?.id ?? null) : null };
}

function testMessage(hook: StoredHook, createdAt: Date): Omit<StoredDelivery, 'status' | 'failures' | 'dueAt'> {
  const id = `msg_${randomUUID().replaceAll('-', '')}`;
  return { id, hookId: hook.id, notice: { type: 'hook.test' }, attempts: [], createdAt };
}

/** Queues a test message, or with `deliveryId` that delivery again. Either switches the hook back on. */
export function sendManually(service: Service, scope: Scope, hookId: string, deliveryId?: string): Promise<Delivery> {
  const intent = { operation: 'send', gameId: scope.gameId, body: { hookId, deliveryId } };
  return retryOnConflict(async () => {
    const { context, hooks } = await loadScope(service, scope);
    const hook = requireHook(hooks, hookId);
    const earlier = earlierReceipt(context, intent) as { deliveryId: string } | undefined;
    if (earlier) return presentDelivery(await requireDelivery(service, hook, earlier.deliveryId));

    const now = service.now();
    const isTest = deliveryId === undefined;
    const message = isTest ? testMessage(hook, now) : await requireDelivery(service, hook, deliveryId);
    const delivery: StoredDelivery = { ...message, status: 'pending', failures: 0, dueAt: now };
    const key = keyToStore(service, scope.caller, context.player, intent, { deliveryId: delivery.id });
    const queue = isTest ? queueNewDelivery : queueRedelivery;
    if (!(await queue(service.database, delivery, key))) return undefined;
    service.signals.wakeLocal(OUTBOX);
    return presentDelivery(delivery);
  });
}
