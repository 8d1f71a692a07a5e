/** A group at the web table: hosting, joining, leaving and coming back, playing again, and finding games. */
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { audit } from './audit.js';
import { PHONE, POLLING, STILL, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, gameAt, goTo, link, press, setHidden, textOf } from './player.js';

const ON_A_PHONE = { ...PHONE, ...STILL };

const rowsOf = (page, selector) =>
  expect.poll(
    () =>
      page
        .locator(`${selector} tbody tr`)
        .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent.trim()))),
    POLLING,
  );

async function confirm(page, name) {
  await button(page, name).click();
  await button(page, /^Yes, /).click();
}

describeInBrowser('a group at the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);
  const register = (...names) => Promise.all(names.map((name) => api.nobody.register(name)));

  async function finish(players, game) {
    // The game can end while an open page is asking for its plan, or for a preview of the move under the mouse.
    expectLogged(/status of 409.*(\/plan$|preview=)/);
    for (const player of players) await player.send('put', `/v1/games/${game.id}/orders`, { autopilot: true });
    await expect.poll(async () => (await players[0].see(game)).status, POLLING).toBe('finished');
    return players[0].see(game);
  }

  it('goes through a no-show, a game, a rematch and its standings', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open', 'open', 'open'], { name: 'Friday' });
    const host = await open(`#/games/${lobby.id}`, { as: ada, ...ON_A_PHONE });
    const guest = await open(await field(host, 'Invite link').inputValue(), { as: ben, ...ON_A_PHONE });

    await textOf(guest, '.facts dd').toBe(
      'Escape! The Devouring Ooze,Ada,No clock,The built-in pack,Anyone with the link',
    );
    await audit(guest, 'an invite');
    await field(guest, 'Your seat').selectOption('Seat 4: The Ooze');
    await button(guest, 'Join as Ben').click();
    await textOf(host, '.seats li:last-child .grow').toBe('Ben The Ooze');
    await button(guest, 'Sit here: seat 3').click();
    await textOf(host, '.seats li:nth-child(3) bdi').toBe('Ben');
    await audit(host, "the host's lobby");

    await confirm(host, 'Start with those present');
    for (const page of [host, guest]) await page.locator('.table').waitFor();
    const first = await finish([ada, ben], lobby);
    expect(first.seats.map(({ name }) => name)).toEqual(['Ada', 'Ben']);

    await goTo(guest, '#/');
    await guest.getByText('Past games').waitFor();
    await button(host, 'Rematch').click();
    await textOf(host, '.seats li:last-child em').toBe('Kept for Ben');
    await link(guest, 'Rematch offered').click();
    await button(guest, 'Take my seat').click();
    await host.locator('.table').waitFor();
    expect(gameAt(guest)).toEqual(gameAt(host));
    await finish([ada, ben], gameAt(host));

    await link(guest, 'Standings').click();
    const { standings } = (await ada.get(`/v1/series/${(await ada.see(first)).series}`)).body;
    expect(standings.map(({ played }) => played)).toEqual([2, 2]);
    await rowsOf(guest, '.ranking').toEqual(
      standings.map(({ name, won, points }) => [name, '2', `${won}`, `${points}`]),
    );
    await textOf(guest, '.game-row strong').toBe('Friday,Friday');
    await audit(guest, 'the standings');

    await link(guest, 'Shuffle Dungeons').click();
    await button(guest, 'Create the invite link').click();
    await link(guest, 'Standings of its series').waitFor();
  });

  it('shows the places and scores of a finished game', async () => {
    const ada = await api.nobody.register('Ada');
    const { id, result, seats } = await finish([ada], await ada.create(['me', 'bot', 'bot'], { seed: 'places' }));
    const page = await open(`#/games/${id}`, { as: ada, ...ON_A_PHONE });

    await rowsOf(page, '.ranking').toEqual(
      result.places.map(({ seat, place, score }) => [
        result.winners.includes(seat) ? 'Won' : `${place}`,
        seats[seat].name,
        `${score}`,
      ]),
    );
    await audit(page, 'the places');
  });

  it('lets the host change the settings, remove someone and fill the seats with bots', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open', 'open'], { clock: { remindAfterSeconds: 3600 } });
    await ben.join(lobby);
    const host = await open(`#/games/${lobby.id}`, { as: ada, ...STILL });
    const guest = await open(`#/games/${lobby.id}`, { as: ben, ...STILL });

    await host.getByText('Change the settings').click();
    await field(host, 'Game name').fill('Saturday');
    await button(host, 'Save the settings').click();
    await textOf(guest, 'h1').toBe('Saturday');
    expect((await ada.see(lobby)).clock).toEqual(lobby.clock);

    await field(host, 'Game name').fill('Sunday');
    await field(host, 'Time for each turn').selectOption('Another length…');
    await field(host, 'Unit').selectOption('hours');
    await field(host, 'Length').fill('36');
    await field(host, 'Who may watch').selectOption('Only the players');
    await press(host, button(host, 'Save the settings'));
    await textOf(guest, 'h1').toBe('Sunday');
    await textOf(guest, '.facts').toContain('1 day 12 hours a turn');

    expectLogged(/status of 40[34]/);
    await confirm(host, 'Remove Ben');
    await textOf(guest, 'h1').toBe('This game cannot be opened');
    await goTo(guest, `#/games/${lobby.id}/join/${lobby.invite}`);
    await textOf(guest, 'h1').toBe('This invite does not work');
    expect(await field(host, 'Invite link').inputValue()).toContain((await ada.see(lobby)).invite);

    await button(host, 'Add a bot: seat 2').click();
    await button(host, 'Remove: seat 2').waitFor();
    await confirm(host, 'Add a bot: seat 3');
    await host.locator('.table').waitFor();
    expect(await ada.see(lobby)).toMatchObject({ status: 'active', clock: { seconds: 36 * 3600 } });

    await button(host, 'Menu').click();
    await button(host, 'Leave the game').waitFor();
    expect(await button(host, 'Find a substitute').count(), 'only for the host’s own seat').toBe(1);
  });

  it('keeps the invite of someone who only watches at first', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    const lobby = await ada.create(['me', 'open'], { seed: 'watching' });
    const page = await open(`#/games/${lobby.id}/join/${lobby.invite}`, { as: ben, ...STILL });
    await page.getByText('This is a practice game').waitFor();

    await link(page, 'Just watch').click();
    await page.getByText('Waiting for players').waitFor();
    await page.reload();
    expect(page.url()).not.toContain(lobby.invite);
    await link(page, 'Take a seat').click();
    await button(page, 'Join as Ben').click();

    await page.locator('.table').waitFor();
    expect((await ben.see(lobby)).you).toBe(1);
  });

  it('finds a game that was left by accident, and takes the seat back', async () => {
    const { second, game } = await api.duel({ name: 'Left', visibility: 'private' });
    await second.leave(game);
    const page = await open('', { as: second, ...ON_A_PHONE });

    await page.getByText('Past games').click();
    await link(page, 'can take your seat back').click();
    await button(page, 'Take it back').click();

    await expect.poll(async () => (await second.see(game)).you, POLLING).toBe(1 - game.you);
    await textOf(page, '.notice').toBe('');
  });

  it('replaces a player once the others have voted for it', async () => {
    const { players, game } = await api.table(3);
    const [ada, ben] = await Promise.all(
      [0, 1].map((seat) => open(`#/games/${game.id}`, { as: players[seat], ...STILL })),
    );

    await button(ada, 'Menu').click();
    await confirm(ada, 'Vote to replace Cy');
    await textOf(ben, '.notice p').toBe('Votes to replace Cy: Ada.');
    await confirm(ben, 'Vote to replace Cy');

    await textOf(ada, '.seats bdi').toBe('Ada,Ben,Steady bot');
    await textOf(ben, '.notice').toBe('');

    await ada.locator('.seats li', { hasText: 'Steady bot' }).getByText('Find a substitute').click();
    await field(ada, 'Link to the seat of Steady bot').waitFor();

    // An open page could send its read marker just after the seat is gone, and be refused.
    await ada.goto('about:blank');
    await players[0].post(`/v1/games/${game.id}/leave`);
    const host = await open(`#/games/${game.id}`, { as: players[0], ...STILL });
    await button(host, 'Menu').click();
    await textOf(host, '.seats bdi').toMatch(/^Steady bot.*,Ben,/);
    await button(host, 'Rename the game').waitFor();
    await host.locator('.seats li').first().getByText('Find a substitute').waitFor();
    expect(await button(host, 'Cancel the game').count()).toBe(0);
  });

  it('lets a host with no seat find, talk in and cancel the game', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    await ben.join(await ada.create(['open', 'bot'], { name: 'Hosted' }));
    const page = await open('', { as: ada, ...STILL });

    await link(page, 'Hosted').click();
    await field(page, 'Say something').fill('Time, please');
    await button(page, 'Send').click();
    await textOf(page, '.talk .sentence').toBe('The host says: Time, please');
    await button(page, 'Menu').click();
    await confirm(page, 'Cancel the game');

    await textOf(page, '.prompt').toBe('The game is abandoned.');
  });

  it('tells games apart by their ruleset, turn, last move and picture', async () => {
    const ada = await api.nobody.register('Ada');
    const settings = { name: 'Ours', seed: 'rows', visibility: 'private', clock: { seconds: 3 * 86_400 } };
    const game = await ada.create(['me', 'bot'], settings);
    const page = await open('', { as: ada, ...ON_A_PHONE });
    const latest = async () => (await ada.get('/v1/me/games?latest=true')).body.games[0].latest;

    await textOf(page, '.game-row small').toBe(
      `Escape! The Devouring Ooze · ${(await latest()).turn} · Practice,With Steady bot`,
    );
    await textOf(page, '.deadline').toMatch(/^(3 days|2 days 23 hours) left$/);
    await expect
      .poll(() => page.locator('.thumbnail img').evaluate((image) => image.naturalWidth), POLLING)
      .toBeGreaterThan(0);

    await ada.act(game, 'roll brute');
    await textOf(page, '.last-move').toBe((await latest()).text);
  });

  it('pages past a hundred games, and lists open seats apart from running games', async () => {
    const [ada, ben] = await register('Ada', 'Ben');
    await ben.create(['me', 'open'], { name: 'Join us', visibility: 'public' });
    await ben.create(['me', 'open'], { name: 'Delve', visibility: 'public', ruleset: 'dungeon' });
    for (let count = 0; count < 11; count++) await ben.create(['me'], { visibility: 'public' });
    for (let count = 0; count < 101; count++)
      await ada.leave(await ada.create(['me', 'open'], { name: `Old ${count}` }));
    const page = await open('', { as: ada, ...STILL });
    const openSeats = '[aria-labelledby="open-seats"] strong';

    await textOf(page, openSeats).toBe('Delve,Join us');
    await field(page, 'In').selectOption('Escape! The Devouring Ooze');
    await textOf(page, openSeats).toBe('Join us');

    await page.getByText('Past games').click();
    for (let presses = 0; presses < 3; presses++) await button(page, 'Show more').click();
    await textOf(page, 'details li:last-child strong').toBe('Old 0');
    expect(await button(page, 'Show more').count()).toBe(0);
  });

  it('shows a rename from another device, and deletes the account', async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/me', { as: ada, ...ON_A_PHONE });
    await button(page, 'Delete my account').waitFor();

    await setHidden(page, true);
    await ada.send('patch', '/v1/me', { name: 'Adele' });
    await setHidden(page, false);
    await link(page, 'Adele: your profile').waitFor();
    await expect.poll(() => field(page, 'Your name').inputValue(), POLLING).toBe('Adele');

    await confirm(page, 'Delete my account');
    await textOf(page, 'h1').toBe('Pull up a chair');
    expect((await ada.get('/v1/me')).status).toBe(401);
  });
});
