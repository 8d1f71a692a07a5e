import { describe, expect, it } from 'vitest';
import { findRuleset } from '../../src/domain/catalog.js';
import { placesOf } from '../../src/domain/match/places.js';
import { useApi } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { faultIn } from '../support/records.js';

const api = useApi();
const register = (...names) => Promise.all(names.map((name) => api.nobody.register(name)));
const SHORT = { options: { turnLimit: 1 } };
const rematch = (player, game) => player.do(game, 'rematch', undefined, 201);
const seriesOf = async (id, reader = api.nobody) => (await reader.get(`/v1/series/${id}`)).body;
const rowsOf = ({ standings }) => standings.map(({ name, played, won, points }) => [name, played, won, points]);

/** A finished game of one turn, which is not a practice game. */
async function finished(players, rest = {}, bots = []) {
  const [host, ...others] = players;
  const lobby = await host.create(['me', ...others.map(() => 'open'), ...bots], { ...SHORT, ...rest });
  for (const player of others) await player.join(lobby);
  return playOn(players, await host.see(lobby));
}

/** Nobody wins a short game, so a result is written in. `order` is each seat's place. */
function setResult({ id }, winners, order) {
  const places = order.map((place, seat) => ({ seat, place, score: 0 }));
  return api.sql('UPDATE games SET result = $2 WHERE id = $1', [id, { winners, summary: 'Over.', places }]);
}

describe('places', () => {
  const boggart = (seat, status, goods = 0) => ({ seat, status, goods });
  function escapePlaces(winners, boggarts) {
    const state = { world: { boggarts, ooze: { seat: 3 } }, stack: [], outcome: { winners } };
    return placesOf(findRuleset('escape'), state, 4).map(({ seat, place, score }) => [seat, place, score]);
  }

  it('rank gangs by goods and then boggarts, and are shared by equal results', () => {
    const out = [boggart(0, 'escaped', 2), boggart(1, 'escaped', 2), boggart(1, 'escaped'), boggart(2, 'swallowed', 9)];

    expect(escapePlaces([1], out)).toEqual([
      [1, 1, 2],
      [0, 2, 2],
      [2, 3, 0],
      [3, 3, 1],
    ]);
    expect(escapePlaces([0, 1], out.slice(0, 2))).toEqual([
      [0, 1, 2],
      [1, 1, 2],
      [2, 3, 0],
      [3, 3, 0],
    ]);
    expect(escapePlaces([3], out.slice(3))).toEqual([
      [3, 1, 1],
      [0, 2, 0],
      [1, 2, 0],
      [2, 2, 0],
    ]);
  });

  it.each(['escape', 'dungeon'])('are derived for a game of %s that was stored without them', async (ruleset) => {
    const [ada] = await register('Ada');
    const { id, result } = await ada.create(['bot', 'bot'], { ruleset, seed: 'places' });
    await api.sql("UPDATE games SET result = (result::jsonb - 'places')::json WHERE id = $1", [id]);

    expect(result.places).toHaveLength(2);
    expect((await ada.see({ id })).result).toEqual(result);
    expect((await ada.get('/v1/me/games?role=host')).body.games[0].result).toEqual(result);
  });
});

