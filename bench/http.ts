/** The benchmarks' HTTP client. `fetch` would use a third of the machine's CPU. */
import { Agent, request } from 'node:http';
import { gunzipSync } from 'node:zlib';

export type Headers = Record<string, string>;

const agent = new Agent({ keepAlive: true });

/** Sends a POST if there is a body, or else a GET. Rejects unless the reply is a success. */
export function fetchBytes(
  url: string,
  headers: Headers,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Buffer> {
  const options = { method, agent, headers: body ? { ...headers, 'content-type': 'application/json' } : headers };
  return new Promise((resolve, reject) => {
    const sent = request(url, options, (reply) => {
      const chunks: Buffer[] = [];
      reply.on('data', (chunk) => chunks.push(chunk));
      reply.on('error', reject);
      reply.on('end', () => {
        const received = Buffer.concat(chunks);
        const bytes = reply.headers['content-encoding'] === 'gzip' ? gunzipSync(received) : received;
        if (reply.statusCode && reply.statusCode < 300) resolve(bytes);
        else reject(new Error(bytes.toString()));
      });
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

export async function send<Reply = unknown>(...args: Parameters<typeof fetchBytes>): Promise<Reply> {
  return JSON.parse((await fetchBytes(...args)).toString());
}
