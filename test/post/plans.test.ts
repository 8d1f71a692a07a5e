import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createLog } from '../../src/cli/log.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { buildApp } from '../../src/routes/app.js';
import { runOneDueGame } from '../../src/service/jobs/due-games.js';
import { closeService, openService } from '../../src/service/open.js';
import { DAY, HOUR, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { serverUrl } from '../support/database.js';
import { commandsOf, dropPlan, readPlan, STAY, setPlan, tryPlan } from '../support/plans.js';
import { startReceiver } from '../support/receiver.js';
import { listen } from '../support/stream.js';

const api = useApiWithClock();
const rolls = (events) =>
  events.filter(({ type }) => type === 'escape.rolled').map(({ data, by }) => [data.figure.split('-')[1], by]);

describe('a plan', () => {
  it('is played in the request that passes the turn, one round at a time, and then the seat is asked', async () => {
    const { first, second, game } = await api.duel();
    const stored = await setPlan(second, game, 'Stay with my Brute.\r\nstay with sprinter');
    expect(stored).toMatchObject({ stopped: null, stopOn: ['killed', 'wounded', 'threatened'] });
    expect(commandsOf(stored)).toEqual(['stay with brute', 'stay with sprinter']);

    const one = await first.act(game, 'roll scavenger; end');
    expect(rolls(one.events)).toEqual([
      ['scavenger', undefined],
      ['brute', 'plan'],
    ]);
    expect(one.game.waitingOn).toEqual([game.you]);
    expect(commandsOf(await readPlan(second, game))).toEqual(['stay with sprinter']);

    await first.act(game, 'roll brute; end');
    expect((await first.act(game, 'roll sprinter; end')).game.waitingOn).toEqual([1 - game.you]);
    expect(await readPlan(second, game)).toMatchObject({ steps: [], stopped: null });
  });

  it.each(['escape', 'dungeon'])(
    'that is always the suggested one finishes %s, and the record verifies',
    async (ruleset) => {
      const ada = await api.nobody.register('Ada');
      const options = ruleset === 'dungeon' ? { roundLimit: 6 } : {};
      let game = await ada.create(['me', 'bot'], { ruleset, options, seed: 'suggested' });
      while (game.status === 'active') {
        const { suggested } = await readPlan(ada, game);
        if (suggested) await setPlan(ada, game, suggested);
        const now = await ada.see(game);
        game = now.version > game.version ? now : (await ada.act(game, { action: now.legal.at(-1).action })).game;
      }

      const { body: record } = await ada.get(`/v1/games/${game.id}/export`);
      expect(record.moves.map(({ by }) => by)).toContain('plan');
      expect((await ada.post('/v1/imports', record)).status).toBe(201);
      expect(await readPlan(ada, game)).toMatchObject({ steps: [], goals: [], suggested: null });
      expect(refusal(await tryPlan(ada, game, STAY[0]))).toBe('409 game-over');
    },
  );

  it('is refused with the cause, and the earlier plan is kept', async () => {
    const { first, second, game } = await api.duel();
    await setPlan(second, game, STAY[0]);
    const why = async (body, player = second) => {
      const { status, body: problem } = await tryPlan(player, game, body);
      return `${status} ${problem.detail}`;
    };

    expect(await why('stay with brute; send brute to Z99')).toMatch(
      /^422 Step 2, "send brute to Z99", .* Z99 is not a square/,
    );
    expect(await why('frobnicate\u0000\u200b')).toMatch(/^(400|422 Step 1, "frobnicate",)/);
    expect(await why('stay with brute for 11 rounds')).toMatch(/^422 .* 1 to 10 rounds/);
    expect(await why(' ; ')).toBe('400 `command` must not be blank.');
    expect(await why(Array(21).fill('end').join(';'))).toMatch(/^400 .* at most 20/);
    expect(await why({ command: 'end', stopOn: ['wounded', 'rain'] })).toMatch(
      /^400 `stopOn\/1` must be one of: killed, wounded/,
    );
    expect(await why('end', first)).toMatch(/^422 Choose a boggart first/);
    expect(commandsOf(await readPlan(second, game))).toEqual([STAY[0]]);
    expect(refusal(await tryPlan(first, await first.create(['me', 'open']), 'end'))).toBe('409 not-started');
  });

  it('stops at its first failure, starts the clock then, and tells only its owner why', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: DAY } });
    const [own, chat, topic, table, rival] = await Promise.all(Array.from({ length: 5 }, () => startReceiver()));
    await second.hook({ url: `${topic.url}/topic`, format: 'ntfy' });
    await second.hook({ url: own.url });
    await second.hook({ url: chat.url, format: 'discord' });
    await second.hook({ url: table.url }, game);
    await first.hook({ url: rival.url });
    await setPlan(second, game, 'roll brute; roll sprinter; end');

    api.skip(HOUR);
    const { game: after } = await first.act(game, 'roll brute; end');
    await api.wait(0);
    const { steps, stopped } = await readPlan(second, game);
    expect([steps, stopped.command, after.view.round.dice.length]).toEqual([[], 'roll sprinter', 3]);
    expect(after).toMatchObject({ waitingOn: [1 - game.you], deadline: api.inSeconds(DAY) });
    expect(own.news('turn.waiting').map(({ planStopped }) => planStopped)).toEqual([stopped]);
    expect(chat.requests.at(-1).raw).toContain('Your plan stopped');
    expect(topic.requests.at(-1).raw).toContain('Your plan stopped.');
    expect(topic.requests.at(-1).raw).not.toContain(stopped.detail);
    expect(table.news('turn.waiting')).toHaveLength(1);
    expect(JSON.stringify([table.requests, rival.requests])).not.toMatch(/planStopped|roll sprinter/);

    await second.act(game, 'end');
    expect((await readPlan(second, game)).stopped).toBeNull();
  });

  it('sends no turn notification for a turn that it plays', async () => {
    const { first, second, game } = await api.duel();
    const [planner, waiter] = [await startReceiver(), await startReceiver()];
    await second.hook({ url: planner.url });
    await first.hook({ url: waiter.url });
    await setPlan(second, game, STAY[0]);
    await first.act(game, 'roll brute; end');
    await api.wait(0);
    expect([planner.news('turn.waiting').length, waiter.news('turn.waiting').length]).toEqual([0, 1]);
  });

  it('is dropped by DELETE, a rewind and a change of holder, and stopped by its owner undoing', async () => {
    const { first, second, game } = await api.duel();
    await setPlan(second, game, STAY[0]);
    expect((await dropPlan(second, game)).status).toBe(204);
    expect((await readPlan(second, game)).steps).toEqual([]);

    await first.act(game, 'roll brute; end');
    await setPlan(first, game, STAY[1]);
    await first.do(game, 'undo', {});
    expect((await readPlan(first, game)).stopped).toEqual({ command: STAY[1], detail: 'You took back a move.' });

    await setPlan(second, game, STAY[0]);
    for (const player of [first, second]) await player.do(game, 'rewind', { version: 1 });
    for (const player of [first, second])
      expect(await readPlan(player, game)).toMatchObject({ steps: [], stopped: null });

    await setPlan(second, game, STAY[0]);
    const cy = await api.nobody.register('Cy');
    await cy.join({ id: game.id, ...(await second.do(game, `seats/${1 - game.you}/offer`)) });
    expect((await readPlan(cy, game)).steps).toEqual([]);
    expect(await api.sql('SELECT FROM tenures WHERE game_id = $1 AND plan IS NOT NULL', [game.id])).toEqual([]);
  });

  it("that is damaged, or throws, does not fail another seat's move", async () => {
    const { first, second, game } = await api.duel();
    await api.sql('UPDATE tenures SET plan = $2 WHERE game_id = $1', [game.id, '{"steps": 7}']);
    expect((await readPlan(second, game)).steps).toEqual([]);

    await setPlan(second, game, STAY[0]);
    const decide = vi.spyOn(findRuleset('escape').goals, 'decide').mockImplementation(() => {
      throw new Error('A bug');
    });
    const logged = vi.spyOn(api.service.log, 'error');
    onTestFinished(() => [decide, logged].forEach((spy) => void spy.mockRestore()));
    expect((await first.act(game, 'roll brute; end')).game.waitingOn).toEqual([1 - game.you]);
    decide.mockRestore();
    expect((await readPlan(second, game)).stopped.detail).toMatch(/could not play this plan/);
    expect(logged.mock.calls.map(([{ err }]) => err.message)).toEqual(['A bug']);
  });
});

