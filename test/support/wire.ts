/** Sends a request exactly as given, which a friendlier client would tidy up or refuse. */
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** A stream is read until `isEnough` holds for its text. The reply has the shape that `checkReply` takes. */
export async function exchange(url, { method, path, headers = {}, bytes }, isEnough = () => true) {
  const length = bytes && { 'content-length': Buffer.byteLength(bytes) };
  const sent = request(url, { method, path, headers: { ...headers, ...length } }).end(bytes);
  const [response] = await once(sent, 'response');
  const [type] = (response.headers['content-type'] ?? '').split(';');
  const reply = { status: response.statusCode, headers: response.headers, type, text: '' };

  if (type === 'text/event-stream') {
    for await (const chunk of response.setEncoding('utf8')) {
      reply.text += chunk;
      if (isEnough(reply.text)) break;
    }
    return reply;
  }
  reply.text = await text(response);
  return { ...reply, body: type.endsWith('json') ? JSON.parse(reply.text) : undefined };
}
