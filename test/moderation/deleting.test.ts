/** `DELETE /v1/me`, and the parts of a removal that concern hosts and rematches. */
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { continueOneRemoval } from '../../src/service/jobs/remove-player.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { verified } from '../support/records.js';
import { listen } from '../support/stream.js';
import { tablesHolding } from '../support/traces.js';

const api = useApiWithClock();
const deleteMe = (player, query = '') => player.send('delete', `/v1/me${query}`);
const idOf = async (player) => (await player.get('/v1/me')).body.id;
const texts = async (player, game) => (await player.story(game)).map(({ text }) => text);

async function finishRemovals() {
  let batches = 0;
  while (await continueOneRemoval(api.service)) batches += 1;
  return batches;
}

async function finish(players, game) {
  for (const player of players) await player.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
}

describe('deleting oneself', () => {
  it('ends the token and its streams, gives the seat to a bot, and tells the table', async () => {
    const { first, second, game } = await api.duel();
    await first.do(game, 'messages', { text: 'Quince' });
    const [own, others] = [await listen(first, '/v1/me/stream'), await listen(second, `/v1/games/${game.id}/stream`)];

    expect((await deleteMe(first)).status).toBe(204);

    await own.ended;
    await others.until(({ messages }) => messages.at(-1)?.data.cause === 'player-removed');
    expect(await tablesHolding(api, first.id, 'Quince')).toEqual([]);
    expect((await second.see(game)).seats[game.you].kind).toBe('bot');
    expect(refusal(await deleteMe(first))).toBe('401 unauthenticated');
  });

  it('deletes one sub-player, by its key or by its own token, and can be repeated', async () => {
    const bot = await api.nobody.register('Bot');
    const [ada, ben, cy] = ['ada', 'ben', 'cy'].map((key) => bot.as(key));
    const ids = [await idOf(ada), await idOf(ben), await idOf(cy)];
    const { code } = (await ben.post('/v1/me/sign-in-links')).body;
    const bensOwn = api.nobody.withToken((await api.nobody.post('/v1/sessions', { code })).body.token);

    for (const caller of [ada, ada, bensOwn]) expect((await deleteMe(caller)).status).toBe(204);

    expect(await api.sql('SELECT id FROM players WHERE owner_id = $1', [bot.id])).toEqual([{ id: ids[2] }]);
    expect([await idOf(bot), await idOf(cy)]).toEqual([bot.id, ids[2]]);
  });

  it("ends the owner's stream if a sub-player's own game is deleted with it", async () => {
    const bot = await api.nobody.register('Bot');
    await bot.as('ada').create(['me', 'bot']);
    const stream = await listen(bot, '/v1/me/stream');

    expect((await deleteMe(bot.as('ada'))).status).toBe(204);

    await stream.ended;
  });

  it('needs a parameter for an account with sub-players, and refuses it for a sub-player', async () => {
    const bot = await api.nobody.register('Bot');
    const id = await idOf(bot.as('ada'));

    for (const query of ['', '?withSubPlayers=false'])
      expect((await deleteMe(bot, query)).body.detail).toBe(
        '`withSubPlayers` must be true to delete this account and its 1 sub-player. To delete one sub-player, send `Turnkeep-As`.',
      );
    expect(refusal(await deleteMe(bot.as('ada'), '?withSubPlayers=true'))).toBe('400 invalid-request');
    expect(await idOf(bot.as('ada'))).toBe(id);

    expect((await deleteMe(bot, '?withSubPlayers=true')).status).toBe(204);
    expect(await tablesHolding(api, bot.id, id)).toEqual([]);
  });

  it('does one batch of a large account, and the background job does the rest', async () => {
    const bot = await api.nobody.register('Bot');
    for (let count = 0; count < 21; count++) await bot.create(['open', 'open']);
    await api.sql(
      "INSERT INTO players (id, name, owner_id, key) SELECT 'sub' || n, 'Sub', $1, n FROM generate_series(1, 250) n",
      [bot.id],
    );

    expect((await deleteMe(bot, '?withSubPlayers=true')).status).toBe(202);

    expect(refusal(await bot.as('1').get('/v1/me'))).toBe('401 unauthenticated');
    expect(await api.sql('SELECT FROM games WHERE host_id = $1', [bot.id])).toHaveLength(1);
    expect(await finishRemovals()).toBe(2);
    expect(await tablesHolding(api, bot.id)).toEqual([]);
  });

  it('is finished in the background if it is cut off, and tried again if that fails too', async () => {
    const { first, second, game } = await api.duel();
    const { prisma } = api.service.database;
    const transaction = prisma.$transaction.bind(prisma);
    const spy = vi
      .spyOn(prisma, '$transaction')
      .mockImplementationOnce(transaction)
      .mockRejectedValue(new Error('Cut'));
    onTestFinished(() => spy.mockRestore());

    expect((await deleteMe(first)).status).toBe(202);
    expect(await finishRemovals()).toBe(1);
    expect(await tablesHolding(api, first.id)).toContain('players');

    spy.mockRestore();
    api.skip(30);
    expect(await finishRemovals()).toBe(1);
    expect(await tablesHolding(api, first.id)).toEqual([]);
    expect((await second.see(game)).status).toBe('active');
  });

  it('opens a seat that a rematch keeps for them, and adds no event to an old game', async () => {
    const { players, game } = await api.table(2, { options: { turnLimit: 1 } });
    const [ada, ben] = players;
    await finish(players, game);
    const lobby = await ada.do(game, 'rematch', undefined, 201);
    const { length } = await ada.story(game);
    api.skip(DAY);

    await deleteMe(ben);

    expect(await tablesHolding(api, ben.id)).toEqual([]);
    expect((await ada.story(lobby)).map(({ type }) => type)).toContain('game.seat-opened');
    expect(await ada.story(game)).toHaveLength(length);
  });
});

describe("a host's messages", () => {
  it('are removed with a host who has no seat', async () => {
    const [host, ben] = [await api.nobody.register('Hal'), await api.nobody.register('Ben')];
    const game = await ben.join(await host.create(['open', 'open']));
    await host.do(game, 'messages', { text: 'Medlar' });

    await deleteMe(host);

    expect(await texts(ben, game)).toContain('The host says: (removed)');
    expect(await tablesHolding(api, host.id, 'Medlar')).toEqual([]);
  });

  it.each([
    ['the old host', 0, ['(removed)', 'Second']],
    ['the new host', 2, ['First', '(removed)']],
  ])('are told apart after a vote has replaced the host, when %s is deleted', async (_who, leaver, expected) => {
    const players = [];
    for (const name of ['Ada', 'Ben', 'Cy']) players.push(await api.nobody.register(name));
    const [ada, ben, cy] = players;
    const game = await ada.create(['open', 'open', 'open'], { seed: 'hosts', options: { turnLimit: 1 } });
    await ada.do(game, 'messages', { text: 'First' });
    for (const player of players) await player.join(game);
    for (const voter of [ben, cy]) await voter.do(game, 'seats/0/replace');
    await cy.leave(game);
    await cy.do(game, 'messages', { text: 'Second' });

    await deleteMe(players[leaver]);

    const messages = (await ben.story(game)).filter(({ type }) => type === 'game.host-message');
    expect(messages.map(({ data }) => data.text)).toEqual(expected);
    await finish([ben], game);
    expect((await verified((await ben.get(`/v1/games/${game.id}/export`)).body)).state.outcome).not.toBeNull();
  });
});
