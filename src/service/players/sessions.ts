/** Sign-in links, and the sessions that they open. */
import { createHmac } from 'node:crypto';
import { invalid, Problem } from '../../contract/problem-error.js';
import type { NewSession, NewSignInLink, OpenedSession, SessionList, SignInLink } from '../../contract/sessions.js';
import { sha256 } from '../../domain/engine/chance.js';
import { DAY_MS } from '../../domain/match/clock.js';
import { deleteSession, findLink, findSessions, insertLink, redeemLink } from '../../persistence/sessions.js';
import { looksLikeId, newId } from '../ids.js';
import { retryOnConflict } from '../retry.js';
import type { Service } from '../service.js';
import { tokenFrom } from './accounts.js';
import { earlierReceipt, keyReused, keyToStore } from './idempotency.js';
import { authenticate, type Caller } from './request-context.js';
import { storeIfNew } from './sub-players.js';
import { requireNotSuspended } from './suspension.js';

/** A link that someone has asked for is about to be opened. One in a turn mail waits to be read. */
export const LINK_LIFETIME_MS = { requested: 3_600_000, turnMail: 7 * DAY_MS };

interface LinkReceipt {
  salt: string;
  codeHash: string;
  expiresAt: string;
}

/** The code is in the fragment, which is never sent to a server, so fetching the link cannot use it. */
const signInUrl = ({ publicUrl }: Service, code: string, gameId: string | undefined) =>
  `${publicUrl}/play/#/sign-in/${code}${gameId ? `/${gameId}` : ''}`;

/** Derived from the caller's token, so that a retry can return it again although no code is stored. */
const codeFrom = (token: string | null, salt: string) =>
  createHmac('sha256', token ?? '')
    .update(`sign-in ${salt}`)
    .digest('hex')
    .slice(0, 32);

export function createSignInLink(service: Service, caller: Caller, request: NewSignInLink): Promise<SignInLink> {
  const { gameId } = request;
  if (gameId !== undefined && !looksLikeId(gameId))
    throw invalid({ pointer: '/gameId', detail: "must be a game's id" });
  const intent = { operation: 'sign-in-link', gameId: null, body: request };

  function present({ salt, codeHash, expiresAt }: LinkReceipt): SignInLink {
    const code = codeFrom(caller.token, salt);
    if (sha256(code) !== codeHash) throw keyReused();
    return { url: signInUrl(service, code, gameId), code, expiresAt };
  }

  return retryOnConflict(async () => {
    const context = await authenticate(service, caller);
    const earlier = earlierReceipt(context, intent) as LinkReceipt | undefined;
    if (earlier) return present(earlier);

    const { player, sessionId } = context;
    await storeIfNew(service, player);
    const [salt, createdAt] = [newId(), service.now()];
    const codeHash = sha256(codeFrom(caller.token, salt));
    const expiresAt = new Date(createdAt.getTime() + LINK_LIFETIME_MS.requested);
    const receipt: LinkReceipt = { salt, codeHash, expiresAt: expiresAt.toISOString() };
    const link = { codeHash, playerId: player.id, sessionId, hookId: null, expiresAt, createdAt };
    const isStored = await insertLink(service.database, link, keyToStore(service, caller, player, intent, receipt));
    return isStored ? present(receipt) : undefined;
  });
}

/** Stores a link for a mail to the hook's confirmed address, and returns its URL. */
export async function createMailedLink(
  service: Service,
  { playerId, hookId, gameId }: { playerId: string; hookId: string; gameId?: string },
  lifetimeMs: number,
): Promise<string> {
  const [code, createdAt] = [newId(), service.now()];
  const expiresAt = new Date(createdAt.getTime() + lifetimeMs);
  const link = { codeHash: sha256(code), playerId, sessionId: null, hookId, expiresAt, createdAt };
  if (!(await insertLink(service.database, link, null))) throw new Error('The hook or its player has been deleted');
  return signInUrl(service, code, gameId);
}

/** A retry with the same idempotency key gets the same session, so a lost reply does not waste the link. */
export function openSession(service: Service, request: NewSession, key: string | null): Promise<OpenedSession> {
  const { database } = service;
  const code = request.code.trim();
  const codeHash = sha256(code);
  const secret = `${code} ${key ?? newId()}`;

  return retryOnConflict(async () => {
    const link = await findLink(database, codeHash);
    if (!link) throw new Problem('not-found', 'This sign-in link is not known. It may have expired or been cut short.');
    const { playerId, usedBy } = link;
    const id = usedBy ?? newId();
    const opened = { id, token: tokenFrom(secret, id), playerId, name: link.player.name };
    const tokenHash = sha256(opened.token);
    const now = service.now();

    if (link.expiresAt <= now) throw new Problem('not-found', 'This sign-in link has expired.');
    await requireNotSuspended(service, playerId);
    if (usedBy === null) {
      const session = { id, playerId, tokenHash, label: request.label?.trim() ?? null, createdAt: now };
      return (await redeemLink(database, codeHash, session)) ? opened : undefined;
    }
    if ((await findSessions(database, playerId)).some((session) => session.tokenHash === tokenHash)) return opened;
    throw new Problem('not-found', 'This sign-in link has already been used.');
  });
}

export async function listSessions(service: Service, caller: Caller): Promise<SessionList> {
  const { player, sessionId } = await authenticate(service, caller);
  const sessions = (await findSessions(service.database, player.id)).map(({ id, label, createdAt }) => ({
    id,
    label,
    first: id === player.id,
    current: id === sessionId,
    createdAt: createdAt.toISOString(),
  }));
  return { sessions };
}

export async function endSession(service: Service, caller: Caller, id: string): Promise<void> {
  const { player } = await authenticate(service, caller);
  const isEnded = looksLikeId(id) && (await deleteSession(service.database, player.id, id));
  if (!isEnded) throw new Problem('not-found', 'You have no such session.');
}
