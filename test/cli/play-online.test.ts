import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { retryingFetch } from '../../src/library/retrying-fetch.js';
import { playOneStrongTurn } from '../../src/service/jobs/strong-bots.js';
import { useApi } from '../support/api.js';
import { FIRST_CHOICES, start } from './play-terminal.js';

const registrationKey = 'sesame';
const api = useApi({ registrationKey });
const register = (name) => api.nobody.withToken(registrationKey).register(name);
const client = (flags, terminal?) => start(undefined, { server: api.url, ...flags }, terminal);

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Passes requests on to the API. `alter` may change a reply, or give null to drop the connection in its place. */
function proxy(alter) {
  return listen(async (request, response) => {
    const { method, url, headers } = request;
    const body = method === 'GET' ? undefined : await buffer(request);
    const real = await fetch(api.url + url, { method, headers, body });
    const reply = alter(request, { status: real.status, text: await real.text() });
    if (reply === null) response.destroy();
    else response.writeHead(reply.status, reply.headers).end(reply.text);
  });
}

/** A started game, and its players in the order in which they move. */
async function duel(rest = {}) {
  const players = [await register('Ada'), await register('Ben')];
  const game = await players[1].join(await players[0].create(['me', 'open'], { seed: 'a', ...rest }));
  const [first, second] = game.waitingOn[0] === 0 ? players : players.toReversed();
  return { game, first, second };
}

