/** One HTTP POST to an endpoint. It connects only to an allowed address, and never follows a redirect. */

import type { LookupAddress } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { version } from '../../version.js';
import type { Network, WebhookReply, WebhookRequest } from '../webhook-transport.js';
import { isPublicAddress, urlProblem } from './address.js';
import { isSuccess, type NoReply, TIMED_OUT } from './outcome.js';

const MAX_ERROR_BODY_BYTES = 4096;

interface PostOptions {
  stop?: AbortSignal;
  readErrorBody?: boolean;
}

class PrivateAddressError extends Error {}

/** The socket connects to the same addresses that were checked, which prevents DNS rebinding. */
function guardedLookup({ resolve, allowPrivateHooks }: Network): LookupFunction {
  async function allowedAddresses(hostname: string): Promise<LookupAddress[]> {
    const found = await resolve(hostname);
    if (!allowPrivateHooks && !found.every(({ address }) => isPublicAddress(address))) throw new PrivateAddressError();
    return found;
  }
  return (hostname, { all }, callback) => {
    allowedAddresses(hostname).then(
      (found) => (all ? callback(null, found) : callback(null, found[0]?.address ?? '', found[0]?.family)),
      (error) => callback(error, ''),
    );
  };
}

/** Uses only the error's code. Its message can quote the address, which is a secret for a chat hook. */
function describeFailure(error: NodeJS.ErrnoException): NoReply {
  if (error instanceof PrivateAddressError) return { error: 'The name resolves to an address that is not public.' };
  return { error: `The endpoint could not be reached (${error.code ?? error.name}).` };
}

async function readStartOfBody(response: IncomingMessage): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= MAX_ERROR_BODY_BYTES) break;
  }
  return bytes.toString('utf8', 0, MAX_ERROR_BODY_BYTES);
}

export async function post(
  network: Network,
  { url, headers, body }: Omit<WebhookRequest, 'body'> & { body: string | Buffer },
  { stop, readErrorBody }: PostOptions = {},
): Promise<WebhookReply | NoReply> {
  const problem = urlProblem(url, network.allowPrivateHooks);
  if (problem) return { error: `The address ${problem}.` };

  const address = new URL(url);
  const request = (address.protocol === 'https:' ? https : http).request(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': `Turnkeep/${version}`, ...headers },
    lookup: guardedLookup(network),
    agent: false,
    signal: stop,
  });
  let timer: NodeJS.Timeout | undefined;
  const response = await new Promise<IncomingMessage | NoReply>((resolve) => {
    // The timer runs on while the body is read.
    timer = setTimeout(() => {
      resolve(TIMED_OUT);
      request.destroy();
    }, network.hookTimeoutMs);
    request.on('response', resolve);
    request.on('error', (error) => resolve(describeFailure(error)));
    request.end(body);
  });

  try {
    if ('error' in response) return response;
    const status = response.statusCode ?? 0;
    const reply = { status, retryAfter: response.headers['retry-after'] };
    if (!readErrorBody || isSuccess(status)) return reply;
    // The status still counts if the body stalls or is cut off.
    return { ...reply, errorBody: await readStartOfBody(response).catch(() => undefined) };
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}
