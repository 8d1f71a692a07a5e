import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { rulesetById } from '../../scripts/support/self-play.js';
import { createClient, dataOf } from '../../src/library/client.js';
import { botAction, look, play, rulesets, startGame } from '../../src/library/engine.js';
import { useApi } from '../support/api.js';
import { startReceiver } from '../support/receiver.js';

const api = useApi();
const SAVED_BY_RELEASE = JSON.parse(gunzipSync(readFileSync('test/fixtures/engine-games-0.1.0.json.gz')));

/** A card's text is generated and never saved, so an old game shows today's wording. */
function withCurrentCardText(id, seen) {
  const { cardList, pack } = rulesetById(id);
  const texts = new Map(cardList(pack).map((card) => [card.id, card.text]));
  return JSON.parse(JSON.stringify(seen), (_field, value) =>
    value?.text && texts.has(value.id) ? { ...value, text: texts.get(value.id) } : value,
  );
}

describe('turnkeep/engine', () => {
  it.each(rulesets)('shows each seat of $id just what a server does, from the same seed', async ({ id }) => {
    const { players, game: served } = await api.table(2, { ruleset: id, seed: 'same' });
    for (const player of players) await player.order(served, 'ask');
    let game = startGame({ ruleset: id, names: ['Ada', 'Ben'], seed: 'same' });
    const { version } = await players[0].see(served);
    expect(version).toBe(1);

    for (let moves = 0; moves < 12; moves++) {
      const [seat] = look(game, null).waitingOn;
      const before = JSON.stringify(game);
      const action = botAction(game, seat);
      const next = play(game, seat, action);
      expect(JSON.stringify(game)).toBe(before);
      game = JSON.parse(JSON.stringify(next));

      const reply = await players[seat].act(served, { action });
      const { events, view, pieces, ...sight } = look(game, seat);
      expect(reply.game).toMatchObject(sight);
      expect((await players[seat].get(`/v1/games/${served.id}/pieces`)).body.pieces).toEqual(pieces);
      expect(reply.game.view).toEqual(view);
      expect(reply.events.map(({ type, text, data }) => ({ type, text, data }))).toEqual(events);
    }
  });

  it.each(SAVED_BY_RELEASE)('opens a game of $game.ruleset that release 0.1.0 saved', ({ game, seen }) => {
    const [seat] = seen.waitingOn;

    const next = play(game, seat, botAction(game, seat));

    expect(look(game, seat)).toMatchObject(withCurrentCardText(game.ruleset, seen));
    expect(look(next, seat).version).toBe(seen.version + 1);
    expect(Object.keys(next.saved)).toEqual(Object.keys(game.saved));
  });

  it('takes typed commands, and says why it refuses one', () => {
    const game = startGame({ ruleset: 'escape', names: ['Ada', 'Ben'], seed: 'typed' });
    const [seat] = look(game, null).waitingOn;
    const refused = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

    expect(look(play(game, seat, 'roll brute'), null).version).toBe(2);
    expect(look(play(game, seat, '> roll scavenger\n**roll brute**, then end.'), null).events).toMatchObject([
      ...look(play(game, seat, 'roll brute'), null).events,
      ...look(play(play(game, seat, 'roll brute'), seat, 'end'), null).events,
    ]);
    expect(() => play(game, seat, '> roll brute')).toThrow(refused('illegal-action', 'only quoted'));
    expect(() => play(game, seat, 'roll')).toThrow(refused('ambiguous-command', 'roll brute'));
    expect(() => play(game, seat, 'fly')).toThrow(refused('illegal-action', 'You can: roll'));
    expect(() => play(game, 1 - seat, 'roll brute')).toThrow(refused('not-your-turn', game.names[seat]));
    for (const move of [undefined, null, {}, { type: 7 }])
      expect(() => play(game, seat, move)).toThrow(refused('illegal-action', 'You can: roll'));
    expect(botAction(game, 1 - seat)).toBeUndefined();
    expect(() => look(game, 2)).toThrow('The seats of this game are 0 to 1.');
  });

  it('plays with a pack, which a stored game keeps', () => {
    const pack = 'extends: escape\nname: Mine\nboggarts: [{id: brute, name: Bruiser}]';
    const game = JSON.parse(JSON.stringify(startGame({ ruleset: 'escape', names: ['Ada'], pack })));

    expect(look(play(game, 0, botAction(game, 0)), 0).version).toBe(2);
    expect(JSON.stringify(look(game, 0).legal)).toContain('Bruiser');
  });

  it.each([
    [{ ruleset: 'chess' }, 'The ruleset must be one of: escape, dungeon.'],
    [{ names: [] }, 'needs a list of 1 to 4 names'],
    [{ options: { turnLimit: 0 } }, 'turnLimit` must be at least 1.'],
    [{ options: { oozePlayer: true } }, 'oozePlayer` needs at least two seats'],
    [{ pack: 'extends: escape\nname: Odd\nooze: {dice: many}' }, 'The pack cannot be played.\nLine 3: '],
  ])('refuses the set-up %j', (change, message) => {
    expect(() => startGame({ ruleset: 'escape', names: ['Ada'], ...change })).toThrow(message);
  });
});

describe('turnkeep/client', () => {
  it('retries a POST under one key of its own, and keeps a key that it is given', async () => {
    const receiver = await startReceiver((count) => (count === 1 ? [503, { 'retry-after': '0' }] : 204));
    const client = createClient({ baseUrl: receiver.url, token: 'secret', as: 'ben' });

    await dataOf(client.POST('/v1/games', { body: {} }));
    await client.POST('/v1/games', { body: {} });
    await client.POST('/v1/games', { body: {}, params: { header: { 'Idempotency-Key': 'mine' } } });

    const [first, repeat, second, given] = receiver.requests.map(({ headers }) => headers['idempotency-key']);
    expect([repeat, given]).toEqual([first, 'mine']);
    expect(second).not.toBe(first);
    expect(receiver.requests[0].headers).toMatchObject({ authorization: 'Bearer secret', 'turnkeep-as': 'ben' });
  });

  it('throws a refusal with its problem, and returns a stream that stays open until it is aborted', async () => {
    const client = createClient({ baseUrl: api.url });
    await expect(dataOf(client.GET('/v1/me'))).rejects.toMatchObject({ problem: { code: 'unauthenticated' } });

    const { game } = await api.duel();
    const stopper = new AbortController();
    const params = { path: { id: game.id }, query: { after: 0 } };
    const stream = await dataOf(
      client.GET('/v1/games/{id}/stream', { params, parseAs: 'stream', signal: stopper.signal }),
    );

    let text = '';
    await expect(async () => {
      for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
        text += chunk;
        if (text.includes('Ada sits down')) stopper.abort();
      }
    }).rejects.toThrow('aborted');
  });
});
