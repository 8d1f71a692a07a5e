import { describe, expect, it } from 'vitest';
import { DAY, useApiWithClock } from '../support/api.js';
import { playOn, refusal } from '../support/client.js';
import { faultIn } from '../support/records.js';

const api = useApiWithClock();
const register = (...names) => Promise.all(names.map((name) => api.nobody.register(name)));
const patch = (player, { id }, body) => player.send('patch', `/v1/games/${id}`, body);
const setSeat = (player, { id }, seat, body) => player.send('put', `/v1/games/${id}/seats/${seat}`, body);
const namesIn = ({ seats }) => seats.map(({ name }) => name);
const lastTexts = async (player, game, count) => (await player.story(game)).slice(-count).map(({ text }) => text);

async function expectValidRecord(player, { id }) {
  const record = (await player.get(`/v1/games/${id}/export`)).body;
  expect(await faultIn(record)).toBe('none');
  return record;
}

describe('the settings', () => {
  it('are changed by the host in the lobby, and the new clock runs', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open'], { clock: { seconds: DAY } });

    const { body } = await patch(ada, lobby, { name: ' Friday ', visibility: 'public', clock: { seconds: 2 * DAY } });

    expect(body).toMatchObject({ name: 'Friday', visibility: 'public', clock: { seconds: 2 * DAY } });
    expect(await lastTexts(ada, lobby, 1)).toEqual(['The game has a new name, visibility and clock.']);
    expect(refusal(await patch(ben, lobby, { name: 'Mine' }))).toBe('403 forbidden');
    expect(await ben.join({ id: lobby.id })).toMatchObject({ name: 'Friday', deadline: api.inSeconds(2 * DAY) });
  });

  it('lose their clock to null, and log nothing when they stay the same', async () => {
    const [ada] = await register('Ada');
    const lobby = await ada.create(['me', 'open'], { clock: { seconds: DAY } });

    await patch(ada, lobby, { name: lobby.name, clock: { seconds: DAY } });
    expect(await ada.story(lobby)).toHaveLength(1);
    await patch(ada, lobby, { clock: null });
    expect((await ada.see(lobby)).clock).toBeNull();
  });

  it('are fixed once the game starts, but for the name', async () => {
    const { players, game } = await api.duel();
    const [ada] = players;

    const refused = await patch(ada, game, { name: 'Lost', clock: { seconds: 60 } });

    expect([refusal(refused), refused.body.detail]).toEqual([
      '409 already-started',
      'The game has started, so its clock cannot change.',
    ]);
    expect(await ada.see(game)).toMatchObject({ name: game.name, clock: null });
    await patch(ada, game, { name: 'Final', visibility: game.visibility });
    expect(await ada.see(game)).toMatchObject({ name: 'Final', version: game.version });
  });
});

