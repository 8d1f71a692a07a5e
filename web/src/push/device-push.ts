/** Turns push on and off for this device, and keeps its subscription with the player who is signed in. */
import { identity } from '../state/identity.js';
import { navigate } from '../state/routes.js';
import { loadStored, saveStored } from '../state/storage.js';
import { createStore } from '../state/store.js';
import workerUrl from './service-worker.ts?worker&url';
import { isHookRemoved, loadRecord, subscribe, unsubscribe, withPushLock } from './subscription.js';
import { hasPush, PUSH_BLOCKED } from './support.js';

/** The hook that pushes to this device, if there is one. */
export const deviceHookId = createStore<string | null>(null);

/** Kept for each player, so that push comes back when the browser switches back to one who had it. */
const choiceKey = (playerId: string) => `wants-push:${playerId}`;

async function changeSubscription(change: (registration: ServiceWorkerRegistration) => Promise<void>): Promise<void> {
  await navigator.serviceWorker.register(workerUrl);
  const registration = await navigator.serviceWorker.ready;
  await withPushLock(registration, async () => {
    try {
      await change(registration);
    } finally {
      deviceHookId.set((await loadRecord(registration))?.hookId ?? null);
    }
  });
}

/** Call it straight from a click: Safari and Firefox ask for permission only then. */
export async function turnPushOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') throw new Error(PUSH_BLOCKED);
  if (permission !== 'granted') throw new Error('The browser needs your permission. Try again, and choose Allow.');
  await changeSubscription(async (registration) => {
    const me = identity.get();
    if (!me) return;
    // A subscription that is left over may be one that the push service has dropped.
    await unsubscribe(registration);
    await subscribe(registration, { playerId: me.id, token: me.token });
    saveStored(choiceKey(me.id), true);
  }).catch((error) => {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(
      'This browser could not set up notifications. Its push service may be off, as in a private window.',
    );
  });
}

export async function turnPushOff(playerId: string): Promise<void> {
  saveStored(choiceKey(playerId), false);
  if (hasPush()) await changeSubscription(unsubscribe);
}

async function reconcile(registration: ServiceWorkerRegistration): Promise<void> {
  const me = identity.get();
  const record = await loadRecord(registration);
  if (me && record?.token === me.token && (await isHookRemoved(registration, record)))
    saveStored(choiceKey(me.id), false);

  const isWanted = me !== null && loadStored(choiceKey(me.id)) === true && Notification.permission === 'granted';
  if (record && (!isWanted || record.playerId !== me.id)) await unsubscribe(registration);
  if (isWanted) await subscribe(registration, { playerId: me.id, token: me.token });
}

/** Not every browser tells the worker when it replaces a subscription, so each visit checks it too. */
export function startPush(): void {
  if (!hasPush()) return;
  // After a failure the profile shows push as off, and the next visit tries again.
  const check = () => void changeSubscription(reconcile).catch(() => {});
  check();
  identity.subscribe(check);
  // The worker sends the route of a notification that was tapped.
  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<string>) => navigate(data));
}
