/** A reverse proxy that serves the app under a prefix, and can simulate an outage. */
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { onTestFinished } from 'vitest';
import { byName } from './browser.js';

const PREFIX = '/club/turnkeep';

export async function proxyTo(target) {
  const proxy = { isDown: false, strays: [], streams: new Set() };

  const server = createServer((request, response) => {
    if (proxy.isDown) return request.socket.destroy();
    if (!request.url.startsWith(`${PREFIX}/`)) {
      proxy.strays.push(request.url);
      return response.writeHead(404).end();
    }
    const { method, headers } = request;
    const onward = forward(target + request.url.slice(PREFIX.length), { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    if (request.url.includes('/stream')) proxy.streams.add(response);
    response.on('close', () => {
      proxy.streams.delete(response);
      onward.destroy();
    });
    request.pipe(onward).on('error', () => response.destroy());
  });

  proxy.cut = () => {
    proxy.isDown = true;
    server.closeAllConnections();
  };
  proxy.restore = () => {
    proxy.isDown = false;
  };

  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  proxy.url = byName(`http://127.0.0.1:${server.address().port}${PREFIX}`);
  return proxy;
}
