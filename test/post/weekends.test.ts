import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

/** Noon in Berlin. Summer time starts there on the Sunday that follows. */
const FRIDAY = '2027-03-26T11:00:00.000Z';
const api = useApiWithClock({ startAt: Date.parse(FRIDAY) });
const clock = { seconds: DAY, weekends: 'pause' };

const secondsUntil = (time) => (Date.parse(time) - Date.parse(api.inSeconds(0))) / 1000;
const waitUntil = (time, offset = 0) => api.wait(secondsUntil(time) + offset);
const moveTo = (player, timeZone) => player.send('patch', '/v1/me', { timeZone });
const deadlineOf = async (game) => (await api.nobody.see(game)).deadline;
const timeoutsIn = async (game) =>
  (await api.nobody.story(game)).filter(({ type }) => type === 'game.timed-out').length;

async function playerIn(timeZone) {
  const player = await api.nobody.register('Ada');
  await moveTo(player, timeZone);
  return player;
}

beforeEach(() => api.skip(secondsUntil(FRIDAY)));

describe('clock.weekends', () => {
  it('is `run` by default, and for a stored clock that lacks it', async () => {
    const ada = await playerIn('Europe/Berlin');
    const game = await ada.create(['me'], { clock: { seconds: DAY } });
    const expected = { clock: { seconds: DAY, weekends: 'run' }, deadline: api.inSeconds(DAY) };
    expect(game).toMatchObject(expected);

    await api.sql("UPDATE games SET clock = (clock::jsonb - 'weekends')::json WHERE id = $1", [game.id]);

    expect(await ada.see(game)).toMatchObject(expected);
  });

  it('can be `pause` only with a time', async () => {
    const ada = await playerIn(null);

    const reply = await ada.post('/v1/games', {
      ruleset: 'escape',
      seats: [{ kind: 'me' }],
      clock: { weekends: 'pause' },
    });

    expect([refusal(reply), reply.body.errors]).toEqual([
      '400 invalid-request',
      [{ pointer: '/clock/weekends', detail: 'can be `pause` only with `seconds` or `remindAfterSeconds`' }],
    ]);
    expect((await ada.create(['me'], { clock: { weekends: 'run' } })).clock).toBeNull();
    const reminding = await ada.create(['me'], { clock: { remindAfterSeconds: HOUR, weekends: 'pause' } });
    expect(reminding.clock).toMatchObject({ seconds: null, weekends: 'pause' });
  });

  it('delays the reminder and the time-out across a change to summer time', async () => {
    const ada = await playerIn('Europe/Berlin');
    const receiver = await startReceiver();
    await ada.hook({ url: receiver.url, types: ['turn.reminder'] });
    const game = await ada.create(['me'], { clock: { ...clock, remindAfterSeconds: 20 * HOUR } });
    expect(game).toMatchObject({ clock, deadline: '2027-03-29T10:00:00.000Z' });

    await waitUntil('2027-03-29T08:00+02:00', -1);
    expect(receiver.requests).toHaveLength(0);
    await api.wait(1);
    expect(receiver.requests).toHaveLength(1);

    await waitUntil(game.deadline, -1);
    expect(await timeoutsIn(game)).toBe(0);
    await api.wait(1);
    expect(await timeoutsIn(game)).toBe(1);
  });

  it("uses each player's own zone, and UTC for a player with none", async () => {
    const { first, second, game } = await api.duel({ clock });
    expect(game.deadline).toBe('2027-03-29T11:00:00.000Z');
    await moveTo(second, 'Pacific/Auckland');

    // It is already Saturday in Auckland.
    expect((await first.act(game, 'roll brute; end')).game.deadline).toBe(
      new Date('2027-03-30T00:00+13:00').toISOString(),
    );
  });

  it('counts a holiday that overlaps a weekend once', async () => {
    const ada = await playerIn('Europe/Berlin');
    const game = await ada.create(['me'], { clock });

    await ada.send('put', '/v1/me/away', { from: '2027-03-28T12:00:00+02:00', until: '2027-03-30T00:00:00+02:00' });

    expect(await deadlineOf(game)).toBe('2027-03-30T10:00:00.000Z');
  });

  it.each([
    ['shorten', 'Pacific/Auckland', 'America/Los_Angeles'],
    ['lengthen', 'America/Los_Angeles', 'Pacific/Auckland'],
  ])('does not let a change of zone %s the turn in progress', async (_effect, from, to) => {
    const ada = await playerIn(from);
    const game = await ada.create(['me'], { clock: { ...clock, seconds: 12 * HOUR } });
    await waitUntil(game.deadline, -1);

    await moveTo(ada, to);
    await api.wait(0);

    expect([await deadlineOf(game), await timeoutsIn(game)]).toEqual([game.deadline, 0]);
    await api.wait(1);
    expect(await timeoutsIn(game)).toBe(1);
  });

  it('gives a substitute the time that was left, and no credit for a weekend that is over', async () => {
    const { first, game } = await api.duel({ clock });
    const eve = await playerIn('America/New_York');
    await waitUntil('2027-03-29T06:00Z');

    await eve.join({ id: game.id, ...(await first.do(game, `seats/${game.you}/offer`)) });

    expect(await deadlineOf(game)).toBe(api.inSeconds(5 * HOUR));
  });

  it("pauses a substitute's clock for the substitute's own weekend", async () => {
    const { first, game } = await api.duel({ clock });
    const eve = await playerIn('Pacific/Auckland');
    await api.wait(4 * HOUR);

    await eve.join({ id: game.id, ...(await first.do(game, `seats/${game.you}/offer`)) });

    expect(await deadlineOf(game)).toBe(new Date('2027-03-29T20:00+13:00').toISOString());
  });

  it('leaves weekends out of the three silent days before a seat can be offered', async () => {
    const { players, game } = await api.table(3, { clock: { ...clock, onTimeout: 'wait' } });
    await playOn(players, game, ({ you }) => you === 1);
    const offer = () => players[0].attempt(game, 'seats/1/offer');

    await api.wait(5 * DAY - 1);
    expect((await offer()).body.detail).toContain('from 2027-03-31 11:00 UTC');
    await api.wait(1);
    expect((await offer()).status).toBe(200);
  });

  it('restores the deadline when a turn is undone', async () => {
    const { first, game } = await api.duel({ clock });
    await first.act(game, 'roll brute; end');
    await api.wait(2 * DAY);

    await first.do(game, 'undo');

    expect(await deadlineOf(game)).toBe(game.deadline);
  });
});
