import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { changeOf, draftOf } from '../../src/domain/match/draft.js';
import { BACKLOG } from '../../src/persistence/backlog.js';
import { loadGame } from '../../src/persistence/load.js';
import { saveChange } from '../../src/service/games/change.js';
import { HOUR, useApiWithClock } from '../support/api.js';
import { playOn } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

const lines = [];
const api = useApiWithClock({ log: createLog('debug', { write: (line) => lines.push(JSON.parse(line)) }) });
const UUID = /^[0-9a-f-]{36}$/;

describe('a request id', () => {
  it.each([
    ['a reply', 'GET', '/v1/games', 200],
    ['a refusal', 'GET', '/v1/me', 401],
    ['an unknown route', 'GET', '/nowhere', 404],
    ['an unreadable address', 'GET', '/v1/games/%zz', 400],
    ['a preflight', 'OPTIONS', '/v1/games', 204],
  ])('comes back on %s', async (_what, method, path, status) => {
    const reply = await fetch(api.url + path, { method, headers: { 'x-request-id': 'Root=1-abc' } });
    expect([reply.status, reply.headers.get('x-request-id')]).toEqual([status, 'Root=1-abc']);
  });

  it.each([undefined, '', 'two words', '"quoted"', 'x'.repeat(129)])('is made anew in place of %j', async (given) => {
    const reply = await api.nobody.get('/healthz', given === undefined ? {} : { 'x-request-id': given });
    expect(reply.headers['x-request-id']).toMatch(UUID);
  });

  it('is given even for what is not HTTP', async () => {
    const socket = connect(new URL(api.url).port, '127.0.0.1');
    socket.write('nonsense\r\n\r\n');
    expect(await text(socket)).toMatch(/^x-request-id: [0-9a-f-]{36}\r$/m);
  });

  it('is on each line that a request logs', async () => {
    const { first, game } = await api.duel();
    await api.sql(`UPDATE games SET state = '{}' WHERE id = $1`, [game.id]);
    lines.length = 0;

    const { headers } = await first.try(game, 'roll brute');

    expect(lines.map(({ msg }) => msg)).toContain('A request failed');
    expect(new Set(lines.map(({ reqId }) => reqId))).toEqual(new Set([headers['x-request-id']]));
  });
});

async function metrics() {
  const samples = (await api.nobody.get('/metrics')).text.matchAll(/^turnkeep_(\S+) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, name, value]) => [name, Number(value)]));
}

describe('the metrics', () => {
  it('count stored actions by ruleset and mover, and keep standing orders secret', async () => {
    const ada = await api.nobody.register('Ada');
    const lobby = await ada.create(['me', 'bot'], { ruleset: 'dungeon', seed: 'count', options: { roundLimit: 3 } });
    const game = await playOn([ada], lobby);
    await ada.post('/v1/imports', (await ada.get(`/v1/games/${game.id}/export`)).body);
    const { moves } = (await ada.get(`/v1/games/${game.id}/export`)).body;

    const counts = await metrics();
    for (const by of ['player', 'bot'])
      expect(counts[`actions_total{ruleset="dungeon",by="${by}"}`]).toBe(moves.filter((move) => move.by === by).length);

    api.service.metrics.countActions('escape', [{ by: 'orders' }]);
    expect(String(Object.keys(await metrics()))).not.toContain('orders');
  });

  it('count a write that loses', async () => {
    const { first, game } = await api.duel();
    const stale = draftOf(await loadGame(api.service.database, game.id), api.service.now());
    await first.act(game, 'roll brute');
    expect((await metrics()).write_conflicts_total).toBe(0);

    await saveChange(api.service, changeOf(stale), null);

    expect((await metrics()).write_conflicts_total).toBe(1);
  });

  it('show how far the outbox and the clocks are behind', async () => {
    const ada = await api.nobody.register('Ada');
    await ada.hook({ url: (await startReceiver()).url, types: ['turn.waiting'] });
    await ada.create(['me'], { clock: { seconds: 2 * HOUR } });
    const behind = (deliveries, lag, clocks, late) => ({
      outbox_due_deliveries: deliveries,
      outbox_lag_seconds: lag,
      overdue_clocks: clocks,
      overdue_clock_seconds: late,
    });

    api.skip(HOUR + 30);
    expect(await metrics()).toMatchObject(behind(1, HOUR + 30, 1, 30));
    await api.wait(0);
    expect(await metrics()).toMatchObject(behind(0, 0, 0, 0));
  });

  it("do not count an endpoint's backoff as lag", async () => {
    const ada = await api.nobody.register('Ada');
    const receiver = await startReceiver(() => [429, { 'retry-after': String(HOUR) }]);
    await ada.hook({ url: receiver.url, types: ['turn.waiting'] });
    for (let games = 0; games < 2; games++) await ada.create(['me']);

    await api.wait(0);
    api.skip(600);

    expect(await metrics()).toMatchObject({ outbox_due_deliveries: 1, outbox_lag_seconds: 0 });
  });

  it('can be read by indexes alone', async () => {
    const client = await api.service.database.pool.connect();
    await client.query('BEGIN; SET LOCAL enable_seqscan = off');
    const plan = JSON.stringify((await client.query(`EXPLAIN ${BACKLOG}`, [new Date()])).rows);
    await client.query('ROLLBACK');
    client.release();

    expect(plan).toMatch(/deliveries_due_at_idx.*games_due_at_idx/);
    expect(plan).not.toContain('Seq Scan');
  });
});
