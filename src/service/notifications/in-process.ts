/**
 * Support for clients that run inside this process, such as the Discord bot. They call the public routes like any other
 * client. They get only an account, and webhooks by function call, because the server may not connect to itself.
 */

import { sha256 } from '../../domain/engine/chance.js';
import { ensureAccount } from '../../persistence/players.js';
import { idFrom } from '../ids.js';
import { tokenFrom } from '../players/accounts.js';
import type { Service } from '../service.js';
import type { InProcessHandler, WebhookReply, WebhookRequest } from '../webhook-transport.js';
import { type NoReply, TIMED_OUT } from './outcome.js';

/** The account's id derives from `identity` alone, so changing `secret` changes the token and keeps the games. */
export async function openAccount(
  { database, now }: Service,
  name: string,
  identity: string,
  secret: string,
): Promise<{ accountId: string; token: string }> {
  const account = { accountId: idFrom(`${name} ${identity}`), token: tokenFrom(secret, identity) };
  await ensureAccount(database, { id: account.accountId, name }, sha256(account.token), now());
  return account;
}

export function inProcessHandlerFor({ inProcessHandlers }: Service, url: string): InProcessHandler | undefined {
  const [scheme = ''] = url.split(':', 1);
  return inProcessHandlers.get(scheme);
}

/** Returns nothing if the request's address has no in-process handler. */
export function sendInProcess(service: Service, request: WebhookRequest): Promise<WebhookReply | NoReply> | undefined {
  const handler = inProcessHandlerFor(service, request.url);
  if (!handler) return undefined;
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, service.hookTimeoutMs, TIMED_OUT);
    handler
      .receive(request)
      .then(resolve, (error) => {
        service.log.warn({ err: error }, 'An in-process webhook handler failed');
        resolve({ status: 500 });
      })
      .finally(() => clearTimeout(timer));
  });
}
