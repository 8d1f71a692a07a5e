/** Creates the API client for a server, and checks that the server is Turnkeep. */
import { type Client, createClient, dataOf, type RetryOptions, type Schemas } from '../../library/client.js';

export function signIn(api: Client, token: string): void {
  api.use({ onRequest: ({ request }) => request.headers.set('authorization', `Bearer ${token}`) });
}

/** Returns the token's player, and fails with advice if the server does not know it. */
export async function signInChecked(api: Client, token: string): Promise<Schemas['Profile']> {
  signIn(api, token);
  const sent = api.GET('/v1/me');
  if ((await sent).response.status === 401)
    throw new Error('The server does not know that token. Omit --token and TURNKEEP_TOKEN to register a new player.');
  return dataOf(sent);
}

function reportRetries(notify: (text: string) => void): RetryOptions {
  return {
    onRetry({ number, status }) {
      const reason = status === undefined ? 'The connection is lost' : 'The server is busy';
      if (number === 1) notify(`${reason}. Trying again...`);
    },
    onRecovery: () => notify('The server is back.'),
  };
}

/** The check comes first, so that no token or registration key is sent to a mistyped address. */
export async function connect(server: string, notify: (text: string) => void): Promise<Client> {
  const api = createClient({ baseUrl: server, retry: reportRetries(notify) });
  const sent = api.GET('/v1/rulesets', { parseAs: 'text' });
  const { status, headers } = (await sent).response;
  const location = headers.get('location');
  if (location) throw new Error(`The server has moved to ${location}. Give its new address to --server.`);
  if (status === 404 || !(await dataOf(sent)).includes('"rulesets"'))
    throw new Error(`There is no Turnkeep server at ${server}.`);
  return api;
}
