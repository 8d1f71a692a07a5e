import { beforeAll, describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { refusal } from '../support/client.js';

const api = useApi();
const json = { 'content-type': 'application/json' };
let [ada, game] = [];

const everything = () =>
  Promise.all(['players', 'games', 'tenures', 'moves'].map((table) => api.sql(`SELECT * FROM ${table}`)));

async function expectFault(send, pointer, detail) {
  const before = await everything();
  const { body } = await send();
  expect(body).toMatchObject({
    status: 400,
    code: 'invalid-request',
    errors: [{ pointer, detail: expect.stringContaining(detail) }],
  });
  expect(await everything()).toEqual(before);
}

beforeAll(async () => {
  ada = await api.nobody.register('Ada');
  game = await ada.create(['me']);
});

describe('a body', () => {
  it.each([
    ['{"name": "Ada"', '', 'is not valid JSON'],
    ['', '/name', 'is required'],
    ['null', '', 'must be an object'],
    ['["Ada"]', '', 'must be an object'],
    ['{"name": 7}', '/name', 'must be a string'],
    ['{"name": null}', '/name', 'must be a string'],
    ['{"name": ""}', '/name', 'must not be empty'],
    ['{"name": "   "}', '/name', 'not blank'],
    ['{"name": "\\u200b \\u3164"}', '/name', 'not blank'],
    ['{"name": "Ada\\nBen wins."}', '/name', 'one line'],
    ['{"name": "A\\u202eda"}', '/name', 'no control characters'],
    ['{"name": "A\\u0000da"}', '/name', 'NUL'],
    ['{"name": "A\\ud800da"}', '/name', 'lone surrogate'],
    [`{"name": "${'a'.repeat(65)}"}`, '/name', 'at most 64 characters'],
    ['{"name": "Ada", "admin": true}', '/admin', 'is not a known field (known: name'],
    ['{"name": "Ada", "__proto__": {}}', '/__proto__', 'is not a known field'],
    [`${'['.repeat(20_000)}${']'.repeat(20_000)}`, '/0'.repeat(16), 'nested more than 16'],
  ])('for a player is refused, case %#', (body, pointer, detail) =>
    expectFault(() => api.nobody.post('/v1/players', body, json), pointer, detail),
  );

  it.each([
    [{ ruleset: 'chess' }, '/ruleset', 'must be one of: escape'],
    [{ seats: [] }, '/seats', 'must have 1 to 4 entries'],
    [{ seats: Array(5).fill({ kind: 'bot' }) }, '/seats', 'at most 4'],
    [{ seats: ['me'] }, '/seats/0', 'must be an object'],
    [{ seats: [{ kind: 'you' }] }, '/seats/0/kind', 'must be one of: me, open, bot'],
    [{ seats: [{ kind: 'bot', level: 'genius' }] }, '/seats/0/level', 'must be one of: random, steady, strong'],
    [{ seats: [{ kind: 'open', as: 'ben' }] }, '/seats/0/as', 'is not a known field'],
    [{ seats: [{ kind: 'me', as: 'zoë' }] }, '/seats/0/as', 'printable ASCII'],
    [{ seats: [{ kind: 'me', name: 'Ben' }] }, '/seats/0/name', 'only with `as`'],
    [{ seats: [{ kind: 'me', as: 'new' }, { kind: 'me' }, { kind: 'me' }] }, '/seats/2', 'seats a player twice'],
    [{ options: { middleTiles: 8 } }, '/options/middleTiles', 'at most 7'],
    [{ options: { turnLimit: '9' } }, '/options/turnLimit', 'a whole number'],
    [{ options: { turnLimit: null } }, '/options/turnLimit', 'a whole number'],
    [{ options: { ozePlayer: true } }, '/options/ozePlayer', 'known: oozePlayer'],
    [{ options: { oozePlayer: true } }, '/options/oozePlayer', 'at least two seats'],
    [{ seed: 7 }, '/seed', 'must be a string'],
  ])('for a game is refused: %j', (change, pointer, detail) =>
    expectFault(
      () => ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }], ...change }),
      pointer,
      detail,
    ),
  );

  it.each([
    [{}, '', 'exactly one of'],
    [{ command: 'end', action: { type: 'escape.end' } }, '', 'exactly one of'],
    [{ command: '> roll brute' }, '/command', 'has only quoted'],
    [{ command: '[quote]roll brute' }, '/command', 'not closed'],
    [{ command: ' ; ' }, '/command', 'must not be blank'],
    [{ command: 'brute; \u0000' }, '/command', 'NUL'],
    [{ command: 'w'.repeat(2001) }, '/command', 'at most 2000'],
    [{ action: 'end' }, '/action', 'must be an object'],
    [{ action: {} }, '/action/type', 'is required'],
    [{ command: 'brute', prompt: 1 }, '/prompt', 'must be a string'],
  ])('for an action is refused, case %#', (body, pointer, detail) =>
    expectFault(() => ada.try(game, body), pointer, detail),
  );

  it.each(['9999-12-31T23:59:59-23:59', '0000-01-01T00:00:00Z', '2030-12-31T23:59:60Z', '2030-02-29T00:00:00Z'])(
    'is refused for the time %s',
    (until) => expectFault(() => ada.send('put', '/v1/me/away', { until }), '/until', 'ISO 8601'),
  );

  it('takes a time in any unambiguous notation, and otherwise gives the cause', async () => {
    const until = new Date(Math.floor(Date.now() / 60_000) * 60_000 + 86_400_000);
    const minute = until.toISOString().slice(0, 16);
    const ben = await api.nobody.register('Ben');

    for (const written of [`${minute}Z`, until.toString()])
      expect((await ben.send('put', '/v1/me/away', { until: written })).body.until).toBe(until.toISOString());
    await expectFault(() => ben.send('put', '/v1/me/away', { from: minute, until }), '/from', 'has no zone');
  });

  it('is refused with a name or a message that draws nothing', async () => {
    const [text, cause] = ['\u2061', 'must have a visible character'];
    const create = (fields) => () => ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }], ...fields });

    await expectFault(() => api.nobody.post('/v1/players', { name: text }), '/name', cause);
    await expectFault(() => ada.send('patch', '/v1/me', { name: text }), '/name', cause);
    await expectFault(create({ name: text }), '/name', cause);
    await expectFault(create({ seats: [{ kind: 'me', as: 'x', name: text }] }), '/seats/0/name', cause);
    await expectFault(() => ada.post(`/v1/games/${game.id}/messages`, { text }), '/text', cause);
  });

  it('is refused when it is not JSON, or not UTF-8', async () => {
    await expectFault(
      () => api.nobody.post('/v1/players', 'Ada', { 'content-type': 'text/plain' }),
      'Content-Type',
      'application/json',
    );
    const latin1 = await fetch(`${api.url}/v1/players`, {
      method: 'POST',
      headers: json,
      body: Buffer.from('{"name":"Zoë"}', 'latin1'),
    });
    expect((await latin1.json()).detail).toContain('not UTF-8');
  });

  it('is read as JSON when curl calls it a form', async () => {
    const reply = await api.nobody.post('/v1/players', '{"name": "Ben"}', {
      'content-type': 'application/x-www-form-urlencoded',
    });

    expect(reply.body.name).toBe('Ben');
  });

  it('of 10 MB gets 413, and the client hears it', async () => {
    const body = { name: 'a'.repeat(10_000_000) };
    const streamed = new Blob([JSON.stringify(body)]).stream();

    expect(refusal(await api.nobody.post('/v1/players', body))).toBe('413 too-large');
    expect(
      (await fetch(`${api.url}/v1/players`, { method: 'POST', headers: json, body: streamed, duplex: 'half' })).status,
    ).toBe(413);
  });
});

