/** Use cases for a caller's own hooks: create, list, test and delete them, read their logs, and redeliver. */
import type {
  CreatedHook,
  DeliveriesQuery,
  Delivery,
  DeliveryList,
  Hook,
  HookList,
  NewHook,
} from '../../contract/hooks.js';
import { invalid, Problem } from '../../contract/problem-error.js';
import { isInsider } from '../../domain/match/seats.js';
import {
  deleteHook,
  findDeliveries,
  findDelivery,
  findHooks,
  pendingDelivery,
  queueNewDelivery,
  queueRedelivery,
  type StoredDelivery,
  type StoredHook,
  saveHook,
} from '../../persistence/hooks.js';
import { looksLikeDeliveryId, newDeliveryId } from '../ids.js';
import { earlierReceipt, keyToStore } from '../players/idempotency.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import { storeIfNew } from '../players/sub-players.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';
import { askToConfirm, needsConfirmation } from './mails/subscription.js';
import { mergeWithExisting, requestedHook } from './new-hook.js';
import { isSuccess } from './outcome.js';

const DEFAULT_PAGE_SIZE = 50;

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

function healthOf(hook: StoredHook): Hook['health'] {
  const { offBecause, lastAttempt, answeredAt } = hook;
  if (needsConfirmation(hook)) return 'unconfirmed';
  if (offBecause !== null) return 'off';
  if (!lastAttempt) return answeredAt ? 'working' : 'untested';
  return isSuccess(lastAttempt.status ?? 0) ? 'working' : 'failing';
}

function presentHook(hook: StoredHook): Hook {
  const { id, gameId, url, format, types, offBecause, lastAttempt, createdAt } = hook;
  const state = { active: offBecause === null, offBecause, health: healthOf(hook), lastAttempt };
  return { id, gameId, url, format, types, ...state, createdAt: createdAt.toISOString() };
}

const withSecret = (hook: StoredHook): CreatedHook => ({ ...presentHook(hook), secret: hook.secret });

function presentDelivery({ id, notice, status, attempts, dueAt, heldFor, createdAt }: StoredDelivery): Delivery {
  return {
    id,
    type: notice.type,
    gameId: 'gameId' in notice ? notice.gameId : null,
    status,
    attempts,
    nextAttemptAt: dueAt?.toISOString() ?? null,
    heldFor,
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

    const { player } = context;
    if (gameId !== null && !isInsider(requireVisibleGame(context), player))
      throw new Problem('forbidden', 'Only the host and the players can put a hook on a game.');
    const requested = requestedHook(service, context, gameId, request);
    await storeIfNew(service, player);
    const hook = mergeWithExisting({ ...requested, playerId: player.id }, hooks);

    const key = keyToStore(service, caller, player, intent, { hookId: hook.id });
    const isSaved = needsConfirmation(hook)
      ? await askToConfirm(service, player, hook, key)
      : await saveHook(service.database, hook, key);
    return isSaved ? withSecret(hook) : undefined;
  });
}

export async function listHooks(service: Service, scope: Scope): Promise<HookList> {
  return { hooks: (await loadScope(service, scope)).hooks.map(presentHook) };
}

export async function removeHook(service: Service, scope: Scope, hookId: string): Promise<void> {
  await deleteHook(service.database, requireHook((await loadScope(service, scope)).hooks, hookId).id);
}

async function requireDelivery({ database }: Service, hook: StoredHook, id: string): Promise<StoredDelivery> {
  const delivery = looksLikeDeliveryId(id) ? await findDelivery(database, id) : null;
  if (delivery?.hookId !== hook.id) throw new Problem('not-found', 'This hook has no such delivery.');
  return delivery;
}

export async function listDeliveries(
  service: Service,
  scope: Scope,
  hookId: string,
  { cursor, limit = DEFAULT_PAGE_SIZE }: DeliveriesQuery,
): Promise<DeliveryList> {
  const hook = requireHook((await loadScope(service, scope)).hooks, hookId);
  if (cursor !== undefined && (await findDelivery(service.database, cursor))?.hookId !== hook.id)
    throw invalid({ pointer: '/cursor', detail: 'must be the `next` of an earlier page' });
  const found = await findDeliveries(service.database, hook.id, limit + 1, cursor);
  const deliveries = found.slice(0, limit).map(presentDelivery);
  return { deliveries, next: found.length > limit ? (deliveries.at(-1)?.id ?? null) : null };
}

/** Queues a test message, or with `deliveryId` that delivery again. Either switches the hook back on. */
export function sendManually(service: Service, scope: Scope, hookId: string, deliveryId?: string): Promise<Delivery> {
  const intent = { operation: 'send', gameId: scope.gameId, body: { hookId, deliveryId } };
  return retryOnConflict(async () => {
    const { context, hooks } = await loadScope(service, scope);
    const hook = requireHook(hooks, hookId);
    const earlier = earlierReceipt(context, intent) as { deliveryId: string } | undefined;
    if (earlier) return presentDelivery(await requireDelivery(service, hook, earlier.deliveryId));

    if (needsConfirmation(hook))
      throw new Problem('invalid-hook', 'This address is not confirmed. Add it again to send a new confirmation.');
    const again = deliveryId === undefined ? undefined : await requireDelivery(service, hook, deliveryId);
    if (again?.notice.type.startsWith('mail.'))
      throw new Problem('invalid-hook', 'A confirmation, a sign-in mail or an answer cannot be sent again.');

    const test = pendingDelivery(newDeliveryId(), hook.id, { type: 'hook.test' }, service.now());
    const delivery: StoredDelivery = again ? { ...again, status: 'pending', failures: 0, dueAt: test.dueAt } : test;
    const key = keyToStore(service, scope.caller, context.player, intent, { deliveryId: delivery.id });
    const { database } = service;
    if (!(await (again ? queueRedelivery(database, delivery, key) : queueNewDelivery(database, test, key))))
      return undefined;
    service.signals.wakeLocal(OUTBOX);
    return presentDelivery(delivery);
  });
}
