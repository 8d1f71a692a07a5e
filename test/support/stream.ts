/** Reads server-sent events. The connection is closed when the test ends. */
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished } from 'vitest';

export async function connect(client, path, headers = {}) {
  const request = get(client.url + path, { headers: { ...client.headers, ...headers }, agent: false });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, 'response');
  // A stream that is cut off is an outcome here, not a fault.
  response.on('error', () => {});
  return response;
}

export async function listen(client, path, headers) {
  const response = await connect(client, path, headers);
  expect(response.statusCode).toBe(200);
  const stream = { headers: response.headers, messages: [], heartbeats: 0, close: () => response.destroy() };
  stream.ended = new Promise((resolve) => response.once('close', resolve));

  let unread = '';
  response.setEncoding('utf8').on('data', (chunk) => {
    const blocks = (unread + chunk).split('\n\n');
    unread = blocks.pop();
    for (const block of blocks) {
      const { event, id, data } = Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/s)));
      if (block === ':') stream.heartbeats += 1;
      if (event === 'ready') stream.readyAt = Number(id);
      else if (data) stream.messages.push({ id: Number(id), ...JSON.parse(data) });
    }
    response.emit('read');
  });

  stream.until = async (holds) => {
    const cutOff = stream.ended.then(() => 'cut off');
    while (!holds(stream)) expect(await Promise.race([once(response, 'read'), cutOff])).not.toBe('cut off');
    return stream.messages;
  };
  /** A game's events, once the one with this `seq` has come. */
  stream.upTo = async (seq) =>
    (await stream.until(({ messages }) => messages.at(-1)?.seq >= seq)).map(({ id, ...event }) => {
      expect(id).toBe(event.seq);
      return event;
    });
  return stream;
}