describe('a seat in the lobby', () => {
  it.each(['private', 'unlisted', 'public'])(
    'of a %s game is not retaken by someone who was removed',
    async (visibility) => {
      const [ada, ben, benAgain] = await register('Ada', 'Ben', 'Ben');
      const lobby = await ada.create(['me', 'open', 'open'], { visibility });
      await ben.join(lobby);

      const { body: after } = await setSeat(ada, lobby, 1, { kind: 'open' });

      expect([namesIn(after), after.removed]).toEqual([['Ada', 'Open seat', 'Open seat'], [ben.id]]);
      const status = visibility === 'private' ? 404 : 403;
      expect((await ben.attempt(lobby, 'join', { invite: lobby.invite })).status).toBe(status);
      expect((await ben.attempt(lobby, 'join')).status).toBe(status);
      expect((await ben.get(`/v1/games/${lobby.id}`)).text).not.toContain(after.invite);
      if (visibility !== 'public')
        expect((await benAgain.attempt(lobby, 'join', { invite: lobby.invite })).status).toBe(status);
      expect(await ben.join(after)).toMatchObject({ you: 1, removed: [] });
    },
  );

  it('goes to a bot, which starts the game if it was the last, but never takes a seat from a person', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open', 'open', 'open']);
    await ben.join(lobby);

    expect(refusal(await setSeat(ada, lobby, 1, { kind: 'bot' }))).toBe('409 seat-taken');
    expect(refusal(await setSeat(ben, lobby, 2, { kind: 'bot' }))).toBe('403 forbidden');
    expect(refusal(await setSeat(ada, lobby, 4, { kind: 'bot' }))).toBe('404 not-found');
    await setSeat(ada, lobby, 2, { kind: 'bot' });
    await setSeat(ada, lobby, 2, { kind: 'bot', level: 'random' });
    const { body } = await setSeat(ada, lobby, 3, { kind: 'bot' });

    expect([body.status, namesIn(body)]).toEqual(['active', ['Ada', 'Ben', 'Random bot', 'Steady bot']]);
    expect(refusal(await setSeat(ada, lobby, 1, { kind: 'open' }))).toBe('409 already-started');
  });

  it('is chosen by a joiner, who sees the game and its roles first', async () => {
    const [ada, ben, bot] = await register('Ada', 'Ben', 'Chat bot');
    const lobby = await ada.create(['me', 'open', 'open', 'open'], { visibility: 'private', seed: 'roles' });
    const { invite } = lobby;

    const seen = await api.nobody.do(lobby, 'preview', { invite });

    expect(seen).toMatchObject({ host: { name: 'Ada' }, practice: true, invite: null });
    expect(seen.seats.map(({ role }) => role)).toEqual(['Red gang', 'Green gang', 'Blue gang', 'The Ooze']);
    expect(refusal(await ben.attempt(lobby, 'preview', { invite: 'a guess' }))).toBe('404 not-found');
    expect(refusal(await ben.attempt(lobby, 'join', { invite, seat: 0 }))).toBe('409 seat-taken');
    expect(refusal(await ben.attempt(lobby, 'join', { invite, seat: 4 }))).toBe('400 invalid-request');
    expect(refusal(await ben.attempt(lobby, 'join', { invite, name: 'B' }))).toBe('400 invalid-request');
    expect((await ben.do(lobby, 'join', { invite, seat: 3 })).you).toBe(3);
    await bot.as('cy').do(lobby, 'join', { invite, name: 'Cy' });
    expect(namesIn(await ben.do(lobby, 'join', { seat: 2 }))).toEqual(['Ada', 'Cy', 'Ben', 'Open seat']);
  });
});

describe('someone whom the host removes', () => {
  it('is removed even after getting up first, and sees nothing by repeating an old request', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open', 'open'], { visibility: 'private' });
    const join = () => ben.attempt(lobby, 'join', { invite: lobby.invite }, { 'Idempotency-Key': 'join' });
    const leave = () => ben.attempt(lobby, 'leave', {}, { 'Idempotency-Key': 'leave' });
    expect([(await join()).status, (await leave()).status]).toEqual([200, 200]);

    const { body: after } = await setSeat(ada, lobby, 1, { kind: 'open' });

    expect(after.removed).toEqual([ben.id]);
    expect((await setSeat(ada, lobby, 1, { kind: 'open' })).body.invite).toBe(after.invite);
    const attempts = [await join(), await leave(), await ben.attempt(lobby, 'join', { invite: lobby.invite })];
    expect(attempts.map(refusal)).toEqual(Array(3).fill('404 not-found'));
    await playOn([ada], await ada.do(lobby, 'start'));
    await expectValidRecord(ada, lobby);
  });
});

describe("a group's other games", () => {
  it('are not shown to a stranger who passed through a public lobby', async () => {
    const [ada, stranger] = await register('Ada', 'Stranger');
    const { id: series } = (await ada.post('/v1/series', { name: 'Fridays' })).body;
    const { id } = await ada.create(['me', 'open', 'open'], { series, visibility: 'public' });

    expect((await stranger.join({ id })).series).toBe(series);
    expect((await stranger.leave({ id })).series).toBe(null);
  });

  it('keep seats under names that can be told apart', async () => {
    const sams = await register('Sam', 'Sam', 'Sam');
    const game = await sams[0].create(['me', 'open', 'open'], { options: { turnLimit: 1 } });
    for (const sam of sams.slice(1)) await sam.join(game);
    await playOn(sams, await sams[0].see(game));

    const { seats } = await sams[2].do(game, 'rematch', {}, 201);

    expect(seats.map((seat) => (seat.keptFor ?? seat).name)).toEqual(['Sam (2)', 'Sam (3)', 'Sam']);
  });
});

