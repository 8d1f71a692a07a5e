/** The `email` format: a mail to a confirmed address, through the operator's SMTP server. */
import { parseAddress } from '../../../mail/address.js';
import type { SmtpFailure } from '../../../mail/smtp.js';
import { composeMail } from '../mails/compose.js';
import { NO_EMAIL, needsConfirmation } from '../mails/subscription.js';
import { type Outcome, plainLine } from '../outcome.js';
import type { HookFormat } from './format.js';

function outcomeOf({ status, response, code, isAboutRecipient }: SmtpFailure): Outcome {
  if (status === undefined) return { error: `The mail server could not be reached (${code}).`, isOutage: true };
  // Any other reply could quote the operator's login, so players do not see it.
  if (!isAboutRecipient) return { status, reason: "This server's mail account is not working.", isOutage: true };
  return { status, reason: plainLine(response), isGone: status >= 500 };
}

export const email: HookFormat = {
  audience: 'people',
  isPersonal: true,
  addressProblem: (_service, address) =>
    parseAddress(address) ? undefined : 'must be one email address, as in mailto:ada@example.com',

  async send(service, due, content, stop) {
    const { mailer, log } = service;
    if (!mailer) return { error: NO_EMAIL, isOutage: true };
    if (needsConfirmation(due) && !due.notice.type.startsWith('mail.')) throw new Error('The address is not confirmed');

    // Drawing the picture counts against the time limit too, or the lease could expire during the send.
    const limit = performance.now() + service.hookTimeoutMs;
    const mail = await composeMail(service, mailer.from, due, content);
    const failure = await mailer.send(mail, limit - performance.now(), stop);
    if (!failure) return { status: 250 };

    const outcome = outcomeOf(failure);
    if (outcome.isOutage && !stop.aborted)
      log.warn({ code: failure.code, status: failure.status }, 'The mail server takes no mail. Try turnkeep mail test');
    return outcome;
  },
};