it('can be stored during a simultaneous set-up, so that a first turn needs no further visit', async () => {
  const { players, game } = await api.table(2, { ruleset: 'dungeon', options: { setup: 'simultaneous' } });
  const [ada, ben] = players;
  expect(await readPlan(ada, game)).toMatchObject({ suggested: null, goals: [] });

  await ada.act(game, 'choose knight');
  const { suggested } = await readPlan(ada, game);
  expect(suggested).toBe('explore the dungeon for 2 turns');
  await setPlan(ada, game, suggested);
  const { game: started } = await ben.act(game, 'choose scout');
  await playOn(players, started, ({ view }) => view.round > 1);

  const story = await ada.story(game);
  const firstTurn = story.findIndex(({ type, data }) => type === 'dungeon.turn-began' && data.seat === 0);
  expect(story[firstTurn + 1].by).toBe('plan');
});

it('suggests nothing at a question that is the player’s to answer', async () => {
  const ada = await api.nobody.register('Ada');
  const game = await ada.create(['me'], { seed: 'plans' });
  let plan = await readPlan(ada, game);
  while (!plan.stopped?.detail.includes('you choose the next')) plan = await setPlan(ada, game, plan.suggested);

  expect(plan).toMatchObject({ suggested: null, suggestedSteps: [] });
  for (let { legal } = await ada.see(game); legal[0].action.type === 'escape.lay'; )
    ({ legal } = (await ada.act(game, legal[0].command)).game);
  expect((await readPlan(ada, game)).suggested).toMatch(/for 1 round|to exit/);
});

