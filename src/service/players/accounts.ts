/** Use cases about the caller: registering, the profile, a new token. */
import { createHmac } from 'node:crypto';
import type { Credentials, NewPlayer, Profile } from '../../contract/players.js';
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { sameSecret } from '../../domain/shared/same-secret.js';
import { insertAccount, renamePlayer, setNextToken } from '../../persistence/players.js';
import { newId } from '../ids.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { earlierReceipt, keyReused, keyToStore } from './idempotency.js';
import { authenticate, authenticateAndStore, type Caller } from './request-context.js';

interface TokenReceipt {
  salt: string;
  tokenHash: string;
}

/** A new token is derived from the old one, so that a retry can return it again although no token is stored. */
export function tokenFrom(secret: string, salt: string): string {
  return `tk_${createHmac('sha256', secret).update(salt).digest('hex')}`;
}

function checkRegistrationKey({ registrationKey }: Service, given: string | null): void {
  if (registrationKey === null) return;
  if (given === null) throw new Problem('unauthenticated', 'This server needs a `registrationKey` to create a player.');
  if (!sameSecret(given, registrationKey))
    throw new Problem('forbidden', 'That is not the registration key of this server.');
}

export async function register(service: Service, request: NewPlayer, bearer: string | null): Promise<Credentials> {
  checkRegistrationKey(service, request.registrationKey ?? bearer);
  const player = { id: newId(), name: request.name.trim(), token: tokenFrom(newId(), newId()) };
  await insertAccount(service.database, player.id, player.name, sha256(player.token));
  return player;
}

export async function profile(service: Service, caller: Caller): Promise<Profile> {
  const { id, name, key } = (await authenticateAndStore(service, caller)).player;
  return { id, name, as: key };
}

export async function rename(service: Service, caller: Caller, name: string): Promise<Profile> {
  const renamed = { ...(await profile(service, caller)), name: name.trim() };
  await renamePlayer(service.database, renamed.id, renamed.name);
  return renamed;
}

export async function replaceToken(service: Service, caller: Caller): Promise<Credentials> {
  const intent = { operation: 'replace-token', gameId: null, body: {} };
  const presented = caller.token ?? '';

  return retryOnConflict(async () => {
    const request = await authenticate(service, caller);
    if (caller.as !== null)
      throw new Problem('forbidden', 'A sub-player has no token of its own. Leave out `Turnkeep-As`.');
    const { id, name } = request.player;
    const earlier = earlierReceipt(request, intent) as TokenReceipt | undefined;
    if (earlier) {
      const token = [tokenFrom(presented, earlier.salt), presented].find(
        (known) => sha256(known) === earlier.tokenHash,
      );
      if (!token) throw keyReused();
      return { id, name, token };
    }

    const salt = newId();
    const token = tokenFrom(presented, salt);
    const receipt: TokenReceipt = { salt, tokenHash: sha256(token) };
    const key = keyToStore(service, caller, request.player, intent, receipt);
    return (await setNextToken(service.database, id, receipt.tokenHash, key)) ? { id, name, token } : undefined;
  });
}
