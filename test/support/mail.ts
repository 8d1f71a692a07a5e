/** A real SMTP server on loopback that keeps what it gets, and the mails that a player would write back. */
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import MailComposer from 'nodemailer/lib/mail-composer';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { createMailer } from '../../src/mail/smtp.js';
import { freePort } from './programs.js';

export const SENDER = { name: 'Turnkeep', address: 'games@turnkeep.test' };

async function parsed(raw) {
  const mail = await PostalMime.parse(raw);
  const valuesOf = (name) => mail.headers.filter(({ key }) => key === name).map(({ value }) => value);
  return { ...mail, raw, valuesOf, header: (name) => valuesOf(name)[0], link: (kind) => linksIn(mail, kind)[0] };
}

/** The codes in a mail's links of one kind: `confirm`, `sign-in` or `unsubscribe`. */
export const linksIn = ({ text }, kind) =>
  [...text.matchAll(new RegExp(`#/${kind}/(\\w+)`, 'g'))].map(([, code]) => code);

const refusal = (reply) =>
  reply && Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });

/** `refuse` may hold a reply, such as `550 5.1.1 No such user`, for each of `sender`, `recipient` and `data`. */
export function smtpServer({ deliver = async () => {}, ...options } = {}) {
  const arrivals = new EventEmitter();
  let server: SMTPServer;
  const smtp = {
    port: 0,
    refuse: {},
    mails: [],
    async start() {
      server = new SMTPServer({
        ...{
          authOptional: true,
          disableReverseLookup: true,
          closeTimeout: 1,
          logger: false,
          hideENHANCEDSTATUSCODES: true,
        },
        onMailFrom: (_address, _session, done) => done(refusal(smtp.refuse.sender)),
        onRcptTo: (_address, _session, done) => done(refusal(smtp.refuse.recipient)),
        async onData(stream, { envelope }, done) {
          const raw = await buffer(stream);
          if (smtp.refuse.data) return done(refusal(smtp.refuse.data));
          const recipients = envelope.rcptTo.map(({ address }) => address);
          await deliver(recipients, raw);
          smtp.mails.push({ ...(await parsed(raw)), recipients });
          arrivals.emit('mail');
          done();
        },
        ...options,
      }).on('error', () => {});
      smtp.port ||= await freePort();
      await once(server.listen(smtp.port, '127.0.0.1'), 'listening');
      return smtp;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
    url: () => `smtp://127.0.0.1:${smtp.port}`,
    /** Removes and returns the mails to one address. */
    take(address) {
      const taken = smtp.mails.filter(({ recipients }) => recipients.includes(address));
      smtp.mails = smtp.mails.filter((mail) => !taken.includes(mail));
      return taken;
    },
    /** Waits for a mail to the address, and removes and returns it. */
    async next(address) {
      const indexOf = () => smtp.mails.findIndex(({ recipients }) => recipients.includes(address));
      while (indexOf() < 0) await once(arrivals, 'mail');
      return smtp.mails.splice(indexOf(), 1)[0];
    },
  };
  return smtp;
}

/** An SMTP server for one test file. Pass its `mailer` to `useApi`. */
export function useSmtp() {
  const smtp = smtpServer();
  smtp.mailer = { from: SENDER, send: (...args) => createMailer(smtp.url(), SENDER).send(...args) };
  beforeAll(async () => void (await smtp.start()));
  beforeEach(() => void Object.assign(smtp, { refuse: {}, mails: [] }));
  afterAll(smtp.stop);
  return smtp;
}

/** A plain-text reply with the whole mail quoted below it. */
export function replyTo(mail, written, fields = {}) {
  const quote = mail.text.replace(/^/gm, '> ');
  return new MailComposer({
    from: mail.to[0].address,
    to: mail.replyTo[0].address,
    subject: `Re: ${mail.subject}`,
    inReplyTo: mail.messageId,
    messageId: `<${randomUUID()}@players.test>`,
    text: `${written}\n\nOn Sat, 2 Jan 2027 at 19:00, Turnkeep <${SENDER.address}> wrote:\n${quote}`,
    ...fields,
  })
    .compile()
    .build();
}

/** What tests do as the reader of an address, on an API from `useApiWithClock`. */
export function readersOf(api, smtp) {
  const newAddress = () => `${randomUUID().slice(0, 8)}@players.test`;

  async function inbox(address) {
    await api.wait(0);
    return smtp.take(address);
  }

  async function onlyMail(address) {
    const mails = await inbox(address);
    expect(mails.map(({ subject }) => subject)).toHaveLength(1);
    return mails[0];
  }

  /** Adds an address to the player and confirms it. */
  async function subscribe(player, address = newAddress(), rest = {}) {
    const hook = await player.hook({ format: 'email', url: `mailto:${address}`, ...rest });
    const confirmed = await api.nobody.post('/v1/confirmations', { code: (await onlyMail(address)).link('confirm') });
    expect(confirmed.status).toBe(200);
    return { address, hook };
  }

  async function post(raw) {
    const reply = await api.nobody.post('/v1/mail', await raw, { 'content-type': 'message/rfc822' });
    expect(reply.status, reply.text).toBe(202);
  }

  /** Replies to a mail, and returns the answer. */
  async function answer(mail, written, fields) {
    await post(replyTo(mail, written, fields));
    return onlyMail(mail.to[0].address);
  }

  return { newAddress, inbox, onlyMail, subscribe, post, answer };
}
