/**
 * Clients that run inside this process, such as the Discord bot. They use the public routes like any other. All
 * that they get here is an account, and hooks that are handed over directly, since the server may not dial itself.
 */
import { sha256 } from '../../domain/engine/chance.js';
import { ensureAccount } from '../../persistence/players.js';
import { idFrom } from '../ids.js';
import { tokenFrom } from '../players/accounts.js';
import type { Service } from '../service.js';
import { type Outcome, TOO_SLOW, type WebhookRequest } from './post.js';

export interface InProcessHandler {
  /** The only account that may put a hook on its scheme. */
  accountId: string;
  receive(letter: WebhookRequest): Promise<Outcome>;
}

/** The account follows from `identity` and the token from `secret`, so a new secret keeps the account's games. */
export async function openAccount(
  { database }: Service,
  name: string,
  identity: string,
  secret: string,
): Promise<{ accountId: string; token: string }> {
  const account = { accountId: idFrom(`${name} ${identity}`), token: tokenFrom(secret, identity) };
  await ensureAccount(database, account.accountId, name, sha256(account.token));
  return account;
}

export const inProcessHandlerFor = ({ inProcessHandlers }: Service, url: string) =>
  inProcessHandlers.get(url.split(':', 1)[0] ?? '');

/** Gives nothing if the letter is for an address outside. */
export function sendInProcess(service: Service, letter: WebhookRequest): Promise<Outcome> | undefined {
  const resident = inProcessHandlerFor(service, letter.url);
  if (!resident) return undefined;
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, service.hookTimeoutMs, TOO_SLOW);
    resident
      .receive(letter)
      .then(resolve, (error) => {
        service.log.warn({ err: error }, 'A hook could not be handled');
        resolve({ status: 500 });
      })
      .finally(() => clearTimeout(timer));
  });
}
