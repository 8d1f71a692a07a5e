import { describe, expect, it } from 'vitest';
import { isPublicAddress, urlProblem } from '../../src/service/notifications/address.js';
import { post } from '../../src/service/notifications/post.js';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

describe('the address check', () => {
  it.each([
    ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
    ...['255.255.255.255', '198.18.0.1', '::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '::ffff:10.0.0.1'],
    ...['::7f00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ])('treats %s as private', (address) => {
    expect(isPublicAddress(address)).toBe(false);
  });

  it.each(['93.184.215.14', '2606:2800:21f:cb07::1'])('treats %s as public', (address) => {
    expect(isPublicAddress(address)).toBe(true);
  });

  it.each([
    ['https://example.com/hook', undefined],
    ['https://93.184.215.14:8443/', undefined],
    ['example.com', 'is not a URL'],
    ['http://example.com/', 'must start with https://'],
    ['https://me:secret@example.com/', 'must not hold a user name or password'],
    ...[
      'localhost',
      'LOCALHOST.',
      'a.localhost',
      'db',
      'nas.local',
      'a.internal',
      '2130706433',
      '0x7f.1',
      '[::1]',
      '[::ffff:7f00:1]',
    ].map((host) => [`https://${host}/`, 'must be public, not on a private network']),
  ])('reports for %s: %s', (url, fault) => {
    expect(urlProblem(url, false)).toBe(fault);
  });

  it('allows plain HTTP and private addresses with WEBHOOK_ALLOW_PRIVATE, but no other scheme', () => {
    expect([urlProblem('http://localhost/', true), urlProblem('file:///hook', true)]).toEqual([
      undefined,
      'must start with https://',
    ]);
  });
});

describe('a connection', () => {
  const toLoopback = { resolve: async () => [{ address: '127.0.0.1', family: 4 }], hookTimeoutMs: 60_000 };
  const send = (url, allowPrivateHooks) => post({ ...toLoopback, allowPrivateHooks }, { url, headers: {}, body: '{}' });

  it('goes to the address that the resolver gave, and only if that is public', async () => {
    const { port, url, requests } = await startReceiver();

    expect(await send(`https://hooks.example.test:${port}/`, false)).toEqual({
      error: 'The name resolves to an address that is not public.',
    });
    expect(await send(url, false)).toEqual({ error: 'The address must start with https://.' });
    expect(requests).toEqual([]);
    expect(await send(`http://hooks.example.test:${port}/`, true)).toMatchObject({ status: 200 });
  });
});

describe('a server with its default settings', () => {
  const api = useApi();

  it('refuses a hook on loopback', async () => {
    const ada = await api.nobody.register('Ada');
    const { url } = await startReceiver();

    for (const address of [url, url.replace('http', 'https')])
      expect(refusal(await ada.post('/v1/me/hooks', { url: address }))).toBe('422 invalid-hook');
  });
});
