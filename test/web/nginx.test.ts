/** Turnkeep under a path prefix, behind a real nginx that is configured with the recipe in docs/operations.md. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { LIMITS } from '../../src/contract/common.js';
import { useApi } from '../support/api.js';
import { clientOf } from '../support/client.js';
import { describeWithNginx, startNginx } from '../support/nginx.js';
import { freePort } from '../support/programs.js';
import { listen } from '../support/stream.js';
import { exchange } from '../support/wire.js';
import { byName, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field } from './player.js';

const manual = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');
const recipe = manual.match(/(?<=```nginx\n)[^`]+/g).find((block) => block.includes('location /games/'));

const port = await freePort();
const origin = `http://127.0.0.1:${port}`;
const proxied = `${origin}/games`;

describeWithNginx('behind nginx, under /games', () => {
  const api = useApi({ http: { publicUrl: `${byName(proxied)}/`, trustProxy: '127.0.0.1' } });
  let stopNginx = null;
  let ada = null;

  beforeAll(async () => {
    stopNginx = await startNginx(port, recipe.replaceAll('http://127.0.0.1:3000', api.url));
    ada = await api.nobody.register('Ada');
  });
  afterAll(() => stopNginx?.());

  /** Calls each operation that answers with a Location. Returns the header and the id of what was created. */
  async function createEverything(client) {
    const game = await client.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }] });
    const fork = await client.attempt(game.body, 'forks');
    await client.leave(game.body);
    const record = await client.get(`/v1/games/${game.body.id}/export`);
    const imported = await client.post('/v1/imports', record.body);
    const pack = await client.post('/v1/packs', { pack: { extends: 'escape', name: 'Mine' } });
    return [game, fork, imported, pack].map(({ headers, body }) => ({ location: headers.location, id: body.id }));
  }

  it('puts the prefix in every Location', async () => {
    for (const { location, id } of await createEverything(ada.at(proxied))) {
      expect(location).toMatch(/^\/games\/v1\/(games|packs)\//);
      expect((await ada.at(origin).get(location)).body.id).toBe(id);
    }
  });

  it('leaves the prefix out for a request that bypasses the proxy', async () => {
    for (const { location, id } of await createEverything(ada)) {
      expect(location).toMatch(/^\/v1\/(games|packs)\//);
      expect((await ada.get(location)).body.id).toBe(id);
    }
  });

  it.each([
    ['Host', new URL(byName(origin)).host],
    ['Forwarded', 'for=127.0.0.1'],
    ['X-Forwarded-Host', 'turnkeep.test'],
  ])('also recognises a proxy that sets only %s', async (name, value) => {
    const reply = await ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }] }, { [name]: value });

    expect(reply.headers.location).toBe(`/games/v1/games/${reply.body.id}`);
  });

  it.each([
    ['', '/play/'],
    ['/', '/play/'],
    ['/play', '/play/'],
    ['/docs/static/index.html', '/docs/'],
    ['/docs/static/index.html?from=mail', '/docs/'],
  ])('redirects "%s" to %s, with and without the proxy', async (path, target) => {
    for (const base of [proxied, api.url]) {
      const { url } = await fetch(base + path, { method: 'HEAD' });
      expect(url).toBe(base + target);
    }
  });

  it.each(['/docs', '/docs/', '/docs?from=/', '/docs/?from=mail'])('serves every asset of %s', async (path) => {
    for (const page of [proxied + path, api.url + path]) {
      const assets = (await (await fetch(page)).text()).match(/(?<=(src|href)=")[^"]+/g);

      expect(assets).toHaveLength(7);
      for (const asset of assets) {
        const { status, url } = await fetch(new URL(asset, page), { method: 'HEAD' });
        expect(status, url).toBe(200);
      }
    }
  });

  it('names the public URL as the OpenAPI server, with no trailing slash', async () => {
    for (const path of ['/openapi.json', '/docs/json'])
      expect((await clientOf(proxied).get(path)).body.servers).toEqual([{ url: byName(proxied) }]);
  });

  it('points to the right docs from an unknown route', async () => {
    expect((await clientOf(proxied).get('/v1/nothing')).body.detail).toContain(' /games/docs ');
    expect((await api.nobody.get('/v1/nothing')).body.detail).toContain(' /docs ');
  });

  it('passes a stream on without buffering it', async () => {
    const game = await ada.create(['me']);
    const stream = await listen(ada.at(proxied), `/v1/games/${game.id}/stream`);

    expect(await stream.upTo(1)).not.toEqual([]);
  });

  it('passes the largest import on', async () => {
    const bytes = '{}'.padEnd(LIMITS.recordBytes);
    const reply = await exchange(origin, { method: 'POST', path: '/games/v1/imports', headers: ada.headers, bytes });

    expect(reply.body).toMatchObject({ code: 'invalid-request' });
  });

  it('hides the metrics', async () => {
    expect((await fetch(`${proxied}/metrics`)).status).toBe(403);
  });

  describeInBrowser('pages behind nginx', () => {
    const { open } = useBrowser(api);

    it('/games/docs lists the operations, and "Try it out" calls the API', async () => {
      const page = await open(byName(`${proxied}/docs`));
      await page.getByText('/healthz', { exact: true }).click();
      await button(page, 'Try it out').click();
      const [response] = await Promise.all([page.waitForResponse(/healthz$/), button(page, 'Execute').click()]);

      expect([response.url(), response.status()]).toEqual([byName(`${proxied}/healthz`), 200]);
    });

    it('/games/play starts a game, and links to the docs', async () => {
      const page = await open(byName(`${proxied}/play`));
      const docs = await page.getByRole('link', { name: /API/ }).evaluate((link) => link.href);
      await field(page, 'Your name').fill('Ben');
      await button(page, 'Play with bots').first().click();
      await page.locator('[data-spot]').first().waitFor({ state: 'attached' });

      expect(docs).toBe(byName(`${proxied}/docs`));
      expect(page.url()).toContain('/games/play/#/games/');
    });
  });
});
