/** Replies to real turn mails, through `POST /v1/mail`. How each client's quotes are read is tested in `reading/`. */
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../src/contract/common.js';
import { HOUR, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { readersOf, replyTo, SENDER, useSmtp } from '../support/mail.js';

const smtp = useSmtp();
const api = useApiWithClock({ mailer: smtp.mailer });
const { inbox, onlyMail, subscribe, post, answer } = readersOf(api, smtp);

/** `first` has the turn, and a mail about it. */
async function myTurn(settings) {
  const { first, second, game } = await api.duel(settings);
  const { address } = await subscribe(first);
  const now = () => first.see(game);
  return {
    ...{ first, second, game, address, now },
    mail: await onlyMail(address),
    plan: async () => (await first.get(`/v1/games/${game.id}/plan`)).body,
    talk: async () =>
      (await first.story(game)).filter(({ type }) => type === 'game.message').map(({ data }) => data.text),
    movesMade: async () => (await now()).version - game.version,
  };
}

describe('a reply', () => {
  it('with a goal plays the whole turn, and is answered in the thread with what happened', async () => {
    const { mail, game, now, plan } = await myTurn();

    const result = await answer(mail, 'Hi,\n\nRun brute to exit.\n\nThanks,\nAda', { messageId: '<one@players.test>' });

    expect((await now()).waitingOn).toEqual([1 - game.you]);
    expect((await plan()).steps).toEqual([]);
    expect(result.text).toMatch(/Your reply was played\..*Brute rolls.*Brute ends its round/s);
    expect([result.header('auto-submitted'), result.inReplyTo, result.references]).toEqual([
      'auto-replied',
      '<one@players.test>',
      `${mail.messageId} <one@players.test>`,
    ]);
  });

  it('with commands is played in order, and its answer can be answered', async () => {
    const { mail, now } = await myTurn();

    const rolled = await answer(mail, '1. roll brute\n2. roll sprinter');
    expect(rolled.text).toContain('Your reply was played as far as "roll sprinter".');
    const [choice] = (await now()).legal;
    const before = (await now()).version;
    await answer(rolled, choice.command);

    expect((await now()).version).toBe(before + 1);
  });

  it('is read like any other text: lists are played, and forum quotes are not', async () => {
    const { mail, movesMade, talk } = await myTurn();
    const quote = '[quote=Ben]\nroll scavenger\nsay Mine\n';

    expect((await answer(mail, `${quote}roll brute`)).text).toContain('Your reply has a quote that is not closed');
    expect((await answer(mail, 'roll brute, if you like')).text).toContain('Nothing was played.');
    expect(await movesMade()).toBe(0);
    const result = await answer(mail, `${quote}[/quote]\n*roll brute*, then end.\nsay ~~Bad~~ luck, and *fun*`);

    expect(result.text).toMatch(/Your reply was played\..*Brute rolls.*Brute ends its round/s);
    expect(await talk()).toEqual(['~~Bad~~ luck, and *fun*']);
  });

  it.each([
    ['the word plan', 'plan:\nroll brute\nend\nroll sprinter'],
    ['the suggestion', 'Plan suggested'],
    ['several goals', 'run brute to exit for 1 round\nrun sprinter to exit'],
    ['goals in a sentence', 'Run brute to exit, then run sprinter to exit.'],
    ['a number of rounds', 'run brute to exit for 3 rounds'],
  ])('with %s starts a plan, which a later reply can drop', async (_what, written) => {
    const { mail, plan, movesMade } = await myTurn();

    const result = await answer(mail, written);
    expect([(await movesMade()) > 0, (await plan()).steps.length > 0]).toEqual([true, true]);
    expect(result.text).toContain('== Your plan ==');

    await answer(result, 'plan none');
    expect((await plan()).steps).toEqual([]);
  });

  it('to an answer plans the next turn, until that turn has come', async () => {
    const { mail, second, game, address, plan, now } = await myTurn();
    const waiting = await answer(mail, 'run brute to exit');

    expect((await answer(waiting, 'roll sprinter')).text).toMatch(/Nothing was played\. The game is waiting on/);
    expect((await answer(waiting, 'run sprinter to exit')).text).toContain('Your plan has been updated.');
    expect((await plan()).steps).toHaveLength(1);
    await answer(waiting, 'plan none');
    const { version } = (await second.act(game, 'run brute to exit')).game;
    await inbox(address);

    expect((await answer(waiting, 'run sprinter to exit')).text).toContain('You answered an earlier mail');
    expect((await now()).version).toBe(version);
  });

  it('can talk beside a move, and ask for the board or for help', async () => {
    const { mail, talk, movesMade } = await myTurn();

    expect((await answer(mail, 'Board')).attachments).toHaveLength(1);
    expect((await answer(mail, 'help?')).text).toContain('How replies work');
    expect(await movesMade()).toBe(0);
    await answer(mail, 'roll brute; say Grüße; end');

    expect([await talk(), await movesMade()]).toEqual([['Grüße; end'], 1]);
  });

  it.each([
    ['', 'no text outside the quoted mail'],
    ['move north', 'roll brute'],
    ['roll', 'That could mean'],
    ['plan', 'Write the steps after "plan"'],
    ['roll brute\nor should I wait for Ben?', '"or should I wait for Ben?" was not understood'],
    ['say hello\nI would roll brute', 'was not understood'],
    ['roll brute; '.repeat(21), 'at most 20 steps'],
    [`say ${'x'.repeat(LIMITS.message + 1)}`, 'at most 2000 characters'],
  ])('that says %j plays nothing, and gets the reason and the choices', async (written, reason) => {
    const { mail, talk, movesMade } = await myTurn();

    const { text } = await answer(mail, written);

    expect(text).toMatch(/^Nothing was played\..*What you can reply/ms);
    expect(text).toContain(reason);
    expect([await movesMade(), await talk()]).toEqual([0, []]);
  });

  it('is found below the real mail when that is quoted with no marks, in text or in HTML', async () => {
    const header = `Von: Turnkeep <${SENDER.address}>\nGesendet: Samstag, 2. Januar 2027 19:00\nAn: Ada\nBetreff: Spiel\n`;
    const layouts = [
      ({ text }) => ({ text: `\n________________________________\n${header}\n${text}\nroll brute\n` }),
      ({ html }) => ({
        text: undefined,
        html: `<hr><div id="divRplyFwdMsg">${header.replace('<', '&lt;').replaceAll('\n', '<br>')}</div><div>${html.replace(/^.*<body[^>]*>|<\/body>.*$/g, '')}</div><div>roll&nbsp;brute</div>`,
      }),
    ];
    for (const layout of layouts) {
      const { mail, movesMade } = await myTurn();
      await answer(mail, '', layout(mail));
      expect(await movesMade()).toBe(1);
    }
  });

  it('may come from the confirmed address without its tag', async () => {
    const { first, game } = await api.duel();
    const { address } = await subscribe(first, 'tagged+games@players.test');

    const { text } = await answer(await onlyMail(address), 'roll brute', { from: 'tagged@players.test' });

    expect([text.includes('Your reply was played.'), (await first.see(game)).version]).toEqual([
      true,
      game.version + 1,
    ]);
  });

  it('to a mail about no game can ask for the waiting turns', async () => {
    const ada = await api.nobody.register('Ada');
    const { address, hook } = await subscribe(ada);
    await ada.create(['me', 'bot']);
    await onlyMail(address);
    await ada.post(`/v1/me/hooks/${hook.id}/test`);
    const test = await onlyMail(address);

    expect((await answer(test, 'roll brute')).text).toContain('not about one game');
    await post(replyTo(test, 'games'));
    expect((await inbox(address)).map(({ text }) => text.includes('Your move, Ada.'))).toEqual([false, true]);
  });
});

describe('a mail delivered more than once', () => {
  it.each([
    ['with a Message-ID', (raw) => raw],
    ['without one', (raw) => raw.replace(/^Message-ID:.*\r\n/im, '')],
  ])('%s makes one move, one message and one answer', async (_how, alter) => {
    const { mail, address, talk, movesMade } = await myTurn();
    const raw = alter((await replyTo(mail, 'say hello\n\nroll brute')).toString());
    const copy = (hop) => Buffer.from(`Received: by hop${hop}.players.test\r\n${raw}`);

    await Promise.all([1, 2, 3].map((hop) => post(copy(hop))));
    await post(copy(4));

    expect([await movesMade(), await talk()]).toEqual([1, ['hello']]);
    expect((await onlyMail(address)).text).toContain('Your reply was played.');
  });

  it('is answered the second time if the server stopped between the move and the answer', async () => {
    const { mail, address, movesMade } = await myTurn();
    const raw = await replyTo(mail, 'roll brute');
    await post(raw);
    await api.sql("DELETE FROM deliveries WHERE notice->>'type' = 'mail.answer'");

    await post(raw);

    expect((await onlyMail(address)).text).toContain('Your reply was played.');
    expect(await movesMade()).toBe(1);
  });
});

describe('a reply to an old turn', () => {
  it('makes no move and no plan, although it would be legal now, and gets the present position', async () => {
    const { mail, first, second, game, address, now, plan } = await myTurn();
    await first.act(game, 'run brute to exit');
    const { version } = (await second.act(game, 'run brute to exit')).game;
    const latest = await onlyMail(address);

    for (const written of ['roll sprinter', 'plan run sprinter to exit', 'roll brute']) {
      const result = await answer(mail, written);
      expect(result.text).toMatch(/Nothing was played\. You answered an earlier mail.*Your move, /s);
      expect(result.replyTo).toEqual(latest.replyTo);
    }
    expect([(await now()).version, (await plan()).steps]).toEqual([version, []]);
  });

  it('from someone who has left shows no hand', async () => {
    const { mail, first, game } = await myTurn();
    await first.leave(game);

    const { text } = await answer(mail, 'roll brute');

    expect(text).toContain('You have no seat in this game.');
    for (const { name } of game.view.hand) expect(text).not.toContain(name);
  });
});

describe('a player who was removed from a private game', () => {
  async function removedAfterTurnMail() {
    const { players, game } = await api.table(3, { visibility: 'private', clock: { seconds: 48 * HOUR } });
    const [seat] = game.waitingOn;
    const player = players[seat];
    const others = players.filter((other) => other !== player);
    const { address, hook } = await subscribe(player);
    const mail = await onlyMail(address);
    api.skip(30 * 24 * HOUR);
    for (const voter of others) await voter.do(game, `seats/${seat}/replace`);
    await others[0].do(game, 'messages', { text: 'Quince' });
    expect(refusal(await player.get(`/v1/games/${game.id}`))).toBe('404 not-found');
    await api.sql('UPDATE games SET due_at = NULL');
    await inbox(address);
    return { player, address, hook, mail };
  }

  it('is told that there is no such game, sees nothing of it, and can unsubscribe', async () => {
    const { mail } = await removedAfterTurnMail();
    const logged = vi.spyOn(api.service.log, 'error');
    onTestFinished(() => logged.mockRestore());

    const { text, attachments } = await answer(mail, 'board');

    expect([text.includes('Quince'), attachments.length]).toEqual([false, 0]);
    expect(text).toContain('Nothing was played. There is no such game.');
    expect((await answer(mail, 'unsubscribe')).text).toContain('You will get no more mails');
    expect(logged).not.toHaveBeenCalled();
  });

  it('does not get the present position by having an old turn mail sent again', async () => {
    const { player, address, hook, mail } = await removedAfterTurnMail();
    const [deliveryId] = mail.messageId.slice(1).split('@');

    expect((await player.post(`/v1/me/hooks/${hook.id}/deliveries/${deliveryId}/redeliver`)).status).toBeLessThan(300);

    const { text, attachments } = await onlyMail(address);
    expect([text.includes('Quince'), attachments.length]).toEqual([false, 0]);
  });
});

it('a reply about a damaged game can still unsubscribe', async () => {
  const { mail, game } = await myTurn();
  await api.sql(`UPDATE games SET state_format = 999 WHERE id = $1`, [game.id]);

  await post(replyTo(mail, 'unsubscribe'));

  expect(await api.sql('SELECT FROM hooks WHERE unsubscribed_at IS NOT NULL')).toHaveLength(1);
});

describe('a mail that is not trusted', () => {
  const addressOf = (mail) => mail.replyTo[0].address;
  const flip = (address, at) => address.slice(0, at) + (address[at] === '2' ? '3' : '2') + address.slice(at + 1);

  it('makes no move and gets no answer', async () => {
    const { mail, second, address, movesMade } = await myTurn();
    const other = await subscribe(second);
    const forgeries = [
      { from: 'eve@players.test' },
      { from: other.address },
      { from: { name: address, address: 'eve@players.test' } },
      { from: `${address}, eve@players.test` },
      { to: SENDER.address },
      ...[8, 25, addressOf(mail).indexOf('@') - 1].map((at) => ({ to: flip(addressOf(mail), at) })),
      { headers: { 'Authentication-Results': 'mx.turnkeep.test; dmarc=fail header.from=players.test' } },
      { headers: { 'Auto-Submitted': 'auto-replied' } },
      { headers: { Precedence: 'bulk' } },
      { headers: { 'Return-Path': '<>' } },
      { subject: `Automatic reply: ${mail.subject}` },
    ];
    for (const fields of forgeries) await post(replyTo(mail, 'roll brute', fields));
    for (const raw of [mail.raw, Buffer.from('not a mail'), Buffer.from([0, 255, 254]), Buffer.alloc(0)])
      await post(raw);
    await api.wait(0);

    expect([await movesMade(), smtp.mails]).toEqual([0, []]);
    await answer(mail, 'roll brute', { from: `Ada <${address.toUpperCase()}>`, to: addressOf(mail).toUpperCase() });
    expect(await movesMade()).toBe(1);
  });

  it('past the size limit is refused, with the limit', async () => {
    const reply = await api.nobody.post('/v1/mail', Buffer.alloc(LIMITS.mailBytes + 1, 'a'), {
      'content-type': 'message/rfc822',
    });

    expect([refusal(reply), reply.body.detail]).toEqual([
      '413 too-large',
      expect.stringContaining(String(LIMITS.mailBytes)),
    ]);
  });

  it('from an auto-responder that does not say what it is stops being answered, while a move still is', async () => {
    const { mail, address } = await myTurn();
    for (let count = 0; count < 32; count++) await post(replyTo(mail, 'We will get back to you.'));
    expect(await inbox(address)).toHaveLength(30);

    expect((await answer(mail, 'roll brute')).text).toContain('Your reply was played.');
    api.skip(HOUR);
    await answer(mail, 'board');
  });
});
