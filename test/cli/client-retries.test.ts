/** The retry rules of `turnkeep/client`, against a local server that fails in scripted ways. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createClient, dataOf } from '../../src/library/client.js';

const answer = (status, headers?) => (response) => response.writeHead(status, headers).end('{}');
const drop = (response) => response.destroy();
const cutOff = (response) => response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy());
const ignore = () => {};

/** Request n gets the nth step of the script, and the last step repeats. Delays are recorded, not waited for. */
async function clientFor(script, retry = {}) {
  const seen = { requests: 0, delays: [] };
  const server = createServer((_request, response) => (script[seen.requests++] ?? script.at(-1))(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const sleep = async (ms) => void seen.delays.push(ms);
  const api = createClient({ baseUrl: `http://127.0.0.1:${server.address().port}`, retry: { sleep, ...retry } });
  return { seen, get: (init?) => dataOf(api.GET('/v1/me', init)) };
}

it('retries eight times with growing delays, and then reports the last response', async () => {
  const { seen, get } = await clientFor([answer(502)]);

  await expect(get()).rejects.toThrow('The server answered 502.');
  expect(seen).toEqual({ requests: 9, delays: [250, 1000, 2000, 4000, 8000, 15_000, 15_000, 15_000] });
});

it('follows Retry-After, up to a minute', async () => {
  const busy = (seconds) => answer(429, { 'retry-after': seconds });
  const { seen, get } = await clientFor([busy('3'), busy('900'), busy('soon'), answer(200)]);

  expect(await get()).toEqual({});
  expect(seen.delays).toEqual([3000, 60_000, 2000]);
});

it.each([
  [answer(500), 'The server answered 500.'],
  [answer(308, { location: '/elsewhere' }), 'has moved to /elsewhere'],
  [drop, 'the connection was lost'],
])('does not retry a server error, a redirect or a failed first connection (%#)', async (step, message) => {
  const { seen, get } = await clientFor([step]);

  await expect(get()).rejects.toThrow(message);
  expect(seen.requests).toBe(1);
});

it('reports a redirect whose status a browser has hidden, and does not retry it', async () => {
  const { get } = await clientFor([], { failFast: false });
  const opaque = () => Object.defineProperty(Response.error(), 'type', { value: 'opaqueredirect' });
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => opaque());
  onTestFinished(() => fetch.mockRestore());

  await expect(get()).rejects.toThrow('The server answered with a redirect.');
  expect(fetch).toHaveBeenCalledOnce();
});

it('retries a dropped connection and a body that is cut off', async () => {
  const { seen, get } = await clientFor([drop, cutOff, answer(200)], { failFast: false });

  expect(await get()).toEqual({});
  expect(seen.requests).toBe(3);
});

it('ends an attempt that gets no response in time', async () => {
  const { get } = await clientFor([ignore], { timeoutMs: 1 });

  await expect(get()).rejects.toThrow('it does not answer');
});

it("stops during a delay when the request is aborted, and throws the signal's reason", async () => {
  const controller = new AbortController();
  const onRetry = () => setImmediate(() => controller.abort(new Error('cancelled')));
  const { seen, get } = await clientFor([answer(503)], { sleep: undefined, delayMs: () => 3_600_000, onRetry });

  await expect(get({ signal: controller.signal })).rejects.toThrow('cancelled');
  expect(seen.requests).toBe(1);
});
