/** How the page's files are served. These tests need no browser. */
import { beforeAll, describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { buildPage } from './built-page.js';

describe('serving the web table', () => {
  const api = useApi({ rateLimit: 1 });
  const get = (path, headers) => fetch(new URL(path, api.url), { redirect: 'manual', headers });
  beforeAll(buildPage);

  it.each(['/', '/play'])('redirects from %s to the page, by an address that keeps any prefix', async (path) => {
    const { status, headers } = await get(path);

    expect([status, headers.get('location')]).toEqual([302, 'play/']);
  });

  it('has the page checked on every visit, under a policy that allows only its own scripts', async () => {
    const page = await get('/play/');

    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");
    expect(await page.text()).toContain('<title>Turnkeep</title>');
  });

  it('lets its assets be cached indefinitely, and counts none against the rate limit', async () => {
    const addresses = (await (await get('/play/')).text()).match(/(?<=(src|href)=")\.\/assets[^"]+/g);

    expect(addresses).toHaveLength(3);
    for (const address of addresses) {
      const { status, headers } = await get(`/play/${address}`);
      expect([status, headers.get('cache-control')]).toEqual([200, 'public, max-age=31536000, immutable']);
    }
  });

  it.each([
    ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
    ['service-worker.js', 'javascript', 'no-cache'],
    ['icons/apple-touch.png', 'image/png', 'public, max-age=86400'],
    ['icons/badge.png', 'image/png', 'public, max-age=86400'],
  ])('serves %s, whose name never changes, so that an update reaches the browser', async (file, type, caching) => {
    const { status, headers } = await get(`/play/${file}`);

    expect([status, headers.get('cache-control')]).toEqual([200, caching]);
    expect(headers.get('content-type')).toContain(type);
  });

  it('serves nothing but its assets', async () => {
    const missing = await get('/play/assets/gone.js');
    const outside = await get('/play/assets/..%2F..%2F..%2Fpackage.json');

    expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
    expect(await outside.json()).toMatchObject({ code: expect.stringMatching(/invalid-request|not-found/) });
  });
});
