import { describe, expect, it } from 'vitest';
import { hostPanelOf } from '../../src/discord/host-panel.js';
import { lobbyMessage } from '../../src/discord/lobby-message.js';
import { bodyOf } from '../../src/discord/message.js';
import { placeLines } from '../../src/discord/results.js';
import { standingsMessage } from '../../src/discord/series.js';
import { rulesetInfos } from '../../src/service/games/rules.js';
import { openAccount } from '../../src/service/notifications/in-process.js';
import { DAY } from '../support/api.js';
import { messageFaults } from './limits.js';
import { APPLICATION_ID, BOT_TOKEN } from './stand-in.js';
import { useBot } from './table.js';
import { buttonsOf, commandOf, isPrivate, labelsOf, userOf } from './users.js';

const { discord, api, postedIn, openLobby, startGame } = await useBot();

const THREE = ['Ada', 'Ben', 'Cy'];

const linesOf = ({ content }) => content.replaceAll('\\', '').split('\n');
const seatsIn = (message) => linesOf(message).filter((line) => /^\d\. /.test(line));

/** The user as a client outside Discord, such as the web table. */
async function elsewhere(user) {
  const { token } = await openAccount(api.service, 'Discord', APPLICATION_ID, BOT_TOKEN);
  return api.nobody.withToken(token).as(user.id);
}

async function finish(users, place, game) {
  for (const user of users) await user.command(place, 'orders', { autopilot: true });
  await api.wait(1);
  const finished = await api.nobody.see(game);
  expect(finished.status).toBe('finished');
  return finished;
}

it('a group gets through a no-show, a game, a rematch and its standings', async () => {
  const { users, lobby, thread, game } = await openLobby({ names: THREE, seats: 3, turns: 1 });
  const [ada, ben, cy] = users;
  await ben.click(lobby, 'Join');
  await ada.click(await ada.click(lobby, 'Host controls'), 'Start now');
  expect([seatsIn(lobby), labelsOf(lobby)]).toEqual([['1. Ada', '2. Ben'], ['Play']]);

  const first = await finish([ada, ben], thread, game);
  const ending = postedIn(thread).at(-1);
  expect(linesOf(ending)).toContain(`> ${first.result.summary}`);
  expect((await ada.command(thread, 'standings')).content).toContain('no series here');
  expect((await cy.click(ending, 'Rematch')).content).toContain('those who finished');

  const postedBefore = postedIn(thread).length;
  await Promise.all([ben.click(ending, 'Rematch'), ben.click(ending, 'Rematch'), api.wait(0)]);
  await api.wait(5);
  const [rematchLobby, ...others] = postedIn(thread).slice(postedBefore);
  const rematch = { id: commandOf(buttonsOf(rematchLobby)[0]) };
  expect([others, rematchLobby.pinged]).toEqual([[], [ada.id]]);
  expect(seatsIn(rematchLobby)).toEqual(['1. Kept for Ada · Red gang', '2. Ben · Green gang']);
  expect((await cy.click(rematchLobby, 'Join')).content).toContain('kept for someone else');

  await ada.click(rematchLobby, 'Join');
  await api.wait(0);
  const { waitingOn } = await api.nobody.see(rematch);
  const turn = postedIn(thread).at(-1);
  expect([turn.pinged, commandOf(buttonsOf(turn)[0])]).toEqual([
    [users[1 - waitingOn[0]].id, users[waitingOn[0]].id],
    rematch.id,
  ]);

  const results = [first.result, (await finish([ada, ben], thread, rematch)).result];
  const standings = await cy.command(thread, 'standings');
  expect([isPrivate(standings), standings.content]).toEqual([false, expect.stringContaining('2 games finished')]);
  for (const seat of [0, 1]) {
    const won = results.filter(({ winners }) => winners.includes(seat)).length;
    expect(standings.embeds[0].description).toMatch(new RegExp(`${THREE[seat]}\\*\\* \\d points? · won ${won} of 2`));
  }
  expect((await cy.click(postedIn(thread).at(-1), 'Standings')).embeds).toEqual(standings.embeds);
  expect(linesOf(await ada.command(thread, 'games', { show: 'finished' }))).toHaveLength(4);
});

