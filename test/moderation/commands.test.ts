/** The operator's commands for games, messages, names and series. */
import { describe, expect, it } from 'vitest';
import { useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { verified } from '../support/records.js';
import { listen } from '../support/stream.js';
import { tablesHolding } from '../support/traces.js';
import { operatorOf } from './operator.js';

const api = useApiWithClock();
const operator = operatorOf(api);
const YES = { yes: true };
const SHORT = { options: { turnLimit: 1 } };

const idsIn = (output) => output.split('\n').map((line) => line.split(' ')[0]);
const streamOf = (client, game) => listen(client, `/v1/games/${game.id}/stream`);
const hears = (stream, text) => stream.until(({ messages }) => messages.some((event) => event.text === text));

async function finish(players, game) {
  for (const player of players) await player.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
}

async function expectVerifies(player, game) {
  const record = (await player.get(`/v1/games/${game.id}/export`)).body;
  expect((await verified(record)).state.outcome).not.toBeNull();
  return JSON.stringify(record);
}

describe('a game', () => {
  it('is found by name, id, player and series, with the rematch that copied its name, and renamed', async () => {
    const { players, game } = await api.table(2, { ...SHORT, name: '50% "Rudeness"', visibility: 'private' });
    const [ada, ben] = players;
    await finish(players, game);
    api.skip(1);
    const rematch = await ada.do(game, 'rematch', undefined, 201);
    const stream = await streamOf(ben, game);

    for (const text of ['% "rUDE', ada.id, rematch.series])
      expect(idsIn(await operator('game find', [text]))).toEqual([rematch.id, game.id]);
    expect(await operator('game find', [game.id])).toContain(
      `${game.id}  "50% \\"Rudeness\\""  escape, finished, private, hosted by ${ada.id}, in series ${rematch.series}`,
    );
    expect(await operator('game rename', [game.id, ' Polite '])).toContain('The old name is still on 1 other game.');
    expect(await operator('game rename', [rematch.id, 'Polite'])).not.toContain('The old name');

    await hears(stream, 'The game has a new name.');
    expect((await ben.get(`/v1/series/${rematch.series}`)).body.name).toBe('Polite');
    expect(await tablesHolding(api, 'Rudeness')).toEqual([]);
    await expectVerifies(ben, game);
  });

  it('that is hidden is closed to spectators and picture links until it is unhidden', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me', 'open'], { visibility: 'public' });
    const link = new URL((await ada.do(game, 'board-links', {}, 201)).svg).pathname;
    const [own, spectators] = [await streamOf(ada, game), await streamOf(api.nobody, game)];
    const statuses = async () => [
      (await api.nobody.get(`/v1/games/${game.id}`)).status,
      (await api.nobody.get(link)).status,
    ];

    expect(await operator('game hide', [game.id])).toContain('which was public');

    await spectators.ended;
    await hears(own, 'The game has a new visibility.');
    expect(await statuses()).toEqual([404, 404]);
    expect(refusal(await ada.attempt(game, 'board-links', {}))).toBe('403 forbidden');
    expect(refusal(await ada.send('patch', `/v1/games/${game.id}`, { visibility: 'public' }))).toBe('403 forbidden');

    await operator('game unhide', [game.id]);
    expect(await statuses()).toEqual([404, 200]);
    await operator('game unhide', [game.id], { visibility: 'public' });
    expect(await statuses()).toEqual([200, 200]);
  });

  it('is deleted only with --yes, with its queued deliveries, and its streams end', async () => {
    const { first, second, game } = await api.duel();
    await second.hook({ url: (await startReceiver()).url, types: ['game.updated'] });
    await first.act(game, 'roll brute', { 'Idempotency-Key': 'roll' });
    const streams = [await streamOf(first, game), await listen(second, '/v1/me/stream')];

    await expect(operator('game delete', [game.id])).rejects.toThrow('Add --yes');
    expect(await tablesHolding(api, game.id)).toEqual(expect.arrayContaining(['games', 'deliveries']));
    await operator('game delete', [game.id], YES);

    for (const stream of streams) await stream.ended;
    expect(await tablesHolding(api, game.id)).toEqual([]);
  });

  it('that is deleted ends the streams of a host with no seat, and of a player whose seat is kept', async () => {
    const { players, game } = await api.table(2, SHORT);
    const [ada, ben] = players;
    await finish(players, game);
    const host = await api.nobody.register('Hal');
    const lobbies = [await ada.do(game, 'rematch', undefined, 201), await host.create(['open', 'open'])];
    const streams = [await listen(ben, '/v1/me/stream'), await listen(host, '/v1/me/stream')];

    for (const { id } of lobbies) await operator('game delete', [id], YES);

    for (const stream of streams) await stream.ended;
  });
});

