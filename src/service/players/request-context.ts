/** The start of every request: who is calling, and the game that they ask about, from one read. */

import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import type { GameModel, Player } from '../../domain/match/model.js';
import { mayWatch } from '../../domain/match/seats.js';
import { type Loaded, load } from '../../persistence/load.js';
import { retireOldToken } from '../../persistence/sessions.js';
import { looksLikeId } from '../ids.js';
import type { Service } from '../service.js';
import { storeIfNew, unsavedSubPlayer } from './sub-players.js';
import { suspended } from './suspension.js';

/** What a request's headers say about its sender. */
export interface Caller {
  /** For the log. */
  requestId?: string;
  token: string | null;
  /** In place of a token: the player whose signed address a mail was sent to. */
  playerId?: string;
  as: string | null;
  idempotencyKey: string | null;
}

export interface RequestContext extends Pick<Loaded, 'game' | 'earlier' | 'sessionId'> {
  /** Null if the request has no token. */
  player: Player | null;
}

export type AuthenticatedContext = RequestContext & { player: Player };

export const noSuchGame = () => new Problem('not-found', 'There is no such game.');
export const noToken = () =>
  new Problem('unauthenticated', 'Send a token as `Authorization: Bearer`. `POST /v1/players` gives one.');

/** A sub-player that is named for the first time is not stored yet. */
export async function loadRequestContext(
  service: Service,
  caller: Caller,
  gameId: string | null,
): Promise<RequestContext> {
  if (caller.token === null && caller.as !== null) throw noToken();
  const tokenHash = caller.token === null ? null : sha256(caller.token);
  const { signedIn, sessionId, tokenIsNew, subPlayer, isSuspended, game, earlier } = await load(service.database, {
    tokenHash,
    playerId: caller.playerId,
    subPlayerKey: caller.as,
    idempotencyKey: caller.idempotencyKey,
    gameId: gameId === null || looksLikeId(gameId) ? gameId : '',
  });
  if (tokenHash === null && caller.playerId === undefined) return { player: null, game, earlier, sessionId };
  if (!signedIn)
    throw new Problem('unauthenticated', 'The token is not known. It may have been replaced, or its session ended.');
  if (isSuspended) throw suspended();

  if (tokenIsNew && sessionId && tokenHash) await retireOldToken(service.database, sessionId, tokenHash);
  if (signedIn.id !== signedIn.accountId) signedIn.hasOwnToken = true;
  if (caller.as === null) return { player: signedIn, game, earlier, sessionId };
  requireAccountToken(signedIn, 'use `Turnkeep-As`');
  return { player: subPlayer ?? unsavedSubPlayer(signedIn.id, caller.as), game, earlier, sessionId };
}

/** For what reaches beyond one sub-player, into its owner's account. `action` completes "cannot …". */
export function requireAccountToken({ hasOwnToken }: Player, action: string): void {
  if (hasOwnToken) throw new Problem('forbidden', `This token is for one sub-player alone, so it cannot ${action}.`);
}

/** For a use case that stores nothing in the caller's name, or calls `storeIfNew` once its own checks have passed. */
export async function authenticate(
  service: Service,
  caller: Caller,
  gameId: string | null = null,
): Promise<AuthenticatedContext> {
  const { player, ...rest } = await loadRequestContext(service, caller, gameId);
  if (!player) throw noToken();
  return { player, ...rest };
}

/** For a use case that cannot be refused once the token is known. It stores a new sub-player at once. */
export async function authenticateAndStore(service: Service, caller: Caller): Promise<AuthenticatedContext> {
  const found = await authenticate(service, caller);
  await storeIfNew(service, found.player);
  return found;
}

/** Someone else's private game is refused exactly as one that does not exist. */
export function requireVisibleGame({ game, player }: Pick<RequestContext, 'game' | 'player'>): GameModel {
  if (!game || !mayWatch(game, player)) throw noSuchGame();
  return game;
}
