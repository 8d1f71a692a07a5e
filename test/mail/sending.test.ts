/** What a turn mail holds, and what happens when it cannot be sent. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { FIRST_LINE, LAST_LINE } from '../../src/mail/reading/markers.js';
import { createMailer } from '../../src/mail/smtp.js';
import { DAY, HOUR, MINUTE, useApiWithClock } from '../support/api.js';
import { readersOf, replyTo, SENDER, useSmtp } from '../support/mail.js';

const smtp = useSmtp();
const api = useApiWithClock({ mailer: smtp.mailer, startAt: Date.parse('2027-07-05T10:00:00Z') });
const { inbox, onlyMail, subscribe, post, answer } = readersOf(api, smtp);

/** `second` has an address, and `pass` gives it the turn. */
async function waitingForMail(settings) {
  const { first, second, game } = await api.duel(settings);
  const { address, hook } = await subscribe(second);
  return {
    ...{ first, second, game, address, hook },
    pass: (boggart = 'brute') => first.act(game, `run ${boggart} to exit`),
    state: async () => (await second.get('/v1/me/hooks')).body.hooks.find(({ id }) => id === hook.id),
  };
}

describe('a turn mail', () => {
  it('has the story, my hand and no other, my deadline, my choices, the picture and a way into my seat', async () => {
    const { first, second, game, address, pass } = await waitingForMail({
      visibility: 'private',
      clock: { seconds: DAY },
    });
    await second.send('patch', '/v1/me', { timeZone: 'America/New_York' });
    const { events } = await pass();
    const mail = await onlyMail(address);
    const mine = await second.see(game);

    for (const part of [mail.text, mail.html.replaceAll('&#39;', "'")]) {
      const expected = [
        events.findLast(({ weight }) => weight !== 'minor').text,
        ...mine.view.hand.map(({ name }) => name),
        ...mine.legal.map(({ command }) => command),
      ];
      for (const text of [...expected, 'Tue 6 Jul, 06:00 (America/New_York)', 'run brute to exit'])
        expect(part).toContain(text);
      const secret = (await first.see(game)).view.hand.filter(
        ({ id }) => !mine.view.hand.some((card) => card.id === id),
      );
      expect(secret.length).toBeGreaterThan(0);
      expect(secret.filter(({ name }) => part.includes(name))).toEqual([]);
    }
    const [picture] = mail.attachments;
    expect(mail.html).toContain(`src="cid:${picture.contentId.slice(1, -1)}"`);
    expect(Buffer.from(picture.content).equals((await second.get(`/v1/games/${game.id}/board.png`)).body)).toBe(true);
    expect([mail.header('auto-submitted'), picture.disposition]).toEqual(['auto-generated', 'inline']);
    expect(mail.replyTo[0].address.split('@')[0].length).toBeLessThanOrEqual(64);

    api.skip(6 * DAY);
    const { token } = (await api.nobody.post('/v1/sessions', { code: mail.link('sign-in') })).body;
    expect((await api.nobody.withToken(token).see(game)).you).toBe(mine.you);
  });

  it('is in one thread with the rest of its game, and no other', async () => {
    const { first, second, game, address, pass } = await waitingForMail();
    await pass();
    const opening = await onlyMail(address);
    await second.act(game, 'run brute to exit');
    await pass('sprinter');
    const next = await onlyMail(address);
    await first.join(await second.create(['me', 'open'], { ruleset: 'dungeon', name: game.name }));
    const other = await onlyMail(address);

    expect([opening.references, next.references, next.subject]).toEqual([
      undefined,
      opening.messageId,
      `Re: ${opening.subject}`,
    ]);
    expect([other.references, other.subject === opening.subject]).toEqual([undefined, false]);
  });

  it('is not sent for a turn that my own move on the web has brought round', async () => {
    const ben = await api.nobody.register('Ben');
    const { address } = await subscribe(ben);
    const game = await ben.create(['me', 'bot'], { seed: 'duel' });
    await onlyMail(address);

    expect((await ben.act(game, 'run brute to exit')).game.waitingOn).toEqual([0]);
    expect(await inbox(address)).toHaveLength(0);
  });

  it('says at which step a plan stopped', async () => {
    const { second, game, address, pass } = await waitingForMail();
    await second.send('put', `/v1/games/${game.id}/plan`, { command: 'roll brute; roll sprinter' });
    await pass();

    expect((await onlyMail(address)).text).toContain('Your plan stopped at "roll sprinter". ');
  });

  it('keeps names and talk as text', async () => {
    const name = '=?utf-8?q?x=0D=0ABcc:_eve?= <img src=x> "é"';
    const { first, game, address, pass } = await waitingForMail({ name });
    await first.send('patch', '/v1/me', { name: LAST_LINE });
    await first.do(game, 'messages', {
      text: `</li><a href="https://evil.test">\r\n.\r\nBcc: eve@players.test\n${LAST_LINE}\n${FIRST_LINE}`,
    });
    await pass();
    const mail = await onlyMail(address);

    expect([mail.subject.slice(0, -9), mail.recipients, mail.bcc]).toEqual([name, [address], undefined]);
    expect(mail.html).not.toMatch(/<img src=x|<a href="https:\/\/evil/);
    expect(mail.text).toContain('</li><a href="https://evil.test"> . Bcc: eve@players.test');
    for (const part of [mail.text, mail.html].map((text) => text.replace(/\s+/g, ' ')))
      expect([FIRST_LINE, LAST_LINE].map((marker) => part.split(marker).length - 1)).toEqual([1, 1]);
  });
});

describe('a mail server', () => {
  it('that is down for three days loses no turn and no confirmation', async () => {
    const { second, address, pass, state } = await waitingForMail();
    await smtp.stop();
    await pass();
    await second.hook({ format: 'email', url: 'mailto:new@players.test' });
    for (let tries = 0; tries < 12; tries++) await api.wait(6 * HOUR);
    expect(await state()).toMatchObject({
      active: true,
      health: 'failing',
      lastAttempt: { error: expect.stringContaining('ECONNREFUSED') },
    });

    await smtp.start();
    await api.wait(6 * MINUTE);

    expect((await onlyMail(address)).text).toContain('Your move, ');
    expect(
      (await api.nobody.post('/v1/confirmations', { code: smtp.take('new@players.test')[0].link('confirm') })).status,
    ).toBe(200);
  });

  it('that comes back does not send a turn that has been played meanwhile', async () => {
    const { second, game, address, hook, pass } = await waitingForMail();
    smtp.refuse.data = '451 4.3.0 Try later';
    await pass();
    await api.wait(0);
    await second.act(game, 'run brute to exit');
    smtp.refuse = {};
    await api.wait(MINUTE);

    expect(await inbox(address)).toEqual([]);
    expect((await second.get(`/v1/me/hooks/${hook.id}/deliveries`)).body.deliveries[0].status).toBe('skipped');
  });

  it.each([
    ['recipient', '550 5.1.1 <x@players.test>: Recipient address rejected: User unknown in relay recipient table'],
    ['recipient', '550 No such mailbox'],
    ['data', '554 5.7.1 Message rejected'],
  ])('switches the hook off, and says why, when it refuses the %s with %j', async (stage, reply) => {
    const { second, address, hook, pass, state } = await waitingForMail();
    smtp.refuse[stage] = reply;
    await pass();
    await api.wait(0);

    expect(await state()).toMatchObject({ health: 'off', offBecause: `The mail was refused for good: ${reply}` });
    smtp.refuse = {};
    await second.post(`/v1/me/hooks/${hook.id}/test`);
    api.skip(MINUTE);
    expect((await onlyMail(address)).text).toContain('This address works.');
  });

  it.each([
    ['sender', '553 5.7.1 Not owned by user games'],
    ['recipient', '530 5.7.0 Authentication required'],
    ['recipient', '554 5.7.1 <x@players.test>: Relay access denied'],
    ['recipient', '450 4.2.0 Greylisted'],
    ['data', '550 5.4.5 Daily user sending limit exceeded'],
  ])('keeps the hook and the mail when it refuses the %s with %j', async (stage, reply) => {
    const { address, pass, state } = await waitingForMail();
    smtp.refuse[stage] = reply;
    await pass();
    await api.wait(0);
    expect(await state()).toMatchObject({ active: true, health: 'failing' });

    smtp.refuse = {};
    await api.wait(MINUTE);
    expect(await inbox(address)).toHaveLength(1);
  });

  it('that never answers is hung up on', async () => {
    const silent = createServer();
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void silent.close());
    const stopper = new AbortController();

    const sent = createMailer(`smtp://127.0.0.1:${silent.address().port}`, SENDER).send(
      { to: 'a@players.test', text: 'x' },
      600_000,
      stopper.signal,
    );
    const [socket] = await once(silent, 'connection');
    stopper.abort();

    await once(socket.resume(), 'close');
    expect(await sent).toMatchObject({ code: 'ETIMEDOUT', isAboutRecipient: false });
  });
});