describe('starting with those present', () => {
  it('closes up the seats, keeps the Ooze and standing orders, and leaves a record that verifies', async () => {
    const [ada, ben, cy] = await register('Ada', 'Ben', 'Cy');
    const lobby = await ada.create(['me', 'open', 'open', 'open'], { options: { turnLimit: 1 } });
    await cy.join(lobby);
    await ben.do(lobby, 'join', { invite: lobby.invite, seat: 3 });
    await ben.order(lobby, 'never');
    await cy.leave(lobby);

    expect(refusal(await ben.attempt(lobby, 'start'))).toBe('403 forbidden');
    const game = await ada.do(lobby, 'start');

    expect([game.status, namesIn(game), game.options.oozePlayer]).toEqual(['active', ['Ada', 'Ben'], true]);
    expect((await ben.get(`/v1/games/${game.id}/orders`)).body.reactions).toBe('never');
    expect(namesIn(await ada.see(game, '?version=0'))).toEqual(['Ada', 'Ben']);
    await playOn([ada, ben], game);
    const imported = await cy.post('/v1/imports', await expectValidRecord(ada, game));
    const textsOf = async (each) => (await api.nobody.story(each)).map(({ text }) => text);
    expect(await textsOf(imported.body)).toEqual(await textsOf(game));
  });

  it("keeps each player's adventurer, and needs someone to be present", async () => {
    const [ada] = await register('Ada');
    const { pack } = (await ada.get('/v1/rulesets/dungeon')).body;
    const adventurers = pack.adventurers.slice(0, 3).map(({ id }) => id);
    const lobby = await ada.create(['open', 'bot', 'me'], { ruleset: 'dungeon', options: { adventurers } });

    expect(lobby.seats[2].role).toBe(pack.adventurers[2].name);
    expect(await ada.do(lobby, 'start')).toMatchObject({ you: 1, options: { adventurers: adventurers.slice(1) } });
    expect(refusal(await ada.attempt(await ada.create(['open']), 'start'))).toBe('403 forbidden');
  });
});

describe('an idle lobby', () => {
  it('is warned after 27 days and closed after 30', async () => {
    const [ada] = await register('Ada');
    const lobby = await ada.create(['me', 'open']);
    expect(lobby.closesAt).toBe(api.inSeconds(30 * DAY));

    await api.wait(27 * DAY - 1);
    expect(await ada.story(lobby)).toHaveLength(1);
    await api.wait(1);
    expect((await ada.story(lobby)).at(-1).type).toBe('game.expiring');
    await api.wait(3 * DAY - 1);
    expect(await ada.see(lobby)).toMatchObject({ status: 'lobby', closesAt: lobby.closesAt });
    await api.wait(1);

    expect(await ada.see(lobby)).toMatchObject({ status: 'abandoned', closesAt: null });
    await expectValidRecord(ada, lobby);
  });

  it('gets its whole notice after an outage, and 30 more days from any activity', async () => {
    const [ada] = await register('Ada');
    const lobby = await ada.create(['me', 'open']);

    await api.wait(40 * DAY);
    expect(await ada.see(lobby)).toMatchObject({ status: 'lobby', closesAt: api.inSeconds(3 * DAY) });
    await ada.do(lobby, 'messages', { text: 'Anyone?' });
    await api.wait(4 * DAY);

    expect(await ada.see(lobby)).toMatchObject({ status: 'lobby', closesAt: api.inSeconds(26 * DAY) });
  });
});

describe('someone who has left', () => {
  it('takes the seat back from the bot, but not from a substitute', async () => {
    const { players, game } = await api.duel({ visibility: 'private' });
    const [ada, ben] = players;
    const [cy] = await register('Cy');

    expect((await ben.leave(game)).seats[1]).toMatchObject({ kind: 'bot', keptFor: { id: ben.id, name: 'Ben' } });
    expect(await ben.join(game)).toMatchObject({ you: 1, seats: [{ name: 'Ada' }, { name: 'Ben' }] });
    await cy.join({ id: game.id, ...(await ben.do(game, 'seats/1/offer')) });
    await cy.leave(game);

    expect(refusal(await ben.attempt(game, 'join'))).toBe('409 game-full');
    await ada.leave(game);
    await expectValidRecord(ada, game);
  });
});

