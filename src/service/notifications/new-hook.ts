/** Turns a request for a hook into the hook to store, or refuses it. */
import { randomBytes } from 'node:crypto';
import { LIMITS } from '../../contract/common.js';
import { HOOK_TYPES, type HookFormat, type NewHook, PERSONAL_HOOK_TYPES } from '../../contract/hooks.js';
import { Problem } from '../../contract/problem-error.js';
import { distinct } from '../../domain/shared/deck.js';
import { parseAddress } from '../../mail/address.js';
import type { StoredHook } from '../../persistence/hooks.js';
import { newId } from '../ids.js';
import type { AuthenticatedContext } from '../players/request-context.js';
import type { Service } from '../service.js';
import { FORMATS } from './formats/index.js';
import { readPushKeys } from './formats/push.js';
import { inProcessHandlerFor } from './in-process.js';
import { NO_EMAIL, needsConfirmation, UNCONFIRMED } from './mails/subscription.js';

/** These reach one person, so a game cannot have one, and a player has each address once. */
const ONE_PERSON_FORMATS: HookFormat[] = ['email', 'push'];

const refuse = (detail: string) => new Problem('invalid-hook', detail);

function pushKeysIn({ format, keys }: NewHook): StoredHook['pushKeys'] {
  if (format !== 'push' && keys) throw refuse('Only a `push` hook takes `keys`.');
  if (format !== 'push') return null;
  const pushKeys = keys && readPushKeys(keys);
  if (!pushKeys) throw refuse("A `push` hook needs `keys`: the `p256dh` and `auth` of the browser's subscription.");
  return pushKeys;
}

export function requestedHook(
  service: Service,
  { player, sessionId }: AuthenticatedContext,
  gameId: string | null,
  request: NewHook,
): StoredHook {
  const { format = 'standard' } = request;
  const { addressProblem, isPersonal } = FORMATS[format];
  const url = request.url.trim();
  if (gameId !== null && ONE_PERSON_FORMATS.includes(format))
    throw refuse(`A game cannot have a hook of format \`${format}\`. Add it under \`/v1/me/hooks\`.`);
  if (format === 'email' && !service.mailer) throw refuse(NO_EMAIL);

  const isCallersHandler =
    !isPersonal && !player.hasOwnToken && inProcessHandlerFor(service, url)?.accountId === player.accountId;
  const problem = isCallersHandler ? undefined : addressProblem(service, url);
  if (problem) throw refuse(`A hook's address ${problem}.`);

  return {
    id: newId(),
    playerId: player.id,
    gameId,
    url: format === 'email' ? `mailto:${parseAddress(url)}` : url,
    format,
    types: distinct(request.types ?? (isPersonal ? PERSONAL_HOOK_TYPES : HOOK_TYPES)),
    secret: `whsec_${randomBytes(32).toString('base64')}`,
    freeAt: service.now(),
    answeredAt: null,
    offBecause: format === 'email' ? UNCONFIRMED : null,
    lastAttempt: null,
    pushKeys: pushKeysIn(request),
    sessionId: format === 'push' ? sessionId : null,
    confirmedAt: null,
    unsubscribedAt: null,
    createdAt: service.now(),
  };
}

/** Adding an `email` or `push` address again updates its hook, and switches it on if it may be. Any other request needs room for a new one. */
export function mergeWithExisting(hook: StoredHook, existing: StoredHook[]): StoredHook {
  const { format, url, types, pushKeys, sessionId } = hook;
  const same = existing.find((other) => other.format === format && other.url === url);
  if (same && ONE_PERSON_FORMATS.includes(format))
    return { ...same, types, pushKeys, sessionId, offBecause: needsConfirmation(same) ? UNCONFIRMED : null };
  if (existing.length >= LIMITS.hooks) throw refuse(`You have ${LIMITS.hooks} hooks here already. Delete one first.`);
  return hook;
}
