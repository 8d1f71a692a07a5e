/**
 * This browser's push subscription and its hook on the server. The page and the service worker both use this file,
 * so its record is in Cache Storage: a worker cannot read `localStorage`.
 */
import { createClient, dataOf } from '../../../src/library/client.js';

const CACHE_NAME = 'turnkeep-push';

interface Owner {
  playerId: string;
  token: string;
}

export interface PushRecord extends Owner {
  hookId: string;
  endpoint: string;
  pushKey: string;
}

const recordUrl = ({ scope }: ServiceWorkerRegistration) => `${scope}push-record`;

const clientFor = ({ scope }: ServiceWorkerRegistration, { token }: Owner) =>
  createClient({ baseUrl: new URL('..', scope).href, token, retry: { maxRetries: 2, redirect: 'follow' } });

/** Several tabs and the worker may all notice the same change. */
export const withPushLock = async (registration: ServiceWorkerRegistration, work: () => Promise<unknown>) =>
  void (await navigator.locks.request(recordUrl(registration), work));

export async function loadRecord(registration: ServiceWorkerRegistration): Promise<PushRecord | undefined> {
  return (await caches.match(recordUrl(registration), { cacheName: CACHE_NAME }))?.json();
}

/** If this fails, the server removes the hook when the push service next refuses its endpoint. */
async function deleteHook(registration: ServiceWorkerRegistration, owner: Owner, hookId: string): Promise<void> {
  await clientFor(registration, owner)
    .DELETE('/v1/me/hooks/{hookId}', { params: { path: { hookId } } })
    .catch(() => {});
}

export async function unsubscribe(registration: ServiceWorkerRegistration): Promise<void> {
  const record = await loadRecord(registration);
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  if (!record) return;
  await (await caches.open(CACHE_NAME)).delete(recordUrl(registration));
  for (const notification of await registration.getNotifications()) notification.close();
  await deleteHook(registration, record, record.hookId);
}

/** Subscribes if need be, and tells the server if the subscription or the token has changed. */
export async function subscribe(registration: ServiceWorkerRegistration, { playerId, token }: Owner): Promise<void> {
  const { pushManager } = registration;
  const client = clientFor(registration, { playerId, token });
  const { pushKey } = await dataOf(client.GET('/v1/server'));
  const old = await loadRecord(registration);
  // A browser refuses to subscribe with another key while it has a subscription.
  if (old?.pushKey !== pushKey) await (await pushManager.getSubscription())?.unsubscribe();
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey }));
  const { endpoint } = subscription;
  if (old?.endpoint === endpoint && old.token === token) return;

  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const body = { format: 'push' as const, url: endpoint, keys: { p256dh, auth } };
  // The old hook goes first, in case the player has as many as are allowed.
  if (old && old.endpoint !== endpoint) await deleteHook(registration, { playerId, token }, old.hookId);
  const hook = await dataOf(client.POST('/v1/me/hooks', { body }));
  const record: PushRecord = { playerId, token, hookId: hook.id, endpoint, pushKey };
  await (await caches.open(CACHE_NAME)).put(recordUrl(registration), new Response(JSON.stringify(record)));
}

/** Whether the hook was removed on the server, from another device or as dead, while the browser kept its end. */
export async function isHookRemoved(registration: ServiceWorkerRegistration, record: PushRecord): Promise<boolean> {
  if ((await registration.pushManager.getSubscription())?.endpoint !== record.endpoint) return false;
  const { hooks } = await dataOf(clientFor(registration, record).GET('/v1/me/hooks'));
  return !hooks.some(({ id }) => id === record.hookId);
}
