import pg from 'pg';
import { describe, expect, it, vi } from 'vitest';
import { PURGE_BATCH_SIZE } from '../../src/persistence/purge.js';
import { purgeExpired } from '../../src/service/jobs/background-jobs.js';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';

const api = useApi();
const atOnce = (count, send) => Promise.all(Array.from({ length: count }, (_, index) => send(index)));
const keyed = (key) => ({ 'Idempotency-Key': key });

/** A game in which `end; roll …` can be repeated, so that a doubled move would be accepted. */
async function midRound() {
  const ada = await api.nobody.register('Ada');
  const { game } = await ada.act(await ada.create(['me'], { seed: 'solo' }), 'roll brute');
  return { ada, game };
}

describe('an idempotency key', () => {
  it('makes one move of 20 identical requests at once', async () => {
    const { ada, game } = await midRound();

    const results = await atOnce(20, () => ada.act(game, 'end', keyed('once')));

    expect(results).toEqual(Array(20).fill(results[0]));
    expect((await ada.see(game)).version).toBe(game.version + 1);
  });

  it('makes one game of 20 identical requests at once', async () => {
    const ada = await api.nobody.register('Ada');

    const replies = await atOnce(20, () =>
      ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }] }, keyed('new')),
    );

    expect(replies.map(({ status, body }) => [status, body.id])).toEqual(Array(20).fill([201, replies[0].body.id]));
    expect((await ada.get('/v1/me/games')).body.games).toHaveLength(1);
  });

  it('gives a repeat the first events and stop, with the game as it stands now', async () => {
    const { ada, game } = await midRound();
    const request = { command: 'end; dance', prompt: game.prompt.id };
    const first = await ada.act(game, request, keyed('a"b'));
    const later = await ada.act(game, 'roll sprinter');

    const repeat = await ada.act(game, { prompt: request.prompt, command: request.command }, keyed('"a\\"b"'));

    expect(repeat).toEqual({ game: later.game, events: first.events, stopped: first.stopped });
  });

  it('answers a repeated leave as it did the first', async () => {
    const { ada, game } = await midRound();
    const leave = () => ada.post(`/v1/games/${game.id}/leave`, undefined, keyed('bye'));

    const [first, repeat] = [await leave(), await leave()];

    expect([repeat.status, repeat.body]).toEqual([200, first.body]);
  });

  it('cannot be used for another request or another game', async () => {
    const { ada, game } = await midRound();
    const other = await ada.create(['me']);
    await ada.act(game, 'end', keyed('used'));

    expect(refusal(await ada.try(game, 'roll sprinter', keyed('used')))).toBe('422 idempotency-key-reused');
    expect(refusal(await ada.try(other, 'end', keyed('used')))).toBe('422 idempotency-key-reused');
  });

  it('lands in only one game when it races in several', async () => {
    const ada = await api.nobody.register('Ada');
    const games = await atOnce(5, () => ada.create(['me']));

    const replies = await atOnce(5, (index) => ada.try(games[index], 'roll brute', keyed('raced')));

    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422, 422]);
    expect((await atOnce(5, (index) => ada.see(games[index]))).map(({ version }) => version).sort()).toEqual([
      1, 1, 1, 1, 2,
    ]);
  });

  it('belongs to its caller, even among sub-players', async () => {
    const bot = await api.nobody.register('Chat bot');
    const create = (player) =>
      player.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }] }, keyed('shared'));

    const replies = [await create(bot), await create(bot.as('ada')), await create(bot.as('ben'))];

    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(3);
  });

  it('is not used up by a refusal', async () => {
    const { ada, game } = await midRound();

    expect((await ada.try(game, 'dance', keyed('again'))).status).toBe(422);
    expect((await ada.try(game, 'end', keyed('again'))).status).toBe(200);
  });

  it('is forgotten in batches, so that no backlog makes one statement long', async () => {
    const { id } = await api.nobody.register('Ada');
    await api.sql(
      `INSERT INTO idempotency_keys (player_id, key, fingerprint, receipt, created_at)
       SELECT $1, n, '', '{}', '2000-01-01' FROM generate_series(0, $2) n`,
      [id, PURGE_BATCH_SIZE],
    );
    const left = () => api.sql('SELECT FROM idempotency_keys WHERE player_id = $1', [id]);

    expect([await purgeExpired(api.service), await left()]).toEqual([true, [{}]]);
    expect([await purgeExpired(api.service), await left()]).toEqual([false, []]);
  });

  it('is kept for 48 hours and then forgotten', async () => {
    const { ada, game } = await midRound();
    const sweepAfter = (hours) => purgeExpired({ ...api.service, now: () => new Date(Date.now() + hours * 3_600_000) });
    await ada.act(game, 'end', keyed('old'));

    await sweepAfter(47);
    expect((await ada.try(game, 'end', keyed('old'))).status).toBe(200);
    await sweepAfter(49);
    expect(refusal(await ada.try(game, 'end', keyed('old')))).toBe('422 illegal-action');
  });
});

describe('with no key', () => {
  it('one prompt id makes one move of 20 requests at once', async () => {
    const { ada, game } = await midRound();

    const replies = await atOnce(20, () => ada.try(game, { command: 'end', prompt: game.prompt.id }));

    expect(replies.map(({ body }) => body.code ?? 'moved').sort()).toEqual([
      'moved',
      ...Array(19).fill('stale-prompt'),
    ]);
    expect((await ada.see(game)).version).toBe(game.version + 1);
  });

  it('a move and a change of orders at once both land', async () => {
    const { first, second, game } = await api.duel();

    await Promise.all([first.act(game, 'roll brute'), second.order(game, 'ask'), first.order(game, 'never')]);

    const orders = await Promise.all([first, second].map((player) => player.get(`/v1/games/${game.id}/orders`)));
    expect(orders.map(({ body }) => body.reactions)).toEqual(['never', 'ask']);
    expect((await first.see(game)).version).toBe(game.version + 1);
  });
});

describe('an action', () => {
  it("costs one read and one write, with a sub-player, a key, a chain and a bot's answer", async () => {
    const ada = (await api.nobody.register('Chat bot')).as('ada');
    const game = await ada.create(['me', 'bot'], { seed: 'counted' });
    const query = vi.spyOn(pg.Client.prototype, 'query');

    await ada.act(game, 'roll brute; end', keyed('counted'));

    // Other instances are woken afterwards, in batches, on a connection of their own.
    const texts = query.mock.calls.map(([sql]) => sql.text ?? sql).filter((text) => !text.includes('pg_notify'));
    const statements = texts.map((text) => text.trim().split(/\s+/, 1)[0]);
    query.mockRestore();
    expect(statements).toEqual(['SELECT', 'WITH']);
  });
});
