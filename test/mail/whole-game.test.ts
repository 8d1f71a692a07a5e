/** The real command, with real SMTP and IMAP servers. The players know no rules, and see nothing but their mail. */
import { createTransport } from 'nodemailer';
import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../src/contract/common.js';
import { clientOf } from '../support/client.js';
import { emptyDatabase } from '../support/database.js';
import { startDovecot } from '../support/dovecot.js';
import { replyTo, SENDER, smtpServer } from '../support/mail.js';
import { runCommand, startServer } from '../support/process.js';
import { describeWithProgram } from '../support/programs.js';

const ADDRESSES = ['ada@players.test', 'ben@players.test'];

async function startMailServers() {
  const imap = await startDovecot();
  const isOurs = (address) => address.endsWith('@turnkeep.test');
  const smtp = await smtpServer({ deliver: (recipients, raw) => recipients.some(isOurs) && imap.deliver(raw) }).start();
  onTestFinished(() => Promise.all([smtp.stop(), imap.stop()]));

  const transport = createTransport({ host: '127.0.0.1', port: smtp.port, ignoreTLS: true });
  const send = async (mail, raw) =>
    transport.sendMail({ envelope: { from: mail.to[0].address, to: mail.replyTo[0].address }, raw: await raw });
  const env = { SMTP_URL: smtp.url(), MAIL_FROM: `Turnkeep <${SENDER.address}>`, IMAP_URL: imap.url };
  return { imap, smtp, env, send, reply: (mail, ...rest) => send(mail, replyTo(mail, ...rest)) };
}

/** The host adds both friends and starts the game. They confirm their addresses by replying. */
async function startGame(ruleset) {
  const mail = await startMailServers();
  const database = await emptyDatabase();
  onTestFinished(database.drop);
  const start = () => startServer({ ...database.env, ...mail.env });
  const server = await start();

  const host = await clientOf(server.url).register('Host');
  for (const address of ADDRESSES) {
    await host.as(address).hook({ format: 'email', url: `mailto:${address}` });
    await mail.reply(await mail.smtp.next(address), 'confirm');
    expect((await mail.smtp.next(address)).text).toContain('Your address is confirmed.');
  }
  const seats = ADDRESSES.map((address, seat) => ({ kind: 'me', as: address, name: ['Ada', 'Ben'][seat] }));
  const game = await host.create(seats, { ruleset, seed: 'by mail' });
  return { ...mail, server, start, host, game };
}

const isMyMove = ({ text }) => /^Your move, /m.test(text);
const choicesIn = ({ text }) =>
  [...text.slice(text.indexOf('What you can reply'), text.indexOf('At any time:')).matchAll(/^ {2}(\S.*)$/gm)].map(
    ([, command]) => command,
  );

async function playToTheEnd(ruleset) {
  const table = await startGame(ruleset);
  const { smtp, reply, host, game } = table;
  let { server } = table;
  let replies = 0;

  async function play(address) {
    const answered = new Set();
    for (;;) {
      const mail = await smtp.next(address);
      expect(mail.text).not.toMatch(/Nothing was played|could not deal/);
      if (!mail.text.includes('What you can reply')) return mail;
      // An answer and a turn mail can show the same question.
      if (!isMyMove(mail) || answered.has(mail.replyTo[0].address)) continue;
      answered.add(mail.replyTo[0].address);

      const isRestart = ++replies === 4;
      if (isRestart) server.child.kill('SIGKILL') && (await server.exited);
      await reply(mail, choicesIn(mail)[0]);
      if (isRestart) server = await table.start();
    }
  }
  const lastMails = await Promise.all(ADDRESSES.map(play));

  const { status, result } = await host.at(server.url).see(game);
  expect([status, replies > 4]).toEqual(['finished', true]);
  for (const { text } of lastMails) expect(text).toContain(result.summary);
  expect(server.output).not.toMatch(/"level":[45]0/);
}

describeWithProgram('dovecot', 'email through SMTP and IMAP', () => {
  // Side by side, because a game spends most of its time waiting for Dovecot to announce new mail.
  it('lets two players finish each game, with the server killed midway', { timeout: 240_000 }, async () => {
    await Promise.all(['escape', 'dungeon'].map(playToTheEnd));
  });

  it('leaves other mail unread, plays a reply that a person has opened, refuses a large one, and reconnects', async () => {
    const { imap, smtp, reply, game } = await startGame('escape');
    const address = ADDRESSES[game.waitingOn[0]];
    const mail = await smtp.next(address);
    await imap.deliver(
      'From: shop@elsewhere.test\r\nTo: games@turnkeep.test\r\nSubject: Your order\r\n\r\nroll brute\r\n',
    );

    await reply(mail, 'roll brute', {
      attachments: [{ filename: 'cat.jpg', content: Buffer.alloc(LIMITS.mailBytes) }],
    });
    expect((await smtp.next(address)).text).toContain('Nothing was played. A mail may be at most 2 MB');
    imap.disconnectAll();
    await imap.deliver(await replyTo(mail, 'roll brute'), ['\\Seen']);

    expect((await smtp.next(address)).text).toContain('Your reply was played.');
    await vi.waitFor(async () => expect(await imap.unreadSubjects()).toEqual(['Your order']), { timeout: 60_000 });
  });

  it('is checked by `turnkeep mail test`, which names the setting at fault', async () => {
    const { smtp, env } = await startMailServers();
    async function check(changes) {
      const command = runCommand(['mail', 'test', 'ada@players.test'], { ...env, ...changes });
      return `${await command.exited} ${command.output}`;
    }

    expect(await check({})).toMatch(/^0 Sent a mail to ada@players.test.*players can reply with moves/s);
    expect(smtp.take('ada@players.test')).toHaveLength(1);
    expect(await check({ IMAP_URL: env.IMAP_URL.replace('app', 'my') })).toMatch(/^1 .*IMAP_URL: .*app password/s);
    smtp.refuse.sender = '550 5.7.1 Not your address';
    expect(await check({})).toMatch(/^1 turnkeep: SMTP_URL: .*Not your address/);
  });
});
