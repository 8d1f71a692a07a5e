/** What the API says so that a client that knows no rules can explain a game. */
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { dealGame, look, play } from '../../src/library/engine.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';

const api = useApi();
const bodyOf = async (sent) => (await sent).body;

describe.each(['escape', 'dungeon'])('in %s', (ruleset) => {
  async function againstBot(seed) {
    const ada = await api.nobody.register('Ada');
    return { ada, game: await ada.create(['me', 'bot'], { ruleset, seed }) };
  }

  it.each(['ask', 'auto'])(
    '`final` foretells whether a move can be undone, with forced moves on %s',
    async (forcedMoves) => {
      const { ada, game: created } = await againstBot('final');
      await ada.send('put', `/v1/games/${created.id}/orders`, { forcedMoves });
      let game = await ada.see(created);
      const seen = new Set();

      for (let move = 0; move < 50 && game.prompt; move += 1) {
        const { action, final } = game.legal[(move * 7) % game.legal.length];
        ({ game } = await ada.act(game, { action }));
        expect([action, game.canUndo]).toEqual([action, !final]);
        expect(game.undoBlockedBy).toEqual(final ? expect.stringMatching(/^[A-Z].+\.$/) : null);
        seen.add(final);
      }
      expect(seen.size).toBe(2);
    },
  );

  it('an event is private just when a spectator is told something else', async () => {
    const { ada, game } = await againstBot('private');
    await playOn([ada], game, ({ version }) => version > 120);
    const [mine, watched] = [await ada.story(game), await api.nobody.story(game)];

    expect(mine.map((event) => event.private)).toEqual(mine.map((event, at) => !isDeepStrictEqual(event, watched[at])));
    expect(watched.filter((event) => event.private || event.byOrders)).toEqual([]);
    expect(new Set(mine.map(({ seat }) => seat))).toEqual(new Set([0, 1, null]));
    expect(new Set(mine.map(({ weight }) => weight))).toEqual(new Set(['minor', 'normal', 'major']));
  });

  it('a position deals games that look the same to its seat, and differ in what it cannot see', async () => {
    const { ada, game: created } = await againstBot('deal');
    const game = await playOn([ada], created, ({ version }) => version > 30);
    const position = await bodyOf(ada.get(`/v1/games/${game.id}/position`));
    const [{ state, seed }] = await api.sql('SELECT state, seed FROM games WHERE id = $1', [game.id]);
    const [one, other] = [dealGame(position, 'one'), dealGame(position, 'other')];

    expect(position.data.state).not.toEqual(state);
    expect(JSON.stringify(position)).not.toContain(seed);
    expect(one.saved.match.state).not.toEqual(other.saved.match.state);
    expect(dealGame(position, 'one')).toEqual(one);
    for (const dealt of [one, other]) {
      const { view, legal } = look(dealt, 0);
      expect([view, legal.map(({ action }) => action)]).toEqual([game.view, game.legal.map(({ action }) => action)]);
      expect(look(play(dealt, 0, game.legal[0].action), 0).version).toBe(game.version + 1);
    }
    expect(() => dealGame(game)).toThrow('not the reply of GET /v1/games/{id}/position');
  });

  it("each piece's place is in the picture, and a past version has its own pieces", async () => {
    const { ada, game: created } = await againstBot('pieces');
    const piecesAt = async (query = '') => (await bodyOf(ada.get(`/v1/games/${created.id}/pieces${query}`))).pieces;
    const atFirst = await piecesAt();
    await playOn([ada], created, ({ version }) => version > 60);
    const pieces = await piecesAt();
    const svg = String((await ada.get(`/v1/games/${created.id}/board.svg`)).body);

    const spots = pieces.flatMap(({ spot }) => spot ?? []);
    expect([spots.length > 3, spots.filter((spot) => !svg.includes(`data-spot="${spot}"`))]).toEqual([true, []]);
    expect(pieces).not.toEqual(atFirst);
    expect(await piecesAt(`?version=${created.version}`)).toEqual(atFirst);
    expect(await piecesAt('?version=0')).toEqual([]);
  });
});

it('only its owner is told that standing orders made a move', async () => {
  const { first, second, game } = await api.duel();
  await first.send('put', `/v1/games/${game.id}/orders`, { forcedMoves: 'auto' });
  await playOn(game.you === 0 ? [first, second] : [second, first], game, ({ version }) => version > 60);

  const marked = (await first.story(game)).filter(({ byOrders }) => byOrders);
  const theirs = await second.story(game);
  expect(marked.length).toBeGreaterThan(0);
  for (const { seq, text } of marked) {
    expect(text).toBe(`${theirs[seq - 1].text} Your standing orders answered for you.`);
    expect(theirs[seq - 1].byOrders).toBeUndefined();
  }
});

it("a seat's pieces have its hand, and nobody else's do", async () => {
  const { first, second, game } = await api.duel();
  const cardsFor = async (caller) =>
    (await bodyOf(caller.get(`/v1/games/${game.id}/pieces`))).pieces.flatMap(({ card }) => card ?? []);
  const hand = game.view.hand.map(({ id }) => id);

  expect(await cardsFor(first)).toEqual(expect.arrayContaining(hand));
  for (const caller of [second, api.nobody])
    expect((await cardsFor(caller)).filter((id) => hand.includes(id))).toEqual([]);
});

it('the read marker moves only forward, is never before my own move, and is mine alone', async () => {
  const { first, second, game } = await api.duel();
  const path = `/v1/games/${game.id}/seen`;
  const mark = (seq) => second.send('put', path, { seq });
  const lastSeq = (await first.act(game, 'roll brute')).events.at(-1).seq;

  expect([await bodyOf(first.get(path)), await bodyOf(second.get(path))]).toEqual([{ seq: lastSeq }, { seq: 0 }]);
  expect([await bodyOf(mark(3)), await bodyOf(mark(2)), await bodyOf(second.get(path))]).toEqual(
    Array(3).fill({ seq: 3 }),
  );
  expect(refusal(await mark(lastSeq + 1))).toBe('400 invalid-request');
});
