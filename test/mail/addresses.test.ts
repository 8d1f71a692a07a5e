/** Confirming, unsubscribing and recovering, and the limits that protect a stranger's address. */
import { describe, expect, it } from 'vitest';
import { purgeExpired } from '../../src/service/jobs/background-jobs.js';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { linksIn, readersOf, replyTo, useSmtp } from '../support/mail.js';

const smtp = useSmtp();
const api = useApiWithClock({ mailer: smtp.mailer });
const { newAddress, inbox, onlyMail, subscribe, post, answer } = readersOf(api, smtp);

const add = (player, address) => player.post('/v1/me/hooks', { format: 'email', url: `mailto:${address}` });
const confirm = (code) => api.nobody.post('/v1/confirmations', { code });
const hooksOf = async (player) => (await player.get('/v1/me/hooks')).body.hooks;
const askForLink = (address) => api.nobody.post('/v1/sign-in-mails', { address });

describe('an address that is not confirmed', () => {
  it('gets one mail and nothing else, and then the turn that was waiting', async () => {
    const { first, second, game } = await api.duel();
    const address = newAddress();
    const { body: hook } = await add(first, address);
    const confirmation = await onlyMail(address);
    const [delivery] = (await first.get(`/v1/me/hooks/${hook.id}/deliveries`)).body.deliveries;

    expect(hook).toMatchObject({ active: false, health: 'unconfirmed' });
    expect(refusal(await first.post(`/v1/me/hooks/${hook.id}/test`))).toBe('422 invalid-hook');
    expect(refusal(await first.post(`/v1/me/hooks/${hook.id}/deliveries/${delivery.id}/redeliver`))).toBe(
      '422 invalid-hook',
    );
    await first.act(game, 'run brute to exit');
    await second.act(game, 'run brute to exit');
    await askForLink(address);
    await post(replyTo(confirmation, 'Who is this?'));
    expect(await inbox(address)).toEqual([]);

    const code = confirmation.link('confirm');
    expect(confirmation.text).toContain(`${api.url}/play/#/confirm/${code}\n`);
    for (const _ of [1, 2]) expect((await confirm(code)).body).toMatchObject({ address });
    expect((await onlyMail(address)).text).toContain('Your move, ');
    expect(await hooksOf(first)).toMatchObject([{ active: true, health: 'working' }]);
  });

  it('cannot be confirmed with what its hook shows, a damaged code or an old one', async () => {
    const ada = await api.nobody.register('Ada');
    const address = newAddress();
    const { body: hook } = await add(ada, address);
    const code = (await onlyMail(address)).link('confirm');
    const shown = JSON.stringify([hook, (await ada.get(`/v1/me/hooks/${hook.id}/deliveries`)).body]);

    expect(shown).not.toContain(code.slice(-16));
    for (const guess of [code.slice(0, -1), code.slice(0, 32), hook.id])
      expect(refusal(await confirm(guess))).toBe('404 not-found');
    api.skip(3 * DAY + 1);
    expect((await confirm(code)).body.detail).toContain('has expired');
  });

  it('is not sent a name that advertises a link', async () => {
    const address = newAddress();
    await add(await api.nobody.register('Win at prizes.test'), address);

    expect((await onlyMail(address)).raw.toString()).not.toContain('prizes');
  });

  it('is asked 3 times a day and 5 times a month, by all players together and in any spelling', async () => {
    async function askAtOnce() {
      const spellings = [
        'eve.x@players.test',
        'EVE.X@Players.test',
        'eve.x+a@players.test',
        'evex@players.test',
        'e.vex+b@players.test',
      ];
      const replies = await Promise.all(
        spellings.map(async (spelling) => add(await api.nobody.register('Pest'), spelling)),
      );
      await api.wait(0);
      await api.sql('DELETE FROM hooks');
      return replies;
    }

    const refused = (await askAtOnce()).filter(({ status }) => status === 429);
    expect([smtp.mails.length, refused.length]).toEqual([3, 2]);
    expect([refused[0].body.detail, refused[0].headers['retry-after']]).toEqual([
      expect.stringContaining('24 hours'),
      '86400',
    ]);
    for (const _ of [1, 2]) {
      api.skip(DAY);
      await purgeExpired(api.service);
      await askAtOnce();
    }
    expect(smtp.mails).toHaveLength(5);
  });

  it('is one of at most 10 that a player can have asked in a day, and a confirmed one does not count', async () => {
    const ada = await api.nobody.register('Ada');
    await subscribe(ada);
    const statuses = [];
    for (let count = 0; count < 11; count++) {
      const { status, body } = await add(ada, newAddress());
      statuses.push(status);
      if (status === 201) await ada.send('delete', `/v1/me/hooks/${body.id}`);
    }

    expect(statuses).toEqual([...Array(10).fill(201), 429]);
  });
});

