/** The service worker. It shows pushed messages and opens their games. It caches nothing and handles no requests. */
import { loadRecord, subscribe, withPushLock } from './subscription.js';

declare const self: ServiceWorkerGlobalScope;

interface PushMessage {
  title?: string;
  body?: string;
  url?: string;
  tag?: string;
}

function readMessage(data: PushMessageData | null): PushMessage {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Something is shown even for an unreadable message, because browsers cancel a subscription whose pushes are silent. */
function show({ title = 'Turnkeep', body = 'There is news in your games.', url = '', tag }: PushMessage) {
  // Only the fragment is used, because the player is signed in at this address, which may not be the server's public one.
  const data = /#.*/.exec(url)?.[0] ?? '#/';
  // Without `renotify`, a game's next turn would replace its last one silently.
  const options = { body, tag, data, renotify: Boolean(tag), icon: 'icons/192.png', badge: 'icons/badge.png' };
  return self.registration.showNotification(title, options);
}

/** `path` is a route of the page, such as `#/games/<id>`. */
async function open(path: string): Promise<void> {
  const { scope } = self.registration;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(scope));
  const page = pages.find(({ url }) => url.endsWith(path)) ?? pages[0];
  if (!page) return void (await self.clients.openWindow(scope + path));
  page.postMessage(path);
  await page.focus();
}

async function resubscribe(): Promise<void> {
  const record = await loadRecord(self.registration);
  if (record) await subscribe(self.registration, record);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(readMessage(event.data))));
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(withPushLock(self.registration, resubscribe)),
);
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
