/** Sends mail through the operator's SMTP server, with one connection for each mail. */
import { Socket } from 'node:net';
import type { NodemailerError, SendMailOptions } from 'nodemailer';
import type { Sender } from './address.js';
import { parseServerUrl } from './server-url.js';

export type OutgoingMail = Omit<SendMailOptions, 'from'>;

export interface SmtpFailure {
  /** The SMTP reply code, if the server replied. */
  status: number | undefined;
  /** The reply, or else the error's message. */
  response: string;
  code: string;
  /** False if any other mail would fail too, as when the server is down or the login is wrong. */
  isAboutRecipient: boolean;
}

export interface Mailer {
  from: Sender;
  /** Returns nothing if the server has accepted the mail. It gives up after `timeoutMs`, or when `stop` is aborted. */
  send(mail: OutgoingMail, timeoutMs: number, stop?: AbortSignal): Promise<SmtpFailure | undefined>;
}

/** Servers often report a fault of the sender's account only after `RCPT TO` or `DATA`: no login, no relaying, a used quota. */
const ABOUT_SENDER =
  /^(421|53\d)|^\d+[ -]([45]\.(1\.[78]|4\.5|3\.\d|2\.0|2\.252|7\.(0|8|57|60)))\b|relay|sender|sending limit|authenticat/i;
const NO_SUCH_RECIPIENT = /^\d+[ -]5\.1\.[1-3]\b/;

function failureOf(error: NodemailerError): SmtpFailure {
  const { responseCode: status, response = error.message, command } = error;
  const withoutAddresses = response
    .split(' ')
    .filter((word) => !word.includes('@'))
    .join(' ');
  const isAboutSender = ABOUT_SENDER.test(withoutAddresses) && !NO_SUCH_RECIPIENT.test(response);
  const isAboutRecipient = (command === 'RCPT TO' || command === 'DATA') && !isAboutSender;
  return { status, response, code: error.originalCode ?? error.code ?? 'ESOCKET', isAboutRecipient };
}

const TIMED_OUT: SmtpFailure = {
  status: undefined,
  response: 'The server did not answer in time',
  code: 'ETIMEDOUT',
  isAboutRecipient: false,
};

export function createMailer(url: string, from: Sender): Mailer {
  const { host, port, tls, login } = parseServerUrl(url);
  const options = {
    ...{ host, port, auth: login },
    ...{ secure: tls === 'implicit', requireTLS: tls === 'required', ignoreTLS: tls === 'none' },
    ...{ disableFileAccess: true, disableUrlAccess: true },
  };

  async function send(mail: OutgoingMail, timeoutMs: number, stop?: AbortSignal): Promise<SmtpFailure | undefined> {
    const { createTransport } = await import('nodemailer');
    if (stop?.aborted || timeoutMs <= 0) return TIMED_OUT;
    // Nodemailer cannot cancel a send, but it can be given the socket.
    const socket = new Socket().setNoDelay();
    return new Promise((resolve) => {
      const cancel = () => {
        resolve(TIMED_OUT);
        // A socket that is destroyed during the DNS lookup would still be connected afterwards.
        socket.destroy().on('connect', () => socket.destroy());
      };
      const timer = setTimeout(cancel, timeoutMs);
      stop?.addEventListener('abort', cancel);
      createTransport({ ...options, socket })
        .sendMail({ ...mail, from })
        .then(() => undefined, failureOf)
        .then(resolve)
        .finally(() => {
          clearTimeout(timer);
          stop?.removeEventListener('abort', cancel);
        });
    });
  }
  return { from, send };
}
