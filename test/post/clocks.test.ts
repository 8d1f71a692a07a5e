import { describe, expect, it, vi } from 'vitest';
import { runDueWork } from '../../src/service/games/due.js';
import { runOneDueGame } from '../../src/service/jobs/due-games.js';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';

const api = useApiWithClock();
const clock = { seconds: DAY };
const SHORT = { escape: { turnLimit: 3 }, dungeon: { roundLimit: 3 } };

const countOf = async (game, type) => (await api.nobody.story(game)).filter((event) => event.type === type).length;

describe('a clock', () => {
  it('is absent unless asked for, and gets its defaults', async () => {
    const ada = await api.nobody.register('Ada');

    expect(await ada.create(['me'])).toMatchObject({ clock: null, deadline: null });
    expect(await ada.create(['me'], { clock: {} })).toMatchObject({ clock: null, deadline: null });
    expect(await ada.create(['me', 'open'], { clock })).toMatchObject({ deadline: null });
    expect(await ada.create(['me'], { clock })).toMatchObject({
      clock: { seconds: DAY, remindAfterSeconds: DAY / 2, onTimeout: 'caretaker' },
      deadline: api.inSeconds(DAY),
    });
  });

  it.each([
    [{ seconds: 0 }, '/clock/seconds'],
    [{ seconds: 91 * DAY }, '/clock/seconds'],
    [{ seconds: 60, remindAfterSeconds: 60 }, '/clock/remindAfterSeconds'],
    [{ onTimeout: 'wait' }, '/clock/onTimeout'],
    [{ seconds: 60, onTimeout: 'forfeit' }, '/clock/onTimeout'],
  ])('refuses %j', async (bad, pointer) => {
    const ada = await api.nobody.register('Ada');

    const reply = await ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }], clock: bad });

    expect([refusal(reply), reply.body.errors[0].pointer]).toEqual(['400 invalid-request', pointer]);
  });

  it('runs through a whole turn, and starts afresh for the next', async () => {
    const { first, game } = await api.duel({ clock });

    await api.wait(HOUR);
    expect((await first.act(game, 'roll brute')).game.deadline).toBe(game.deadline);
    expect((await first.act(game, 'end')).game.deadline).toBe(api.inSeconds(DAY));
  });

  it('sends one reminder, to the awaited player alone', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: DAY, remindAfterSeconds: HOUR } });
    const [own, other] = [await startReceiver(), await startReceiver()];
    await first.hook({ url: own.url });
    await second.hook({ url: other.url });

    await api.wait(HOUR - 1);
    expect(own.requests).toEqual([]);
    await api.wait(1);
    await first.act(game, 'roll brute');
    await api.wait(2 * HOUR);

    expect(own.news('turn.reminder')).toMatchObject([{ gameId: game.id, seat: game.you, deadline: game.deadline }]);
    expect(other.news('turn.reminder')).toEqual([]);
  });

  it('with onTimeout wait, notes the time-out once and moves nothing', async () => {
    const { first, game } = await api.duel({ clock: { ...clock, onTimeout: 'wait' } });

    for (let day = 0; day < 4; day++) await api.wait(DAY);

    expect(await first.see(game)).toMatchObject({ version: game.version, prompt: game.prompt, paused: false });
    expect(await countOf(game, 'game.timed-out')).toBe(1);
  });
});

