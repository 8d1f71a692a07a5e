/** The headers that browsers and proxies cache by. */
import { beforeAll, describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { connect } from '../support/stream.js';
import { exchange } from '../support/wire.js';
import { buildPage } from '../web/built-page.js';

const api = useApi();
const placeholders = {};

beforeAll(async () => {
  await buildPage();
  const ada = await api.nobody.register('Ada');
  placeholders.GAME = (await ada.create(['me'])).id;
  [placeholders.ASSET] = (await api.nobody.get('/play/')).text.match(/assets\/[^"]+\.js/);
});

// In its default mode, fetch adds `Cache-Control: no-cache` to a conditional request, which asks for the whole file.
const request = (method, path, headers) => fetch(api.url + path, { method, headers, cache: 'force-cache' });

describe.each([
  '/v1/games/GAME',
  '/v1/games/GAME/board.txt',
  '/v1/games/GAME/board.svg',
  '/v1/games/GAME/board.png',
  '/v1/games/GAME/board.alt',
  '/play/',
  '/play/ASSET',
  '/docs/static/index.css',
])('%s', (template) => {
  const path = () => template.replace(/GAME|ASSET/, (name) => placeholders[name]);

  it.each(['GET', 'HEAD'])('answers a conditional %s with a 304 that describes no body', async (method) => {
    const full = await request('GET', path());
    await full.arrayBuffer();
    const { status, headers } = await request(method, path(), { 'if-none-match': full.headers.get('etag') });

    expect(status).toBe(304);
    for (const name of ['content-length', 'content-type', 'transfer-encoding'])
      expect(headers.get(name), name).toBeNull();
    for (const name of ['etag', 'cache-control', 'vary']) expect(headers.get(name), name).toBe(full.headers.get(name));
  });

  it('answers HEAD with the length of the body', async () => {
    const { byteLength } = await (await request('GET', path())).arrayBuffer();

    expect((await request('HEAD', path())).headers.get('content-length')).toBe(String(byteLength));
  });
});

it('lets a browser cache a CORS preflight for a day', async () => {
  const headers = {
    origin: 'https://client.test',
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization',
  };
  const reply = await exchange(api.url, { method: 'OPTIONS', path: '/v1/games', headers });

  expect([reply.status, reply.headers['access-control-max-age']]).toEqual([204, '86400']);
});

describe('compression', () => {
  const get = (path, encoding) => request('GET', path, { 'accept-encoding': encoding });

  it.each(['/v1/games/GAME', '/v1/games/GAME/board.svg', '/openapi.json', '/play/ASSET'])(
    'gzips %s for a client that asks, and for no other',
    async (template) => {
      const path = template.replace(/GAME|ASSET/, (name) => placeholders[name]);
      const [zipped, plain] = [await get(path, 'br, gzip'), await get(path, 'identity')];

      expect([zipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
      expect(plain.headers.get('vary')).toContain('accept-encoding');
      expect(await zipped.text()).toBe(await plain.text());
    },
  );

  it.each(['board.png', 'stream'])('leaves %s as it is', async (route) => {
    const path = `/v1/games/${placeholders.GAME}/${route}`;
    const { statusCode, headers } = await connect(api.nobody, path, { 'accept-encoding': 'gzip' });

    expect([statusCode, headers['content-encoding']]).toEqual([200, undefined]);
  });
});

it("lets a pack, Swagger UI and an earlier position's picture be kept for a week, and no picture that may change", async () => {
  const ada = await api.nobody.register('Ada');
  const { game } = await ada.act(await ada.create(['me']), 'roll brute');
  const lifeOf = async (path) => (await ada.get(path)).headers['cache-control'];

  for (const path of [`/v1/packs/${game.pack}`, '/docs/static/swagger-ui-bundle.js'])
    expect(await lifeOf(path)).toBe('public, max-age=604800');
  for (const format of ['svg', 'png']) {
    const at = (version) => lifeOf(`/v1/games/${game.id}/board.${format}?version=${version}`);
    expect([await at(game.version - 1), await at(game.version), await at(game.version + 1)]).toEqual([
      'private, max-age=604800',
      'private, no-cache',
      'no-store',
    ]);
  }
});
