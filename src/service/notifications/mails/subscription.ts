/** Asking the owner of an address for consent, no more often than a stranger could bear. */
import { RateLimited } from '../../../contract/problem-error.js';
import { sha256 } from '../../../domain/engine/chance.js';
import { DAY_MS } from '../../../domain/match/clock.js';
import type { Player } from '../../../domain/match/model.js';
import { counted } from '../../../domain/shared/phrases.js';
import { mailboxOf } from '../../../mail/address.js';
import { pendingDelivery, type StoredHook } from '../../../persistence/hooks.js';
import { type MailLimit, MailLimitReached, queueRequestedMail } from '../../../persistence/mail-requests.js';
import type { StoredKey } from '../../../persistence/records.js';
import { newDeliveryId } from '../../ids.js';
import type { Service } from '../../service.js';
import { OUTBOX } from '../../signals.js';

export const NO_EMAIL = 'This server does not send email: its operator has not set SMTP_URL and MAIL_FROM.';
export const UNCONFIRMED = 'The address has not been confirmed yet.';
export const UNSUBSCRIBED = 'The owner of the address has unsubscribed.';
export const CONFIRMATION_DAYS = 3;

/** A confirmation stops counting once it is confirmed. */
const CONFIRMATION_LIMITS: MailLimit[] = [
  { per: 'mailboxHash', max: 5, windowMs: 30 * DAY_MS },
  { per: 'mailboxHash', max: 3, windowMs: DAY_MS },
  { per: 'playerId', max: 10, windowMs: DAY_MS },
  { per: 'accountId', max: 100, windowMs: DAY_MS },
  { per: null, max: 300, windowMs: DAY_MS },
];

const COUNTED_FOR = { mailboxHash: 'to this address', playerId: 'for you', accountId: 'for your account' };

export const addressOf = ({ url }: Pick<StoredHook, 'url'>): string => url.slice('mailto:'.length);
export const mailboxHashOf = (hook: StoredHook): string => sha256(mailboxOf(addressOf(hook)));

export function needsConfirmation(hook: Pick<StoredHook, 'format' | 'confirmedAt' | 'unsubscribedAt'>): boolean {
  return hook.format === 'email' && (hook.confirmedAt === null || hook.unsubscribedAt !== null);
}

function tooMany({ limit, retryAt }: MailLimitReached, now: Date): RateLimited {
  const seconds = Math.ceil((retryAt.getTime() - now.getTime()) / 1000);
  const hours = Math.ceil(seconds / 3600);
  const wait = hours > 48 ? counted(Math.ceil(hours / 24), 'day') : counted(hours, 'hour');
  const which = limit.per ? COUNTED_FOR[limit.per] : 'from this server';
  const detail = `${limit.max} confirmation mails ${which} have not been answered. Use one of those, or try again in ${wait}.`;
  return new RateLimited(detail, seconds);
}

/** Stores the hook together with its confirmation mail. False if another request used the idempotency key first. */
export async function askToConfirm(
  service: Service,
  { id: playerId, accountId }: Player,
  hook: StoredHook,
  key: StoredKey | null,
): Promise<boolean> {
  const now = service.now();
  const delivery = pendingDelivery(newDeliveryId(), hook.id, { type: 'mail.confirmation' }, now);
  const request = { kind: 'confirmation' as const, mailboxHash: mailboxHashOf(hook), playerId, accountId };
  const mail = { request, limits: CONFIRMATION_LIMITS, delivery, hook, key };
  const isQueued = await queueRequestedMail(service.database, mail).catch((error) => {
    throw error instanceof MailLimitReached ? tooMany(error, now) : error;
  });
  service.signals.wakeLocal(OUTBOX);
  return isQueued;
}
