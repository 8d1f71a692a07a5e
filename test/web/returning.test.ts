/** Coming back to a game: after a lost connection, from another tab, or as a substitute. */
import { expect, it, onTestFinished } from 'vitest';
import { removeMessage } from '../../src/service/games/moderation.js';
import { HOSTILE, hostilePack } from '../packs/hostile.js';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { byNumber, PHONE, POLLING, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, link, setHidden, shows, textOf } from './player.js';
import { proxyTo } from './proxy.js';

const textsOf = (events) => String(events.map(({ text }) => text));

async function expectMissed(page, events) {
  await textOf(page, '.missed small').toMatch(new RegExp(`^${events.length} event`));
  await button(page, 'Read all').click();
  await textOf(page, '.missed-events .sentence').toBe(textsOf(events));
  await page.keyboard.press('Escape');
}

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
    await expectMissed(page, events);
    await expect.poll(() => proxy.streams.size, POLLING).toBe(1);
    await second.post(`/v1/games/${game.id}/messages`, { text: 'Welcome back' });
    await button(page, 'All details').click();
    await textOf(page, '.log .sentence').toBe(textsOf(await api.nobody.story(game)));
    await textOf(page, '.trouble').toBe('');
    expect(proxy.strays).toEqual([]);
  });

  it('stops showing a message that the operator removes', async () => {
    const { second, game } = await api.duel();
    const [{ seq }] = (await second.do(game, 'messages', { text: 'Something rude' })).events;
    const page = await open(`${api.url}/play/#/games/${game.id}`);
    await textOf(page, '.log').toContain('Something rude');

    await removeMessage(api.service, game.id, seq);

    await textOf(page, '.log').toContain('says: (removed)');
    await textOf(page, '.log').not.toContain('Something rude');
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
    await expectMissed(page, rolled.events);

    await link(page, 'All games').click();
    await page.getByText('Your games').waitFor();
    const ended = await first.act(game, 'end');
    await link(page, 'Your turn').click();
    await expectMissed(page, [...rolled.events, ...ended.events]);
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

    await button(page, game.legal[0].short).click();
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

    const [reply] = await Promise.all([page.waitForResponse(/actions$/), button(page, game.legal[0].short).click()]);

    const { code, detail } = await reply.json();
    expect(code).toBe('stale-prompt');
    await textOf(page, '[role="alert"]').toBe(detail);
    await textOf(page, '.prompt').toBe((await first.see(game)).prompt.text);

    await first.act(game, 'end');
    await textOf(page, '[role="alert"]').toBe('');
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

  it('lists the nearest deadline first', async () => {
    const ada = await api.nobody.register('Ada');
    await ada.create(['me'], { name: 'Hour', clock: { seconds: 3600 } });
    await ada.create(['me'], { name: 'Day', clock: { seconds: 86_400 } });
    await ada.create(['me'], { name: 'No clock' });

    await textOf(await open('', { as: ada }), '.game-row strong').toBe('Hour,Day,No clock');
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
});
