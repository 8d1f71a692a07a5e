/** Registering, and replacing a token. */
import { createHmac } from 'node:crypto';
import type { Credentials, NewPlayer } from '../../contract/players.js';
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { sameSecret } from '../../domain/shared/same-secret.js';
import { insertAccount } from '../../persistence/players.js';
import { setNextToken } from '../../persistence/sessions.js';
import { newId } from '../ids.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { earlierReceipt, keyReused, keyToStore } from './idempotency.js';
import { authenticate, type Caller } from './request-context.js';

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
  await insertAccount(service.database, player, sha256(player.token), service.now());
  return player;
}

/** Replaces the token of the caller's session. Its other sessions keep theirs. */
export async function replaceToken(service: Service, caller: Caller): Promise<Credentials> {
  const intent = { operation: 'replace-token', gameId: null, body: {} };
  const presented = caller.token ?? '';

  return retryOnConflict(async () => {
    const request = await authenticate(service, caller);
    const { sessionId } = request;
    if (caller.as !== null || sessionId === null)
      throw new Problem('forbidden', "This token is not the sub-player's own. Leave out `Turnkeep-As`.");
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
    return (await setNextToken(service.database, sessionId, receipt.tokenHash, key)) ? { id, name, token } : undefined;
  });
}
