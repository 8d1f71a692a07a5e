/** What the page does while the server is unreachable: it shows a warning, and waits between attempts. */
import { createStore } from '../state/store.js';

const MIN_DELAY_MS = 300;
const MAX_DELAY_MS = 8000;

export const CONNECTION_LOST = 'Connection lost. Trying again…';
export const RATE_LIMITED = 'Too many requests. Trying again shortly…';

/** Why requests are failing, or null if they are not. */
export const connectionWarning = createStore<string | null>(null);

export const backoffMs = (failures: number): number => Math.min(MIN_DELAY_MS * 2 ** failures, MAX_DELAY_MS);

/** Resolves early when the browser comes back online, the tab is shown or hidden, or `signal` aborts. */
export function waitToReconnect(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const listeners = new AbortController();
    // Retries have no limit, so `Retry-After: 0` must not cause a tight loop.
    const timer = setTimeout(wake, Math.max(ms, MIN_DELAY_MS));
    function wake() {
      clearTimeout(timer);
      listeners.abort();
      resolve();
    }
    addEventListener('online', wake, { signal: listeners.signal });
    document.addEventListener('visibilitychange', wake, { signal: listeners.signal });
    signal.addEventListener('abort', wake, { signal: listeners.signal });
  });
}
