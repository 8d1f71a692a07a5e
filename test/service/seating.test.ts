import { beforeAll, describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const api = useApi();
let [ada, ben, cy] = [];
const joining = (player, game, body) => player.post(`/v1/games/${game.id}/join`, body);

beforeAll(async () => {
  [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map(api.nobody.register));
});

describe('creating a game', () => {
  it('starts it at once when no seat is open', async () => {
    const game = await ada.create(['me', 'bot', { kind: 'bot', level: 'random' }, 'bot'], {
      options: { turnLimit: 9 },
    });

    expect(game).toMatchObject({
      status: 'active',
      practice: false,
      visibility: 'unlisted',
      you: 0,
      waitingOn: [0],
      invite: null,
      host: { id: ada.id, name: 'Ada' },
      options: { turnLimit: 9, middleTiles: 3, oozePlayer: false, turnOrder: 'alternate' },
    });
    expect(game.seats.map(({ name }) => name)).toEqual(['Ada', 'Steady bot', 'Random bot', 'Steady bot 2']);
  });

  it('gives the same game for the same seed, and marks it as practice', async () => {
    const create = (seed) => ada.create(['me', { kind: 'bot', level: 'random' }], { seed, options: { turnLimit: 2 } });
    const storyOf = async (seed) => (await ada.story(await playOn([ada], await create(seed)))).map(({ text }) => text);

    expect((await create('one')).practice).toBe(true);
    expect(await storyOf('one')).toEqual(await storyOf('one'));
    expect(await storyOf('one')).not.toEqual(await storyOf('two'));
  });

  it('plays a game of bots alone to its end', async () => {
    const game = await ada.create(['bot', 'bot']);

    expect(game).toMatchObject({ status: 'finished', you: null, waitingOn: [] });
    expect((await ada.story(game)).at(-1).text).toBe(game.result.summary);
  });

  it('takes the pack that its ruleset lists, and no unknown one', async () => {
    const { packId, pack } = (await api.nobody.get('/v1/rulesets/escape')).body;

    expect(pack.actionCards[0]).toMatchObject({
      name: 'Dodge',
      text: 'Play this when about to take damage. It stops up to 1 damage.',
    });
    expect((await ada.create(['me'], { pack: packId })).pack).toBe(packId);
    expect(refusal(await ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }], pack: 'x' }))).toBe(
      '422 invalid-pack',
    );
  });
});

describe('joining', () => {
  it('needs the invite, which only insiders see, and starts the game with the last seat', async () => {
    const game = await ada.create(['me', 'open', 'open']);

    expect(await ben.see(game)).toMatchObject({ status: 'lobby', invite: null, legal: [], view: { hand: [] } });
    expect(refusal(await joining(ben, game))).toBe('403 forbidden');
    expect(refusal(await joining(ben, game, { invite: 'guess' }))).toBe('403 forbidden');
    expect(await ben.join(game)).toMatchObject({ status: 'lobby', you: 1, invite: game.invite });
    expect(refusal(await ben.try(game, 'roll brute'))).toBe('409 not-started');
    expect(await cy.join(game)).toMatchObject({ status: 'active', you: 2, invite: null });
  });

  it('needs no invite for a public game', async () => {
    const { id } = await ada.create(['me', 'open'], { visibility: 'public' });

    expect((await ben.join({ id })).you).toBe(1);
  });

  it('hides a private game from all but those with the invite', async () => {
    const game = await ada.create(['me', 'open'], { visibility: 'private' });
    const missing = await ben.get('/v1/games/0000000000000000000000');
    const replies = await Promise.all([
      ...['', '/events', '/board.txt', '/orders'].map((path) => ben.get(`/v1/games/${game.id}${path}`)),
      api.nobody.get(`/v1/games/${game.id}`),
      joining(ben, game, { invite: 'guess' }),
      ben.try(game, 'end'),
      ben.post(`/v1/games/${game.id}/leave`),
    ]);

    expect(replies.map(({ body }) => body)).toEqual(Array(8).fill(missing.body));
    expect((await ben.join(game)).status).toBe('active');
  });

  it('never seats a player twice', async () => {
    const game = await ada.create(['me', 'open', 'open']);

    await Promise.all([ben.join(game), ben.join(game), ada.join(game)]);

    expect((await ada.see(game)).seats.map(({ kind }) => kind)).toEqual(['human', 'human', 'open']);
  });

  it('gives the last seat to exactly one of many', async () => {
    const game = await ada.create(['me', 'open']);

    const replies = await Promise.all([...'abcdef'].map((key) => joining(ben.as(key), game, { invite: game.invite })));

    expect(replies.map(({ body }) => body.code ?? body.status).sort()).toEqual([
      'active',
      ...Array(5).fill('game-full'),
    ]);
  });
});

describe('leaving', () => {
  it('frees the seat in a lobby', async () => {
    const game = await ada.create(['me', 'open', 'open']);
    await ben.join(game);

    expect(await ben.leave(game)).toMatchObject({ status: 'lobby', you: null, invite: null });
    expect((await cy.join(game)).you).toBe(1);
    expect((await ada.story(game)).map(({ text }) => text)).toEqual([
      'Ada sits down.',
      'Ben sits down.',
      'Ben leaves the game.',
      'Cy sits down.',
    ]);
  });

  it('cancels a lobby when the host does it', async () => {
    const game = await ada.create(['me', 'open']);

    expect((await ada.leave(game)).status).toBe('abandoned');
    expect(refusal(await joining(ben, game, { invite: game.invite }))).toBe('409 game-over');
  });

  it('hands the seat to a bot, which moves at once, and makes the leaver a spectator of the past too', async () => {
    const { first, second, game } = await api.duel();
    const { name } = game.seats[game.you];

    const left = await first.leave(game);

    expect(left).toMatchObject({ status: 'active', you: null, waitingOn: [1 - game.you], view: { hand: [] } });
    expect(left.seats[game.you]).toMatchObject({ kind: 'bot', level: 'steady' });
    expect((await first.see(game, '?version=1')).view.hand).toEqual([]);
    expect((await first.story(game)).map(({ text }) => text)).toContain(`${name} draws 3 action cards.`);
    expect(refusal(await first.try(game, 'end'))).toBe('403 not-seated');
    expect((await second.leave(game)).status).toBe('abandoned');
  });

  it('abandons the game when no person is left, for good', async () => {
    const game = await ada.create(['me', 'bot']);

    expect(await ada.leave(game)).toMatchObject({ status: 'abandoned', waitingOn: [], result: null });
    expect(refusal(await ada.post(`/v1/games/${game.id}/leave`))).toBe('409 game-over');
  });

  it('works, as does the inbox, when the stored state is damaged', async () => {
    const { first, second, game } = await api.duel();
    await api.sql(`UPDATE games SET state = '{"stack": 7}' WHERE id = $1`, [game.id]);

    expect(refusal(await first.try(game, 'roll brute'))).toBe('500 internal');
    expect((await first.get('/v1/me/games')).body.games).toMatchObject([{ id: game.id }]);
    expect((await first.leave(game)).you).toBe(null);
    expect((await second.leave(game)).status).toBe('abandoned');
  });
});
