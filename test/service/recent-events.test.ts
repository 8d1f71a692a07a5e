import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';

const api = useApi();

it("lists the latest events since the caller's own move, which a plan's moves do not count as", async () => {
  const { game, first, second } = await api.duel();
  await first.act(game, 'roll brute');
  const { length: seen } = await first.story(game);
  await first.send('put', `/v1/games/${game.id}/plan`, { command: 'end' });
  await second.act(game, 'roll brute');
  const story = await first.story(game);

  const since = async (player, query = '') =>
    (await player.get(`/v1/games/${game.id}/events?since=my-move${query}`)).body;

  expect(await since(first)).toEqual({ events: story.slice(seen), next: null });
  expect(await since(first, '&limit=1')).toEqual({ events: story.slice(-1), next: null });
  expect((await since(second)).events).toEqual([]);
  expect((await since(api.nobody)).events).toHaveLength(story.length);
});
