import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { purgeExpired } from '../../src/service/jobs/background-jobs.js';
import { runSender } from '../../src/service/notifications/sender.js';
import { closeService, openService } from '../../src/service/open.js';
import { DAY, HOUR, MINUTE, sendDueDeliveries, useApiWithClock } from '../support/api.js';
import { clientOf } from '../support/client.js';
import { emptyDatabase } from '../support/database.js';
import { startServer } from '../support/process.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();

/** A hook with one delivery queued. */
async function queued(answer, settings) {
  const ada = await api.nobody.register('Ada');
  const receiver = await startReceiver(answer);
  const hook = await ada.hook({ url: receiver.url, types: ['turn.waiting'], ...settings });
  const queueAnother = () => ada.create(['me']);
  await queueAnother();
  return {
    ...receiver,
    hook,
    queueAnother,
    test: () => ada.post(`/v1/me/hooks/${hook.id}/test`),
    state: async () => (await ada.get('/v1/me/hooks')).body.hooks[0],
    log: async () => (await ada.get(`/v1/me/hooks/${hook.id}/deliveries`)).body.deliveries,
  };
}

describe('a delivery', () => {
  it('that fails twice is sent a third time with the same id, and the reference library verifies each', async () => {
    const { requests, ids, hook, log } = await queued((count) => [500, 404, 200][count - 1]);
    onTestFinished(() => vi.useRealTimers());

    for (const seconds of [0, 3, 6, HOUR]) await api.wait(seconds);

    const [delivery] = await log();
    expect(ids()).toEqual(Array(3).fill(delivery.id));
    expect(delivery).toMatchObject({
      status: 'delivered',
      attempts: [{ status: 500 }, { status: 404 }, { status: 200 }],
    });
    expect(new Set(requests.map(({ headers }) => headers['webhook-timestamp'])).size).toBe(3);
    vi.setSystemTime(api.inSeconds(-HOUR));
    for (const { raw, headers } of requests) {
      expect(new Webhook(hook.secret).verify(raw, headers)).toEqual(requests[0].body);
      expect(() => new Webhook(hook.secret).verify(raw.replace('Ada', 'Eve'), headers)).toThrow(
        'No matching signature',
      );
    }
  });

  it.each([
    ['seconds', () => '600'],
    ['a date', () => new Date(api.inSeconds(601)).toUTCString()],
  ])('honours Retry-After in %s, for everything queued to that endpoint', async (_form, header) => {
    const { requests, queueAnother } = await queued((count) => (count > 1 ? 200 : [429, { 'retry-after': header() }]));
    await queueAnother();

    await api.wait(0);
    await api.wait(599);
    expect(requests).toHaveLength(1);
    await api.wait(2);
    expect(requests).toHaveLength(3);
  });

  it('keeps its place through a short outage, but one that keeps failing lets later ones pass', async () => {
    const { ids, queueAnother } = await queued((count) => (count <= 4 ? 400 : 200));
    await queueAnother();

    for (const seconds of [0, 3, 6, 34, MINUTE]) await api.wait(seconds);

    expect(ids().map((id) => id === ids()[0])).toEqual([true, true, true, true, false]);
  });

  it('is retried for more than a day, and then its endpoint is switched off until a test', async () => {
    const { requests, state, log, queueAnother, test } = await queued((count) => (count <= 10 ? 503 : 200));

    for (let tries = 0; tries < 10; tries++) {
      expect((await state()).active).toBe(true);
      const [{ nextAttemptAt }] = await log();
      await api.wait((Date.parse(nextAttemptAt) - Date.parse(api.inSeconds(0))) / 1000 + 1);
    }
    await queueAnother();

    const [{ status, attempts }, ...later] = await log();
    expect([status, attempts.length, later]).toEqual(['failed', 10, []]);
    expect(Date.parse(attempts[9].at) - Date.parse(attempts[0].at)).toBeGreaterThan(DAY * 1000);
    expect(await state()).toMatchObject({ active: false, offBecause: 'Every attempt failed for more than a day.' });

    await test();
    await api.wait(0);
    expect([requests.at(-1).body.type, (await state()).active]).toEqual(['hook.test', true]);
  });

  it.each([
    ['standard', 410, false],
    ['standard', 404, true],
    ['discord', 404, false],
    ['slack', 403, false],
  ])('to a %s hook that answers %i leaves it active: %s', async (format, status, active) => {
    const { state } = await queued(() => status, { format });

    await api.wait(0);

    expect((await state()).active).toBe(active);
  });

  it('does not follow a redirect', async () => {
    const elsewhere = await startReceiver();
    const { log } = await queued(() => [307, { location: elsewhere.url }]);

    await api.wait(0);

    expect(elsewhere.requests).toEqual([]);
    expect(await log()).toMatchObject([{ status: 'pending', attempts: [{ status: 307 }] }]);
  });

  it('times out on an endpoint that does not answer', async () => {
    const { log } = await queued(() => undefined);

    await sendDueDeliveries({ ...api.service, hookTimeoutMs: 20 });

    expect(await log()).toMatchObject([
      { attempts: [{ status: null, error: 'The endpoint did not answer in time.' }] },
    ]);
  });

  it('is sent once by several senders at once, and purged after 14 days', async () => {
    const { requests, log } = await queued();

    await Promise.all([api.wait(0), api.wait(0), api.wait(0)]);
    expect(requests).toHaveLength(1);

    for (const [days, kept] of [
      [13, 1],
      [2, 0],
    ]) {
      api.skip(days * DAY);
      await purgeExpired(api.service);
      expect(await log()).toHaveLength(kept);
    }
  });

  it('that hangs blocks neither moves nor other hooks, and a shutdown does not count against it', async () => {
    const slow = await queued(() => undefined);
    const stopper = new AbortController();
    const running = runSender({ ...api.service, hookTimeoutMs: HOUR * 1000 }, stopper.signal);
    await slow.hasGot(1);

    await slow.queueAnother();
    const quick = await queued();
    await quick.queueAnother();
    await quick.hasGot(2);
    stopper.abort();
    await running;

    expect(slow.requests).toHaveLength(1);
    expect(await slow.log()).toMatchObject(Array(2).fill({ status: 'pending', attempts: [] }));
  });
});

describe('killing the server between commit and delivery', () => {
  it('loses neither the notification in flight nor those behind it, and logs no address', async () => {
    const database = await emptyDatabase();
    onTestFinished(database.drop);
    const env = { ...database.env, WEBHOOK_ALLOW_PRIVATE: 'true', LOG_LEVEL: 'trace' };
    const server = await startServer(env);
    const ada = await clientOf(server.url).register('Ada');
    const receiver = await startReceiver((count) => (count > 1 ? 200 : undefined));
    const { secret } = await ada.hook({ url: `${receiver.url}/very-secret`, types: ['turn.waiting'] });
    const games = [await ada.create(['me']), await ada.create(['me'])];
    await receiver.hasGot(1);

    server.child.kill('SIGKILL');
    await server.exited;
    // The next server's clock is past the lease that the killed one held.
    const now = () => new Date(Date.now() + MINUTE * 1000);
    const next = await openService({ location: database.location, log: api.service.log, now, allowPrivateHooks: true });
    await sendDueDeliveries(next);
    await closeService(next);

    const bodies = receiver.requests.map(({ raw, headers }) => new Webhook(secret).verify(raw, headers));
    expect(bodies.map(({ data }) => data.gameId)).toEqual([games[0].id, games[0].id, games[1].id]);
    expect(receiver.ids()[1]).toBe(receiver.ids()[0]);
    expect(server.output).not.toMatch(/very-secret|whsec_/);
  });
});
