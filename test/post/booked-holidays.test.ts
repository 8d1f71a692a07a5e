import { describe, expect, it } from 'vitest';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { refusal } from '../support/client.js';

const api = useApiWithClock();
const clock = { seconds: 3 * DAY };

const inDays = (days) => api.inSeconds(days * DAY);
const period = (from, until) => ({ from: inDays(from), until: inDays(until) });
const put = (player, body) => player.send('put', '/v1/me/away', body);
const remove = async (player, query = '') => (await player.send('delete', `/v1/me/away${query}`)).body;
const read = async (player) => (await player.get('/v1/me/away')).body;
const timeoutsIn = async (game) =>
  (await api.nobody.story(game)).filter(({ type }) => type === 'game.timed-out').length;

describe('a booked holiday', () => {
  it('counts against the allowance at once, and shows on the seat only once it starts', async () => {
    const { first, game } = await api.duel();
    const booked = period(2, 7);
    const shownOnSeat = async () => (await api.nobody.see(game)).seats[game.you].awayUntil;

    expect((await put(first, booked)).body).toEqual({ from: null, until: null, booked, daysLeft: 25 });
    await api.wait(2 * DAY - 1);
    expect(await shownOnSeat()).toBeUndefined();

    await api.wait(1);
    expect(await shownOnSeat()).toBe(booked.until);
    expect(await read(first)).toEqual({ ...booked, booked: null, daysLeft: 25 });
  });

  it('moves only a deadline that runs into it, until it is changed or cancelled', async () => {
    const { first, game } = await api.duel({ clock });
    const deadline = async () => (await api.nobody.see(game)).deadline;

    await put(first, period(3, 10));
    expect(await deadline()).toBe(inDays(3));
    expect((await put(first, period(2, 7))).body.daysLeft).toBe(25);
    expect(await deadline()).toBe(inDays(8));

    expect(await remove(first)).toEqual({ from: null, until: null, booked: null, daysLeft: 30 });
    await api.wait(3 * DAY);
    expect(await timeoutsIn(game)).toBe(1);
  });

  it('delays the time-out', async () => {
    const { first, game } = await api.duel({ clock });
    await put(first, period(2, 7));

    await api.wait(8 * DAY - 1);
    expect(await timeoutsIn(game)).toBe(0);
    await api.wait(1);
    expect(await timeoutsIn(game)).toBe(1);
  });

  it('is kept when the current holiday starts, changes or ends', async () => {
    const ada = await api.nobody.register('Ada');
    const [booked, from] = [period(10, 20), inDays(0)];
    await put(ada, booked);

    expect((await put(ada, { until: inDays(2) })).body).toEqual({ from, until: inDays(2), booked, daysLeft: 18 });
    api.skip(DAY);
    expect((await put(ada, { from, until: inDays(3) })).body).toEqual({ from, until: inDays(3), booked, daysLeft: 16 });
    expect(await remove(ada)).toEqual({ from: null, until: null, booked, daysLeft: 19 });
    expect(await remove(ada, '?holiday=current')).toEqual({ from: null, until: null, booked, daysLeft: 19 });
  });

  it('leaves the current holiday alone when it is set or cancelled, and may follow it directly', async () => {
    const { first, game } = await api.duel({ clock });
    const [current, booked] = [period(0, 2), period(2, 5)];
    await put(first, { until: current.until });

    expect((await put(first, booked)).body).toEqual({ ...current, booked, daysLeft: 25 });
    expect((await api.nobody.see(game)).seats[game.you]).toMatchObject({ awayUntil: inDays(5), deadline: inDays(8) });
    expect(await remove(first, '?holiday=booked')).toEqual({ ...current, booked: null, daysLeft: 28 });
  });

  it('cannot be backdated', async () => {
    const { first, game } = await api.duel({ clock });
    await api.wait(HOUR);

    expect((await put(first, period(-5, 1))).body).toEqual({ ...period(0, 1), booked: null, daysLeft: 29 });
    expect((await api.nobody.see(game)).deadline).toBe(api.inSeconds(4 * DAY - HOUR));
  });

  it.each([
    ['a start during the current one', 4, 8, '/from', 'is during your current holiday'],
    ['a current one that runs into it', 0, 11, '/until', 'runs into the holiday that you have booked'],
    ['an end at its start', 8, 8, '/until', 'must be later than `from`'],
    ['a start in over a year', 366, 367, '/from', 'within the next 365 days'],
    ['a booking beyond the allowance', 10, 36, '/until', 'you have 25 of'],
    ['a current one beyond the allowance', 0, 9, '/until', 'you have 8 of'],
  ])('refuses %s, and changes nothing', async (_case, from, until, pointer, detail) => {
    const ada = await api.nobody.register('Ada');
    await put(ada, period(0, 5));
    const before = (await put(ada, period(10, 32))).body;

    const reply = await put(ada, period(from, until));

    expect(refusal(reply)).toBe('400 invalid-request');
    expect(reply.body.errors).toEqual([{ pointer, detail: expect.stringContaining(detail) }]);
    expect(await read(ada)).toEqual(before);
  });

  it('counts as one of the 50 in a year', async () => {
    const ada = await api.nobody.register('Ada');
    for (let taken = 0; taken < 49; taken++) {
      await put(ada, { until: api.inSeconds(HOUR) });
      api.skip(2 * HOUR);
    }

    expect((await put(ada, period(1, 2))).status).toBe(200);
    expect((await put(ada, period(2, 3))).status).toBe(200);
    expect((await put(ada, { until: api.inSeconds(HOUR) })).body.detail).toContain('more than 50 holidays');
  });
});
