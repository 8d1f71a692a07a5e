/** The page's instance of `turnkeep/client`. It sends the player's token, and retries until it gets a response. */
import { createClient } from '../../../src/library/client.js';
import { isRetryableStatus } from '../../../src/library/retrying-fetch.js';
import { identity } from '../state/identity.js';
import { createStore } from '../state/store.js';
import { backoffMs, CONNECTION_LOST, connectionWarning, RATE_LIMITED, waitToReconnect } from './connection.js';

export { dataOf, ProblemError } from '../../../src/library/client.js';

const TIMEOUT_MS = 30_000;
/** The `Date` header is accurate only to a second, so a smaller clock difference is ignored. */
const MIN_CLOCK_SKEW_MS = 2000;

export const baseUrl = new URL('..', location.href).href;

export const api = createClient({
  baseUrl,
  retry: {
    maxRetries: Number.POSITIVE_INFINITY,
    failFast: false,
    timeoutMs: TIMEOUT_MS,
    redirect: 'follow',
    delayMs: ({ number }) => backoffMs(number - 1),
    sleep: waitToReconnect,
    onRetry: ({ status }) => connectionWarning.set(status === 429 ? RATE_LIMITED : CONNECTION_LOST),
  },
});

/** Spread into a request's options to send it only once. */
export const NO_RETRIES = { fetch: (request: Request) => fetch(request) };

export const isTokenRejected = createStore(false);
identity.subscribe(() => isTokenRejected.set(false));

let skewMs = 0;

/** Deadlines follow the server's clock, which may differ from the device's. */
export const serverNow = (): number => Date.now() + skewMs;

export const bearer = (token: string) => `Bearer ${token}`;

api.use({
  onRequest({ request, schemaPath }) {
    const me = identity.get();
    if (me && schemaPath !== '/v1/players' && !request.headers.has('authorization'))
      request.headers.set('authorization', bearer(me.token));
  },
  onResponse({ request, response }) {
    if (!isRetryableStatus(response.status)) connectionWarning.set(null);
    const me = identity.get();
    if (response.status === 401 && me && request.headers.get('authorization') === bearer(me.token))
      isTokenRejected.set(true);
    const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
    if (!Number.isNaN(skew)) skewMs = Math.abs(skew) > MIN_CLOCK_SKEW_MS ? skew : 0;
  },
});

export const gameParams = (id: string) => ({ path: { id } });
