import { describe, expect, it, onTestFinished } from 'vitest';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { createLog } from '../../src/cli/log.js';
import { searchPlayers } from '../../src/persistence/search.js';
import { planRemoval, removePlayer } from '../../src/service/jobs/remove-player.js';
import { closeService, openService } from '../../src/service/open.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { verified } from '../support/records.js';
import { listen } from '../support/stream.js';
import { tablesHolding } from '../support/traces.js';

const api = useApi({ allowPrivateHooks: true });
const SHORT = { options: { turnLimit: 1 } };

const tablesWith = (...texts) => tablesHolding(api, ...texts);
const exported = async (player, { id }) => (await player.get(`/v1/games/${id}/export`)).body;
const told = async (player, game) => (await player.story(game)).map(({ text }) => text).join('\n');

describe('removing a player', () => {
  it("leaves no trace of them, and other people's games go on, export and verify", async () => {
    const [zelda, ben] = [await api.nobody.register('Zelda'), await api.nobody.register('Ben')];
    const { url } = await startReceiver();
    await zelda.hook({ url: `${url}/Zelda` });
    await ben.hook({ url });
    const hosted = { ...SHORT, name: "Zelda's game", ref: 'Zelda-ref' };

    // A result names the winner, so this plays until Zelda is one.
    let [finished, result] = [];
    let played = 0;
    while (!result?.summary.includes('Zelda')) {
      finished = await ben.join(
        await zelda.create(['me', 'open'], { ...hosted, options: {}, seed: `win-${played++}` }),
      );
      await zelda.do(finished, 'messages', { text: 'Zelda was here' });
      await ben.do(finished, 'messages', { text: 'Good luck' });
      for (const player of [zelda, ben])
        await player.send('put', `/v1/games/${finished.id}/orders`, { autopilot: true });
      ({ result } = await ben.see(finished));
      expect(result).not.toBeNull();
    }

    const duel = await ben.join(await zelda.create(['me', 'open'], { ...hosted, seed: 'running' }));
    const running = await playOn([zelda, ben], duel, ({ you, legal }) => {
      return you === 1 && legal.some(({ command }) => command === 'end');
    });
    const chain = [running, 'end; end; end', { 'Idempotency-Key': 'chain' }];
    expect((await ben.act(...chain)).stopped.detail).toContain('Zelda');
    const lobby = await ben.join(await zelda.create(['me', 'open', 'open'], hosted));
    const guestOf = await zelda.as('Zelda-key').join(await ben.create(['me', 'open']));
    const alone = await zelda.create(['me', { kind: 'me', as: 'twin', name: 'Zelda Two' }, 'bot']);

    expect(await planRemoval(api.service, zelda.id)).toMatchObject({
      subPlayers: 2,
      hooks: 1,
      games: { deleted: 1, left: 3, unnamed: played },
    });
    const ids = (await api.sql('SELECT id FROM players WHERE id <> $1', [ben.id])).map(({ id }) => id);
    expect(await tablesWith('Zelda')).toEqual(
      expect.arrayContaining(['players', 'games', 'hooks', 'idempotency_keys']),
    );

    await removePlayer(api.service, zelda.id);

    expect(await tablesWith('Zelda', alone.id, ...ids)).toEqual([]);
    expect(refusal(await zelda.get('/v1/me'))).toBe('401 unauthenticated');
    expect(await told(ben, finished)).toContain('Removed player says: (removed)\nBen says: Good luck');
    expect(await ben.see(finished)).toMatchObject({
      host: { name: 'Ben' },
      ref: null,
      result: { ...result, summary: result.summary.replace('Zelda', 'Removed player') },
    });
    expect((await ben.see(guestOf)).seats.map(({ kind }) => kind)).toEqual(['human', 'bot']);
    expect((await ben.see(lobby)).seats.map(({ kind }) => kind)).toEqual(['open', 'human', 'open']);
    expect((await ben.act(...chain)).stopped.detail).toBe('That command was refused.');

    await playOn([undefined, ben], await ben.see(running));
    for (const game of [finished, running]) {
      const record = await exported(ben, game);
      expect(JSON.stringify(record)).not.toContain('Zelda');
      expect((await verified(record)).state.outcome).not.toBeNull();
      expect((await ben.post('/v1/imports', record)).status).toBe(201);
    }
  });

  it("takes one sub-player from a bot, which keeps its token, its other games and its stream's ids", async () => {
    const bot = await api.nobody.register('Bot');
    const [yara, cy] = [bot.as('user-yara'), bot.as('user-cy')];
    const { id } = (await yara.send('patch', '/v1/me', { name: 'Yara' })).body;
    const shared = await cy.join(await yara.create(['me', 'open'], { ref: 'channel' }));
    await yara.create(['me', 'bot']);
    await listen(bot, '/v1/me/stream');
    const feed = () => api.sql('SELECT number FROM feed WHERE player_id = $1 AND number <= 2 ORDER BY 1', [bot.id]);
    expect(await feed()).toHaveLength(2);

    await removePlayer(api.service, id);

    expect(await tablesWith('Yara', 'user-yara', id)).toEqual([]);
    expect(await feed()).toHaveLength(2);
    expect((await bot.get('/v1/games?ref=channel')).body.games).toMatchObject([{ id: shared.id, status: 'active' }]);
    expect((await yara.get('/v1/me')).body.id).not.toBe(id);
  });

  it('works on a game whose log is damaged', async () => {
    const { first, second, game } = await api.duel();
    await first.act(game, 'roll brute');
    await api.sql(`UPDATE moves SET events = '7' WHERE game_id = $1 AND version = 2`, [game.id]);

    await removePlayer(api.service, first.id);

    expect(await tablesWith(first.id)).toEqual([]);
    expect((await second.see(game)).status).toBe('active');
  });

  it('works on a game that the rules cannot open', async () => {
    const { players, game } = await api.table(2, SHORT);
    await playOn(players, game);
    await api.sql('UPDATE games SET state_format = 999 WHERE id = $1', [game.id]);

    await removePlayer(api.service, players[0].id);

    const { games } = (await players[1].get('/v1/me/games')).body;
    expect(games.map(({ result }) => result.summary)).toEqual(['The game is over.']);
  });
});

it('finds players by part of a name, an id, a key or a game', async () => {
  const owner = await api.nobody.register('100% Quill');
  const game = await owner.create([{ kind: 'me', as: 'quill-key', name: 'Nib' }, 'bot']);
  const names = async (text) => (await searchPlayers(api.service.database, text, 9)).map(({ name }) => name);

  for (const text of ['qUILL', '%', owner.id]) expect(await names(text)).toEqual(['100% Quill']);
  expect(await names('quill-key')).toEqual(['Nib']);
  expect(await names(game.id)).toEqual(['100% Quill', 'Nib']);
});

it.runIf(serverUrl)("an operator's command is not held to the server's limits on waiting", async () => {
  const job = await openService({ location: api.database.location, log: createLog('silent'), isAdminCommand: true });
  onTestFinished(() => closeService(job));
  async function limitsOf({ database: { pool } }) {
    const replies = await Promise.all([pool.query('SHOW lock_timeout'), pool.query('SHOW lock_timeout')]);
    return replies.map(({ rows }) => rows[0].lock_timeout);
  }

  expect(await limitsOf(job)).toEqual(['0', '0']);
  expect(await limitsOf(api.service)).toEqual(['10s', '10s']);
});