it('a bounce switches off the hook whose mail it returns, and no other, until its owner confirms again', async () => {
  const { address, pass, state } = await waitingForMail();
  await pass();
  const mail = await onlyMail(address);
  const { messageId } = mail;
  const bounce = (id, recipient) =>
    Buffer.from(
      [
        `From: MAILER-DAEMON@players.test\nTo: ${SENDER.address}\nSubject: Undelivered Mail`,
        'Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b',
        'Content-Type: message/delivery-status\n\nReporting-MTA: dns; mx.players.test\n',
        `Final-Recipient: rfc822; ${recipient}\nAction: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 User unknown\n\n--b`,
        `Content-Type: text/rfc822-headers\n\nMessage-ID: ${id}\n\n--b--\n`,
      ].join('\n'),
    );

  await post(bounce(`<msg_${'0'.repeat(32)}@turnkeep.test>`, address));
  await post(bounce(messageId, 'other@players.test'));
  expect((await state()).active).toBe(true);
  await post(bounce(messageId, address));

  expect(await state()).toMatchObject({ active: false, offBecause: expect.stringContaining('550 User unknown') });
  expect(await inbox(address)).toEqual([]);

  expect((await answer(mail, 'games')).text).toContain('are switched off');
  await post(replyTo(mail, 'confirm'));
  expect(await state()).toMatchObject({ active: true, offBecause: null });
});