describe('on a server', () => {
  it('plays a game to its end between a host and a guest who pastes the link', async () => {
    const ada = client({ name: 'Ada', registrationKey, open: '1', seed: 'a', option: ['turnLimit=1'] });
    ada.type(...FIRST_CHOICES);
    const [link, id] = await ada.prints(/http\S+#\/games\/(\w+)\S+/);
    const ben = start(link, { name: 'Ben', registrationKey });

    const outputs = await Promise.all([ada.finish(), ben.finish(...FIRST_CHOICES)]);

    const { result } = await api.nobody.see({ id });
    for (const output of outputs) {
      expect(output).toContain(`Game over. ${result.summary}`);
      expect(output).not.toMatch(/The game is waiting on|Come back/);
    }
    const [, token] = /TURNKEEP_TOKEN=(\w+)/.exec(ben.output);
    const story = await api.nobody.withToken(token).story({ id });
    expect(ben.output.match(/^\* .*/gm)).toEqual(story.map(({ text }) => `* ${text}`));
  });

  it("lists the player's open games, nearest deadline first", async () => {
    const { game, second } = await duel({ name: 'Soon', clock: { seconds: 3600 } });
    const later = await second.create(['me'], { name: 'Later', clock: { seconds: 86_400 } });
    const lobby = await second.create(['me', 'open'], { name: 'Lobby' });

    const output = await client({ list: true, token: second.token }).finish();

    expect(output.split('\n').slice(0, 3)).toEqual([
      expect.stringMatching(`^${game.id}  Soon: Waiting on \\w+\\. Due .* UTC\\.$`),
      expect.stringMatching(`^${later.id}  Later: Your move\\. Due `),
      `${lobby.id}  Lobby: Waiting for players.`,
    ]);
    expect(await client({ list: true, token: (await register('Cy')).token }).finish()).toBe('You are in no game.\n');
  });

  it.each([
    [{}, '--list needs --token or TURNKEEP_TOKEN.'],
    [{ token: 'tk_a', seats: '3' }, '--seats cannot be used with --list.'],
    [{ token: 'tk_a', game: 'abc' }, '--list takes no game.'],
    [{ server: undefined }, '--list needs --server.'],
  ])('refuses --list with %j', async (flags, message) => {
    await expect(client({ list: true, ...flags }).finish()).rejects.toThrow(message);
  });

  it('tells a new player how to come back, and that works', async () => {
    const output = await client({ registrationKey, seed: 'a' }).finish('1; west', 'quit');
    const [, game, token] = /Come back to it with:\n.* --game (\w+) --token (\w+)\n$/.exec(output);

    const resumed = await client({ game }, { env: { TURNKEEP_TOKEN: token } }).finish('undo');

    expect(resumed).toMatch(/rS Scavenger B6[\s\S]*takes back a move[\s\S]*rS Scavenger B5/);
    expect(resumed).not.toContain(token);
  });

  it('uploads a pack, and holds a piped hint until the strong bot has moved', async () => {
    const ada = client({ registrationKey, seed: 'a', bots: 'strong', pack: 'examples/packs/flooded-sewer.yaml' });
    ada.type('roll swimmer; end; roll brute', 'hint');

    for (const wait of [/Waiting on Strong bot/, /Stopped at `roll brute`\. The game is waiting on Strong bot/]) {
      await ada.prints(wait);
      await playOneStrongTurn(api.service);
    }

    expect(await ada.finish()).toMatch(
      /Stopped at[\s\S]*\* Strong bot.* rolls[\s\S]*> hint\nThe strong bot would play `/,
    );
  });

  it('lets a waiting player talk, be refused, and hear the others', async () => {
    const { game, first, second } = await duel();
    const waiting = client({ game: game.id, token: second.token }, { isTTY: true, env: { TERM: 'dumb' } });

    waiting.type('say your move', 'roll brute');
    await waiting.prints(/says: your move\n[\s\S]*The game is waiting on/);
    await first.act(game, 'roll brute; end');
    await waiting.prints(/1\. roll scavenger/);

    expect(await waiting.finish()).toContain('--token YOUR_TOKEN');
  });

  it('watches with no token and no hand, registering nobody', async () => {
    const { game, first } = await duel();
    const watcher = client({ game: game.id });
    watcher.type('1');
    await watcher.prints(/You are watching, so/);
    await first.post(`/v1/games/${game.id}/messages`, { text: 'Hello, gallery' });
    await watcher.prints(/says: Hello, gallery/);

    expect(await watcher.finish()).not.toMatch(/Your hand|registered/);
  });

  it('joins a private game by its invite, and a public one unless --watch is given', async () => {
    const [host, { token }] = [await register('Ada'), await register('Ben')];
    const hidden = await host.create(['me', 'open'], { visibility: 'private' });
    const open = await host.create(['me', 'open'], { visibility: 'public' });

    await expect(client({ game: hidden.id, token }).finish()).rejects.toThrow('There is no such game');
    expect(await client({ game: hidden.id, invite: hidden.invite, token }).finish()).toContain('Ben sits down');
    expect(await client({ game: open.id, watch: true, token }).finish()).not.toContain('Ben sits down');
    expect(await client({ game: open.id, token }).finish()).toContain('Ben sits down');
  });

  it('watches if the invite comes too late', async () => {
    const [{ game }, { token }] = [await duel(), await register('Cy')];
    const output = await client({ game: game.id, invite: 'late', token }).finish();
    expect(output).toContain('Every seat is taken.\nYou are watching.');
  });

  it.each([
    [{ token: 'tk_unknown' }, 'The server does not know that token'],
    [{}, 'This server needs --registration-key'],
    [{ registrationKey: 'wrong' }, 'That is not the registration key'],
  ])('fails with %j', async (flags, message) => {
    await expect(client(flags).finish()).rejects.toThrow(message);
  });
});

describe('on a poor connection', () => {
  it('retries a move with the same key until it gets a response, and the move is made once', async () => {
    const { game, first } = await duel();
    const busy = (status) => ({ status, headers: { 'retry-after': '0' } });
    const failures = [null, busy(503), busy(429)];
    const keys = [];
    const server = await proxy(({ method, headers }, reply) => {
      if (method !== 'POST') return reply;
      keys.push(headers['idempotency-key']);
      return failures.length > 0 ? failures.shift() : reply;
    });

    const output = await client({ server, game: game.id, token: first.token }).finish('1');

    expect(keys).toEqual(Array(4).fill(expect.stringMatching(keys[0])));
    expect(output).toMatch(/The connection is lost[\s\S]*The server is back/);
    expect((await first.see(game)).version).toBe(game.version + 1);
  });

  it('does not apply a menu number to a newer prompt', async () => {
    const { game, first } = await duel();
    let frozen: object | undefined;
    const server = await proxy(({ url }, reply) => {
      if (!url.endsWith(game.id)) return reply;
      frozen ??= reply;
      return frozen;
    });
    const behind = client({ server, game: game.id, token: first.token });
    await behind.prints(/`quit`/);
    await first.act(game, 'roll brute');

    expect(await behind.finish('1')).toContain('The game moved on just before that');
  });

  it('gives up after the last retry', async () => {
    let requests = 0;
    const server = await listen((_request, response) => (requests++ === 0 ? response.end() : response.destroy()));
    const send = retryingFetch(server, { maxRetries: 2, delayMs: () => 0, timeoutMs: 60_000 });
    await send(new Request(server));

    await expect(send(new Request(server))).rejects.toThrow(`Cannot reach ${server}: the connection was lost.`);
    expect(requests).toBe(4);
  });
});

describe('with a misbehaving server', () => {
  it('prints no control character that it sends', async () => {
    const { game, first } = await duel();
    const server = await proxy(({ url }, reply) => {
      const name = 'A\x1b[2J\x07da';
      const spelt = url.includes('board.txt') ? name : JSON.stringify(name).slice(1, -1);
      return { ...reply, text: reply.text.replaceAll('Ada', spelt) };
    });

    const output = await client({ server, game: game.id, token: first.token }).finish('1');

    expect(output).toContain('Ada sits down');
    expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('sends no token to something that is not Turnkeep', async () => {
    const tokens = [];
    const server = await listen((request, response) => {
      tokens.push(request.headers.authorization);
      response.end('<html></html>');
    });

    await expect(client({ server, token: 'tk_mine' }).finish()).rejects.toThrow('There is no Turnkeep server at');
    expect(tokens).toEqual([undefined]);
  });
});