describe('a lobby', () => {
  it('says what it is, lets a joiner choose a seat, and tells names apart', async () => {
    const { users, lobby } = await openLobby({ names: ['*Sam*', '*Sаm*'], seats: 4, clock: '3d' });

    await users[1].pick(lobby, 'Seat 2: Green gang');
    await users[1].pick(lobby, 'Seat 4: The Ooze');

    expect(lobby.content.split('\n').slice(1, 7)).toEqual([
      '1. \\*Sam\\* · Red gang',
      '2. Open seat · Green gang',
      '3. Open seat · Blue gang',
      '4. \\*Sаm\\* (2) · The Ooze',
      'Escape! The Devouring Ooze with the standard pack, hosted by \\*Sam\\*.',
      'Each turn may take 3 days. After that, a bot plays it.',
    ]);
    expect(await users[0].complete(discord.newChannel(), 'new', { clock: '2' })).toEqual([
      '2 days',
      '2 hours',
      '2 minutes',
    ]);
  });

  it('is changed by its host alone', async () => {
    const { users, lobby, thread, game } = await openLobby({ seats: 3, clock: '1 day', weekends: 'pause' });
    const [ada, ben] = users;
    await ben.click(lobby, 'Join');
    const panel = await ada.command(thread, 'host');

    for (const control of [buttonsOf(lobby)[2], ...buttonsOf(panel), { custom_id: `host:${game.id}:cancel` }]) {
      const reply = await ben.click(lobby, control);
      expect([isPrivate(reply), reply.content]).toEqual([true, 'Only the host, Ada, can do that.']);
    }
    await (await ada.openForm(panel, 'Rename')).submit('@everyone Friday');
    expect((await (await ada.openForm(panel, 'Change the clock')).submit('soon')).content).toContain('not a length');
    await (await ada.openForm(panel, 'Change the clock')).submit('1d 12h');
    expect(lobby.content).toMatch(/^\*\*@\u200beveryone Friday\*\*.*1 day and 12 hours, not counting weekends/s);
    await ada.click(panel, 'Count weekends');
    await ada.pick(panel, 'A random bot (Seat 3: Blue gang)');

    expect(await api.nobody.see(game)).toMatchObject({
      status: 'active',
      clock: { seconds: 1.5 * DAY, weekends: 'run' },
      seats: [{}, {}, { level: 'random' }],
    });
    expect([isPrivate(panel), labelsOf(panel), labelsOf(lobby)]).toEqual([true, ['Rename'], ['Play']]);
  });

  it('stores no player for a bystander who clicks', async () => {
    const { users, lobby, game } = await openLobby();
    const [, ben] = users;

    expect((await ben.click(lobby, 'Host controls')).content).toContain('Only the host');
    expect((await ben.click(lobby, { custom_id: `rejoin:${game.id}` })).content).toContain('No seat is kept');

    expect(await api.sql('SELECT key FROM players WHERE key = $1', [ben.id])).toEqual([]);
  });

  it('keeps out someone who was removed, until the host lets them back', async () => {
    const { users, lobby } = await openLobby({ names: THREE, seats: 3 });
    const [ada, ben, cy] = users;
    await ben.click(lobby, 'Join');
    const [panel, stalePanel] = [await ada.click(lobby, 'Host controls'), await ada.click(lobby, 'Host controls')];

    await ada.pick(panel, 'Remove Ben');
    for (const reply of [await ben.click(lobby, 'Join'), await ben.pick(lobby, 'Seat 3: Blue gang')])
      expect([isPrivate(reply), reply.content]).toEqual([true, 'The host has removed you from this game.']);
    await cy.click(lobby, 'Join');
    expect((await ada.pick(stalePanel, 'Remove Ben')).content).toContain('That seat has changed');
    expect((await ada.pickUser(panel, cy)).content).toContain('You have not removed them');

    const lapsed = await ada.pickUser(panel, ben);
    await ada.pick(stalePanel, 'Remove Cy');
    expect((await ben.click(lapsed, 'Join')).content).toContain('has lapsed');
    const welcome = await ada.pickUser(panel, ben);
    expect([isPrivate(welcome), welcome.pinged]).toEqual([false, [ben.id]]);
    expect((await cy.click(welcome, 'Join')).content).toContain('for someone else');
    await ben.click(welcome, 'Join');
    expect(seatsIn(lobby)[1]).toBe('2. Ben · Green gang');
  });

  it('follows changes made elsewhere, and gives notice before it closes', async () => {
    const { users, lobby, thread, game } = await openLobby();

    await (await elsewhere(users[0])).send('patch', `/v1/games/${game.id}`, { name: 'Renamed' });
    await api.wait(0);
    expect([linesOf(lobby)[0], postedIn(thread)]).toEqual(['**Renamed** · Waiting for players.', []]);
    await api.wait(27 * DAY);
    expect(postedIn(thread)).toMatchObject([{ content: expect.stringContaining('closes in 3 days') }]);
    await api.wait(3 * DAY);
    expect([linesOf(lobby)[0], labelsOf(lobby)]).toEqual(['**Renamed** · The game is abandoned.', []]);
  });

  it("stays within Discord's limits, as do the host's controls and the standings, however long the names", async () => {
    const long = '*'.repeat(100);
    const game = await api.nobody.see(
      (await openLobby({ seats: 4, clock: '89d 23h 59m 59s', weekends: 'pause' })).game,
    );
    const seats = game.seats.map((seat) => ({
      ...seat,
      kind: 'open',
      role: long,
      keptFor: { id: game.id, name: long },
    }));
    const crowded = { ...game, name: long, seats, host: { name: long }, pack: '', practice: true, removed: ['x'] };
    const answer = (path) => (path.includes('packs') ? { pack: { name: long } } : rulesetInfos[0]);
    const GET = async (path) => ({ data: answer(path), response: { ok: true } });
    const bot = { clientFor: () => ({ GET }), publicUrl: 'https://games.example.com' };
    const standings = Array(99).fill({ name: long, played: 500, won: 500, points: 2500 });

    const lobby = await lobbyMessage(bot, crowded, 'Give me View Channel, Send Messages and Send Messages in Threads.');
    const others = [hostPanelOf(crowded, long.repeat(9)), standingsMessage({ name: long, games: [], standings })];

    expect([lobby, ...others].flatMap((message) => messageFaults(bodyOf(message)))).toEqual([]);
    expect(lobby.content).toContain('practice game');
  });
});

