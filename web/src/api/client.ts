/** The generated client, which is the page's only way to the server. */
import createClient from 'openapi-fetch';
import type { paths } from '../../../openapi/schema.js';
import { identity } from '../state/identity.js';
import { storeOf } from '../state/store.js';

/** The `Date` header is only good to a second, so a smaller difference means nothing. */
const SKEW_WORTH_MENDING_MS = 2000;

export const api = createClient<paths>({ baseUrl: new URL('..', location.href).href });

export const isTokenRefused = storeOf(false);
identity.subscribe(() => isTokenRefused.set(false));

let skewMs = 0;

/** Deadlines are by the server's clock, which a phone's may not match. */
export const serverNow = (): number => Date.now() + skewMs;

export const bearer = (token: string) => `Bearer ${token}`;

api.use({
  onRequest({ request, schemaPath }) {
    const me = identity.get();
    if (me && schemaPath !== '/v1/players' && !request.headers.has('authorization'))
      request.headers.set('authorization', bearer(me.token));
  },
  onResponse({ request, response }) {
    const me = identity.get();
    if (response.status === 401 && me && request.headers.get('authorization') === bearer(me.token))
      isTokenRefused.set(true);
    const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
    if (!Number.isNaN(skew)) skewMs = Math.abs(skew) > SKEW_WORTH_MENDING_MS ? skew : 0;
  },
});

export const ofGame = (id: string) => ({ path: { id } });
