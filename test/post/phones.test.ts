/** The `push` and `ntfy` formats, and a hook's health. A push is decrypted and shown in `test/web`. */
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { closeService, openService } from '../../src/service/open.js';
import { DAY, MINUTE, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { describeWithProgram, freePort, startProgram } from '../support/programs.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();

const newKeys = () => ({
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: randomBytes(16).toString('base64url'),
});
const hooksOf = async (player) => (await player.get('/v1/me/hooks')).body.hooks;
const fieldsFor = (format) => ({ format, ...(format === 'push' && { keys: newKeys() }) });

/** The hook is `second`'s, who has just been given the turn. */
async function notified(hook, settings) {
  const { first, second, game } = await api.duel(settings);
  await second.hook(hook);
  await first.do(game, 'messages', { text: '名'.repeat(2000) });
  await first.act(game, 'run brute to exit');
  await api.wait(0);
  return { second, game };
}

describe('a push', () => {
  it("is signed with the server's key, and fits a push service's limit whatever was said", async () => {
    const { url, requests } = await startReceiver(() => 201);
    const { second } = await notified({ url, ...fieldsFor('push') }, { name: '🎲'.repeat(100) });

    const [{ headers }, ...more] = requests;
    const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
    const point = Buffer.from((await api.nobody.get('/v1/server')).body.pushKey, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
    const publicKey = {
      key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }),
      dsaEncoding: 'ieee-p1363',
    };
    expect(verify('sha256', Buffer.from(`${header}.${claims}`), publicKey, Buffer.from(signature, 'base64url'))).toBe(
      true,
    );
    expect([key, headers['content-encoding'], more]).toEqual([point.toString('base64url'), 'aes128gcm', []]);
    expect(Number(headers['content-length'])).toBeLessThanOrEqual(4096);
    expect(await hooksOf(second)).toMatchObject([{ health: 'working' }]);
  });

  it.each([404, 410])('that gets %i removes its subscription', async (status) => {
    const { url } = await startReceiver(() => status);
    const { second } = await notified({ url, ...fieldsFor('push') });

    expect(await hooksOf(second)).toEqual([]);
  });

  it('has one hook for a browser, which goes when its session ends', async () => {
    const ada = await api.nobody.register('Ada');
    const { code } = (await ada.post('/v1/me/sign-in-links')).body;
    const { id, token } = (await api.nobody.post('/v1/sessions', { code })).body;
    for (const _ of [1, 2])
      await api.nobody.withToken(token).hook({ url: 'https://push.invalid/one', ...fieldsFor('push') });
    expect(await hooksOf(ada)).toHaveLength(1);

    await ada.send('delete', `/v1/me/sessions/${id}`);

    expect(await hooksOf(ada)).toEqual([]);
  });

  it.each([
    ['no keys', undefined],
    ['a short secret', { ...newKeys(), auth: 'AAAA' }],
    ['a key that is not on the curve', { ...newKeys(), p256dh: Buffer.alloc(65, 4).toString('base64url') }],
  ])('is refused with %s', async (_what, keys) => {
    const reply = await (await api.nobody.register('Ada')).post('/v1/me/hooks', {
      url: 'https://push.invalid/x',
      format: 'push',
      keys,
    });

    expect([refusal(reply), reply.body.detail]).toEqual(['422 invalid-hook', expect.stringContaining('`keys`')]);
  });

  it.runIf(process.env.TEST_DATABASE_URL)('has the same keys on every instance', async () => {
    const other = await openService({ location: api.database.location, log: api.service.log });
    onTestFinished(() => closeService(other));

    expect([other.pushKeys, other.mailKey]).toEqual([api.service.pushKeys, api.service.mailKey]);
  });
});

it.each(['push', 'ntfy'])(
  'the address guard covers %s, when it is added and when its name is resolved',
  async (format) => {
    const { port, requests } = await startReceiver();
    const { allowPrivateHooks, resolve } = api.service;
    onTestFinished(() => void Object.assign(api.service, { allowPrivateHooks, resolve }));
    Object.assign(api.service, {
      allowPrivateHooks: false,
      resolve: async () => [{ address: '127.0.0.1', family: 4 }],
    });

    const { second } = await notified({ url: `https://phones.test:${port}/topic`, ...fieldsFor(format) });

    expect([requests, (await hooksOf(second))[0].lastAttempt.error]).toEqual([
      [],
      expect.stringContaining('not public'),
    ]);
    for (const url of [`https://127.0.0.1:${port}/topic`, `http://phones.test:${port}/topic`])
      expect(refusal(await second.post('/v1/me/hooks', { url, ...fieldsFor(format) }))).toBe('422 invalid-hook');
  },
);

it("a hook's health follows its last attempt", async () => {
  const { url } = await startReceiver((count) => (count === 1 ? 400 : 200));
  const ada = await api.nobody.register('Ada');
  const hook = await ada.hook({ url });
  expect(hook).toMatchObject({ health: 'untested', lastAttempt: null });

  await ada.post(`/v1/me/hooks/${hook.id}/test`);
  await api.wait(0);
  expect(await hooksOf(ada)).toMatchObject([{ active: true, health: 'failing', lastAttempt: { status: 400 } }]);
  await api.wait(MINUTE);
  expect(await hooksOf(ada)).toMatchObject([{ health: 'working' }]);
});

it('an ntfy address needs a topic', async () => {
  const reply = await (await api.nobody.register('Ada')).post('/v1/me/hooks', {
    url: 'https://ntfy.invalid',
    format: 'ntfy',
  });

  expect(reply.body.detail).toContain('must end in a topic');
});

// Debian has no package of it, so it is not among the programs that REQUIRE_SERVERS demands.
const IS_NTFY_REQUIRED = false;

describeWithProgram(
  'ntfy',
  'a real ntfy server',
  () => {
    it('shows the name as it was typed, the turn and the link, and its refusal is reported', async () => {
      const port = await freePort();
      onTestFinished(await startProgram('ntfy', ['serve', '--listen-http', `127.0.0.1:${port}`], port));
      const topic = `http://127.0.0.1:${port}/turns`;
      const name = 'Zoë’s =?UTF-8?B?eA==?= 🎲';

      const { second, game } = await notified({ url: `${topic}/`, format: 'ntfy' }, { name, clock: { seconds: DAY } });

      const shown = await (await fetch(`${topic}/json?poll=1`)).json();
      expect(shown).toMatchObject({ title: name, click: `${api.url}/play/#/games/${game.id}` });
      expect(shown.message).toMatch(/^Your move, \w+\. Time runs out .*\(UTC\)\.\n.*ends its round/s);

      const { id } = await second.hook({ url: `${topic}?priority=loud`, format: 'ntfy' });
      await second.post(`/v1/me/hooks/${id}/test`);
      await api.wait(0);
      expect((await hooksOf(second)).find((hook) => hook.id === id).lastAttempt.reason).toMatch(
        /^ntfy error 400\d\d: .*priority/,
      );
    });
  },
  IS_NTFY_REQUIRED,
);
