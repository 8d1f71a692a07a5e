/** The limits on what a player may have. Each is lowered for its test, so that a few requests reach it. */
import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS, RATES } from '../../src/contract/common.js';
import { PACK_LIMITS } from '../../src/contract/packs.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';
import { connect, listen } from '../support/stream.js';

const api = useApiWithClock();
const SOLO = { ruleset: 'escape', seats: [{ kind: 'me' }] };

function lower(limits) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

const told = (reply) => `${refusal(reply)}: ${reply.body.detail}`;
const keysOf = async ({ id }) =>
  (await api.sql('SELECT key FROM players WHERE owner_id = $1 ORDER BY key', [id])).map(({ key }) => key);

it('states every limit in docs/limits.md', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const rows = page.matchAll(/^\|[^|]+\| ([\d,]+)( KiB| MiB| an? \w+)?.*\| `([\w.]+)` \|$/gm);
  const stated = [...rows].map(([, digits, unit = '', name]) => {
    const figure = Number(digits.replaceAll(',', ''));
    const bytes = { ' KiB': 2 ** 10, ' MiB': 2 ** 20 }[unit];
    return [name, bytes ? figure * bytes : unit ? `${figure} per ${unit.split(' ').at(-1)}` : figure];
  });
  const rates = Object.entries(RATES).map(([name, { times, per }]) => [name, `${600 * times} per ${per}`]);
  const packs = Object.entries(PACK_LIMITS).map(([name, limit]) => [`pack.${name}`, limit]);

  expect(Object.fromEntries(stated)).toEqual({ ...LIMITS, ...Object.fromEntries([...rates, ...packs]) });
});

describe('unfinished games', () => {
  it('are limited for a player, whether it makes, joins or forks one, until it leaves another', async () => {
    lower({ playerGames: 2 });
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const [joined, lobby] = [await ben.create(['me', 'open']), await ben.create(['me', 'open'])];
    const made = await ada.create(['me']);
    await ada.join(joined);

    const replies = [
      await ada.post('/v1/games', SOLO),
      await ada.attempt(lobby, 'join', { invite: lobby.invite }),
      await ada.attempt(made, 'forks'),
    ];

    expect(replies.map(told)).toEqual(
      Array(3).fill('403 forbidden: A player may be in at most 2 unfinished games. Finish or leave one.'),
    );
    await ada.leave(joined);
    expect((await ada.join(lobby)).status).toBe('active');
  });

  it('never refuse the repeat of the request that took the last place', async () => {
    lower({ playerGames: 2 });
    const ada = await api.nobody.register('Ada');
    const create = () => ada.post('/v1/games', SOLO, { 'Idempotency-Key': 'create' });
    const { body: game } = await create();
    const fork = () => ada.attempt(game, 'forks', {}, { 'Idempotency-Key': 'fork' });
    const { body: copy } = await fork();

    expect([(await create()).body.id, (await fork()).body.id, (await ada.join(game)).id]).toEqual([
      game.id,
      copy.id,
      game.id,
    ]);
  });

  it("stop one sub-player short of its account's limit, even with games that it does not sit in", async () => {
    lower({ playerGames: 1, accountGames: 4 });
    const bot = await api.nobody.register('Chat bot');
    await bot.as('noisy').create(['open']);
    expect(refusal(await bot.as('noisy').post('/v1/games', SOLO))).toBe('403 forbidden');

    await bot.as('quiet').create(['me']);
    await bot.create(['open']);
    await bot.create(['open']);

    expect(told(await bot.as('late').post('/v1/games', SOLO))).toContain(
      'together may host at most 4 unfinished games',
    );
  });
});

it('limits how often the seats of a game are taken', async () => {
  lower({ seatings: 2 });
  const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
  const lobby = await ada.create(['me', 'open', 'open'], { visibility: 'public' });
  await ben.leave(await ben.join(lobby));

  expect(told(await ben.attempt(lobby, 'join'))).toBe(
    '403 forbidden: The seats of a game may be taken at most 2 times in all.',
  );
});

describe('an import', () => {
  it('is limited by the day, for a player and for its account', async () => {
    lower({ playerImportsADay: 1, accountImportsADay: 2 });
    const bot = await api.nobody.register('Chat bot');
    const { id } = await bot.leave(await bot.create(['me']));
    const { body: record } = await bot.get(`/v1/games/${id}/export`);
    const bring = (key) => bot.as(key).post('/v1/imports', record);

    expect((await bring('ada')).status).toBe(201);
    expect(told(await bring('ada'))).toBe('403 forbidden: A player may import at most 1 games in 24 hours.');
    expect((await bring('ben')).status).toBe(201);
    expect(told(await bring('cy'))).toContain('together may import at most 2 games');
    api.skip(DAY);
    expect((await bring('ada')).status).toBe(201);
  });

  it('with a wrong token is refused unparsed, and the client hears it', async () => {
    const notJson = 'x'.repeat(LIMITS.recordBytes);

    expect(refusal(await api.nobody.withToken('tk_wrong').post('/v1/imports', notJson))).toBe('401 unauthenticated');
  });
});

