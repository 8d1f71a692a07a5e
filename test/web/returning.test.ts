/** Coming back to a game: after a lost connection, from another tab, on another device, or as a substitute. */
import { expect, it, onTestFinished } from 'vitest';
import { HOSTILE, hostilePack } from '../packs/hostile.js';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { byNumber, PHONE, POLLING, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, link, setHidden, shows, textOf } from './player.js';
import { proxyTo } from './proxy.js';

describeInBrowser('returning to the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);

  it('works behind a proxy, and catches up after an outage', async () => {
    const { first, second, game } = await api.duel();
    const proxy = await proxyTo(api.url);
    const page = await open(`${proxy.url}/play#/games/${game.id}`);
    await shows(page, game);
    expectLogged(/net::ERR_/);

    proxy.cut();
    await textOf(page, '.trouble').toContain('Connection lost');
    const { game: moved, events } = await first.act(game, 'roll brute');
    proxy.restore();

    await shows(page, moved);
    await textOf(page, '.missed li').toBe(String(events.map(({ text }) => text)));
    await expect.poll(() => proxy.streams.size, POLLING).toBe(1);
    await second.post(`/v1/games/${game.id}/messages`, { text: 'Welcome back' });
    await textOf(page, '.log li:not(.divider)').toBe(String((await api.nobody.story(game)).map(({ text }) => text)));
    await textOf(page, '.trouble').toBe('');
    expect(proxy.strays).toEqual([]);
  });

  it('names a custom pack, and shows its names as text', async () => {
    const author = await api.nobody.register('Cy');
    const { id: pack } = (await author.post('/v1/packs', { pack: hostilePack('escape') })).body;
    const { first, game } = await api.duel({ pack });
    const page = await open(`${api.url}/play/#/games/${game.id}`, { as: first });
    await shows(page, game);

    await textOf(page, '.hand').toContain(HOSTILE);
    await textOf(page, '.dock .moves').toContain(HOSTILE);
    await button(page, /How to play/).click();
    await textOf(page, 'dialog small').toContain(`Played with a custom pack, ${HOSTILE}.`);
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  });

  it('holds no stream in a hidden tab, and says what happened since the player last looked', async () => {
    const { first, second, game } = await api.duel();
    const proxy = await proxyTo(api.url);
    const page = await open(`${proxy.url}/play/#/games/${game.id}`, { as: second, ...PHONE });
    await expect.poll(() => proxy.streams.size, POLLING).toBe(1);

    await setHidden(page, true);
    await expect.poll(() => proxy.streams.size, POLLING).toBe(0);
    const rolled = await first.act(game, 'roll brute');
    await setHidden(page, false);
    await textOf(page, '.missed li').toBe(String(rolled.events.map(({ text }) => text)));

    await link(page, 'All games').click();
    await page.getByText('Your games').waitFor();
    const ended = await first.act(game, 'end');
    await link(page, 'Your turn').click();
    await textOf(page, '.missed li').toBe(String(ended.events.map(({ text }) => text)));
    await button(page, 'Got it').click();
    await textOf(page, '.missed').toBe('');
  });

  it('retries a move with the same key after a dropped reply and a rate limit, and it is made once', async () => {
    const { first, game } = await api.duel();
    const page = await open(`#/games/${game.id}`, { as: first });
    const sent = [];
    expectLogged(/net::ERR_CONNECTION_RESET|status of 429/);
    await page.route('**/actions', async (route) => {
      const request = route.request();
      sent.push({ key: request.headers()['idempotency-key'], ...request.postDataJSON() });
      if (sent.length === 2) return route.fulfill({ status: 429 });
      if (sent.length > 2) return route.continue();
      await route.fetch({ url: byNumber(request.url()) });
      return route.abort('connectionreset');
    });

    await button(page, game.legal[0].label).click();
    await shows(page, { version: game.version + 1 });

    expect(sent[0]).toEqual({ key: expect.any(String), action: game.legal[0].action, prompt: game.prompt.id });
    expect(sent).toEqual([sent[0], sent[0], sent[0]]);
    expect((await first.see(game)).version).toBe(game.version + 1);
    await textOf(page, '.failure, .trouble').toBe('');
  });

  it('explains a rejected move, and shows the game as it now stands', async () => {
    const { first, game } = await api.duel();
    const page = await open(`#/games/${game.id}`, { as: first });
    expectLogged(/status of 409/);
    // The same player moves on another device while this move is on its way.
    await page.route('**/actions', (route) => first.act(game, 'roll sprinter').then(() => route.continue()));

    const [reply] = await Promise.all([page.waitForResponse(/actions$/), button(page, game.legal[0].label).click()]);

    const { code, detail } = await reply.json();
    expect(code).toBe('stale-prompt');
    await textOf(page, '[role="alert"]').toBe(detail);
    await textOf(page, '.prompt').toBe((await first.see(game)).prompt.text);
  });

  it('lists the games that wait on the player first, and keeps the list live', async () => {
    const { players, first, second, game } = await api.duel({ name: 'Duel' });
    await second.create(['me'], { name: 'Solo' });
    await second.create(['me', 'open'], { name: 'Lobby' });
    const page = await open('', { as: second });
    await textOf(page, '.game-row strong').toBe('Solo,Lobby,Duel');

    await playOn(players, await first.see(game), ({ you }) => you !== game.you);

    await textOf(page, '.game-row strong').toBe('Duel,Solo,Lobby');
    await expect.poll(() => page.title(), POLLING).toBe('(2) Your turn · Turnkeep');
  });

  it('carries an identity to another device, and asks before replacing one', async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const home = await open('#/me', { as: ada });
    await button(home, 'Show my identity link').click();
    const address = await field(home, 'Identity link').inputValue();

    const fresh = await open(address, PHONE);
    await textOf(fresh, 'h1').toBe('Hello, Ada');
    expect(fresh.url()).not.toContain(ada.token);

    const taken = await open(address, { as: ben });
    await textOf(taken, 'h1').toBe('Switch player?');
    expect(taken.url()).not.toContain(ada.token);
    await button(taken, 'Stay as Ben').click();
    await textOf(taken, 'h1').toBe('Hello, Ben');
    await taken.goto(address);
    await button(taken, 'Switch to Ada').click();
    await textOf(taken, 'h1').toBe('Hello, Ada');

    expectLogged(/status of 401/);
    await button(home, 'Replace the link').click();
    await button(home, 'Yes, replace the link').click();
    await textOf(home, 'dialog').toBe('');
    await fresh.reload();
    await button(fresh, 'Start afresh').click();
    await textOf(fresh, 'h1').toBe('Pull up a chair');
  });

  it('hands a seat in a private game to a substitute, who is asked for the registration key', async () => {
    const { first, game } = await api.duel({ visibility: 'private' });
    const leaver = await open(`#/games/${game.id}`, { as: first });
    await button(leaver, 'Menu').click();
    await button(leaver, 'Find a substitute').click();
    const invite = await leaver.getByLabel('Link to the seat').inputValue();
    api.service.registrationKey = 'sesame';
    onTestFinished(() => {
      api.service.registrationKey = null;
    });
    expectLogged(/status of 40[134]/);

    const page = await open(invite, PHONE);
    await field(page, 'Your name').fill('Cy');
    await button(page, 'Join the game').click();
    await field(page, 'Registration key').fill('barley');
    await button(page, 'Join the game').click();
    await textOf(page, '[role="alert"]').toBe('That is not the registration key of this server.');
    await field(page, 'Registration key').fill('sesame');
    await button(page, 'Join the game').click();

    await textOf(page, '.prompt').toBe(game.prompt.text);
    await textOf(leaver, '.turn .badge').toBe('Watching');

    await button(page, 'Menu').click();
    await button(page, 'Leave the game').click();
    await button(page, 'Yes, leave the game').click();
    await textOf(page, 'h1').toBe('Hello, Cy');
    expect((await first.see(game)).seats[game.you].kind).toBe('bot');
  });

  it('renames the player, keeps a holiday, and gives the reason when a hook is refused', async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/me', { as: ada });
    expectLogged(/status of 422/);

    await field(page, 'Your name').fill('Ada L.');
    await button(page, 'Save').click();
    await textOf(page, '.bar-button').toBe('Ada L.');

    await page.getByText('Holiday', { exact: true }).click();
    await field(page, 'Last day away').fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
    await button(page, 'Start the holiday').click();
    await button(page, 'I am back').waitFor();
    expect((await ada.get('/v1/me/away')).body.until).not.toBeNull();

    await page.getByText('Tell me when it is my turn').click();
    await field(page, 'Webhook address').fill(`${api.url}/hook`);
    await button(page, 'Add').click();
    await textOf(page, '[role="alert"]').toContain('https://');

    api.service.allowPrivateHooks = true;
    await button(page, 'Add').click();
    await button(page, 'Remove').waitFor();
    expect((await ada.get('/v1/me/hooks')).body.hooks).toMatchObject([{ format: 'discord' }]);
    await button(page, 'Remove').click();
    await page.getByText('Removed.').waitFor();
    expect((await ada.get('/v1/me/hooks')).body.hooks).toEqual([]);
  });
});
