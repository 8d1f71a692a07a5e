import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { removePlayer } from '../../src/service/jobs/remove-player.js';
import { HOUR, MINUTE, useApiWithClock } from '../support/api.js';
import { startReceiver } from '../support/receiver.js';

const warnings = [];
const api = useApiWithClock({ log: createLog('warn', { write: (line) => warnings.push(JSON.parse(line).msg) }) });

/** A hook with one delivery queued. The endpoint runs `during` before its first answer, and accepts later requests. */
async function slowFirstAttempt(firstStatus, during) {
  const ada = await api.nobody.register('Ada');
  const receiver = await startReceiver(async (count) => {
    if (count > 1) return 200;
    await during(hook);
    return firstStatus;
  });
  const path = `/v1/me/hooks/${(await ada.hook({ url: receiver.url, types: ['turn.waiting'] })).id}`;
  const hook = {
    requests: receiver.requests,
    test: () => ada.post(`${path}/test`),
    redeliver: () => ada.post(`${path}/deliveries/${receiver.ids()[0]}/redeliver`),
    isActive: async () => (await ada.get('/v1/me/hooks')).body.hooks[0].active,
    log: async () => (await ada.get(`${path}/deliveries`)).body.deliveries,
  };
  await ada.create(['me']);
  return hook;
}

describe('the result of an attempt', () => {
  it.each([200, 500, 410])('that gets %i does not cancel a redelivery requested during it', async (status) => {
    const hook = await slowFirstAttempt(status, ({ redeliver }) => redeliver());

    for (const seconds of [0, HOUR]) await api.wait(seconds);

    expect(await hook.log()).toMatchObject([{ status: 'delivered', attempts: [{ status }, { status: 200 }] }]);
    expect(await hook.isActive()).toBe(true);
  });

  it('does not switch the hook off under a test requested during it', async () => {
    const hook = await slowFirstAttempt(410, ({ test }) => test());

    for (const seconds of [0, HOUR]) await api.wait(seconds);

    expect((await hook.log())[0]).toMatchObject({ type: 'hook.test', status: 'delivered' });
    expect(await hook.isActive()).toBe(true);
  });

  it.each([500, 410])('that gets %i after another sender has taken over is only logged', async (status) => {
    const hook = await slowFirstAttempt(status, () => api.wait(MINUTE));

    for (const seconds of [0, HOUR]) await api.wait(seconds);

    expect(await hook.log()).toMatchObject([{ status: 'delivered', attempts: [{ status: 200 }, { status }] }]);
    expect([hook.requests.length, await hook.isActive()]).toEqual([2, true]);
  });
});

describe('removing a player', () => {
  /** Sends what is due, and runs `interruption` before the nth statement. Returns false if there were fewer. */
  async function interruptSender(nth, interruption) {
    const { pool } = api.service.database;
    const query = pool.query.bind(pool);
    let statements = 0;
    const spy = vi.spyOn(pool, 'query').mockImplementation((...values) => {
      if (++statements < nth) return query(...values);
      spy.mockRestore();
      return interruption().then(() => query(...values));
    });
    await api.wait(0).finally(() => spy.mockRestore());
    return statements >= nth;
  }

  async function soloGame() {
    const first = await api.nobody.register('Ada');
    return { first, game: await first.create(['me']) };
  }

  it.each([
    ['stays', () => api.duel()],
    ['is deleted too', soloGame],
  ])('between any two statements of the sender logs no failed delivery, when the game %s', async (_fate, start) => {
    const { url } = await startReceiver();
    let statement = 0;
    let wasInterrupted = true;
    while (wasInterrupted) {
      const { first, game } = await start();
      await first.hook({ url, types: ['game.updated'] });
      await first.act(game, 'roll brute');
      wasInterrupted = await interruptSender(++statement, () => removePlayer(api.service, first.id));
    }

    expect(statement).toBeGreaterThan(4);
    expect(warnings.splice(0).filter((text) => /delivery|outbox/.test(text))).toEqual([]);
  });

  it.each([
    ['adds a hook', (player, { url }) => player.post('/v1/me/hooks', { url })],
    ['tests a hook', (player, { id }) => player.post(`/v1/me/hooks/${id}/test`)],
    ['redelivers', (player, { id }, delivery) => player.post(`/v1/me/hooks/${id}/deliveries/${delivery.id}/redeliver`)],
  ])('just before the write of a request that %s gives 401', async (_request, send) => {
    const ada = await api.nobody.register('Ada');
    const hook = await ada.hook({ url: (await startReceiver()).url });
    const delivery = (await ada.post(`/v1/me/hooks/${hook.id}/test`)).body;
    const { prisma } = api.service.database;
    const transaction = prisma.$transaction.bind(prisma);
    const spy = vi.spyOn(prisma, '$transaction').mockImplementationOnce(async (writes) => {
      await removePlayer(api.service, ada.id);
      return transaction(writes);
    });
    onTestFinished(() => spy.mockRestore());

    expect((await send(ada, hook, delivery)).status).toBe(401);
  });
});
