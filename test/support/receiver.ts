/** A webhook endpoint on loopback that records its requests. It is closed when the test ends. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { checkNamed } from './contract.js';

/**
 * `answer` is called with the number of requests so far, and may be async. It returns a status,
 * `[status, headers, body]`, or nothing to leave the request hanging.
 */
export async function startReceiver(answer = () => 200) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const isJson = request.headers['content-type'] === 'application/json';
    requests.push({ url: request.url, headers: request.headers, raw, body: isJson ? JSON.parse(raw) : null });
    const [status, headers, body] = [await answer(requests.length)].flat();
    if (status) response.writeHead(status, headers).end(body);
    server.emit('received');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    requests,
    ids: () => requests.map(({ headers }) => headers['webhook-id']),
    /** The `data` of the standard notifications of one type, each checked against the contract. */
    news: (type) =>
      requests.filter(({ body }) => checkNamed('Notification', body).type === type).map(({ body }) => body.data),
    async hasGot(count) {
      while (requests.length < count) await once(server, 'received');
    },
  };
}
