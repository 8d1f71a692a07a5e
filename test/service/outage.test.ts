import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { startProxy } from '../../scripts/faults/proxy.js';
import { serverUrl } from '../../scripts/support/scratch-database.js';
import { createLog } from '../../src/cli/log.js';
import { buildApp } from '../../src/routes/app.js';
import { startBackgroundJobs } from '../../src/service/jobs/background-jobs.js';
import { closeService, openService } from '../../src/service/open.js';
import { useApi } from '../support/api.js';
import { clientOf, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { listen } from '../support/stream.js';

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

// `direct` keeps its database throughout, and does no background work. `far` is behind the proxy.
describe.runIf(serverUrl)('an instance whose database', () => {
  const direct = useApi({ allowPrivateHooks: true });
  const lines = [];
  const far = {};

  beforeAll(async () => {
    far.proxy = await startProxy(direct.database.location.url);
    const log = createLog('warn', { write: (line) => lines.push(JSON.parse(line)) });
    const settings = { log, allowPrivateHooks: true, heartbeatMs: 100, hookTimeoutMs: 1000 };
    far.service = await openService({ location: { url: far.proxy.url }, ...settings });
    far.app = await buildApp(far.service, { rateLimit: 0, trustProxy: false, publicUrl: null });
    far.url = await far.app.listen({ port: 0, host: '127.0.0.1' });
    far.stopBackgroundJobs = startBackgroundJobs(far.service);
  });

  afterAll(async () => {
    await far.stopBackgroundJobs();
    await far.app.close();
    await closeService(far.service);
    far.proxy.close();
  });

  it.each(['refusing', 'silent'])('is %s answers 503, keeps its streams, and catches up afterwards', async (mode) => {
    const ada = await direct.nobody.register('Ada');
    const game = await ada.create(['me']);
    const receiver = await startReceiver();
    await ada.hook({ url: receiver.url, types: ['game.updated'] }, game);
    const [there, nobody] = [ada.at(far.url), clientOf(far.url)];
    const [ofGame, ofPlayer] = [
      await listen(there, `/v1/games/${game.id}/stream`),
      await listen(there, '/v1/me/stream'),
    ];
    lines.length = 0;

    far.proxy.set(mode);
    const { events } = await ada.act(game, 'roll brute');
    const replies = await Promise.all([
      ...Array.from({ length: 20 }, () => there.try(game, 'end')),
      ...['/readyz', '/v1/games', '/v1/me', `/v1/games/${game.id}/board.svg`].map((path) => there.get(path)),
      nobody.post('/v1/players', { name: 'Ben' }),
    ]);

    expect(new Set(replies.map((reply) => `${refusal(reply)} ${reply.headers['retry-after']}`))).toEqual(
      new Set(['503 unavailable 2']),
    );
    expect((await nobody.get('/healthz')).status).toBe(200);
    const { text } = await nobody.get('/metrics');
    expect(text).toContain('turnkeep_database_up 0');
    expect(text).not.toMatch(/^turnkeep_outbox_lag_seconds/m);
    const { heartbeats } = ofPlayer;
    await ofPlayer.until(() => ofPlayer.heartbeats > heartbeats + 1);

    far.proxy.set('open');
    await ofGame.upTo(events.at(-1).seq);
    await ofPlayer.until(({ messages }) => messages.length > 0);
    await receiver.hasGot(1);
    expect((await there.get('/readyz')).status).toBe(200);
    expect((await nobody.get('/metrics')).text).toContain('turnkeep_database_up 1');
    const messages = lines.map(({ msg }) => msg);
    expect(messages).toEqual(
      expect.arrayContaining(['The database is unreachable', 'The database is reachable again']),
    );
    expect(messages.filter((message) => message === 'A request failed').length).toBeLessThan(2);
  });

  it('has been silent listens to other instances again', async () => {
    const signals = far.service.signals.subscribe('game', AbortSignal.timeout(60_000));
    await until(async () => {
      direct.service.signals.publish('game', []);
      expect(await signals.next(100)).toContainEqual({ gameId: 'game' });
    });
  });

  it('loses the acknowledgement of a commit answers 503, and the retry gets the first result', async () => {
    const ada = await direct.nobody.register('Ada');
    const game = await ada.create(['me']);
    const move = ['roll brute', { 'Idempotency-Key': 'lost-on-the-way' }];
    const isCommitted = async () => (await ada.see(game)).version > game.version;
    far.proxy.traps.add({ marker: 'lost-on-the-way', isCommitted, sprung: () => {} });

    expect(refusal(await ada.at(far.url).try(game, ...move))).toBe('503 unavailable');

    expect(await isCommitted()).toBe(true);
    expect((await ada.at(far.url).act(game, ...move)).game.version).toBe(game.version + 1);
  });

  it('is up but stuck sheds those who wait for a connection, and stays ready', async () => {
    const { pool } = direct.service.database;
    const hogs = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()));
    const waiting = Promise.all(['/v1/games', '/v1/games/none'].map((path) => direct.nobody.get(path)));
    expect((await direct.nobody.get('/readyz')).status).toBe(200);

    const replies = await waiting;
    for (const hog of hogs) hog.release();

    expect(replies.map(({ status, body }) => `${status} ${body.detail}`)).toEqual(
      Array(2).fill(expect.stringMatching(/^503 The database is too busy/)),
    );
    expect((await direct.nobody.get('/metrics')).text).toContain('shed_requests_total{reason="connections"} 2');
    expect((await direct.nobody.get('/v1/games')).status).toBe(200);
  });

  it('forgets its connections, but takes new ones, replaces them', async () => {
    const { database } = far.service;
    await Promise.all([database.pool.query('SELECT 1'), database.pool.query('SELECT 1')]);
    const client = await database.pool.connect();
    far.proxy.forgetAll();
    const unheard = { onUnreachable: () => {}, onReachable: () => {} };
    database.watch(unheard, 20);

    await expect(client.query('SELECT 1')).rejects.toThrow('Connection terminated');
    client.release();
    database.watch(unheard);
    far.proxy.cutAll();

    await until(async () => expect((await clientOf(far.url).get('/v1/games')).status).toBe(200));
  });
});
