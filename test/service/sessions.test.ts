import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/contract/common.js';
import { removePlayer } from '../../src/service/jobs/remove-player.js';
import { HOUR, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { listen } from '../support/stream.js';

const api = useApiWithClock({ heartbeatMs: 50 });

const linkFor = async (player, body, headers) => (await player.post('/v1/me/sign-in-links', body, headers)).body;
const redeem = ({ code }, headers, label) => api.nobody.post('/v1/sessions', { code, label }, headers);
const sessionsOf = async (player) => (await player.get('/v1/me/sessions')).body.sessions;
const statusOf = async (player) => (await player.get('/v1/me')).status;

async function signIn(player, label) {
  const { id, token } = (await redeem(await linkFor(player), {}, label)).body;
  return { ...api.nobody.withToken(token), sessionId: id, token };
}

describe('a sign-in link', () => {
  it('opens one session, however many ask at once, and a fetch of it uses nothing', async () => {
    const { first, game } = await api.duel();
    const link = await linkFor(first, { gameId: game.id });
    expect(link.url).toBe(`${api.url}/play/#/sign-in/${link.code}/${game.id}`);
    await fetch(link.url).then((page) => page.text());

    const replies = await Promise.all([1, 2, 3, 4].map(() => redeem(link)));

    expect(replies.map(({ status }) => status).sort()).toEqual([201, 404, 404, 404]);
    const { token, playerId } = replies.find(({ status }) => status === 201).body;
    expect([playerId, (await api.nobody.withToken(token).see(game)).you]).toEqual([first.id, game.you]);
    expect((await redeem(link)).body.detail).toContain('already been used');
    const stored = JSON.stringify(await api.sql('SELECT * FROM sessions, sign_in_links'));
    for (const secret of [token.slice(3), link.code]) expect(stored).not.toContain(secret);
  });

  it('expires after an hour', async () => {
    const link = await linkFor(await api.nobody.register('Ada'));
    expect(link.expiresAt).toBe(api.inSeconds(HOUR));
    api.skip(HOUR);

    expect((await redeem(link)).body.detail).toContain('has expired');
  });

  it('and its session are the same for a retry with the same key, and no other', async () => {
    const ada = await api.nobody.register('Ada');
    const key = { 'Idempotency-Key': 'once' };
    const link = await linkFor(ada, {}, key);
    const opened = (await redeem(link, key)).body;

    expect(await linkFor(ada, {}, key)).toEqual(link);
    expect((await redeem(link, key)).body).toEqual(opened);
    expect(refusal(await redeem(link, { 'Idempotency-Key': 'other' }))).toBe('404 not-found');
    expect(await sessionsOf(ada)).toHaveLength(2);
  });

  it('dies with the session or the token that asked for it', async () => {
    const ada = await api.nobody.register('Ada');
    const phone = await signIn(ada);
    const links = [await linkFor(phone), await linkFor(ada)];

    await ada.send('delete', `/v1/me/sessions/${phone.sessionId}`);
    await statusOf(api.nobody.withToken((await ada.post('/v1/me/token')).body.token));

    for (const link of links) expect(refusal(await redeem(link))).toBe('404 not-found');
  });
});

describe('sessions', () => {
  it('are listed, and ending one ends its token, its ticket and its stream and no other', async () => {
    const ada = await api.nobody.register('Ada');
    api.skip(1);
    const phone = await signIn(ada, 'Phone');
    const { ticket } = (await ada.post('/v1/me/tickets')).body;
    const stream = await listen(api.nobody, `/v1/me/stream?ticket=${ticket}`);
    const [original, second] = await sessionsOf(phone);
    expect([original, second]).toMatchObject([
      { first: true, current: false, label: null },
      { id: phone.sessionId, first: false, current: true, label: 'Phone' },
    ]);

    expect(refusal(await (await api.nobody.register('Eve')).send('delete', `/v1/me/sessions/${original.id}`))).toBe(
      '404 not-found',
    );
    await phone.send('delete', `/v1/me/sessions/${original.id}`);

    await stream.ended;
    expect([await statusOf(ada), await statusOf(phone)]).toEqual([401, 200]);
    expect((await api.nobody.get(`/v1/me/stream?ticket=${ticket}`)).status).toBe(401);
  });

  it('each replace their own token', async () => {
    const ada = await api.nobody.register('Ada');
    const phone = await signIn(ada);
    const renewed = api.nobody.withToken((await phone.post('/v1/me/token')).body.token);

    expect([await statusOf(renewed), await statusOf(phone), await statusOf(ada)]).toEqual([200, 401, 200]);
  });

  it('are limited by ending the oldest that a link opened', async () => {
    const ada = await api.nobody.register('Ada');
    const oldest = await signIn(ada);
    await api.sql(
      "INSERT INTO sessions SELECT 's' || n, $1, 'hash' || n, NULL, NULL, $2 FROM generate_series(3, $3) n",
      [ada.id, api.inSeconds(1), LIMITS.sessions],
    );
    await signIn(ada);

    expect([(await sessionsOf(ada)).length, await statusOf(oldest)]).toEqual([LIMITS.sessions, 401]);
  });
});

describe("a sub-player's own token", () => {
  async function botsTable() {
    const bot = await api.nobody.register('Bot');
    const seats = ['key-of-ada', 'key-of-ben'].map((key) => ({ kind: 'me', as: key }));
    const game = await bot.create(seats, { ref: 'their-channel', visibility: 'private', seed: 'duel' });
    return { bot, game, ada: await signIn(bot.as('key-of-ada')) };
  }

  it("plays that seat, and sees nothing of its owner's or its siblings'", async () => {
    const { bot, game, ada } = await botsTable();
    const other = await bot.as('key-of-ben').create(['me', 'bot'], { visibility: 'private' });
    const { ticket } = (await ada.post('/v1/me/tickets')).body;
    const stream = await listen(api.nobody, `/v1/me/stream?ticket=${ticket}`);

    const shown = [
      await ada.do(game, 'messages', { text: 'Hello' }),
      await ada.see(game),
      (await ada.get('/v1/me/games')).body,
    ];
    shown.push(await stream.until(({ messages }) => messages.length > 0));

    expect(shown[1]).toMatchObject({ you: 0, view: { hand: (await bot.as('key-of-ada').see(game)).view.hand } });
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`key-of-ben|their-channel|${other.id}`));
    expect(refusal(await ada.get(`/v1/games/${other.id}`))).toBe('404 not-found');
    expect((await sessionsOf(ada)).map(({ id }) => id)).toEqual([ada.sessionId]);
    expect(refusal(await ada.send('delete', `/v1/me/sessions/${bot.id}`))).toBe('404 not-found');
  });

  it("cannot act as another, or reach its owner's tags and in-process hooks", async () => {
    const { bot, ada } = await botsTable();
    api.service.inProcessHandlers.set('chat', { accountId: bot.id, receive: async () => ({ status: 200 }) });
    const create = (rest) => ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }], ...rest });

    const replies = [
      await ada.as('key-of-ben').get('/v1/me'),
      await ada.as('key-of-ben').post('/v1/me/sign-in-links'),
      await create({ seats: [{ kind: 'me', as: 'key-of-ben', name: 'Renamed' }] }),
      await create({ ref: 'their-channel' }),
      await ada.get('/v1/games?ref=their-channel'),
      await ada.post('/v1/me/hooks', { url: 'chat:their-channel' }),
    ];

    expect(replies.map(refusal)).toEqual([...Array(5).fill('403 forbidden'), '422 invalid-hook']);
    expect((await create()).status).toBe(201);
  });

  it('ends when its owner is removed', async () => {
    const { bot, ada } = await botsTable();
    await removePlayer(api.service, bot.id);

    expect(await statusOf(ada)).toBe(401);
  });
});