describe('a message', () => {
  it('is removed from the log, a queued delivery and a retried request, and the record verifies', async () => {
    const [host, ben] = [await api.nobody.register('Hal'), await api.nobody.register('Ben')];
    const game = await ben.join(await host.create(['open', 'bot'], { ...SHORT, seed: 'talk' }));
    const receiver = await startReceiver();
    await ben.hook({ url: receiver.url, types: ['game.updated'] });
    const say = () => ben.attempt(game, 'messages', { text: 'Sloeberry\n"gin"' }, { 'Idempotency-Key': 'say' });
    const [{ seq }] = (await say()).body.events;
    await host.do(game, 'messages', { text: 'Damson' });
    await ben.do(game, 'messages', { text: 'Kept' });
    const stream = await streamOf(host, game);

    expect((await operator('game messages', [game.id])).replace(/ {2}\S+T\d\d:\d\dZ/g, '').split('\n')).toEqual([
      `${seq}  ${ben.id}  "Ben": "Sloeberry\\n\\"gin\\""`,
      `${seq + 1}  ${host.id}  "The host": "Damson"`,
      `${seq + 2}  ${ben.id}  "Ben": "Kept"`,
    ]);
    await expect(operator('game remove-message', [game.id, seq])).rejects.toThrow('Add --yes');
    await expect(operator('game remove-message', [game.id, 1], YES)).rejects.toThrow('No message has the number "1".');
    expect(await tablesHolding(api, 'Sloeberry')).toEqual(['moves']);
    for (const number of [seq, seq + 1]) await operator('game remove-message', [game.id, number], YES);

    await hears(stream, "The server's operator removes a message.");
    expect(await tablesHolding(api, 'Sloeberry', 'Damson')).toEqual([]);
    expect((await say()).body.events).toMatchObject([{ seq, text: 'Ben says: (removed)' }]);
    await api.wait(0);
    expect(
      receiver
        .news('game.updated')
        .slice(0, 3)
        .map(({ recap }) => recap),
    ).toEqual(['Ben says: (removed)', 'The host says: (removed)', 'Ben says: Kept']);
    await finish([ben], game);
    expect(await expectVerifies(ben, game)).not.toMatch(/Sloeberry|Damson/);
  });
});

it("a renamed player's old name is left in no result, receipt or record", async () => {
  const [ada, ben] = [await api.nobody.register('Rowan'), await api.nobody.register('Rowanberry')];
  const finished = await ben.join(await ada.create(['me', 'open'], { seed: 'win-0' }));
  await finish([ada, ben], finished);
  const { result } = await ada.see(finished);
  expect(result.summary).toContain('Rowan');
  const duel = await ben.join(await ada.create(['me', 'open'], { ...SHORT, seed: 'running' }));
  const running = await playOn(
    [ada, ben],
    duel,
    ({ you, legal }) => you === 1 && legal.some(({ command }) => command === 'end'),
  );
  expect((await ben.act(running, 'end; end; end', { 'Idempotency-Key': 'chain' })).stopped.detail).toContain('Rowan');
  const stream = await streamOf(ben, running);

  expect(await operator('player rename', [ada.id, 'Ada'])).toBe('Renamed "Rowan" to "Ada".');
  await operator('player rename', [ben.id, 'Ben']);

  await hears(stream, "The server's operator renames a player.");
  expect(await tablesHolding(api, 'Rowan')).toEqual([]);
  const summary = result.summary.replaceAll('Rowanberry', 'Ben').replaceAll('Rowan', 'Ada');
  expect((await ada.see(finished)).result).toEqual({ ...result, summary });
  expect(await expectVerifies(ada, finished)).not.toContain('Rowan');
});

it('a series is found and renamed', async () => {
  const ada = await api.nobody.register('Ada');
  const { id } = (await ada.post('/v1/series', { name: 'Coarse league' })).body;
  const game = await ada.create(['me', 'open'], { series: id });

  for (const text of ['coarse', id, ada.id, game.id])
    expect(idsIn(await operator('series find', [text]))).toEqual([id]);
  await operator('series rename', [id, 'League']);

  expect((await ada.get(`/v1/series/${id}`)).body.name).toBe('League');
});

it.each(['player', 'game', 'series'])('refuses an unknown %s, and a name that the API would refuse', async (noun) => {
  await expect(operator(`${noun} find`, ['no-such'])).rejects.toThrow(`No ${noun} matches "no-such".`);
  await expect(operator(`${noun} rename`, ['no-such', 'Name'])).rejects.toThrow(`No ${noun} has the id "no-such".`);
  for (const name of [' ', 'two\nlines', 'x'.repeat(101)])
    await expect(operator(`${noun} rename`, ['no-such', name])).rejects.toThrow(/^The name must/);
});
