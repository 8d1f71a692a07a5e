import { describe, expect, it } from 'vitest';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';

/** A Friday. */
const api = useApiWithClock({ startAt: Date.parse('2027-03-26T11:00Z') });

/** The names of the player's games, from every page. */
async function namesFor(player, query) {
  const names = [];
  for (let cursor = ''; cursor !== null; ) {
    const { games, next } = (await player.get(`/v1/me/games?${query}${cursor && `&cursor=${cursor}`}`)).body;
    names.push(...games.map(({ name }) => name));
    cursor = next;
  }
  return names;
}

function create(player, name, clock?, seats = ['me']) {
  api.skip(1);
  return player.create(seats, { name, clock, seed: 'duel' });
}

describe('the inbox by deadline', () => {
  it('has the nearest first and games with none last, at every page size', async () => {
    const ada = await api.nobody.register('Ada');
    await create(ada, 'untimed');
    await create(ada, 'two days', { seconds: 2 * DAY });
    await create(ada, 'over the weekend', { seconds: DAY, weekends: 'pause' });
    await create(ada, 'reminders', { remindAfterSeconds: HOUR });
    await create(ada, 'an hour', { seconds: HOUR });
    await create(ada, 'lobby', { seconds: 60 }, ['me', 'open']);
    await ada.leave(await create(ada, 'left', { seconds: 60 }));
    await create(ada, 'a week', { seconds: 7 * DAY });
    const timed = ['an hour', 'two days', 'over the weekend', 'a week'];

    for (const limit of [1, 2, 3, 4, 5, 50])
      expect(await namesFor(ada, `order=deadline&limit=${limit}&status=active`)).toEqual([
        ...timed,
        'reminders',
        'untimed',
      ]);
    const newest = await namesFor(ada, '');
    expect(await namesFor(ada, 'order=newest')).toEqual(newest);
    expect(newest.slice(-3)).toEqual(['over the weekend', 'two days', 'untimed']);
    const others = newest.filter((name) => !timed.includes(name));
    expect(await namesFor(ada, 'order=deadline&limit=3')).toEqual([...timed, ...others]);
    expect(await namesFor(ada, 'order=deadline&status=lobby')).toEqual(['lobby']);
  });

  it('pages through equal deadlines, and lists a game once however many seats the account has', async () => {
    const bot = await api.nobody.register('Chat bot');
    const seats = ['ada', 'ben'].map((as) => ({ kind: 'me', as }));
    for (const name of 'abcde') await bot.create(seats, { name, clock: { seconds: DAY } });
    await create(bot.as('cy'), 'f', { seconds: HOUR });

    const names = await namesFor(bot, 'order=deadline&limit=2');

    expect([names[0], names.slice(1).sort().join('')]).toEqual(['f', 'abcde']);
    expect(await namesFor(bot.as('cy'), 'order=deadline')).toEqual(['f']);
  });

  it("ranks a game that waits on someone else by that player's deadline, holidays included", async () => {
    const { first, second } = await api.duel({ name: 'theirs', clock: { seconds: HOUR } });
    await create(second, 'mine', { seconds: DAY });
    expect(await namesFor(second, 'order=deadline')).toEqual(['theirs', 'mine']);
    expect(await namesFor(second, 'order=deadline&waiting=true')).toEqual(['mine']);

    await first.send('put', '/v1/me/away', { until: api.inSeconds(2 * DAY) });

    expect(await namesFor(second, 'order=deadline')).toEqual(['mine', 'theirs']);
  });

  it("ranks a game that waits on several seats by the caller's own deadline", async () => {
    const options = { setup: 'simultaneous' };
    const { players, game } = await api.table(2, {
      ruleset: 'dungeon',
      options,
      name: 'both',
      clock: { seconds: HOUR },
    });
    const [ada] = players;
    expect(game.waitingOn).toEqual([0, 1]);
    await create(ada, 'solo', { seconds: 60 });

    await ada.send('put', '/v1/me/away', { until: api.inSeconds(DAY) });

    expect((await ada.see(game)).deadline).toBe(game.deadline);
    expect(await namesFor(ada, 'order=deadline')).toEqual(['solo', 'both']);
  });

  it('puts a paused game, and one whose clock or waits are damaged, among those with none', async () => {
    const ada = await api.nobody.register('Ada');
    await create(ada, 'timed', { seconds: DAY });
    const paused = await create(ada, 'paused', { seconds: 60 });
    for (let turn = 0; turn < 3; turn++) await api.wait(60);
    expect((await ada.see(paused)).paused).toBe(true);
    for (const column of ['clock', 'attendance']) {
      const { id } = await create(ada, column, { seconds: 60 });
      await api.sql(`UPDATE games SET ${column} = '"damaged"' WHERE id = $1`, [id]);
    }

    expect(await namesFor(ada, 'order=deadline&limit=1')).toEqual(['timed', 'attendance', 'clock', 'paused']);
  });

  it('refuses its cursor in the default order, and an unknown order', async () => {
    const ada = await api.nobody.register('Ada');
    for (const name of 'ab') await create(ada, name, { seconds: DAY });
    const { next } = (await ada.get('/v1/me/games?order=deadline&limit=1')).body;

    for (const query of [`cursor=${next}`, 'order=deadline&cursor=d1-x', 'order=name'])
      expect(refusal(await ada.get(`/v1/me/games?${query}`))).toBe('400 invalid-request');
  });
});