describe('a plan runs exactly once', () => {
  it('when its PUT is retried or double-clicked', async () => {
    const ada = await api.nobody.register('Ada');
    const game = await ada.create(['me'], { seed: 'plans' });
    const body = { command: STAY.join(';'), stopOn: [], version: game.version };
    await Promise.all([1, 2, 3].map(() => setPlan(ada, game, body, { 'Idempotency-Key': 'once' })));

    expect(refusal(await tryPlan(ada, game, body))).toBe('409 stale-prompt');
    expect(
      rolls(await ada.story(game))
        .filter(([, by]) => by === 'plan')
        .filter(([kind]) => kind),
    ).toHaveLength(3);
  });

  it('when one write cannot hold it, and several workers go on with it', async () => {
    const { first, second, game } = await api.duel();
    await setPlan(second, game, STAY[0]);
    await first.act(game, 'roll brute');
    const { botMovesAtOnce } = api.service;
    api.service.botMovesAtOnce = 1;
    onTestFinished(() => void Object.assign(api.service, { botMovesAtOnce }));

    expect((await first.act(game, 'end')).game.waitingOn).toEqual([1 - game.you]);
    await Promise.all(
      [1, 2].map(async () => {
        while (await runOneDueGame(api.service));
      }),
    );
    expect((await first.see(game)).waitingOn).toEqual([game.you]);
    expect(rolls(await first.story(game))).toEqual([
      ['brute', undefined],
      ['brute', 'plan'],
    ]);
  });

  it.runIf(serverUrl)('when it is stored on one instance as the turn is passed on another', async () => {
    const service = await openService({ location: api.database.location, log: createLog('silent') });
    const app = await buildApp(service, { rateLimit: 0, trustProxy: false, publicUrl: null });
    onTestFinished(() => app.close().then(() => closeService(service)));
    const url = await app.listen({ port: 0, host: '127.0.0.1' });

    for (let race = 0; race < 5; race++) {
      const { first, second, game } = await api.duel();
      await Promise.all([first.act(game, 'roll brute; end'), setPlan(second.at(url), game, STAY[2])]);
      expect(rolls(await first.story(game))).toEqual([
        ['brute', undefined],
        ['sprinter', 'plan'],
      ]);
    }
  });
});

describe.each(['escape', 'dungeon'])('a stored plan in %s', (ruleset) => {
  it('shows in nothing that another seat gets, even if its owner had timed out', async () => {
    const { players, game: start } = await api.table(2, { ruleset, clock: { seconds: DAY } });
    const begun = await playOn(players, start, ({ view }) => view.round !== 0);
    const [planner, other] = begun.waitingOn[0] === 0 ? players : players.toReversed();
    await api.wait(DAY);
    const game = await other.see(begun);
    expect([game.waitingOn, game.seats[1 - game.you].timeouts]).toEqual([[game.you], 1]);

    const receiver = await startReceiver();
    await other.hook({ url: receiver.url }, game);
    const stream = await listen(other, `/v1/games/${game.id}/stream`);
    async function seen() {
      const reply = await other.get(`/v1/games/${game.id}`);
      const fork = await other.do(game, 'forks', { seed: 'fork' }, 201);
      const forked = [
        fork.view,
        (await other.story(fork)).map(({ text, by }) => [text, by]),
        await readPlan(other, fork),
      ];
      const inbox = (await other.get('/v1/me/games')).body.games.find(({ id }) => id === game.id);
      return [reply.headers.etag, reply.body, inbox, await other.story(game), await readPlan(other, game), forked];
    }

    const before = await seen();
    expect((await setPlan(planner, game, (await readPlan(planner, game)).suggested)).steps).not.toEqual([]);
    await api.wait(0);
    expect(await seen()).toEqual(before);
    expect(receiver.requests).toEqual([]);

    const { events } = await other.do(game, 'messages', { text: 'Anyone there?' });
    const streamed = await stream.upTo(events.at(-1).seq);
    expect(streamed).toEqual(await other.story(game));
    expect(events[0].seq).toBe(before[3].length + 1);
  });
});

it('a plan that never moved is not in the record, and one that moves ends a run of time-outs', async () => {
  const { first, second, game } = await api.duel({ clock: { seconds: DAY } });
  await api.wait(DAY);
  await setPlan(first, game, { command: STAY.join(';'), stopOn: [] });
  const { game: after, events } = await second.act(game, 'roll brute; end');
  expect(events.map(({ type }) => type)).toContain('game.returned');
  expect(after.seats[game.you].timeouts).toBeUndefined();

  expect((await readPlan(first, game)).steps).not.toEqual([]);
  for (const player of [first, second]) await player.leave(game);
  const { text } = await first.get(`/v1/games/${game.id}/export`);
  expect(text).toContain('"abandoned"');
  expect(text).not.toMatch(/turnsLeft|stopOn|"stay"/);
});