describe('an address', () => {
  it.each(['ada@players.test', ' mailto:Ada@Players.TEST ', 'MAILTO:ada%40players.test', 'Ada L <ada@players.test>'])(
    'is read from %j',
    async (url) => {
      const ada = await api.nobody.register('Ada');
      api.skip(30 * DAY);

      expect((await ada.hook({ format: 'email', url })).url).toBe('mailto:ada@players.test');
    },
  );

  it.each([
    'mailto:ada',
    'mailto:ada@players.test,ben@players.test',
    'mailto:ada@players.test?bcc=ben@players.test',
    'mailto:ada@players.test?subject=x',
    'mailto:ada@players.test%0D%0ABcc:ben',
    'mailto:ada@[127.0.0.1]',
    'https://players.test/hook',
  ])('is refused as %j', async (url) => {
    const reply = await (await api.nobody.register('Ada')).post('/v1/me/hooks', { format: 'email', url });

    expect([refusal(reply), reply.body.detail]).toEqual([
      '422 invalid-hook',
      expect.stringContaining('one email address'),
    ]);
  });

  it("is one hook however often it is added, and is never a game's", async () => {
    const { first, game } = await api.duel();
    const { address, hook } = await subscribe(first);
    await inbox(address);

    expect((await add(first, address)).body).toMatchObject({ id: hook.id, active: true });
    expect(await inbox(address)).toEqual([]);
    expect(refusal(await first.attempt(game, 'hooks', { format: 'email', url: `mailto:${address}` }))).toBe(
      '422 invalid-hook',
    );
  });
});

describe('unsubscribing', () => {
  it('takes one POST, not a fetch, and only the owner of the address can undo it', async () => {
    const { first, second, game } = await api.duel();
    const { address, hook } = await subscribe(first);
    const mail = await onlyMail(address);
    const url = mail.header('list-unsubscribe').slice(1, -1);
    expect(mail.header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');

    const fetched = await fetch(url, { redirect: 'manual' });
    expect(new URL(fetched.headers.get('location'), url).href).toBe(
      `${api.url}/play/#/unsubscribe/${mail.link('unsubscribe')}`,
    );
    expect(await hooksOf(first)).toMatchObject([{ active: true }]);

    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    for (const body of [form, new URLSearchParams('List-Unsubscribe=One-Click')])
      expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
    await first.act(game, 'run brute to exit');
    await second.act(game, 'run brute to exit');
    expect(refusal(await first.post(`/v1/me/hooks/${hook.id}/test`))).toBe('422 invalid-hook');
    expect(await inbox(address)).toEqual([]);
    expect(await hooksOf(first)).toMatchObject([
      { active: false, offBecause: expect.stringContaining('unsubscribed') },
    ]);

    await add(first, address);
    await confirm((await onlyMail(address)).link('confirm'));
    expect((await onlyMail(address)).text).toContain('Your move, ');
  });

  it('works by reply too', async () => {
    const { first } = await api.duel();
    const { address } = await subscribe(first);

    expect((await answer(await onlyMail(address), 'Unsubscribe')).text).toContain('You will get no more mails');
    expect(await hooksOf(first)).toMatchObject([{ active: false }]);
  });
});

describe('"email me a link"', () => {
  it('recovers each player that has confirmed the address, and no other', async () => {
    const [ada, again, bot, pest] = await Promise.all(['Ada', 'Ada again', 'Bot', 'Pest'].map(api.nobody.register));
    const address = newAddress();
    for (const player of [ada, again, bot.as('ada')]) await subscribe(player, address);
    await add(pest, address);
    await inbox(address);

    await askForLink(` ${address.toUpperCase()} `);

    const ids = [];
    for (const code of linksIn(await onlyMail(address), 'sign-in')) {
      const { token } = (await api.nobody.post('/v1/sessions', { code })).body;
      ids.push((await api.nobody.withToken(token).get('/v1/me')).body.id);
    }
    expect(ids.sort()).toEqual([ada.id, again.id, (await bot.as('ada').get('/v1/me')).body.id].sort());
  });

  it('answers the same for any address, and mails one at most 3 times an hour', async () => {
    const { address } = await subscribe(await api.nobody.register('Ada'));
    const replies = [await askForLink(newAddress())];
    for (let count = 0; count < 4; count++) replies.push(await askForLink(address));

    expect(new Set(replies.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
    expect([replies[0].status, (await inbox(address)).length, smtp.mails.length]).toEqual([202, 3, 0]);
    api.skip(HOUR);
    await askForLink(address);
    expect(await inbox(address)).toHaveLength(1);
  });
});

it('a server with no mail settings says so', async () => {
  const ada = await api.nobody.register('Ada');
  expect((await ada.get('/v1/server')).body.email).toBe(true);
  api.service.mailer = null;
  const [server, hook, link] = [
    await ada.get('/v1/server'),
    await add(ada, newAddress()),
    await askForLink(newAddress()),
  ];
  api.service.mailer = smtp.mailer;

  expect([server.body.email, refusal(hook), link.status]).toEqual([false, '422 invalid-hook', 202]);
  for (const { body } of [hook, link]) expect(body.detail).toContain('SMTP_URL');
});
