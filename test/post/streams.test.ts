import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onServer, serverUrl } from '../../scripts/support/scratch-database.js';
import { buildApp } from '../../src/routes/app.js';
import { purgeExpired } from '../../src/service/jobs/background-jobs.js';
import { closeService, openService } from '../../src/service/open.js';
import { DAY, HOUR, MINUTE, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { checkNamed } from '../support/contract.js';
import { connect, listen } from '../support/stream.js';

// With no heartbeat to poll on, only a signal can bring an event.
const api = useApiWithClock({ heartbeatMs: HOUR * 1000 });
const streamOf = ({ id }, query = '') => `/v1/games/${id}/stream${query}`;
const lastSeqOf = ({ events }) => events.at(-1).seq;

/** A second app on the same database. */
async function anotherApp(service) {
  const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
  onTestFinished(() => app.close());
  return { app, url: await app.listen({ port: 0, host: '127.0.0.1' }) };
}

describe("a game's stream", () => {
  it('gives each viewer its own story, past and live, to any origin', async () => {
    const { first, second, game } = await api.duel();
    const viewers = [first, second, api.nobody];
    const streams = await Promise.all(
      viewers.map((viewer) => listen(viewer, streamOf(game), { origin: 'https://a.test' })),
    );

    const last = lastSeqOf(await first.act(game, 'roll brute; end'));

    for (const [index, viewer] of viewers.entries())
      expect(await streams[index].upTo(last)).toEqual(await viewer.story(game));
    expect(streams[0].headers).toMatchObject({
      'access-control-allow-origin': '*',
      'content-type': 'text/event-stream; charset=utf-8',
    });
  });

  it('has no gap or repeat for a reader that keeps reconnecting during a whole game', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me', 'bot'], { seed: 'long', options: { turnLimit: 6 } });
    const playing = playOn([ada], game);

    const seen = [];
    while (seen.at(-1)?.type !== 'escape.finished') {
      const stream = await listen(ada, streamOf(game, '?after=0'), { 'last-event-id': String(seen.length) });
      seen.push(...(await stream.upTo(seen.length + 1)).slice(0, 37));
      stream.close();
    }

    await playing;
    expect(seen).toEqual(await ada.story(game));
    expect(await (await listen(ada, streamOf(game))).upTo(seen.length)).toEqual(seen);
  });

  it('costs a crowd one read of the game for each move', async () => {
    const { first, game } = await api.duel();
    const rolled = lastSeqOf(await first.act(game, 'roll brute'));
    const crowd = await Promise.all(Array.from({ length: 20 }, () => listen(api.nobody, streamOf(game))));
    await Promise.all(crowd.map((stream) => stream.upTo(rolled)));
    const query = vi.spyOn(api.service.database.pool, 'query');
    onTestFinished(() => query.mockRestore());

    const ended = lastSeqOf(await first.act(game, 'end'));
    await Promise.all(crowd.map((stream) => stream.upTo(ended)));

    // The move's own read, and the crowd's.
    expect(query.mock.calls.filter(([sql]) => String(sql.text).includes('"tokenIsNew"'))).toHaveLength(2);
  });

  it('refuses a stranger to a private game, and a cursor that it never gave', async () => {
    const { first, game } = await api.duel({ visibility: 'private' });

    expect(refusal(await api.nobody.get(streamOf(game)))).toBe('404 not-found');
    expect(refusal(await first.get(streamOf(game, '?after=9999')))).toBe('400 invalid-request');
    expect(refusal(await first.get(streamOf(game), { 'last-event-id': 'soon' }))).toBe('400 invalid-request');
  });

  it('ends when the server stops', async () => {
    const { game } = await api.duel();
    const { app, url } = await anotherApp(api.service);
    const stream = await listen(api.nobody.at(url), streamOf(game));
    await stream.upTo(1);

    await app.close();

    await expect(stream.ended).resolves.toBeUndefined();
  });
});

describe('a ticket', () => {
  const ticketOf = async (player) => (await player.post('/v1/me/tickets')).body.ticket;

  it("opens its player's streams for five minutes, and nothing else", async () => {
    const ada = (await api.nobody.register('Chat bot')).as('ada');
    const game = await ada.create(['me'], { visibility: 'private' });
    const story = await ada.story(game);
    const ticket = await ticketOf(ada);

    expect(await (await listen(api.nobody, streamOf(game, `?ticket=${ticket}`))).upTo(story.length)).toEqual(story);
    await listen(api.nobody, `/v1/me/stream?ticket=${ticket}`);
    const [id, expiry, signature] = ticket.split('.');
    const misuses = [
      await api.nobody.withToken(ticket).get('/v1/me'),
      await api.nobody.get(streamOf(game, `?ticket=${id}.${Number(expiry) + 1}.${signature}`)),
      await api.nobody.get('/v1/me/stream'),
    ];
    api.skip(5 * MINUTE);
    misuses.push(await api.nobody.get(streamOf(game, `?ticket=${ticket}`)));
    expect(misuses.map(refusal)).toEqual(Array(4).fill('401 unauthenticated'));
  });

  it('dies with its token, as does a stream that is open', async () => {
    const { first, game } = await api.duel();
    const { url } = await anotherApp({ ...api.service, heartbeatMs: 20 });
    const ticket = await ticketOf(first);
    const stream = await listen(first.at(url), streamOf(game));
    await stream.until(({ heartbeats }) => heartbeats > 1);

    await first.withToken((await first.post('/v1/me/token')).body.token).get('/v1/me');

    await stream.ended;
    expect(refusal(await api.nobody.get(streamOf(game, `?ticket=${ticket}`)))).toBe('401 unauthenticated');
  });
});