describe('the caretaker', () => {
  it('plays the rest of one turn, and the log says so', async () => {
    const { first, game } = await api.duel({ clock });
    const { events } = await first.act(game, 'roll brute');
    const name = game.seats[game.you].name;

    await api.wait(DAY - 1);
    expect(await countOf(game, 'game.timed-out')).toBe(0);
    await api.wait(1);

    const [timedOut, stoodIn, ...moves] = (await first.story(game)).slice(events.at(-1).seq);
    expect([timedOut.text, stoodIn.text]).toEqual([`${name} runs out of time.`, `The caretaker plays for ${name}.`]);
    expect(moves.at(-1)).toMatchObject({ type: 'escape.round-ended', by: 'caretaker' });
    const after = await first.see(game);
    expect(after).toMatchObject({ waitingOn: [1 - game.you], deadline: api.inSeconds(DAY) });
    expect(after.seats[game.you]).toMatchObject({ kind: 'human', timeouts: 1 });
  });

  it.each(['escape', 'dungeon'])('sees a game of %s to its end when one of three vanishes', async (ruleset) => {
    const { players, game: start } = await api.table(3, { ruleset, clock, options: SHORT[ruleset] });

    let game = start;
    while (game.status === 'active') {
      game = await playOn(players, game, ({ you }) => you === 2);
      await api.wait(DAY);
      game = await players[0].see(game);
    }

    const story = await api.nobody.story(game);
    const timedOut = story.filter(({ type }) => type === 'game.timed-out');
    expect(game).toMatchObject({ status: 'finished', deadline: null });
    expect(timedOut.filter(({ data }) => data.seat === 2).length).toBeGreaterThan(2);
    expect(story.map(({ type }) => type)).not.toContain('game.paused');
  });

  it.each(['escape', 'dungeon'])('gives a seat in %s back when its player returns', async (ruleset) => {
    const { players, game: start } = await api.table(3, { ruleset, clock });
    const awaitsCy = ({ you }) => you === 2;
    await playOn(players, start, awaitsCy);
    await api.wait(DAY);
    const game = await playOn(players, await players[0].see(start), awaitsCy);
    expect(game.seats[2].timeouts).toBe(1);

    const { game: after, events } = await players[2].act(game, { action: game.legal[0].action });

    expect(events[0].text).toBe('Cy is back.');
    expect(events[1].by).toBeUndefined();
    expect(after.seats[2].timeouts).toBeUndefined();
  });

  it.each(['escape', 'dungeon'])(
    'pauses a solo game of %s after three time-outs, until a sign of life',
    async (ruleset) => {
      const ada = await api.nobody.register('Ada');
      const game = await ada.create(['me'], { ruleset, clock, seed: 'solo' });

      for (let day = 0; day < 6; day++) await api.wait(DAY);
      const paused = await ada.see(game);
      expect(paused).toMatchObject({ status: 'active', paused: true, deadline: null, waitingOn: [0] });
      expect([await countOf(game, 'game.timed-out'), await countOf(game, 'game.paused')]).toEqual([3, 1]);

      const { game: resumed, events } = await ada.do(game, 'messages', { text: 'Sorry!' });
      expect(events.map(({ type }) => type)).toEqual(['game.returned', 'game.resumed', 'game.message']);
      expect(resumed).toMatchObject({ paused: false, version: paused.version, deadline: api.inSeconds(DAY) });
    },
  );

  it('pauses a game only once every person has timed out three times', async () => {
    const { first, game } = await api.duel({ clock });

    for (let day = 0; day < 5; day++) await api.wait(DAY);
    expect((await first.see(game)).paused).toBe(false);
    await api.wait(DAY);
    expect((await first.see(game)).paused).toBe(true);
  });
});

describe('a deadline', () => {
  it('fires once after a week of downtime, with no stale reminder, and the next player gets a whole day', async () => {
    const { first, game } = await api.duel({ clock });
    const receiver = await startReceiver();
    await first.hook({ url: receiver.url }, game);

    await api.wait(7 * DAY);

    expect(await countOf(game, 'game.timed-out')).toBe(1);
    expect(receiver.news('turn.reminder')).toEqual([]);
    expect((await first.see(game)).deadline).toBe(api.inSeconds(DAY));
  });

  it('fires once when several workers get to it together', async () => {
    const { game } = await api.duel({ clock });
    api.skip(DAY);

    const unclaimed = Array.from({ length: 4 }, () => runDueWork(api.service, game.id));
    await Promise.all([...unclaimed, runOneDueGame(api.service), runOneDueGame(api.service)]);

    expect(await countOf(game, 'game.timed-out')).toBe(1);
  });

  /** Runs `rival` between the read and the write of `loser`. */
  async function race(loser, rival) {
    const { pool } = api.service.database;
    const query = pool.query.bind(pool);
    const spy = vi.spyOn(pool, 'query').mockImplementation(async (sql, values) => {
      const result = await query(sql, values);
      if (sql.text?.includes('"tokenIsNew"')) {
        spy.mockRestore();
        await rival();
      }
      return result;
    });
    return loser();
  }

  it('that beats a move to the write refuses it, even with no prompt id', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me'], { clock, seed: 'race' });
    api.skip(DAY);

    const reply = await race(
      () => ada.try(game, 'roll sprinter'),
      () => runOneDueGame(api.service),
    );

    expect(refusal(reply)).toBe('409 stale-prompt');
    expect(await countOf(game, 'escape.rolled')).toBe(1);
  });

  it.each([
    ['a move', (first, game) => first.act(game, 'roll brute; end')],
    ['a holiday that began in time', (first) => first.send('put', '/v1/me/away', { until: api.inSeconds(DAY) })],
  ])('that loses the write to %s does nothing', async (_rival, rival) => {
    const { first, game } = await api.duel({ clock });
    api.skip(DAY - 1);
    const ahead = { ...api.service, now: () => new Date(api.inSeconds(1)) };

    await race(
      () => runOneDueGame(ahead),
      () => rival(first, game),
    );

    expect(await countOf(game, 'game.timed-out')).toBe(0);
  });
});