describe('an address or header', () => {
  it.each([
    ['/v1/me/games?waiting=maybe', '/waiting', 'true or false'],
    ['/v1/me/games?wating=true', '/wating', 'is not a known field'],
    ['/v1/games?limit=Infinity', '/limit', 'a whole number'],
    ['/v1/games?limit=1e400', '/limit', 'a whole number'],
    [`/v1/games?limit=${'9'.repeat(400)}`, '/limit', 'a whole number'],
    ['/v1/games/x?version=%20', '/version', 'a whole number'],
    ['/v1/me?as=ben', '/as', 'is not a known field'],
    ['/v1/games?limit=101', '/limit', 'at most 100'],
    ['/v1/games?cursor=nonsense', '/cursor', 'earlier page'],
    ['/v1/games?ref=a%00b', '/ref', 'no control characters'],
    ['/v1/games?ref=a&ref=b', '/ref', 'must be a string'],
    ['/v1/games/x/events?after=-1', '/after', 'at least 0'],
    ['/v1/games/x?version=99999999999', '/version', 'at most'],
    ['/v1/games/%E0%A4%A', 'request', 'malformed'],
  ])('is refused, address case %#', (path, pointer, detail) => expectFault(() => ada.get(path), pointer, detail));

  it.each([
    ['Turnkeep-As', '', 'must not be empty'],
    ['Turnkeep-As', 'k'.repeat(256), 'at most 255'],
    ['Idempotency-Key', '""', 'must not be empty'],
    ['Idempotency-Key', 'clé', 'printable ASCII'],
  ])('is refused, header case %#', (name, value, detail) =>
    expectFault(() => ada.try(game, 'brute', { [name]: value }), name, detail),
  );

  it('of 20 KB is refused with a problem too', async () => {
    expect(refusal(await ada.get('/v1/me', { 'x-padding': 'x'.repeat(20_000) }))).toBe('413 too-large');
  });

  it.each([
    '/v1/games/%00',
    "/v1/games/'%20OR%201=1",
    `/v1/games/${'x'.repeat(500)}`,
    '/v1/rulesets/chess',
    '/v1/nothing',
  ])('is not found, case %#', async (path) => expect(refusal(await ada.get(path))).toBe('404 not-found'));
});
