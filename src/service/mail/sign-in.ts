/** "Email me a link". */
import type { Accepted } from '../../contract/mail.js';
import { invalid } from '../../contract/problem-error.js';
import { DAY_MS } from '../../domain/match/clock.js';
import { parseAddress } from '../../mail/address.js';
import { pendingDelivery } from '../../persistence/hooks.js';
import { findConfirmedHooks } from '../../persistence/mail.js';
import { type MailLimit, MailLimitReached, queueRequestedMail } from '../../persistence/mail-requests.js';
import { newDeliveryId } from '../ids.js';
import { mailboxHashOf, NO_EMAIL } from '../notifications/mails/subscription.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';

/** A link lasts an hour, so whoever is refused by the first limit has one that still works. */
const SIGN_IN_LIMITS: MailLimit[] = [
  { per: 'mailboxHash', max: 3, windowMs: DAY_MS / 24 },
  { per: 'mailboxHash', max: 10, windowMs: DAY_MS },
];

const ON_ITS_WAY =
  'If that address has been confirmed here, a link is on its way. It gets at most 3 an hour and 10 a day.';

/** The reply does not show whether the address is known, nor whether a limit has been reached. */
export async function requestSignInMail(service: Service, typed: string): Promise<Accepted> {
  const { database, mailer } = service;
  const address = parseAddress(typed);
  if (!address) throw invalid({ pointer: '/address', detail: 'must be one email address, such as ada@example.com' });
  if (!mailer) return { detail: NO_EMAIL };

  const [found] = await findConfirmedHooks(database, `mailto:${address}`, 1);
  if (!found) return { detail: ON_ITS_WAY };
  const { hook, player } = found;
  const { playerId } = hook;
  await queueRequestedMail(database, {
    request: { kind: 'sign-in', mailboxHash: mailboxHashOf(hook), playerId, accountId: player.ownerId ?? playerId },
    limits: SIGN_IN_LIMITS,
    delivery: pendingDelivery(newDeliveryId(), hook.id, { type: 'mail.sign-in' }, service.now()),
  }).catch((error) => {
    if (!(error instanceof MailLimitReached)) throw error;
  });
  service.signals.wakeLocal(OUTBOX);
  return { detail: ON_ITS_WAY };
}
