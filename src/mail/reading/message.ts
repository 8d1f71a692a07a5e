// Parses a raw message into the facts that the service needs about an incoming mail.

import PostalMime, { addressParser, type Email, type Mailbox } from 'postal-mime';
import { isAutomatic } from './automatic.js';
import { type Bounce, readBounce } from './bounce.js';
import { headerValue, headerValues, isReport, singleLine, withoutBrackets } from './headers.js';

export interface IncomingMail {
  /** Without angle brackets. */
  messageId: string | null;
  /** Lower case. Null unless there is exactly one From header with exactly one mailbox. */
  from: string | null;
  fromName: string;
  /** Lower case, without duplicates. The envelope's addresses come first. */
  recipients: string[];
  /** ISO 8601. Null if the Date header is missing or invalid. */
  date: string | null;
  /** A bounce, a read receipt, an out-of-office reply, or list or bulk mail. */
  isAutomatic: boolean;
  /** Whether it is a `multipart/report`, as a bounce is. The headers alone tell this. */
  isReport: boolean;
  /** The topmost Authentication-Results header says dmarc=fail. */
  failedAuthentication: boolean;
  /** Set only for a permanent failure that identifies the returned message. */
  bounce: Bounce | null;
  body: { text: string | null; html: string | null };
}

const RECIPIENT_HEADERS = ['delivered-to', 'x-original-to', 'envelope-to', 'to', 'cc'];
const MAX_RECIPIENTS = 50;

const PARSER_OPTIONS = {
  // An attached message is not something that the sender wrote, so it must stay out of the body.
  forceRfc822Attachments: true,
  maxHeadersSize: 256 * 1024,
  maxNestingDepth: 20,
  maxPartCount: 200,
};

/** Accepts a whole message or only its header block. Resolves to null if it cannot be parsed, and never rejects. */
export async function parseMail(raw: Uint8Array): Promise<IncomingMail | null> {
  try {
    const email = await PostalMime.parse(raw, PARSER_OPTIONS);
    return email.headers.length > 0 ? await toIncomingMail(email) : null;
  } catch {
    return null;
  }
}

async function toIncomingMail(email: Email): Promise<IncomingMail> {
  const sender = onlySender(email);
  return {
    messageId: withoutBrackets(email.messageId ?? '') || null,
    from: sender?.address.toLowerCase() ?? null,
    fromName: singleLine(sender?.name ?? ''),
    recipients: recipientsOf(email),
    date: email.date && !Number.isNaN(Date.parse(email.date)) ? email.date : null,
    isAutomatic: isAutomatic(email),
    isReport: isReport(email),
    failedAuthentication: failedDmarc(email),
    bounce: await readBounce(email),
    body: { text: repairWindows1252(email.text), html: repairWindows1252(email.html) },
  };
}

function onlySender(email: Email): Mailbox | null {
  if (headerValues(email, 'from').length !== 1) return null;
  const [sender, ...others] = addressParser(headerValue(email, 'from'));
  if (!sender || sender.group || others.length > 0) return null;
  return sender.address.includes('@') ? sender : null;
}

function recipientsOf(email: Email): string[] {
  const addresses = RECIPIENT_HEADERS.flatMap((name) => headerValues(email, name))
    .flatMap((value) => addressParser(value, { flatten: true }))
    .flatMap(({ address }) => (address ? [address.toLowerCase()] : []));
  return [...new Set(addresses)].slice(0, MAX_RECIPIENTS);
}

/** The receiving server adds the topmost header. The sender can write the ones below it. */
function failedDmarc(email: Email): boolean {
  const withoutComments = headerValue(email, 'authentication-results').replace(/\([^()]*\)/g, ' ');
  return /(?:^|[;\s])dmarc\s*=\s*fail\b/i.test(withoutComments);
}

/**
 * Node.js 20.19 decodes windows-1252 as Latin-1 except in streaming mode, which turns Outlook's curly quotes and
 * dashes into control characters.
 */
function repairWindows1252(body: string | undefined): string | null {
  const decoder = new TextDecoder('windows-1252');
  return (
    body?.replace(/[\u0080-\u009f]+/g, (run) => decoder.decode(Buffer.from(run, 'latin1'), { stream: true })) ?? null
  );
}
