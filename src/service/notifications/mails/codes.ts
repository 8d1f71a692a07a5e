/** The signed parts of a mail: its reply address, and the codes in its links. They use only what survives lower-casing. */
import { createHmac } from 'node:crypto';
import { sameSecret } from '../../../domain/shared/same-secret.js';
import type { Service } from '../../service.js';

/** In base 36. A reply address's tag is a thread's id, a signature of 82 bits, and at most 7 characters for the turn. */
const LENGTH = { threadId: 12, signature: 16 };

function digest({ mailKey }: Service, length: number, ...parts: (string | null)[]): string {
  const hex = createHmac('sha256', mailKey).update(JSON.stringify(parts)).digest('hex');
  return BigInt(`0x${hex}`).toString(36).slice(-length);
}

export function threadIdOf(service: Service, hookId: string, playerId: string, gameId: string | null): string {
  return digest(service, LENGTH.threadId, 'thread', hookId, playerId, gameId);
}

/** What a mail showed: the prompt that was put to the seat at a version, or, if none was, the game up to an event. */
export type Shown = { askedAt: number } | { lastSeq: number };

export function replyTag(service: Service, threadId: string, shown: Shown): string {
  const turn = 'askedAt' in shown ? `p${shown.askedAt.toString(36)}` : `w${shown.lastSeq.toString(36)}`;
  return `${threadId}${digest(service, LENGTH.signature, 'reply', threadId, turn)}${turn}`;
}

export function readReplyTag(service: Service, tag: string): { threadId: string; shown: Shown } | undefined {
  const threadId = tag.slice(0, LENGTH.threadId);
  const turn = tag.slice(LENGTH.threadId + LENGTH.signature);
  const number = Number.parseInt(turn.slice(1), 36);
  const shown = turn.startsWith('p') ? { askedAt: number } : { lastSeq: number };
  return sameSecret(tag, replyTag(service, threadId, shown)) ? { threadId, shown } : undefined;
}

/** A `confirm` code is for a delivery's id, and an `unsubscribe` code for a hook's. */
type Purpose = 'confirm' | 'unsubscribe';

/** Letters and digits only, so that no mail client ends the link early. */
export function codeFor(service: Service, purpose: Purpose, id: string): string {
  const bare = id.replace(/^msg_/, '');
  return `${bare}${digest(service, LENGTH.signature, purpose, bare)}`;
}

/** The id that a code was made for, if it is one of this server's. */
export function readCode(service: Service, purpose: Purpose, code: string): string | undefined {
  const bare = code.slice(0, -LENGTH.signature);
  if (!sameSecret(code, codeFor(service, purpose, bare))) return undefined;
  return purpose === 'confirm' ? `msg_${bare}` : bare;
}
