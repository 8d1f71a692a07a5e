/** `turnkeep/client`: openapi-fetch with the API's types, a token, and safe repeats. What it exports is a promise. */
import createFetchClient, { type Client as FetchClient } from 'openapi-fetch';
import type { components, paths } from '../../openapi/schema.js';
import { retryingFetch } from './retrying-fetch.js';

export type { components, paths };
export type Schemas = components['schemas'];
export type Client = FetchClient<paths>;

export interface ClientOptions {
  /** The server's address, without `/v1`. */
  baseUrl: string;
  token?: string | undefined;
  /** The key of the sub-player to act as. */
  as?: string | undefined;
  /** Replaces the built-in one, which repeats a request while the server is away or busy. */
  fetch?: ((request: Request) => Promise<Response>) | undefined;
}

/** The server refused a request. The message is fit to show to a player. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  constructor(readonly problem: Schemas['Problem']) {
    super(problem.detail);
  }
}

/** Each POST gets an `Idempotency-Key` unless it has one, so a repeat never makes a move twice. */
export function createClient({ baseUrl, token, as, fetch }: ClientOptions): Client {
  const client = createFetchClient<paths>({
    baseUrl,
    fetch: fetch ?? retryingFetch(baseUrl, () => {}),
    headers: { authorization: token && `Bearer ${token}`, 'turnkeep-as': as },
  });
  client.use({
    onRequest({ request: { method, headers } }) {
      if (method === 'POST' && !headers.has('idempotency-key')) headers.set('idempotency-key', crypto.randomUUID());
    },
  });
  return client;
}

/** The body of a good reply. Throws a `ProblemError` for a refusal. */
export async function dataOf<Data>(
  sent: Promise<{ data?: Data; error?: Schemas['Problem']; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await sent;
  if (response.ok) return data as Data;
  if (typeof error?.detail === 'string') throw new ProblemError(error);
  const location = response.headers.get('location');
  throw new Error(`The server answered ${response.status}${location ? `, and has moved to ${location}` : ''}.`);
}
