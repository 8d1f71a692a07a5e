/** The typed client of the public API, and what its errors mean to a player. */
import { type Client as Api, createClient, type Schemas } from '../../library/client.js';
import { retryingFetch } from '../../library/retrying-fetch.js';
import { Refusal } from './table.js';

export type { Api, Schemas };

interface Reply<Data> {
  data?: Data;
  error?: Schemas['Problem'];
  response: Response;
}

export function dataIn<Data>({ data, error, response: { status, headers } }: Reply<Data>): Data {
  if (data !== undefined) return data;
  const location = headers.get('location');
  if (location) throw new Error(`The server has moved to ${location}. Give its new address to --server.`);
  if (typeof error?.detail !== 'string') throw new Error(`The server answered ${status}, and not as Turnkeep does.`);
  throw status === 401 || status >= 500 ? new Error(error.detail) : new Refusal(error);
}

export function signIn(api: Api, token: string): void {
  api.use({ onRequest: ({ request }) => request.headers.set('authorization', `Bearer ${token}`) });
}

/** Makes sure that the address is Turnkeep's before any token or key is sent to it. */
export async function connect(server: string, notify: (text: string) => void): Promise<Api> {
  const api = createClient({ baseUrl: server, fetch: retryingFetch(server, notify) });
  const reply = await api.GET('/v1/rulesets', { parseAs: 'text' });
  if (reply.response.status === 404 || !dataIn(reply).includes('"rulesets"'))
    throw new Error(`There is no Turnkeep server at ${server}.`);
  return api;
}
