/** `turnkeep mail test`: tries the mail settings, with no server or database, and shows what the mail servers answer. */
import { randomBytes } from 'node:crypto';
import { parseAddress, withTag } from '../../mail/address.js';
import { type Mailbox, openMailbox } from '../../mail/imap.js';
import type { Mailer } from '../../mail/smtp.js';
import { requireMailer } from '../mailer.js';
import { readSettings } from '../settings.js';
import { UsageError } from '../usage-error.js';

const SEND_TIMEOUT_MS = 30_000;
const ARRIVAL = { timeoutMs: 60_000, pollMs: 2000 };

const ADVICE: Record<string, string | undefined> = {
  EAUTH: 'Check the user and the password. Most providers need an app password, not the usual one.',
  ETLS: 'The server must offer TLS. On a network that you trust, add ?tls=none to the URL.',
  ERR_SSL_WRONG_VERSION_NUMBER: 'That port does not start with TLS. Use smtp:// or imap:// for it.',
};

const oneSentence = (text: string) => text.replace(/\s+/g, ' ').replace(/[. ]*$/, '.');
const withAdvice = (text: string, code = '') => [oneSentence(text), ADVICE[code]].filter(Boolean).join(' ');

async function send(mailer: Mailer, to: string, text: string): Promise<void> {
  const mail = { to, subject: 'A test from Turnkeep', text, headers: { 'Auto-Submitted': 'auto-generated' } };
  const failure = await mailer.send(mail, SEND_TIMEOUT_MS);
  if (failure) throw new Error(`SMTP_URL: cannot send to ${to}. ${withAdvice(failure.response, failure.code)}`);
}

function open(url: string): Promise<Mailbox> {
  return openMailbox(url).catch(({ authenticationFailed, responseText, message, code, tlsFailed }) => {
    const cause = authenticationFailed ? 'EAUTH' : tlsFailed && code === undefined ? 'ETLS' : code;
    throw new Error(`IMAP_URL: cannot open the mailbox. ${withAdvice(responseText ?? message, cause)}`);
  });
}

/** Replies go to the sender's address with a `+` tag, which not every provider delivers. */
async function checkReplyAddress(mailer: Mailer, mailbox: Mailbox): Promise<void> {
  const address = withTag(mailer.from.address, `test${randomBytes(15).toString('hex')}`);
  await send(mailer, address, 'This mail checks that replies can arrive. It can be deleted.');
  for (const limit = Date.now() + ARRIVAL.timeoutMs; Date.now() < limit; await mailbox.nextChange(ARRIVAL.pollMs)) {
    for (const uid of await mailbox.uidsAfter(mailbox.lastUid)) {
      if ((await mailbox.headersOf(uid))?.headers.includes(address)) return;
    }
  }
  throw new Error(
    `IMAP_URL: a mail to ${address} has not arrived after a minute. ` +
      'The mailbox must be that of MAIL_FROM, and its provider must deliver addresses with a + tag.',
  );
}

export async function testMail(typed: string): Promise<void> {
  const to = parseAddress(typed);
  if (!to) throw new UsageError(`${JSON.stringify(typed)} is not an email address.`);
  const settings = readSettings();
  const mailer = requireMailer(settings);
  await send(mailer, to, 'Turnkeep can send mail with these settings.');
  console.log(`Sent a mail to ${to}. If it does not arrive, look in the spam folder.`);

  if (settings.IMAP_URL === undefined) {
    console.log('IMAP_URL is not set, so replies are played only if something posts them to /v1/mail.');
    return;
  }
  const mailbox = await open(settings.IMAP_URL);
  console.log('Opened the mailbox. Waiting for a mail to a reply address…');
  await checkReplyAddress(mailer, mailbox).finally(mailbox.close);
  console.log('It has arrived, so players can reply with moves.');
}
