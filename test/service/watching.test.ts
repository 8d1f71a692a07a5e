import { describe, expect, it } from 'vitest';
import { catalog } from '../../src/domain/catalog.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const api = useApi();
const ids = async (reply) => (await reply).body.games.map(({ id }) => id);

describe('a spectator', () => {
  it('gets no prompt, no hand and no card that was drawn', async () => {
    const { first, second, game } = await api.duel();
    const drawn = async (client) =>
      (await client.story(game)).find(({ type, data }) => type === 'escape.cards-drawn' && data.seat === game.you);

    expect(await api.nobody.see(game)).toMatchObject({ you: null, prompt: null, legal: [], view: { hand: [] } });
    expect((await drawn(first)).data.cards).toEqual(game.view.hand.map(({ id }) => id));
    expect(await drawn(second)).toMatchObject({
      data: { cards: null },
      text: expect.stringMatching(/draws 3 action cards\.$/),
    });
    expect(await drawn(api.nobody)).toEqual(await drawn(second));
    expect((await api.nobody.get(`/v1/games/${game.id}/board.txt`)).text).not.toContain(game.view.hand[0].name);
    expect((await first.get(`/v1/games/${game.id}/board.txt`)).text).toContain(`Your cards: ${game.view.hand[0].name}`);
  });

  it('never gets the seed', async () => {
    const { first, game } = await api.duel();
    const [{ seed }] = await api.sql('SELECT seed FROM games WHERE id = $1', [game.id]);

    expect(JSON.stringify([game, await first.story(game), (await first.get('/v1/me/games')).body])).not.toContain(seed);
  });
});

describe('an ETag', () => {
  it('gives 304 until what this caller sees has changed', async () => {
    const { first, second, game } = await api.duel();
    const path = `/v1/games/${game.id}`;
    const known = { 'if-none-match': `"other", W/${(await first.get(path)).headers.etag}` };

    expect((await first.get(path, known)).status).toBe(304);
    expect((await second.get(path, known)).status).toBe(200);
    await first.act(game, 'roll brute');
    expect(await first.get(path, known)).toMatchObject({
      status: 200,
      headers: { 'cache-control': 'private, no-cache' },
    });
  });
});

describe('events', () => {
  it('come in pages with no gap or repeat, even within one move', async () => {
    const { first, game } = await api.duel();
    const paged = [];

    for (let after = 0; after !== null; ) {
      const { body } = await first.get(`/v1/games/${game.id}/events?after=${after}&limit=2`);
      expect(body.events.length).toBeLessThanOrEqual(2);
      paged.push(...body.events);
      after = body.next;
    }

    expect(paged).toEqual(await first.story(game));
    expect((await first.get(`/v1/games/${game.id}/events?after=2147483647`)).body).toEqual({ events: [], next: null });
  });
});

describe.each(catalog.map(({ id }) => id))('the past of a game of %s', (ruleset) => {
  it('is shown as it was, and its text board fits 40 columns whatever the names', async () => {
    const ada = await api.nobody.register('Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh the Third');
    const seen = [];
    const end = await playOn(
      [ada],
      await ada.create(['me', 'bot', 'bot'], { ruleset, seed: 'past' }),
      (game) => !seen.push(game),
    );

    for (const then of seen.filter((_, index) => index % 8 === 0)) {
      const query = `?version=${then.version}`;
      expect(await ada.see(end, query)).toMatchObject({
        view: then.view,
        waitingOn: then.waitingOn,
        status: 'active',
        legal: [],
      });
      const { text } = await ada.get(`/v1/games/${end.id}/board.txt${query}`);
      expect(text.split('\n').filter((line) => line.length > 40)).toEqual([]);
    }
    expect(seen.length).toBeGreaterThan(8);
    expect((await ada.see(end, '?version=0')).status).toBe('lobby');
    expect(refusal(await ada.get(`/v1/games/${end.id}?version=${end.version + 1}`))).toBe('404 not-found');
  });
});

describe('the inbox', () => {
  it('lists the games that wait on the caller', async () => {
    const { first, second, game } = await api.duel();

    expect(await ids(first.get('/v1/me/games?waiting=true'))).toEqual([game.id]);
    expect(await ids(second.get('/v1/me/games?waiting=true'))).toEqual([]);
    expect(await ids(second.get('/v1/me/games'))).toEqual([game.id]);
    await first.act(game, 'roll brute; end');
    expect(await ids(first.get('/v1/me/games?waiting=true'))).toEqual([]);
    expect(await ids(second.get('/v1/me/games?waiting=true'))).toEqual([game.id]);
  });

  it("gives an owner its sub-players' turns, with their keys", async () => {
    const bot = await api.nobody.register('Chat bot');
    const game = await bot.as('ada').create(['me']);

    expect((await bot.get('/v1/me/games?waiting=true')).body.games).toMatchObject([
      { waitingOn: [0], seats: [{ as: 'ada' }] },
    ]);
    expect(await ids(bot.as('ada').get('/v1/me/games'))).toEqual([game.id]);
    expect(await ids(bot.as('ben').get('/v1/me/games'))).toEqual([]);
  });

  it('comes in pages', async () => {
    const ada = await api.nobody.register('Ada');
    const games = await Promise.all([1, 2, 3, 4, 5].map(() => ada.create(['me'])));

    const { body } = await ada.get('/v1/me/games?limit=3');
    const rest = (await ada.get(`/v1/me/games?limit=3&cursor=${body.next}`)).body;

    expect([body.games.length, rest.games.length, rest.next]).toEqual([3, 2, null]);
    expect([...body.games, ...rest.games].map(({ id }) => id).sort()).toEqual(games.map(({ id }) => id).sort());
  });
});

describe('the list of games', () => {
  it('has the public ones only, by status', async () => {
    const ada = await api.nobody.register('Ada');
    const lobby = await ada.create(['me', 'open'], { visibility: 'public', ref: 'mine' });
    await ada.create(['me'], { visibility: 'public' });
    await ada.create(['me', 'open']);

    expect((await api.nobody.get('/v1/games?status=lobby')).body.games).toMatchObject([
      { id: lobby.id, invite: null, ref: null },
    ]);
    expect(await ids(api.nobody.get('/v1/games'))).toHaveLength(2);
  });

  it('finds by ref what a player or its sub-players made, and nothing else', async () => {
    const [bot, rival] = await Promise.all(['Chat bot', 'Rival bot'].map(api.nobody.register));
    const open = await bot.as('ada').create(['me'], { ref: 'channel-42' });
    const hidden = await bot.as('ada').create(['me'], { ref: 'channel-42', visibility: 'private' });
    await rival.create(['me'], { ref: 'channel-42', visibility: 'public' });

    expect((await ids(bot.get('/v1/games?ref=channel-42'))).sort()).toEqual([open.id, hidden.id].sort());
    expect(await ids(bot.as('ben').get('/v1/games?ref=channel-42'))).toEqual([open.id]);
    expect(refusal(await api.nobody.get('/v1/games?ref=channel-42'))).toBe('401 unauthenticated');
  });
});