describe('a running game', () => {
  it('can be listed, talked in and cancelled by a host with no seat', async () => {
    const { users, lobby, thread, channel, game } = await openLobby({ bots: 1, seats: 3 });
    const [ada, ben] = users;
    const panel = await ada.click(lobby, 'Host controls');
    await ada.pick(panel, 'Give up your own seat, and stay the host');
    await ben.click(lobby, 'Join');
    await ada.click(panel, 'Start now');
    await api.wait(0);

    await ada.command(channel, 'say', { text: '@everyone **Good luck**' });
    await api.wait(0);
    expect(postedIn(thread).at(-1)).toMatchObject({
      content: expect.stringContaining('> The host says: @\u200beveryone \\*\\*Good luck\\*\\*'),
      pinged: [],
    });
    const list = await ada.command(channel, 'games');
    expect(list.content).toContain('you are the host');
    await ada.click(await ada.click(await ada.click(list, 'Host 1'), 'Cancel the game'), 'Cancel the game');
    expect((await api.nobody.see(game)).status).toBe('abandoned');
  });

  it('is in the history of someone who left, who can take the seat back', async () => {
    const { second, thread, lobby, game } = await startGame();
    await second.click(await second.command(thread, 'leave'), 'Leave the game');
    await api.wait(0);
    const news = postedIn(thread).at(-1);

    const history = await second.command(thread, 'games', { show: 'left' });
    expect([linesOf(history)[0], labelsOf(history)]).toEqual([
      expect.stringContaining('a bot has your seat'),
      ['Take my seat in 1'],
    ]);
    expect(labelsOf(await second.click(lobby, 'Play'))).toEqual(['Take my seat back']);
    expect((await userOf(discord, 'Eve').click(news, 'Take my seat back')).content).toContain('No seat is kept');
    expect(isPrivate(await second.click(news, 'Take my seat back'))).toBe(true);
    expect((await api.nobody.see(game)).seats.map(({ kind }) => kind)).toEqual(['human', 'human']);
  });

  it('replaces a player once all the others have voted', async () => {
    const { users, thread, game } = await startGame({ names: THREE, seats: 3 });
    const [ada, ben, cy] = users;
    const panel = await ada.click(await ada.command(thread, 'replace'), 'Vote to replace Cy');
    await ada.click(panel, 'Take back the vote on Cy');
    expect((await api.nobody.see(game)).seats[2].replacementVotes).toBeUndefined();
    await ada.click(panel, 'Vote to replace Cy');
    await api.wait(0);

    const news = postedIn(thread).find(({ content }) => content.includes('Ada votes to replace Cy'));
    const votes = await ben.click(news, 'See the vote');
    expect([isPrivate(votes), linesOf(votes)[1]]).toEqual([true, 'Votes to replace Cy: Ada.']);
    expect((await ben.click(votes, 'Vote to replace Cy')).content).toBe('A bot has taken the seat of Cy.');
    expect((await ada.click(panel, 'Take back the vote on Cy')).content).toContain('no longer have that seat');
    expect((await cy.click(news, { custom_id: `rejoin:${game.id}` })).content).toContain('No seat is kept');
  });
});

