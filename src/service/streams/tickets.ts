/** Authenticating a stream, by a token, or a short-lived ticket for a browser that cannot send headers. */
import { createHmac } from 'node:crypto';
import { Problem } from '../../contract/problem-error.js';
import type { Ticket } from '../../contract/streams.js';
import { sha256 } from '../../domain/engine/chance.js';
import type { Player } from '../../domain/match/model.js';
import { sameSecret } from '../../domain/shared/same-secret.js';
import { findPlayer } from '../../persistence/players.js';
import { findTokens } from '../../persistence/sessions.js';
import { isSuspended } from '../../persistence/suspension.js';
import { looksLikeId } from '../ids.js';
import { authenticateAndStore, type Caller, loadRequestContext } from '../players/request-context.js';
import { requireNotSuspended } from '../players/suspension.js';
import type { Service } from '../service.js';

const TICKET_MS = 5 * 60_000;

export interface Reader {
  player: Player;
  tokenHash: string;
}

/** Signed with the hash of its token, so nothing is stored, and it stops working when the token does. */
function ticketFor(playerId: string, expiry: number, tokenHash: string): string {
  const claim = `${playerId}.${expiry}`;
  return `${claim}.${createHmac('sha256', tokenHash).update(claim).digest('hex')}`;
}

export async function issueTicket(service: Service, caller: Caller): Promise<Ticket> {
  const { player } = await authenticateAndStore(service, caller);
  const expiry = service.now().getTime() + TICKET_MS;
  return {
    ticket: ticketFor(player.id, expiry, sha256(caller.token ?? '')),
    expiresAt: new Date(expiry).toISOString(),
  };
}

async function holderOfTicket(service: Service, ticket: string): Promise<Reader> {
  const [playerId = '', expiryText] = ticket.split('.');
  const expiry = Number(expiryText);
  const isLive = looksLikeId(playerId) && expiry > service.now().getTime();
  const player = isLive ? await findPlayer(service.database, playerId) : null;
  const tokens = player ? await findTokens(service.database, player) : [];
  const token = tokens.find(({ hash }) => sameSecret(ticket, ticketFor(playerId, expiry, hash)));
  if (!player || !token)
    throw new Problem('unauthenticated', 'The ticket is not known, or has expired. `POST /v1/me/tickets` gives one.');
  await requireNotSuspended(service, player.id);
  if (token.playerId !== player.accountId) player.hasOwnToken = true;
  return { player, tokenHash: token.hash };
}

export async function readerOf(service: Service, caller: Caller, ticket: string | undefined): Promise<Reader | null> {
  if (ticket !== undefined && caller.token === null) return holderOfTicket(service, ticket);
  const { player } = await loadRequestContext(service, caller, null);
  return player && { player, tokenHash: sha256(caller.token ?? '') };
}

export async function isStillSignedIn({ database }: Service, { player, tokenHash }: Reader): Promise<boolean> {
  const hasToken = (await findTokens(database, player)).some(({ hash }) => hash === tokenHash);
  return hasToken && !(await isSuspended(database, player.id));
}
