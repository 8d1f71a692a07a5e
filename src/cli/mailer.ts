/** The mailer that the settings describe. */
import { parseSender } from '../mail/address.js';
import { createMailer, type Mailer } from '../mail/smtp.js';
import { required, type Settings } from './settings.js';

export function requireMailer(settings: Settings): Mailer {
  const [url, from] = required(settings, 'Email', 'SMTP_URL', 'MAIL_FROM');
  const sender = parseSender(from);
  if (!sender) throw new Error('MAIL_FROM is not an address.');
  return createMailer(url, sender);
}

/** Null if no mail setting is given. Throws if only some are. */
export function mailerFrom(settings: Settings): Mailer | null {
  const { SMTP_URL, MAIL_FROM, IMAP_URL } = settings;
  return (SMTP_URL ?? MAIL_FROM ?? IMAP_URL) === undefined ? null : requireMailer(settings);
}
