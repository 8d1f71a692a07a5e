/** `turnkeep/client`: openapi-fetch with the API's types, a token and safe retries. These exports are stable public API. */
import createFetchClient, { type Client as FetchClient } from 'openapi-fetch';
import type { components, paths } from '../../openapi/schema.js';
import { type RetryOptions, retryingFetch } from './retrying-fetch.js';

export type { components, paths, RetryOptions };
export type Schemas = components['schemas'];
export type Client = FetchClient<paths>;

export interface ClientOptions {
  /** The server's address, without `/v1`. */
  baseUrl: string;
  token?: string | undefined;
  /** The key of the sub-player to act as. */
  as?: string | undefined;
  /** Replaces the built-in `fetch`, which retries while the server is unreachable or busy. */
  fetch?: ((request: Request) => Promise<Response>) | undefined;
  /** Adjusts the built-in retries. Ignored if `fetch` is given. */
  retry?: RetryOptions | undefined;
}

/** The server rejected a request. The message is suitable for showing to a player. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  constructor(readonly problem: Schemas['Problem']) {
    super(problem.detail);
  }
}

/** Not `crypto.randomUUID`, which a browser lacks on a page served over plain HTTP. */
const newIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Each POST and PUT gets an `Idempotency-Key` unless it has one, so a retry never makes a move twice. */
export function createClient({ baseUrl, token, as, fetch, retry }: ClientOptions): Client {
  const client = createFetchClient<paths>({
    baseUrl,
    fetch: fetch ?? retryingFetch(baseUrl, retry),
    headers: { authorization: token && `Bearer ${token}`, 'turnkeep-as': as },
  });
  client.use({
    onRequest({ request: { method, headers } }) {
      if ((method === 'POST' || method === 'PUT') && !headers.has('idempotency-key'))
        headers.set('idempotency-key', newIdempotencyKey());
    },
  });
  return client;
}

/**
 * Returns the body of a successful response. Throws a `ProblemError` if the API rejected the request.
 * For any other failed response, such as a proxy's, it throws an `Error` whose `cause` is the response.
 */
export async function dataOf<Data>(
  sent: Promise<{ data?: Data; error?: Schemas['Problem']; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await sent;
  if (response.ok) return data as Data;
  if (typeof error?.detail === 'string') throw new ProblemError(error);
  if (response.type === 'opaqueredirect') throw new Error('The server answered with a redirect.', { cause: response });
  const location = response.headers.get('location');
  const moved = location ? `, and has moved to ${location}` : '';
  throw new Error(`The server answered ${response.status}${moved}.`, { cause: response });
}