describe("a player's stream", () => {
  const eventsOf = (messages, game) =>
    messages.filter(({ gameId }) => gameId === game.id).flatMap(({ events }) => events);
  const hasReached =
    (game, seq) =>
    ({ messages }) =>
      eventsOf(messages, game).at(-1)?.seq === seq;

  it("starts at the present, and tells an owner of its sub-players' turns but not their hands", async () => {
    const bot = await api.nobody.register('Chat bot');
    await bot.create(['me']);
    const [owner, own] = [await listen(bot, '/v1/me/stream'), await listen(bot.as('ada'), '/v1/me/stream')];

    const game = await bot.as('ada').create(['me']);

    const [[{ id, ...update }], [ownUpdate]] = await Promise.all(
      [owner, own].map((stream) => stream.until(({ messages }) => messages.length > 0)),
    );
    expect(id).toBe(owner.readyAt + 1);
    expect(checkNamed('GameUpdate', update)).toMatchObject({
      gameId: game.id,
      game: { waitingOn: [0], seats: [{ as: 'ada' }] },
    });
    expect(update.events).toEqual(await api.nobody.story(game));
    expect(ownUpdate.events).toEqual(await bot.as('ada').story(game));
  });

  it('has no gap or repeat over games played at once, for a steady reader and one that keeps reconnecting', async () => {
    const ada = await api.nobody.register('Ada');
    const steady = await listen(ada, '/v1/me/stream');
    const games = await Promise.all([...'abc'].map((seed) => ada.create(['me'], { seed, options: { turnLimit: 2 } })));
    const playing = Promise.all(games.map((game) => playOn([ada], game)));
    const allOver = ({ messages }) =>
      games.every((game) => eventsOf(messages, game).at(-1)?.type === 'escape.finished');

    const messages = [];
    while (!allOver({ messages })) {
      const stream = await listen(ada, `/v1/me/stream?after=${messages.at(-1)?.id ?? 0}`);
      messages.push(...(await stream.until((read) => read.messages.length > 0)).slice(0, 3));
      stream.close();
    }

    await playing;
    for (const seen of [messages, await steady.until(allOver)]) {
      for (const game of games) expect(eventsOf(seen, game)).toEqual(await ada.story(game));
    }
  });

  it('follows a game as far as the leaving of it', async () => {
    const { first, second, game } = await api.duel();
    const stream = await listen(second, '/v1/me/stream');
    await second.leave(game);
    await first.act(game, 'roll brute');
    const next = await second.create(['open']);
    await second.join(next);

    await stream.until(hasReached(next, (await second.story(next)).length));

    expect(eventsOf(stream.messages, game).map(({ type }) => type)).toEqual(['game.left']);
  });

  it('says so when a cursor is too old to resume from', async () => {
    const { first, game } = await api.duel();
    const stream = await listen(first, '/v1/me/stream');
    for (const command of ['roll brute', 'end'])
      await stream.until(hasReached(game, lastSeqOf(await first.act(game, command))));

    api.skip(31 * DAY);
    await purgeExpired(api.service);

    for (const after of [stream.readyAt, 99])
      expect(refusal(await first.get(`/v1/me/stream?after=${after}`))).toBe('400 invalid-request');
    const resumed = await listen(first, `/v1/me/stream?after=${stream.messages.at(-1).id}`);
    const { events } = await first.do(game, 'messages', { text: 'Hello again.' });
    expect(eventsOf(await resumed.until(hasReached(game, events[0].seq)), game)).toEqual(events);
  });
});

describe('a reader that stalls', () => {
  it('is dropped with most of the story unread by the server', async () => {
    const { game } = await api.duel();
    const events = JSON.stringify([{ type: 'game.message', tenure: 0, text: 'x'.repeat(2000) }]);
    const talk = 10_000;
    await api.sql(
      `WITH game AS (UPDATE games SET last_seq = last_seq + $3 WHERE id = $1 RETURNING *)
       INSERT INTO moves (game_id, last_seq, version, format, events, back, back_format, at)
       SELECT id, last_seq - said, version, 1, $2, '[]', 1, now() FROM game, generate_series(0, $3 - 1) said`,
      [game.id, events, talk],
    );
    const { app, url } = await anotherApp({ ...api.service, heartbeatMs: 50 });
    const connected = once(app.server, 'connection');

    await connect(api.nobody.at(url), streamOf(game));

    const [socket] = await connected;
    await once(socket, 'close');
    expect(socket.bytesWritten).toBeLessThan(talk * 2000);
  });
});

describe.runIf(serverUrl)('with two instances', () => {
  it('a move on one reaches the streams of the other, even across a lost connection', async () => {
    const { first, second, game } = await api.duel();
    const other = await openService({
      location: api.database.location,
      log: api.service.log,
      heartbeatMs: HOUR * 1000,
    });
    onTestFinished(() => closeService(other));
    const there = second.at((await anotherApp(other)).url);
    const [ofGame, ofPlayer] = [await listen(there, streamOf(game)), await listen(there, '/v1/me/stream')];

    await ofGame.upTo(lastSeqOf(await first.act(game, 'roll brute')));
    await ofPlayer.until(({ messages }) => messages.length === 1);
    await onServer(
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${api.database.name}' AND query ~ 'LISTEN|pg_notify'`,
    );
    const last = lastSeqOf(await first.act(game, 'end'));

    expect(await ofGame.upTo(last)).toEqual(await second.story(game));
    expect((await ofPlayer.until(({ messages }) => messages.length === 2))[1].game.waitingOn).toEqual([1 - game.you]);
  });
});