describe('a holiday', () => {
  const away = (player, days) => player.send('put', '/v1/me/away', { until: api.inSeconds(days * DAY) });

  it("holds the player's clock, and gives back what was left of it", async () => {
    const { first, game } = await api.duel({ clock });
    await api.wait(20 * HOUR);

    expect((await away(first, 10)).body).toEqual({
      from: api.inSeconds(0),
      until: api.inSeconds(10 * DAY),
      booked: null,
      daysLeft: 20,
    });
    const held = await api.nobody.see(game);
    expect(held.deadline).toBe(api.inSeconds(10 * DAY + 4 * HOUR));
    expect(held.seats[game.you].awayUntil).toBe(api.inSeconds(10 * DAY));

    await api.wait(10 * DAY + 4 * HOUR - 1);
    expect(await countOf(game, 'game.timed-out')).toBe(0);
    await api.wait(1);
    expect(await countOf(game, 'game.timed-out')).toBe(1);
  });

  it('holds a wait that begins during it, and ends early on request', async () => {
    const { first, second, game } = await api.duel({ clock });
    await away(second, 10);
    expect((await first.act(game, 'roll brute; end')).game.deadline).toBe(api.inSeconds(11 * DAY));
    await api.wait(2 * DAY);

    expect((await second.send('delete', '/v1/me/away')).body).toMatchObject({ until: null, daysLeft: 28 });
    await api.wait(DAY);

    expect(await countOf(game, 'game.timed-out')).toBe(1);
  });

  it("is a sub-player's own, and not its owner's", async () => {
    const owner = await api.nobody.register('Chat bot');
    const game = await owner.as('ada').create(['me'], { clock });

    await away(owner, 5);
    expect((await owner.see(game)).deadline).toBe(game.deadline);
    await away(owner.as('ada'), 5);
    expect((await owner.see(game)).deadline).toBe(api.inSeconds(6 * DAY));
  });

  it('is allowed for 30 days in any year', async () => {
    const ada = await api.nobody.register('Ada');
    expect(refusal(await away(ada, 31))).toBe('400 invalid-request');
    expect(refusal(await away(ada, -1))).toBe('400 invalid-request');
    expect(refusal(await ada.send('put', '/v1/me/away', { until: 'Monday' }))).toBe('400 invalid-request');
    await away(ada, 30);
    await away(ada, 25);
    api.skip(100 * DAY);

    expect((await away(ada, 6)).body.detail).toContain("you have 5 of a year's 30 days");
    api.skip(290 * DAY);
    expect((await ada.get('/v1/me/away')).body).toMatchObject({ until: null, daysLeft: 30 });
    expect((await away(ada, 30)).status).toBe(200);
  });
});

describe('autopilot', () => {
  const fly = (player, game, autopilot) => player.send('put', `/v1/games/${game.id}/orders`, { autopilot });

  it('plays each turn at once until it is turned off, and leaves the other orders alone', async () => {
    const { first, second, game } = await api.duel({ clock });
    await first.order(game, 'never');

    expect((await fly(first, game, true)).body).toEqual({ reactions: 'never', autopilot: true, forcedMoves: 'ask' });
    const { game: between, events } = await second.act(game, 'roll sprinter; end');
    expect(between.waitingOn).toEqual([between.you]);
    expect(events.filter(({ type }) => type === 'game.stood-in')).toMatchObject([
      { data: { seat: game.you, by: 'autopilot' } },
    ]);
    expect(events.at(-1).by).toBe('autopilot');

    await fly(first, game, false);
    expect((await second.act(game, 'roll brute; end')).game.waitingOn).toEqual([game.you]);
  });
});