describe('a host with no seat', () => {
  it('talks in the game and cancels it, and the record verifies', async () => {
    const [host, ben] = await register('Organizer', 'Ben');
    const game = await ben.join(await host.create(['open', 'bot']));

    const { events } = await host.do(game, 'messages', { text: 'Two\nlines' });

    expect(events).toMatchObject([{ type: 'game.host-message', text: 'The host says: Two lines', seat: null }]);
    expect(refusal(await ben.attempt(game, 'cancel'))).toBe('403 forbidden');
    expect(refusal(await host.attempt(game, 'leave'))).toBe('403 not-seated');
    expect((await host.do(game, 'cancel')).status).toBe('abandoned');
    await expectValidRecord(host, game);
  });

  it('cannot cancel a game that it has played in', async () => {
    const { players, game } = await api.duel();

    await players[0].leave(game);

    expect(refusal(await players[0].attempt(game, 'cancel'))).toBe('403 forbidden');
  });
});

describe('a vote to replace a player', () => {
  it('needs every other person, can be withdrawn, and takes the game from a host', async () => {
    const { players, game } = await api.table(3, { visibility: 'private', name: 'Rude words' });
    const [ada, ben, cy] = players;
    const [di] = await register('Di');

    expect((await ben.do(game, 'seats/0/replace')).game.seats[0].replacementVotes).toEqual([1]);
    expect((await ben.do(game, 'seats/0/replace')).events).toEqual([]);
    await ben.send('delete', `/v1/games/${game.id}/seats/0/replace`);
    expect((await cy.do(game, 'seats/0/replace')).game.seats[0]).toMatchObject({ name: 'Ada', replacementVotes: [2] });
    const { game: after, events } = await ben.do(game, 'seats/0/replace');

    expect(events.slice(0, 2).map(({ text }) => text)).toEqual([
      'Ben votes to replace Ada with a bot.',
      "By the other players' vote, Ada is replaced.",
    ]);
    expect(after.seats[0]).toEqual({ seat: 0, kind: 'bot', name: 'Steady bot', level: 'steady' });
    expect(await cy.see(game)).toMatchObject({ host: { id: ben.id }, name: 'Escape! The Devouring Ooze' });
    expect(refusal(await ada.attempt(game, 'messages', { text: 'More' }))).toBe('404 not-found');
    const { invite } = await ben.do(game, 'seats/0/offer');
    expect(refusal(await ada.attempt(game, 'join', { invite }))).toBe('403 forbidden');
    expect((await di.join({ id: game.id, invite })).you).toBe(0);
    for (const player of [di, cy, ben]) await player.leave(game);
    await expectValidRecord(ben, game);
  });

  it('is not escaped by leaving and coming back, or by a host who stays away', async () => {
    const { players, game } = await api.table(3);
    const [ada, ben, cy] = players;
    await ben.do(game, 'seats/0/replace');
    await ada.leave(game);
    expect((await ada.join({ id: game.id })).seats[0].replacementVotes).toEqual([1]);
    expect((await ada.leave(game)).seats[0]).toMatchObject({ keptFor: { id: ada.id }, replacementVotes: [1] });
    await ada.do(game, 'messages', { text: 'Rude words' });

    const { game: after } = await cy.do(game, 'seats/0/replace');

    expect([after.seats[0].keptFor, after.host.id]).toEqual([undefined, cy.id]);
    expect(refusal(await ada.attempt(game, 'join', {}))).toBe('409 game-full');
    expect(refusal(await ada.attempt(game, 'messages', { text: 'More' }))).toBe('403 not-seated');
    expect((await ada.send('delete', '/v1/me')).status).toBe(204);
    expect(JSON.stringify(await ben.story(game))).not.toContain('Rude words');
    for (const player of [cy, ben]) await player.leave(game);
    await expectValidRecord(ben, game);
  });

  it('is completed when the last person who had not voted leaves', async () => {
    const { players, game } = await api.table(4);
    for (const voter of players.slice(0, 2)) await voter.do(game, 'seats/3/replace');

    await players[2].leave(game);

    expect(await players[0].see(game)).toMatchObject({ removed: [players[3].id] });
  });

  it('is refused in a duel, against a bot and against oneself', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const game = await ben.join(await ada.create(['me', 'open', 'bot']));

    for (const seat of [0, 1, 2])
      expect(refusal(await ada.attempt(game, `seats/${seat}/replace`))).toBe('403 forbidden');
  });
});
