/** One HTTP POST to an endpoint. It connects only to an allowed address, and never follows a redirect. */

import type { LookupAddress } from 'node:dns';
import http, { type ClientRequest, type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { memoize } from '../../domain/engine/memoize.js';
import { version } from '../../version.js';
import type { Network, WebhookReply, WebhookRequest } from '../webhook-transport.js';
import { isPublicAddress, urlProblem } from './address.js';
import { isSuccess, type NoReply, TIMED_OUT } from './outcome.js';

const MAX_ERROR_BODY_BYTES = 4096;
/** `timeout` closes only idle connections. It is below the 5 seconds after which many servers close theirs. */
const KEEP_ALIVE = { keepAlive: true, timeout: 4000 };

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

/** A service's open connections have all passed its own address check, so they are not shared with another's. */
const agentsOf = memoize((_network: Network) => ({
  http: new http.Agent(KEEP_ALIVE),
  https: new https.Agent(KEEP_ALIVE),
}));

type Post = Omit<WebhookRequest, 'body'> & { body: string | Buffer };

export async function post(
  network: Network,
  { url, headers, body }: Post,
  { stop, readErrorBody }: PostOptions = {},
): Promise<WebhookReply | NoReply> {
  const problem = urlProblem(url, network.allowPrivateHooks);
  if (problem) return { error: `The address ${problem}.` };

  const address = new URL(url);
  const scheme = address.protocol === 'https:' ? 'https' : 'http';
  let request: ClientRequest | undefined;
  let timer: NodeJS.Timeout | undefined;
  const response = await new Promise<IncomingMessage | NoReply>((resolve) => {
    let isSettled = false;
    const settle = (result: IncomingMessage | NoReply) => {
      isSettled = true;
      resolve(result);
    };
    function send(agent: http.Agent | false): void {
      request = { http, https }[scheme].request(address, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'user-agent': `Turnkeep/${version}`, ...headers },
        lookup: guardedLookup(network),
        agent,
        signal: stop,
      });
      request.on('response', settle);
      request.on('error', (error: NodeJS.ErrnoException) => {
        // The endpoint may have closed the idle connection just as it was reused, which is no fault of its own.
        if (!isSettled && request?.reusedSocket && error.code === 'ECONNRESET') send(false);
        else settle(describeFailure(error));
      });
      request.end(body);
    }
    // The timer runs on while the body is read.
    timer = setTimeout(() => {
      settle(TIMED_OUT);
      request?.destroy();
    }, network.hookTimeoutMs);
    send(agentsOf(network)[scheme]);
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
    // A connection is kept only if the whole reply has arrived. Nothing waits for the rest of one.
    if (!('error' in response) && response.complete) response.resume();
    else request?.destroy();
  }
}
