import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';

const api = useApi();
const me = async (client) => (await client.get('/v1/me')).body;

describe('a player', () => {
  it('gets a token that is stored only as a hash', async () => {
    const ada = await api.nobody.register('  Ada ');

    expect(await me(ada)).toEqual({
      id: ada.id,
      name: 'Ada',
      as: null,
      timeZone: null,
      quietHours: null,
      digest: null,
    });
    expect(JSON.stringify(await api.sql('SELECT * FROM players, sessions'))).not.toContain(ada.token.slice(3));
  });

  it('is refused with no token, an unknown one or another scheme', async () => {
    const replies = await Promise.all([
      api.nobody.get('/v1/me'),
      api.nobody.withToken('tk_wrong').get('/v1/games'),
      api.nobody.get('/v1/games', { authorization: 'Basic abc' }),
      api.nobody.as('ben').get('/v1/games'),
    ]);

    expect(replies.map(refusal)).toEqual(Array(4).fill('401 unauthenticated'));
    expect(replies[0].headers['www-authenticate']).toBe('Bearer');
  });

  it('is renamed in the seats and the story of every game', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me']);

    await ada.send('patch', '/v1/me', { name: 'Zoë 🎲 <b>' });

    expect((await ada.see(game)).seats[0].name).toBe('Zoë 🎲 <b>');
    expect((await ada.story(game))[0].text).toBe('Zoë 🎲 <b> sits down.');
  });
});

describe('a new token', () => {
  it('retires the old one when it is first used', async () => {
    const ada = await api.nobody.register('Ada');
    const renewed = ada.withToken((await ada.post('/v1/me/token')).body.token);

    expect((await me(ada)).id).toBe(ada.id);
    expect((await me(renewed)).id).toBe(ada.id);
    expect(refusal(await ada.get('/v1/me'))).toBe('401 unauthenticated');
  });

  it('is the same for every repeat of one idempotency key, and is still not stored', async () => {
    const ada = await api.nobody.register('Ada');
    const key = { 'Idempotency-Key': 'renew' };

    const replies = await Promise.all([1, 2, 3].map(() => ada.post('/v1/me/token', {}, key)));
    const { token } = replies[0].body;
    const later = await ada.withToken(token).post('/v1/me/token', {}, key);

    expect([...replies, later].map((reply) => reply.body.token)).toEqual(Array(4).fill(token));
    expect(JSON.stringify(await api.sql('SELECT * FROM idempotency_keys'))).not.toContain(token.slice(3));
  });

  it('is not for sub-players', async () => {
    const bot = await api.nobody.register('Chat bot');

    expect(refusal(await bot.as('ben').post('/v1/me/token'))).toBe('403 forbidden');
  });
});

describe('a sub-player', () => {
  it('is created once, on first use, with a name that does not show its key', async () => {
    const ben = (await api.nobody.register('Chat bot')).as('user-4711');

    const profiles = await Promise.all([1, 2, 3, 4].map(() => me(ben)));

    expect(new Set(profiles.map(({ id }) => id)).size).toBe(1);
    expect(profiles[0]).toMatchObject({ as: 'user-4711', name: expect.stringMatching(/^Guest \w{4}$/) });
  });

  it('takes the name in its seat, even when it makes the game itself', async () => {
    const ben = (await api.nobody.register('Chat bot')).as('user-7');

    const game = await ben.create([{ kind: 'me', as: 'user-7', name: 'Ben' }]);

    expect([game.seats[0].name, game.host.name, (await me(ben)).name]).toEqual(['Ben', 'Ben', 'Ben']);
  });

  it('lets its owner join its lobby with no invite', async () => {
    const bot = await api.nobody.register('Chat bot');
    const { id } = await bot.as('ada').create(['me', 'open']);

    expect((await bot.join({ id })).you).toBe(1);
  });

  it("is out of reach of another player's token", async () => {
    const [bot, rival] = [await api.nobody.register('Chat bot'), await api.nobody.register('Rival bot')];
    const game = await bot.as('ben').create(['me']);

    expect(refusal(await rival.as('ben').try(game, 'roll brute'))).toBe('403 not-seated');
  });

  it('shows its key to its owner alone, and shares an owner openly', async () => {
    const [bot, stranger] = [await api.nobody.register('Chat bot'), await api.nobody.register('Cy')];
    const game = await bot.create([{ kind: 'me', as: 'key-a', name: 'Ada' }, { kind: 'me', as: 'key-b' }, 'bot']);

    expect(game.seats).toMatchObject([
      { as: 'key-a', name: 'Ada', sharesOwnerWith: [1] },
      { as: 'key-b' },
      { kind: 'bot' },
    ]);
    const seen = [await stranger.see(game), await api.nobody.see(game), await stranger.story(game)];
    expect(JSON.stringify(seen)).not.toContain('key-');
    expect(seen[0].seats[1].sharesOwnerWith).toEqual([0]);
  });

  it('lets its owner, but not its siblings, watch its private game and see the invite', async () => {
    const bot = await api.nobody.register('Chat bot');
    const game = await bot.as('ada').create(['me', 'open'], { visibility: 'private' });

    expect(await bot.see(game)).toMatchObject({ you: null, invite: game.invite });
    expect(refusal(await bot.as('ben').get(`/v1/games/${game.id}`))).toBe('404 not-found');
  });

  it('keeps its hand from its owner unless the owner asks as it', async () => {
    const bot = await api.nobody.register('Chat bot');
    const game = await bot.as('ada').create(['me']);

    expect(game.view.hand).toHaveLength(3);
    expect((await bot.see(game)).view.hand).toEqual([]);
  });
});

describe('with a registration key', () => {
  const guarded = useApi({ registrationKey: 'sesame' });

  it('needs the key, in the body or as the bearer token', async () => {
    const register = (body, headers) => guarded.nobody.post('/v1/players', { name: 'Ada', ...body }, headers);

    expect(refusal(await register({}))).toBe('401 unauthenticated');
    expect(refusal(await register({ registrationKey: 'barley' }))).toBe('403 forbidden');
    expect((await register({ registrationKey: 'sesame' })).status).toBe(201);
    expect((await register({}, { authorization: 'Bearer sesame' })).status).toBe(201);
  });
});
