/** A program's hook with many messages waiting. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { post } from '../../src/service/notifications/post.js';
import { MINUTE, useApiWithClock } from '../support/api.js';
import { playOn } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();
const GAMES = 3;

/** Queues several moves' messages in each of a few games. Returns how many. */
async function queueMessages(receiver) {
  const ada = await api.nobody.register('Ada');
  await ada.hook({ url: receiver.url, types: ['game.updated'] });
  for (let made = 0; made < GAMES; made++)
    await playOn([ada], await ada.create(['me'], { seed: 'batch' }), ({ version }) => version > 8);
  return (await api.sql("SELECT FROM deliveries WHERE status = 'pending'")).length;
}

function expectEachGameInOrder(requests) {
  const gameIds = new Set(requests.map(({ body }) => body.data.gameId));
  expect(gameIds.size).toBe(GAMES);
  for (const gameId of gameIds) {
    const ranges = requests.map(({ body }) => body.data).filter((data) => data.gameId === gameId);
    expect(ranges.map(({ afterSeq }) => afterSeq)).toEqual([0, ...ranges.slice(0, -1).map(({ lastSeq }) => lastSeq)]);
  }
}

it("gets several games' messages at once after its first answer, and each game's one at a time, in order", async () => {
  let release = () => {};
  const allGamesArrived = new Promise((resolve) => (release = resolve));
  const receiver = await startReceiver(async (count) => {
    if (count === 1 + GAMES) release();
    if (count > 1) await allGamesArrived;
    return 200;
  });
  const queued = await queueMessages(receiver);
  await api.wait(0);

  expect(new Set(receiver.requests.slice(1, 1 + GAMES).map(({ body }) => body.data.gameId)).size).toBe(GAMES);
  expect([receiver.requests.length, new Set(receiver.ids()).size]).toEqual([queued, queued]);
  expectEachGameInOrder(receiver.requests);
});

it('keeps the order through a failure in a batch, and is sent again only what failed', async () => {
  const FAILING = 6;
  const receiver = await startReceiver((count) => (count === FAILING ? 500 : 200));
  const queued = await queueMessages(receiver);
  await api.wait(0);
  expect(receiver.requests.length).toBeLessThan(queued);
  await api.wait(MINUTE);

  expect(receiver.requests).toHaveLength(queued + 1);
  expectEachGameInOrder(receiver.requests.toSpliced(FAILING - 1, 1));
  expect(await api.sql('SELECT DISTINCT status FROM deliveries')).toEqual([{ status: 'delivered' }]);
});

it('is sent to over one connection, and over a new one if the endpoint drops that as it is reused', async () => {
  const ports = [];
  const server = createServer((request, response) => {
    if (ports.push(request.socket.remotePort) === 3) request.socket.destroy();
    else response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const request = { url: `http://127.0.0.1:${server.address().port}/`, headers: {}, body: '{}' };
  for (let sent = 0; sent < 3; sent++) {
    expect(await post(api.service, request)).toMatchObject({ status: 200 });
    await new Promise((resolve) => setImmediate(resolve));
  }
  expect(ports.map((port) => port === ports[0])).toEqual([true, true, true, false]);
});
