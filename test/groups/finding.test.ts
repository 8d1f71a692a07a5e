import { describe, expect, it } from 'vitest';
import { distinctNamer } from '../../src/domain/shared/distinct-names.js';
import { useApi } from '../support/api.js';
import { faultIn } from '../support/records.js';

const api = useApi();
const register = (...names) => Promise.all(names.map((name) => api.nobody.register(name)));
const listed = async (reader, path) => (await reader.get(path)).body.games.map(({ name }) => name);

it.each(['newest', 'deadline'])("lists a player's games by role, %s first", async (order) => {
  const [ada, ben] = await register('Ada', 'Ben');
  const clock = (hours) => ({ clock: { seconds: hours * 3600 } });
  await ada.leave(await ada.join(await ben.create(['me', 'open'], { name: 'left', ...clock(3) })));
  await ben.join(await ada.create(['open'], { name: 'hosted', ruleset: 'dungeon', ...clock(2) }));
  await ada.join(await ben.create(['open'], { name: 'seated', ...clock(1) }));
  await ada.leave(await ada.join(await ben.create(['me', 'open', 'open'], { name: 'never played' })));
  const mine = (query) => listed(ada, `/v1/me/games?order=${order}&${query}`);

  expect([await mine(''), await mine('role=host'), await mine('role=former')]).toEqual([
    ['seated'],
    ['hosted'],
    ['left'],
  ]);
  expect(await mine('role=any')).toEqual(['seated', 'hosted', 'left']);
  expect(await mine('role=any&ruleset=escape')).toEqual(['seated', 'left']);
  expect(await mine('role=any&waiting=true')).toEqual(['seated']);
});

it('lists the public games that have an open seat, by ruleset', async () => {
  const [ada] = await register('Ada');
  const visibility = 'public';
  await ada.create(['me', 'open'], { visibility, name: 'sewer' });
  await ada.create(['me', 'open'], { visibility, name: 'dungeon', ruleset: 'dungeon' });
  await ada.create(['me'], { visibility, name: 'running' });
  await ada.create(['me', 'open'], { name: 'unlisted' });

  expect(await listed(api.nobody, '/v1/games?open=true')).toEqual(['dungeon', 'sewer']);
  expect(await listed(api.nobody, '/v1/games?open=true&ruleset=escape')).toEqual(['sewer']);
});

it("gives each game's turn and last event, as a spectator is told them", async () => {
  const { first, game } = await api.duel();
  await first.act(game, 'roll brute');
  const story = await api.nobody.story(game);
  const { text, at } = story.findLast(({ weight }) => weight !== 'minor');

  const [{ latest }] = (await first.get('/v1/me/games?latest=true')).body.games;

  expect(latest).toEqual({ turn: story.findLast(({ startsTurn }) => startsTurn).startsTurn, text, at });
});

describe('names that look alike', () => {
  it.each([
    ['Sam', 'Sam', 'Sam (2)'],
    ['Sam', 'SAM', 'SAM (2)'],
    ['Sam', 'S\u0430m', 'S\u0430m (2)'],
    ['Sam', 'Sa\u200bm', 'Sa\u200bm (2)'],
    ['Zo\u00eb', 'Zoe\u0308', 'Zoe\u0308 (2)'],
    ['Ian', 'lan', 'lan (2)'],
    ['Sam', 'Sami', 'Sami'],
    ['Sam', '\u2061', 'Unnamed player'],
    ['x'.repeat(64), 'x'.repeat(64), `${'x'.repeat(60)} (2)`],
  ])('%j and %j', (first, second, shown) => {
    const distinctName = distinctNamer([], 64);

    expect([distinctName('a', first), distinctName('b', second), distinctName('a', first)]).toEqual([
      first,
      shown,
      first,
    ]);
  });

  it('are numbered in the seats, the events and the record, and never pass for a bot', async () => {
    const [host, ...others] = await register('Sam', 'Sam (2)', 'Sam', 'Steady bot');
    const lobby = await host.create(['me', 'open', 'open', 'open'], { ruleset: 'dungeon' });
    for (const player of others) await player.join(lobby);
    await others[0].leave(lobby);

    const { game, events } = await others[1].do(lobby, 'messages', { text: 'Hello' });

    expect(game.seats.map(({ name }) => name)).toEqual(['Sam', 'Steady bot', 'Sam (3)', 'Steady bot (2)']);
    expect(events[0].text).toBe('Sam (3) says: Hello');
    for (const player of [host, ...others.slice(1)]) await player.leave(lobby);
    expect(await faultIn((await host.get(`/v1/games/${lobby.id}/export`)).body)).toBe('none');
  });
});
