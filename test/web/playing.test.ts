/** Whole games through the page, and the things that a player does on the way. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { PHONE, POLLING, STILL, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, clickToTheEnd, field, gameAt, link, moving, shows, spotOn, tabTo, textOf } from './player.js';

const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('playing at the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);

  it('starts a game with bots from a name and one click', async () => {
    const page = await open('/', PHONE);

    await field(page, 'Your name').fill('Ada');
    await button(page, 'Play with bots').first().click();

    await textOf(page, '.turn .badge').toBe('Your move');
    const game = await api.nobody.see(gameAt(page));
    expect(game.seats.map(({ name }) => name)).toEqual(['Ada', 'Steady bot', 'Steady bot 2']);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
  });

  it('plays Escape! to its end in two browsers joined by an invite, with markup for a name', async () => {
    const host = await open('#/new/escape', STILL);
    await field(host, 'Your name').fill('Ada');
    await field(host, 'Time for each turn').selectOption('3 days');
    await host.getByText('More options').click();
    await field(host, 'Turn limit').fill('1');
    await field(host, 'Seed').fill('web');
    await button(host, 'Create the invite link').click();
    await button(host, 'Copy').click();
    await host.getByText('Copied.').waitFor();
    const invite = await field(host, 'Invite link').inputValue();

    const guest = await open(invite, { ...PHONE, ...STILL });
    await field(guest, 'Your name').fill(MARKUP);
    await button(guest, 'Join the game').click();
    await textOf(guest, '.deadline').toMatch(/^(3 days|2 days 23 hours) left$/);
    expect(guest.url()).toBe(host.url());

    await button(guest, 'Story').click();
    await field(guest, 'Say something').fill('<b>Good luck</b>');
    await button(guest, 'Send').click();
    await textOf(host, '.talk .sentence').toBe(`${MARKUP} says: <b>Good luck</b>`);
    await button(guest, 'Board').click();

    const { game, clicks } = await clickToTheEnd([host, guest], api.nobody);

    expect(game).toMatchObject({ status: 'finished', options: { turnLimit: 1 } });
    expect(Math.min(clicks.board, clicks.button)).toBeGreaterThan(5);
    for (const page of [host, guest]) {
      await textOf(page, '.prompt').toBe(game.result.summary);
      await textOf(page, '.panels').toContain(MARKUP);
      expect(await page.locator('.picture > svg').getAttribute('aria-label')).toContain('<img src=x');
      expect(await page.locator('img:not(.card-picture), .talk b').count()).toBe(0);
    }
  });

  it('plays Shuffle Dungeons to its end on a phone, and saves the record', async () => {
    const page = await open('#/new/dungeon', { ...PHONE, ...STILL });
    await field(page, 'Your name').fill('Ada');
    await field(page, 'Seat 2').selectOption('A steady bot');
    await page.getByText('More options').click();
    await field(page, 'For seat 1').selectOption('Scout');
    await field(page, 'For seat 2').selectOption('Knight');
    await field(page, 'Round limit').fill('5');
    await field(page, 'Seed').fill('web');
    await button(page, 'Start the game').click();
    await page.waitForURL(/games/);

    const { game, clicks } = await clickToTheEnd([page], api.nobody);

    expect(game).toMatchObject({ status: 'finished', options: { adventurers: ['scout', 'knight'] } });
    expect(Math.min(clicks.board, clicks.button)).toBeGreaterThan(3);
    await textOf(page, '.prompt').toBe(game.result.summary);

    await button(page, 'Menu').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the record').click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).seedHash).toBe(game.seedHash);
  });

  it("shows a pack file's faults, plays a hint in a game with the fixed one, and keeps it for the next", async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/new/dungeon', { as: ada, ...STILL });
    const sound = readFileSync('examples/packs/mushroom-caves.yaml');
    const choose = (buffer) => field(page, 'Pack file').setInputFiles({ name: 'mine.yaml', mimeType: '', buffer });
    await field(page, 'Seat 2').selectOption('A steady bot');
    await page.getByText('More options').click();

    expectLogged(/status of 422/);
    await choose(Buffer.from('extends: dungeon\nname: Mine\nmonstres: []'));
    await textOf(page, '.remarks li').toMatch(/^Line 3: .*Did you mean `monsters`/);
    await button(page, 'Start the game').click();
    await page.getByText('Choose the pack file again').waitFor();

    await choose(sound);
    await field(page, 'Seed').fill('hint');
    await field(page, 'For seat 1').selectOption('Forager');
    await field(page, 'For seat 2').selectOption('Knight');
    await button(page, 'Start the game').click();
    await button(page, 'Hint').click();
    const { body: hint } = await ada.get(`/v1/games/${gameAt(page).id}/hint`);
    await textOf(page, '.tip .move').toBe(hint.short);
    await page.locator('.tip .move').hover();
    await textOf(page, '.inspector').toContain(hint.detail);
    const game = await moving(page, async () => {
      await page.locator('.tip .move').click();
      if ((await page.locator('.dock[aria-busy="false"] .tip [aria-current="true"]').count()) > 0)
        await page.locator('.confirm').click();
    });
    expect(game.options.adventurers).toEqual(['forager', 'knight']);
    expect(await page.locator('.tip .move').count()).toBe(0);

    // The page may still be saving how far Ada has read, or loading her plan.
    expectLogged(/status of 40[39].*(\/seen$|\/plan$|preview=)/);
    await ada.leave(game);
    await link(page, 'New game').click();
    await page.getByText('Playing with Mushroom Caves').waitFor();
  });

  it('keeps a pack that was chosen before a name, and leaves no stale error', async () => {
    const page = await open('#/new/dungeon', STILL);
    await page.getByText('More options').click();
    await field(page, 'Pack file').setInputFiles('examples/packs/mushroom-caves.yaml');
    await page.getByText('will be checked').waitFor();

    await field(page, 'Your name').fill('Ada');
    await field(page, 'Your name').press('Enter');

    await page.getByText('Playing with Mushroom Caves').waitFor();
    await textOf(page, '.failure').toBe('');
  });

  it("keeps an adventurer who is picked as soon as a pack's choices appear", async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/new/dungeon', { as: ada, ...STILL });
    await field(page, 'Seat 2').selectOption('A steady bot');
    await page.getByText('More options').click();
    const picked = page.evaluate(async () => {
      const forager = () => document.querySelector('option[value="forager"]');
      await new Promise((resolve) => {
        new MutationObserver(() => forager() && setTimeout(resolve)).observe(document.body, {
          childList: true,
          subtree: true,
          attributes: true,
        });
      });
      forager().selected = true;
      forager().parentElement.dispatchEvent(new Event('change', { bubbles: true }));
    });

    await field(page, 'Pack file').setInputFiles('examples/packs/mushroom-caves.yaml');
    await picked;
    await field(page, 'For seat 2').selectOption('Knight');
    expect(await field(page, 'For seat 1').inputValue()).toBe('forager');
    await button(page, 'Start the game').click();
    await button(page, 'Hint').waitFor();

    const { body: game } = await ada.get(`/v1/games/${gameAt(page).id}`);
    expect(game.options.adventurers).toEqual(['forager', 'knight']);
  });

  it('plays a game to its end by keyboard alone', async () => {
    const ada = await api.nobody.register('Ada');
    let game = await ada.create(['me'], { seed: 'keys', options: { turnLimit: 1 } });
    const page = await open('', { as: ada, ...PHONE, ...STILL });
    await tabTo(page, link(page, 'Your turn'));
    await page.keyboard.press('Enter');
    await shows(page, game);

    while (game.status === 'active') {
      game = await moving(page, async () => {
        await page.keyboard.press('Tab');
        await page.keyboard.press('Enter');
        if ((await page.locator('.options').count()) > 0) {
          await page.keyboard.press('Tab');
          await page.keyboard.press('Enter');
        }
        if ((await page.locator('.confirm:focus').count()) > 0) await page.keyboard.press('Enter');
      });
    }

    expect(game.version).toBeGreaterThan(6);
    await textOf(page, '.prompt:focus').toBe(game.result.summary);
  });

  it('shows the cards, highlights only the legal spots, moves once on a double click, and undoes', async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me'], { seed: 'undo' });
    const isStep = ({ action }) => action.type === 'escape.move';
    const game = await playOn([ada], start, ({ legal }) => legal.some(isStep));
    const { spot, short, action } = game.legal.findLast(isStep);
    const page = await open(`#/games/${game.id}`, { as: ada });
    await shows(page, game);

    expect(game.view.hand.length).toBeGreaterThan(0);
    for (const [index, { name, text }] of game.view.hand.entries()) {
      await page.locator('.hand li').nth(index).getByText(name).hover();
      await textOf(page, '.passing').toContain(text);
    }
    const lit = await page.locator('.lit').evaluateAll((shapes) => shapes.map(({ dataset }) => dataset.spot));
    expect(new Set(lit)).toEqual(new Set(game.legal.flatMap((entry) => entry.spot ?? [])));

    const sharing = game.legal.filter((entry) => entry.spot === spot);
    const moved = await moving(page, async () => {
      await spotOn(page, spot).dblclick();
      if (sharing.length > 1) await button(page, short).click();
    });
    expect(moved).toMatchObject({ version: game.version + 1, canUndo: true });
    expect(moved.view.boggarts.map(({ square }) => square)).toContain(action.to);

    const undone = await moving(page, () => button(page, 'Undo').click());
    expect(undone).toMatchObject({ version: game.version + 2, view: game.view });
  });

  it('sets standing orders, and turns the autopilot on and off', async () => {
    const { second, game } = await api.duel();
    const orders = () => second.get(`/v1/games/${game.id}/orders`).then(({ body }) => body);
    const page = await open(`#/games/${game.id}`, { as: second });

    await button(page, 'Menu').click();
    await field(page, 'When I could react out of turn').selectOption('Ask me every time');
    await page.locator('dialog [aria-busy="false"]').waitFor();
    await field(page, 'Autopilot').click();
    await expect.poll(orders, POLLING).toEqual({ reactions: 'ask', autopilot: true, forcedMoves: 'ask' });

    await button(page, 'Close').click();
    await button(page, 'Take over').click();
    await expect.poll(orders, POLLING).toEqual({ reactions: 'ask', autopilot: false, forcedMoves: 'ask' });
  });

  it('lets a spectator follow by link, and slide through the past without a request for each step', async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me', 'bot'], { seed: 'watch' });
    const page = await open(`#/games/${start.id}`, STILL);
    await textOf(page, '.turn .badge').toBe('Watching');

    const game = await playOn([ada], start, ({ version }) => version > 30);
    await shows(page, game);
    await button(page, 'All details').click();
    const { text } = (await api.nobody.story(game)).at(-1);
    await expect.poll(() => page.locator('.log .sentence').last().innerText(), POLLING).toBe(text);
    expect(await page.locator('.move, .lit, .hand, input').count()).toBe(0);

    await button(page, 'History').click();
    await shows(page, game);
    const drawn = [];
    page.on('request', (request) => drawn.push(...(request.url().match(/(?<=svg\?version=)\d+/) ?? [])));
    await page.getByRole('slider').evaluate(async (slider) => {
      while (slider.valueAsNumber > 5) {
        slider.stepDown();
        slider.dispatchEvent(new Event('input'));
        await Promise.resolve();
      }
    });
    await textOf(page, '.history h2').toBe(`Move 5 of ${game.version}`);
    await shows(page, game);

    const described = async (query) => (await api.nobody.get(`/v1/games/${game.id}/board.alt${query}`)).text;
    expect(await page.locator('.picture > svg').getAttribute('aria-label')).toBe(await described('?version=5'));
    expect(drawn.filter((version) => Number(version) < game.version)).toEqual(['5']);

    await button(page, 'Back to now').click();
    await shows(page, game);
    expect(await page.locator('.picture > svg').getAttribute('aria-label')).toBe(await described(''));
  });

  it('rewinds by agreement, and makes a practice copy from the slider', async () => {
    const { players, game: start } = await api.duel();
    const game = await playOn(players, start, ({ version }) => version > 4);
    const page = await open(`#/games/${game.id}`, { as: players[0] });

    await players[1].post(`/v1/games/${game.id}/rewind`, { version: 2 });
    await textOf(page, '.dock').toContain('Ben asks to rewind to move 2');
    await button(page, 'Agree').click();
    await button(page, 'Yes, agree to rewind').click();
    await textOf(page, '.log').toContain('By agreement the game goes back');

    await button(page, 'History').click();
    await page.getByRole('slider').fill('3');
    await button(page, 'Practise from here').click();
    await textOf(page, '.log').toContain('practice copy');
    expect((await players[0].see(gameAt(page))).forkOf).toEqual({ gameId: game.id, version: 3 });
  });
});
