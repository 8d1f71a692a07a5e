import { get } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CONCURRENCY, queueByCaller } from '../../src/routes/plugins/overload.js';
import { runSender } from '../../src/service/notifications/sender.js';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { listen } from '../support/stream.js';

/** Routes that keep running until the test releases them. */
const held = [];
const api = useApi({
  allowPrivateHooks: true,
  beforeListening(app) {
    const handler = () => new Promise((resolve) => held.push(() => resolve('done')));
    app.get('/v1/held', { config: { concurrencyLimit: 'requests' } }, handler);
    app.get('/v1/held-read', handler);
    app.get('/v1/held.png', { config: { concurrencyLimit: 'png' } }, handler);
  },
});

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
const shed = async (reason) =>
  Number(new RegExp(`shed_requests_total{reason="${reason}"} (\\d+)`).exec((await api.nobody.get('/metrics')).text)[1]);

/** Starts `count` requests. Returns a function that releases them all and returns their statuses. */
async function hold(url, count, running = count) {
  const replies = Promise.all(Array.from({ length: count }, () => api.app.inject(url)));
  await until(() => expect(held).toHaveLength(running));
  return async () => {
    const releasing = setInterval(() => {
      for (const release of held.splice(0)) release();
    });
    return new Set((await replies.finally(() => clearInterval(releasing))).map(({ statusCode }) => statusCode));
  };
}

describe('with as many requests in flight as are allowed', () => {
  it('another is shed and changes nothing, while monitoring and streams are served', async () => {
    const { first, game } = await api.duel();
    const key = { 'Idempotency-Key': 'shed' };
    const release = await hold('/v1/held', CONCURRENCY.requests.maxRunning);

    const reply = await first.try(game, 'roll brute', key);
    expect([refusal(reply), reply.headers['retry-after']]).toEqual(['503 unavailable', '2']);
    for (const path of ['/healthz', '/readyz']) expect((await api.nobody.get(path)).status).toBe(200);
    expect(await (await listen(first, `/v1/games/${game.id}/stream`)).upTo(1)).not.toEqual([]);
    expect(await shed('requests')).toBe(1);

    expect(await release()).toEqual(new Set([200]));
    expect(await first.see(game)).toEqual(game);
    expect((await first.act(game, 'roll brute', key)).game.version).toBe(game.version + 1);
  });

  it('a caller who disconnects frees no slot until the work is done', async () => {
    const release = await hold('/v1/held', CONCURRENCY.requests.maxRunning - 1);
    const impatient = get(`${api.url}/v1/held`).on('error', () => {});
    await until(() => expect(held).toHaveLength(CONCURRENCY.requests.maxRunning));
    impatient.destroy();

    expect(refusal(await api.nobody.get('/v1/games'))).toBe('503 unavailable');
    held.pop()();
    expect((await api.nobody.get('/v1/games')).status).toBe(200);
    await release();
  });
});

it("a caller's PNGs wait and are shed under its own limit, while other callers, SVGs and moves are served", async () => {
  const { first, game } = await api.duel({ visibility: 'public' });
  const { maxRunning, maxPending } = CONCURRENCY.png.perCaller;
  const release = await hold('/v1/held.png', maxPending, maxRunning);
  const board = `/v1/games/${game.id}/board`;

  expect(refusal(await api.nobody.get(`${board}.png`))).toBe('503 unavailable');
  expect((await api.nobody.get(`${board}.svg`)).status).toBe(200);
  expect((await first.get(`${board}.png`)).status).toBe(200);
  await first.act(game, 'roll brute');

  expect(await shed('pictures')).toBe(1);
  expect(await release()).toEqual(new Set([200]));
});

it("a caller's many reads wait behind each other, and take no room from other callers", async () => {
  const { first, game } = await api.duel();
  const { maxRunning, maxPending } = CONCURRENCY.reads.perCaller;
  const release = await hold('/v1/held-read', maxPending, maxRunning);

  expect(refusal(await api.nobody.get('/v1/games'))).toBe('503 unavailable');
  expect(await first.see(game)).toEqual(game);
  expect(held).toHaveLength(maxRunning);
  expect(await release()).toEqual(new Set([200]));
});

describe('a queue by caller', () => {
  const limits = { perCaller: { maxRunning: 1, maxPending: 10 }, maxRunning: 1, maxPending: 10, maxWaitMs: 60_000 };
  const overloaded = () => new Error('Overloaded');

  it('lets callers take turns, each in its own order', async () => {
    const limiter = queueByCaller(limits, overloaded);
    const order = [];
    await Promise.all(['a1', 'a2', 'a3', 'b1', 'b2', 'c1'].map((name) => limiter(name[0], () => order.push(name))));
    expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  });

  it('rejects a task that does not fit or has waited too long, and never runs it', async () => {
    const limiter = queueByCaller({ ...limits, maxPending: 3, maxWaitMs: 1 }, overloaded);
    const finishers = [];
    const task = () => new Promise((resolve) => finishers.push(() => resolve(true)));
    const admitted = ['a', 'a', 'b', 'c'].map((caller) => limiter(caller, task).catch(() => false));
    await Promise.all(admitted.slice(1));
    finishers[0]();

    expect(await Promise.all(admitted)).toEqual([true, false, false, false]);
    expect(await limiter('a', () => true)).toBe(true);
    expect(finishers).toHaveLength(1);
  });
});

it("one account's hanging endpoints take only the shared room, and another's hook gets through", async () => {
  const [hanging, quick] = [await startReceiver(() => undefined), await startReceiver()];
  const [bot, ada] = [await api.nobody.register('Bot'), await api.nobody.register('Ada')];
  for (const player of [bot.as('one'), bot.as('two'), bot.as('three')]) {
    for (let hooks = 0; hooks < 10; hooks++) await player.hook({ url: hanging.url, types: ['turn.waiting'] });
    await player.create(['me']);
  }
  const stopper = new AbortController();
  const limits = { total: 22, shared: 20, perAccount: 1 };
  const running = runSender({ ...api.service, hookTimeoutMs: 3_600_000 }, stopper.signal, { limits });
  onTestFinished(() => {
    stopper.abort();
    return running;
  });
  await hanging.hasGot(limits.shared);

  await ada.hook({ url: quick.url, types: ['turn.waiting'] });
  for (let games = 0; games < 3; games++) await ada.create(['me']);
  await quick.hasGot(3);

  expect(hanging.requests).toHaveLength(limits.shared);
});
