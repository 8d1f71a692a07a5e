/**
 * Stands in for a browser's push service, on loopback. It holds the subscriptions' private keys, and decrypts what the
 * server sends with a library that shares no code with the server's.
 */
import { createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { decrypt, encodings } from '@apeleghq/rfc8188';
import { onTestFinished } from 'vitest';

/** The library does RFC 8188. The key that it starts from is that of RFC 8291, section 3.4. */
async function decryptPush(request, { ecdh, auth }) {
  const keyFor = (keyId) => {
    const senderKey = Buffer.from(keyId);
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), senderKey]);
    return hkdfSync('sha256', ecdh.computeSecret(senderKey), auth, info, 32);
  };
  const records = Readable.from(decrypt(encodings.aes128gcm, Readable.toWeb(request), keyFor));
  return json(records.map((record) => Buffer.from(record)));
}

/** Runs in a page or a worker. The subscription is kept in Cache Storage, which they share and which outlives a reload. */
function replacePushManager(offered) {
  const storage = () => caches.open('test-push');
  const read = async (name) => (await (await storage()).match(`/${name}`))?.json();
  const write = async (name, value) => (await storage()).put(`/${name}`, Response.json(value));
  const unsubscribe = async () => (await storage()).delete('/current');

  PushManager.prototype.getSubscription = async () => {
    const current = await read('current');
    return current ? { endpoint: current.endpoint, toJSON: () => current, unsubscribe } : null;
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const used = (await read('used')) ?? 0;
    await write('used', used + 1);
    await write('current', { ...offered[used], applicationServerKey });
    return PushManager.prototype.getSubscription();
  };
}

export async function startPushService() {
  const secrets = Array.from({ length: 5 }, () => ({ ecdh: createECDH('prime256v1'), auth: randomBytes(16) }));
  const service = { status: 201, received: [] };
  const server = createServer(async (request, response) => {
    const message = await decryptPush(request, secrets[Number(request.url.slice(1))]);
    service.received.push({ headers: request.headers, message });
    response.writeHead(service.status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const offered = secrets.map(({ ecdh, auth }, index) => ({
    endpoint: `http://127.0.0.1:${server.address().port}/${index}`,
    keys: { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') },
  }));
  return Object.assign(service, {
    /** In the order in which the browser will subscribe to them. */
    endpoints: offered.map(({ endpoint }) => endpoint),
    attachToPage: (page) => page.addInitScript(replacePushManager, offered),
    attachToWorker: (worker) => worker.evaluate(replacePushManager, offered),
  });
}