describe('a rematch', () => {
  it('has the same settings and bots, keeps each seat, and starts when everyone has asked', async () => {
    const [ada, ben, cy] = await register('Ada', 'Ben', 'Cy');
    const settings = { name: 'Friday', visibility: 'private', clock: { seconds: 600 }, seed: 'first' };
    const old = await finished([ada, ben], settings, [{ kind: 'bot', level: 'random' }]);

    const lobby = await rematch(ben, old);

    const { name, visibility, clock, options, pack } = old;
    expect(lobby).toMatchObject({ name, visibility, clock, options, pack, status: 'lobby', you: 1, practice: false });
    expect(lobby.seats).toMatchObject([
      { kind: 'open', keptFor: { id: ada.id } },
      { name: 'Ben' },
      { level: 'random' },
    ]);
    expect(await ada.see(old)).toMatchObject({ rematch: lobby.id, series: lobby.series });
    expect((await ada.story(old)).at(-1).text).toBe('Ben offers a rematch.');
    expect((await ada.get('/v1/me/games?role=any&status=lobby')).body.games).toMatchObject([{ id: lobby.id }]);
    expect(refusal(await cy.attempt(lobby, 'join', { invite: lobby.invite }))).toBe('409 game-full');
    expect((await rematch(ben, old)).id).toBe(lobby.id);
    expect(await rematch(ada, old)).toMatchObject({ id: lobby.id, status: 'active', you: 0 });
    expect(await faultIn((await ada.get(`/v1/games/${old.id}/export`)).body)).toBe('none');
  });

  it('is one game however many ask at once', async () => {
    const players = await register('Ada', 'Ben', 'Cy');
    const old = await finished(players);

    const games = await Promise.all([...players, ...players].map((player) => rematch(player, old)));

    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    expect((await players[0].see(games[0])).seats.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cy']);
    expect((await seriesOf(games[0].series)).games).toHaveLength(2);
  });

  it('is created by the next request if the first was cut off, and offered anew if it was cancelled', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const old = await finished([ada, ben]);
    const { id } = await rematch(ada, old);
    await api.sql('DELETE FROM games WHERE id = $1', [id]);

    expect(await rematch(ben, old)).toMatchObject({ id, you: 1 });
    await ben.leave({ id });
    expect((await rematch(ada, old)).id).not.toBe(id);
  });

  it('frees a seat that is declined, or that the host stops keeping', async () => {
    const [ada, ben, cy, di] = await register('Ada', 'Ben', 'Cy', 'Di');
    const lobby = await rematch(ada, await finished([ada, ben, cy]));

    await ben.leave(lobby);
    expect((await di.join(lobby)).you).toBe(1);
    await ada.send('put', `/v1/games/${lobby.id}/seats/2`, { kind: 'open' });

    expect(refusal(await cy.attempt(lobby, 'join'))).toBe('403 forbidden');
  });

  it('is refused before the end, and to a spectator, who is not told of the series', async () => {
    const [ada, eve] = await register('Ada', 'Eve');
    const running = await ada.create(['me', 'bot'], SHORT);

    expect(refusal(await ada.attempt(running, 'rematch'))).toBe('409 not-finished');
    expect((await rematch(ada, await playOn([ada], running))).status).toBe('active');
    expect(refusal(await eve.attempt(running, 'rematch'))).toBe('403 not-seated');
    expect(await eve.see(running)).toMatchObject({ series: null, rematch: null });
  });
});

describe('a series', () => {
  it('adds up rival and co-operative games, and leaves out practice and running games', async () => {
    const players = await register('Ada', 'Sam', 'sam');
    const { id: series } = (await players[0].post('/v1/series', { name: 'League' })).body;
    const rival = await finished(players, { series, visibility: 'private' });
    const together = await finished(players.slice(1), { series, ruleset: 'dungeon', options: { roundLimit: 1 } });
    await setResult(await finished(players.slice(0, 1), { series, seed: 'practice' }), [0], [1]);
    const running = await players[0].create(['me'], { series });
    expect(together.result).toMatchObject({
      winners: [],
      places: [
        { place: 1, score: 0 },
        { place: 1, score: 0 },
      ],
    });
    await setResult(rival, [0], [1, 3, 2]);
    await setResult(together, [0, 1], [1, 1]);

    const shown = await seriesOf(series, players[0]);

    expect([shown.name, shown.games.map(({ id }) => id)]).toEqual(['League', [rival.id, together.id, running.id]]);
    expect(rowsOf(shown)).toEqual([
      ['Ada', 1, 1, 4],
      ['sam (2)', 2, 1, 3],
      ['Sam', 2, 1, 2],
    ]);
    expect((await seriesOf(series)).games.map(({ id }) => id)).toEqual([together.id, running.id]);
  });

  it('counts a loss for someone who left, even if their bot won or everyone left', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const { id: series } = (await ada.post('/v1/series', { name: 'League' })).body;
    const start = async () => ben.join(await ada.create(['me', 'open'], { ...SHORT, series }));
    const [first, second] = [await start(), await start()];
    await ben.leave(first);
    await setResult(await playOn([ada], await ada.see(first)), [1], [2, 1]);
    for (const player of [ben, ada]) await player.leave(second);
    await ada.leave(await ada.create(['me', 'open'], { series }));

    expect(rowsOf(await seriesOf(series))).toEqual([
      ['Ada', 2, 0, 0],
      ['Ben', 2, 0, 0],
    ]);
  });

  it('is created once for one key, and must exist', async () => {
    const [ada] = await register('Ada');
    const create = async () => (await ada.post('/v1/series', { name: 'League' }, { 'Idempotency-Key': 'one' })).body;

    expect(await create()).toEqual(await create());
    expect(refusal(await ada.get('/v1/series/unknown'))).toBe('404 not-found');
    const { body } = await ada.post('/v1/games', { ruleset: 'escape', seats: [{ kind: 'me' }], series: 'unknown' });
    expect(body.errors).toEqual([{ pointer: '/series', detail: 'is not the id of a series' }]);
  });
});
