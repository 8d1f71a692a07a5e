/** Rate limits. Requests are injected, so that each test can have addresses of its own. */
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sha256 } from '../../src/domain/engine/chance.js';
import { IN_PROCESS } from '../../src/routes/plugins/rate-limit.js';
import { useApi } from '../support/api.js';

const PER_MINUTE = 4;
const PER_TOKEN = 50 * PER_MINUTE;
const api = useApi({ rateLimit: PER_MINUTE });
let addresses = 0;

function visitor(remoteAddress = `192.0.2.${++addresses}`) {
  const send = (method, url, { token, as, body } = {}) =>
    api.app.inject({
      ...{ method, url, body, remoteAddress },
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...(as && { 'turnkeep-as': as }) },
    });
  const register = (extras) => send('POST', '/v1/players', { body: { name: 'Ada' }, ...extras });
  return { send, register, me: (token, as) => send('GET', '/v1/me', { token, as }) };
}

const newToken = async () => (await visitor().register()).json().token;

/** How many of the replies had each status. */
async function tally(times, send) {
  const counts = {};
  for (let attempt = 0; attempt < times; attempt++) {
    const { statusCode } = await send(attempt);
    counts[statusCode] = (counts[statusCode] ?? 0) + 1;
  }
  return counts;
}

describe('a caller', () => {
  it('is told what is left, and then which limit it met and how long to wait', async () => {
    const [{ me }, token] = [visitor(), await newToken()];

    expect((await me(token)).headers['x-ratelimit-remaining']).toBe('3');
    expect(await tally(4, () => me(token))).toEqual({ 200: 3, 429: 1 });
    const refused = await me(token);
    expect(refused.json().detail).toContain('Too many requests: the limit is 4 a minute for each caller.');
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  });

  it('with no token is its address or IPv6 network, on routes that exist or not', async () => {
    const ask = (host) => visitor(`2001:db8::${host}`).send('GET', '/v1/nothing');

    expect(await tally(5, ask)).toEqual({ 404: 4, 429: 1 });
    expect(await tally(5, () => visitor('2001:db8::1').send('GET', '/readyz'))).toEqual({ 200: 5 });
    expect(await tally(5, () => visitor(IN_PROCESS).send('GET', '/v1/nothing'))).toEqual({ 404: 5 });
  });
});

describe("a bot's sub-players", () => {
  it('are not starved by one that never stops', async () => {
    const [{ me }, token] = [visitor(), await newToken()];

    expect(await tally(2 * PER_TOKEN, () => me(token, 'noisy'))).toEqual({ 200: 4, 429: 2 * PER_TOKEN - 4 });
    expect(await tally(10, (user) => me(token, `user-${user}`))).toEqual({ 200: 10 });
  });

  it('share a ceiling, which fresh keys and fresh addresses do not escape', async () => {
    const token = await newToken();
    await visitor().me(token);
    const ask = (user) => visitor(`198.51.100.${user}`).send('GET', '/v1/games/x', { token, as: `user-${user}` });

    expect(await tally(PER_TOKEN + 5, ask)).toEqual({ 404: PER_TOKEN, 429: 5 });
    expect((await ask(255)).json().detail).toContain('200 a minute for a player and its sub-players together');
  });
});

describe('made-up tokens', () => {
  it('are limited by address, and lock out neither a right token nor a spectator there', async () => {
    const { me, send } = visitor();

    expect(await tally(20, (attempt) => me(`tk_${attempt}`))).toEqual({ 401: 4, 429: 16 });
    expect((await me(await newToken())).statusCode).toBe(200);
    expect((await send('GET', '/v1/games')).statusCode).toBe(200);
  });

  it('in a flood are refused unread, and a token that has worked still gets through', async () => {
    const [{ me, send }, token] = [visitor(), await newToken()];
    await visitor().me(token);
    const flood = (attempt) => send('GET', '/v1/me?wrong', { token: `tk_flood${attempt}` });

    expect(await tally(PER_TOKEN + 5, flood)).toEqual({ 400: PER_TOKEN, 429: 5 });
    expect((await me(token)).statusCode).toBe(200);
  });
});

describe('new tokens', () => {
  it('are limited by the hour for an address, whatever token is sent, and a refused registration is not counted', async () => {
    const { register, send } = visitor();
    expect(await tally(5, (attempt) => register({ token: `made-up-${attempt}` }))).toEqual({ 201: 4, 429: 1 });

    let token = await newToken();
    expect((await send('POST', '/v1/me/token', { token, as: 'ben' })).statusCode).toBe(403);
    const renew = async () => {
      const reply = await send('POST', '/v1/me/token', { token });
      token = reply.json().token ?? token;
      return reply;
    };
    expect(await tally(5, renew)).toEqual({ 200: 4, 429: 1 });
    const refused = await renew();
    expect(refused.json().detail).toContain('new players or tokens: the limit is 4 an hour for each address');
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(60);
  });

  it('stay limited for registrations after the minute has passed', async () => {
    const { register } = visitor();
    await tally(4, () => register());
    vi.setSystemTime(Date.now() + 61_000);
    onTestFinished(() => void vi.useRealTimers());

    expect((await register()).json().detail).toContain('4 an hour');
  });
});

it('adds no query to an action, even for a token that is new to the instance', async () => {
  const [{ send }, token] = [visitor(), await newToken()];
  const body = { ruleset: 'escape', seats: [{ kind: 'me' }] };
  const { id } = (await send('POST', '/v1/games', { token, body })).json();
  const untried = `tk_${id}`;
  await api.sql('UPDATE sessions SET token_hash = $1 WHERE token_hash = $2', [sha256(untried), sha256(token)]);
  const query = vi.spyOn(api.service.database.pool, 'query');
  onTestFinished(() => query.mockRestore());

  const reply = await send('POST', `/v1/games/${id}/actions`, { token: untried, body: { command: 'roll brute' } });

  // The embedded database looks at its checkpoints on a timer.
  const queries = query.mock.calls.filter(([statement]) => !/checkpoint/i.test(statement.text ?? statement));
  expect([reply.statusCode, queries.length]).toEqual([200, 2]);
});

it('allows fewer games of bots alone, autopilots and uploads than other requests', async () => {
  const [{ send }, token] = [visitor(), await newToken()];
  const create = (kind, as) =>
    send('POST', '/v1/games', { token, as, body: { ruleset: 'escape', seats: [{ kind }], options: { turnLimit: 1 } } });
  const { id } = (await create('me', 'ada')).json();

  expect((await create('bot')).json().status).toBe('finished');
  const refused = [
    await create('bot'),
    await create('bot', 'fresh'),
    await send('PUT', `/v1/games/${id}/orders`, { token, as: 'ada', body: { autopilot: true } }),
    await send('POST', '/v1/imports', { token, body: {} }),
  ];

  for (const reply of refused) expect(reply.json().detail).toContain('Too many uploads and games that bots play out');
  expect((await create('me')).statusCode).toBe(201);
});