describe('sub-players', () => {
  it('are limited, and those that exist play on', async () => {
    lower({ subPlayers: 2 });
    const bot = await api.nobody.register('Chat bot');
    await bot.as('ada').create(['me', { kind: 'me', as: 'ben' }]);

    const replies = [
      await bot.as('cy').get('/v1/me'),
      await bot.post('/v1/games', { ...SOLO, seats: [{ kind: 'me', as: 'cy' }] }),
    ];

    expect(replies.map(told)).toEqual(Array(2).fill('403 forbidden: A player may have at most 2 sub-players.'));
    await bot.create([{ kind: 'me', as: 'ben' }]);
    expect(await keysOf(bot)).toEqual(['ada', 'ben']);
  });

  it('are not made by a request that is refused', async () => {
    const [ada, bot] = [await api.nobody.register('Ada'), await api.nobody.register('Chat bot')];
    const lobby = await ada.create(['me', 'open']);
    const stranger = bot.as('new');

    const replies = [
      await stranger.get('/v1/games/missing'),
      await stranger.get('/v1/games/missing/stream'),
      await stranger.get('/v1/me/stream?after=7'),
      await stranger.try(lobby, 'roll brute'),
      await stranger.attempt(lobby, 'join', { invite: 'wrong' }),
      await stranger.attempt(lobby, 'hooks', { url: 'https://hooks.invalid' }),
      await stranger.send('put', '/v1/me/away', { until: api.inSeconds(-1) }),
      await stranger.get('/v1/me/games?cursor=wrong'),
      await stranger.post('/v1/games', { ...SOLO, seats: [] }),
      await stranger.attempt(lobby, 'forks'),
      await stranger.post('/v1/me/hooks', { url: 'no address' }),
      await stranger.post('/v1/packs', { pack: {} }),
    ];

    expect(replies.map(({ status }) => status)).toEqual([404, 404, 400, 403, 403, 403, 400, 400, 400, 409, 422, 422]);
    expect(await keysOf(bot)).toEqual([]);
  });

  it('take one seat when their first requests race', async () => {
    const bot = await api.nobody.register('Chat bot');
    const lobby = await bot.create(['open', 'open', 'open']);

    const joined = await Promise.all([1, 2, 3, 4].map(() => bot.as('ada').join(lobby)));

    expect(joined.map(({ you }) => you)).toEqual([0, 0, 0, 0]);
    expect((await bot.as('ada').see(lobby)).seats.map(({ kind }) => kind)).toEqual(['human', 'open', 'open']);
  });
});

describe('streams', () => {
  const MINE = '/v1/me/stream';

  it('are limited for a sub-player and its account, by token or ticket, until one closes', async () => {
    lower({ subPlayerStreams: 1, accountStreams: 2 });
    const bot = await api.nobody.register('Chat bot');
    const { ticket } = (await bot.as('ada').post('/v1/me/tickets')).body;
    const first = await listen(bot.as('ada'), MINE);

    const refused = await api.nobody.get(`${MINE}?ticket=${ticket}`);
    expect(told(refused)).toBe('429 rate-limited: A sub-player may have at most 1 streams open. Close one first.');
    expect(refused.headers['retry-after']).toBe('15');
    expect((await listen(bot.as('ben'), MINE)).headers['retry-after']).toBeUndefined();
    expect(told(await bot.get(MINE))).toContain('with its sub-players, may have at most 2 streams');

    first.close();
    await vi.waitFor(async () => expect((await connect(bot.as('ada'), MINE)).statusCode).toBe(200), 60_000);
  });

  it('are limited for an address with no token, and in all, and a refused one keeps no place', async () => {
    const ada = await api.nobody.register('Ada');
    const path = `/v1/games/${(await ada.create(['me'])).id}/stream`;
    lower({ addressStreams: 1 });
    expect(refusal(await api.nobody.get('/v1/games/missing/stream'))).toBe('404 not-found');
    await listen(api.nobody, path);

    expect(told(await api.nobody.get(path))).toContain(
      '429 rate-limited: With no token, an address may have at most 1',
    );
    await listen(ada, path);
    LIMITS.instanceStreams = 2;
    expect(told(await ada.get(path))).toContain('503 unavailable: This server holds at most 2 streams');
  });
});