describe('news of the table', () => {
  it('pings every player once when the game starts, and posts a request to rewind', async () => {
    const { users, lobby, thread, game } = await openLobby({ names: THREE, seats: 3 });
    for (const user of users.slice(1)) await user.click(lobby, 'Join');
    await api.wait(1);
    const [first] = (await api.nobody.see(game)).waitingOn;

    expect(postedIn(thread).map(({ pinged }) => pinged.toSorted())).toEqual([users.map(({ id }) => id).sort()]);

    await users[first].command(thread, 'do', { command: 'roll brute' });
    await (await elsewhere(users[first])).do(game, 'rewind', { version: 1 });
    await api.wait(1);
    expect(postedIn(thread).at(-1).content).toMatch(/turnkeep web.*asks to go back to move 1/s);
  });

  it('ranks the players of a game that had a winner', () => {
    const places = [
      { seat: 2, place: 1, score: 4 },
      { seat: 0, place: 2, score: 1 },
      { seat: 1, place: 2, score: 1 },
    ];

    expect(placeLines({ result: { winners: [2], places }, seats: THREE.map((name) => ({ name })) })).toEqual([
      '**1st** Cy · score 4 · wins',
      '**2nd** Ada · score 1',
      '**2nd** Ben · score 1',
    ]);
  });

  it('plays what is typed after a suggestion that was picked', async () => {
    const { first, second, thread } = await startGame();

    await first.command(thread, 'do', { command: 'roll brute ‹Roll for the Brute at C4›, then end' });
    await api.wait(0);

    expect(postedIn(thread).at(-1).pinged).toEqual([second.id]);
  });

  it('gives no places to a party that has lost together', async () => {
    const { users, thread, game } = await openLobby({ game: 'dungeon', turns: 1, bots: 1 });

    expect((await finish([users[0]], thread, game)).result.winners).toEqual([]);
    expect(postedIn(thread).at(-1).content).toMatch(/The game is over\.$/);
  });
});

it('lists open seats, and announces the turns of a game from elsewhere where it was joined', async () => {
  const { users } = await openLobby({ game: 'dungeon', public: true });
  const host = await api.nobody.register('Host');
  const game = await host.create(['open', 'bot'], { name: 'From the web', visibility: 'public' });
  const channel = discord.newChannel();
  expect(labelsOf(await users[1].command(channel, 'games', { show: 'seats' }))).toEqual(['Look at 1', 'Look at 2']);

  const list = await users[1].command(channel, 'games', { show: 'seats', game: 'escape' });
  expect([linesOf(list)[0], labelsOf(list)]).toEqual(['1. From the web: 1 open seat, no clock', ['Look at 1']]);
  await users[1].click(await users[1].click(list, 'Look at 1'), 'Join');
  await finish([users[1]], channel, game);

  expect(postedIn(channel).at(-1).content).toContain('The game is over.');
});

