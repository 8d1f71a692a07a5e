/** One attempt to reach an endpoint. Redirects are never followed, and the reply's body is never read. */
import type { LookupAddress } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { version } from '../../version.js';
import { faultInUrl, isPublicAddress } from './address.js';

export interface Network {
  allowPrivateHooks: boolean;
  hookTimeoutMs: number;
  resolve(hostname: string): Promise<LookupAddress[]>;
}

export interface WebhookRequest {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export type Outcome = { status: number; retryAfter?: string | undefined } | { error: string };

export const TOO_SLOW: Outcome = { error: 'The endpoint did not answer in time.' };

class NotPublic extends Error {}

/** The socket dials the very addresses that were checked, so a name cannot change its answer in between. */
function guardedLookup({ resolve, allowPrivateHooks }: Network): LookupFunction {
  async function addressesOf(hostname: string): Promise<LookupAddress[]> {
    const found = await resolve(hostname);
    if (!allowPrivateHooks && !found.every(({ address }) => isPublicAddress(address))) throw new NotPublic();
    return found;
  }
  return (hostname, { all }, callback) => {
    addressesOf(hostname).then(
      (found) => (all ? callback(null, found) : callback(null, found[0]?.address ?? '', found[0]?.family)),
      (error) => callback(error, ''),
    );
  };
}

/** An error's own message can quote the address, which for a chat hook is a secret. */
function reasonFor(error: NodeJS.ErrnoException): string {
  if (error instanceof NotPublic) return 'The name resolves to an address that is not public.';
  return `The endpoint could not be reached (${error.code ?? error.name}).`;
}

export function post(network: Network, { url, headers, body }: WebhookRequest, stop?: AbortSignal): Promise<Outcome> {
  const fault = faultInUrl(url, network.allowPrivateHooks);
  if (fault) return Promise.resolve({ error: `The address ${fault}.` });

  return new Promise((resolve) => {
    const address = new URL(url);
    const request = (address.protocol === 'https:' ? https : http).request(address, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', 'user-agent': `Turnkeep/${version}` },
      lookup: guardedLookup(network),
      agent: false,
      signal: stop,
    });
    const finish = (outcome: Outcome) => {
      clearTimeout(timer);
      resolve(outcome);
      request.destroy();
    };
    const timer = setTimeout(() => finish(TOO_SLOW), network.hookTimeoutMs);
    request.on('response', ({ statusCode = 0, headers }) =>
      finish({ status: statusCode, retryAfter: headers['retry-after'] }),
    );
    request.on('error', (error) => finish({ error: reasonFor(error) }));
    request.end(body);
  });
}
