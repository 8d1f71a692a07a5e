import { describe, expect, it } from 'vitest';
import { findRuleset } from '../../src/domain/catalog.js';
import { seededChance } from '../../src/domain/engine/chance.js';
import { DAY, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { startReceiver } from '../support/receiver.js';
import { listen } from '../support/stream.js';

const api = useApiWithClock();
const stateOf = async ({ id }) => (await api.sql('SELECT state FROM games WHERE id = $1', [id]))[0].state;

/** Changes all that seat 0 cannot see, in the state and in the log. */
async function dealAnew(game) {
  const ruleset = findRuleset(game.ruleset);
  const state = ruleset.redeal(await stateOf(game), [0], seededChance('twin', 'twin'), ruleset.pack);
  await api.sql('UPDATE games SET state = $2 WHERE id = $1', [game.id, state]);
  const [{ events }] = await api.sql('SELECT events FROM moves WHERE game_id = $1 AND version = 1', [game.id]);
  for (const event of events) if (event.type === 'escape.cards-drawn') event.cards = state.world.hands[event.seat];
  await api.sql('UPDATE moves SET events = $2 WHERE game_id = $1 AND version = 1', [game.id, JSON.stringify(events)]);
}

/** Moves that turn nothing over, attacks among them. */
const QUIET = /^(attack|pass|roll|equip|end)/;

/** All that Ada gets from a game, with its ids taken out. */
async function seenByAda(ruleset, isTwin) {
  const { players, game: start } = await api.table(2, { ruleset, seed: 'twins', clock: { seconds: DAY } });
  const [ada, ben] = players;
  let game = await playOn(players, start, ({ view }) => view.round !== 0);
  if (isTwin) await dealAnew(game);
  const hidden = await stateOf(game);
  await ben.order(game, 'ask');
  const receiver = await startReceiver();
  await ada.hook({ url: `${receiver.url}/own` });
  const tableReceiver = await startReceiver();
  await ada.hook({ url: tableReceiver.url, format: 'discord' }, game);
  const [ofGame, ofPlayer] = [await listen(ada, `/v1/games/${game.id}/stream`), await listen(ada, '/v1/me/stream')];

  const seen = [];
  for (let move = 0; move < (ruleset === 'escape' ? 20 : 5); move++) {
    const player = players[game.waitingOn[0]];
    const { legal } = await player.see(game);
    ({ game } = await player.act(game, legal.find(({ command }) => QUIET.test(command)).command));
    await ofPlayer.until(({ messages }) => messages.length > move);
    seen.push(await ada.see(game), await ada.recap(game), (await ada.try(game, 'play dodge twice')).body);
  }
  await api.wait(0);

  const story = await ada.story(game);
  for (let version = start.version; version <= game.version; version++)
    seen.push(await ada.see(game, `?version=${version}`));
  for (const kind of ['txt', 'svg']) seen.push(String((await ada.get(`/v1/games/${game.id}/board.${kind}`)).body));
  seen.push(story, await ofGame.upTo(story.length), [...ofPlayer.messages]);
  for (const { requests } of [receiver, tableReceiver]) seen.push(requests.map(({ body }) => body));

  const fork = await ada.do(game, 'forks', { seed: 'fork' }, 201);
  const text = [game, ada, ben].reduce((json, { id }) => json.replaceAll(id, 'id'), JSON.stringify(seen));
  return { seen: JSON.parse(text), hidden, story, forkState: await stateOf(fork), sent: receiver.requests.length };
}

describe.each(['escape', 'dungeon'])('two games of %s that differ only in what a seat cannot see', (ruleset) => {
  it('give it the same games, refusals, history, boards, streams, recaps, hooks and forks', async () => {
    const [one, twin] = [await seenByAda(ruleset, false), await seenByAda(ruleset, true)];

    expect(twin.hidden).not.toEqual(one.hidden);
    expect(one.sent).toBeGreaterThan(5);
    if (ruleset === 'escape') expect(one.story.map(({ type }) => type)).toContain('escape.attacked');
    expect(twin.seen).toEqual(one.seen);
    expect(twin.forkState).toEqual(one.forkState);
  });
});

describe('a fork', () => {
  it("is a private practice game against bots at the same position, with none of its parent's past", async () => {
    const { first, second, game } = await api.duel({ seed: undefined, clock: { seconds: DAY } });
    await first.order(game, 'never');
    const { game: parent } = await first.act(game, 'roll brute');
    const keyed = () => first.attempt(game, 'forks', {}, { 'Idempotency-Key': 'fork' });

    const [{ body: fork }, repeat] = [await keyed(), await keyed()];

    expect(fork).toMatchObject({ practice: true, visibility: 'private', clock: null, version: 1, you: parent.you });
    expect(fork).toMatchObject({ view: parent.view, forkOf: { gameId: game.id, version: 2 } });
    expect([fork.seats[1 - fork.you].kind, repeat.body.id]).toEqual(['bot', fork.id]);
    expect(fork.seedHash).not.toBe(parent.seedHash);
    expect((await first.story(fork)).map(({ type }) => type)).toEqual(['game.joined', 'game.joined', 'game.forked']);
    expect((await first.get(`/v1/games/${fork.id}/orders`)).body.reactions).toBe('auto');
    expect(refusal(await second.get(`/v1/games/${fork.id}`))).toBe('404 not-found');
    await first.act(fork, 'end');
    expect(await first.see(game)).toEqual(parent);
  });

  it("never gives a seat's real hand to a spectator or another seat", async () => {
    const { first, second, game } = await api.duel();
    const eve = await api.nobody.register('Eve');

    for (const player of [eve, second]) {
      const fork = await player.do(game, 'forks', { seat: game.you, seed: 'peek' }, 201);
      expect(fork.view.hand).not.toEqual(game.view.hand);
    }
    expect((await first.do(game, 'forks', { seed: 'peek' }, 201)).view.hand).toEqual(game.view.hand);
  });

  it('needs a position that is still being played', async () => {
    const ada = await api.nobody.register('Ada');
    const [lobby, over] = [await ada.create(['open']), await ada.create(['bot'], { options: { turnLimit: 1 } })];
    const attempts = [
      [lobby, {}],
      [over, {}],
      [over, { version: 999 }],
      [over, { version: 1, seat: 1 }],
    ];

    const replies = await Promise.all(attempts.map(([game, body]) => ada.attempt(game, 'forks', body)));

    expect(replies.map(refusal)).toEqual(['409 not-started', '409 game-over', '404 not-found', '400 invalid-request']);
    expect((await ada.do(over, 'forks', { version: 2 }, 201)).status).toBe('active');
  });
});