describe('playing again', () => {
  it('keeps a rematch in its thread when a friend outside Discord offers it', async () => {
    const {
      users: [ada],
      thread,
      game,
    } = await openLobby({ turns: 1 });
    const friend = await api.nobody.register('Friend');
    await friend.join(await (await elsewhere(ada)).see(game));
    await friend.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
    await finish([ada], thread, game);

    const rematch = await friend.do(game, 'rematch', {}, 201);
    await api.wait(1);
    expect(postedIn(thread).at(-1).pinged).toEqual([ada.id]);
    await ada.click(postedIn(thread).at(-1), 'Join');
    await friend.send('put', `/v1/games/${rematch.id}/orders`, { autopilot: true });

    await finish([ada], thread, rematch);
  });

  it("keeps a thread's standings when a side game there gets a rematch", async () => {
    const {
      users: [ada],
      thread,
    } = await openLobby({ turns: 1, bots: 1 });
    async function playTwo() {
      for (const isFirst of [true, false]) {
        await ada.command(thread, 'orders', { autopilot: true });
        await api.wait(1);
        if (isFirst) await ada.click(postedIn(thread).at(-1), 'Rematch');
      }
    }
    await playTwo();
    await ada.command(thread, 'new', { game: 'dungeon', turns: 1, bots: 1 });
    await playTwo();

    expect(linesOf(await ada.command(thread, 'standings'))).toEqual([
      '**Escape! The Devouring Ooze** · 2 games finished',
    ]);
  });

  it('posts a rematch that is offered elsewhere, whose seat can be declined', async () => {
    const { users, thread, game } = await startGame({ turns: 1 });
    const [ada, ben] = users;
    await finish(users, thread, game);

    await (await elsewhere(ada)).post(`/v1/games/${game.id}/rematch`);
    await api.wait(0);

    const lobby = postedIn(thread).at(-1);
    expect(lobby.pinged).toEqual([ben.id]);
    await ben.click(await ben.click(lobby, 'Leave'), 'Leave the game');
    expect(seatsIn(lobby)).toEqual(['1. Ada · Red gang', '2. Open seat · Green gang']);
  });

  it("adds new games of either ruleset to a channel's series, and only on request", async () => {
    const { users, channel, game } = await openLobby({ series: true });
    const [ada, ben] = users;

    await ben.command(channel, 'new', { game: 'dungeon', series: true });
    await ben.command(channel, 'new', { game: 'dungeon' });
    await ben.command(discord.newChannel(), 'new', { game: 'dungeon', series: true });

    const { series } = await (await elsewhere(ada)).see(game);
    const { games } = (await api.nobody.get(`/v1/series/${series}`)).body;
    expect(games.map(({ ruleset }) => ruleset).sort()).toEqual(['dungeon', 'escape']);
    expect((await ben.command(channel, 'standings')).content).toBe('**Games with Ada** · 0 games finished');
  });
});

it('the list of games has pages, names the ruleset, and gives a three-day deadline as a date', async () => {
  const [ada, channel] = [userOf(discord, 'Ada'), discord.newChannel()];
  const client = await elsewhere(ada);
  for (let count = 0; count < 5; count++) await client.create(['me', 'open'], { name: '*'.repeat(100) });
  const { deadline } = await client.create(['me'], { name: 'Solo', clock: { seconds: 3 * DAY } });

  const list = await ada.command(channel, 'games');

  expect(linesOf(list).slice(0, 2)).toEqual([
    `1. Solo: **your move**, due <t:${Math.floor(Date.parse(deadline) / 1000)}:F>`,
    expect.stringMatching(/^-# Escape! The Devouring Ooze · Turn 1/),
  ]);
  expect(await ada.click(list, 'Next page')).toBe(list);
  expect([linesOf(list).length, labelsOf(list)]).toEqual([2, ['Host 6', 'Previous page']]);
});

it('forget-me deletes that user alone, after asking', async () => {
  const { users, thread, game } = await startGame();
  const [ada, ben] = users;
  const names = async () => (await api.nobody.see(game)).seats.map(({ name }) => name);

  const question = await ben.command(thread, 'forget-me');
  expect([isPrivate(question), await names()]).toEqual([true, ['Ada', 'Ben']]);
  expect((await ben.click(question, 'Delete my player')).content).toContain('Your player is deleted.');

  expect(await names()).toEqual(['Ada', 'Steady bot']);
  expect(await api.sql('SELECT key FROM players WHERE key = ANY ($1)', [[ada.id, ben.id]])).toEqual([{ key: ada.id }]);
  expect((await ben.command(thread, 'games')).content).toContain('You are in no game');
});
