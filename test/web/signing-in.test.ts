/** Getting into a seat from another browser: sign-in links, identity links, sessions and signing out. */
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { audit } from './audit.js';
import { PHONE, POLLING, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, goTo, moving, shows, textOf, unfold } from './player.js';

const sessionsOf = async (player) => (await player.get('/v1/me/sessions')).body.sessions;

async function linkFor(player, game) {
  const { url, code } = (await player.post('/v1/me/sign-in-links', { gameId: game?.id })).body;
  return { code, hash: new URL(url).hash };
}

describeInBrowser('signing in to the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);

  it('uses a link only at a press, and only once, even if the first reply is lost', async () => {
    const { first, game } = await api.duel({ visibility: 'private' });
    const { code, hash } = await linkFor(first, game);
    const page = await open(hash, PHONE);
    await textOf(page, 'h1').toBe('Welcome back');
    await audit(page, 'a sign-in link');
    expect(page.url()).not.toContain(code);
    expect(await sessionsOf(first)).toHaveLength(1);

    expectLogged(/net::ERR_CONNECTION_RESET|status of 404/);
    const loseReply = async (route) => {
      await route.fetch({ url: `${api.url}/v1/sessions` });
      await route.abort('connectionreset');
    };
    await page.route('**/v1/sessions', loseReply, { times: 1 });
    await button(page, 'Sign in and open the game').click();
    await textOf(page, '[role="alert"]').toContain('could not be reached');
    await button(page, 'Sign in and open the game').click();
    await textOf(page, '.turn .badge').toBe('Your move');
    expect(await sessionsOf(first)).toMatchObject([{ first: true }, { label: expect.stringMatching(/^Chrome on /) }]);

    const late = await open(hash, PHONE);
    await button(late, 'Sign in and open the game').click();
    await textOf(late, '[role="alert"]').toBe('This sign-in link has already been used.');
    await field(late, 'Paste a sign-in link').waitFor();
    await audit(late, 'a used link');
  });

  it('spares the link of a player who is already seated, and adds no session for one who is signed in', async () => {
    const { first, game } = await api.duel();
    const { code, hash } = await linkFor(first, game);
    const page = await open(hash, { as: first });
    await textOf(page, '.turn .badge').toBe('Your move');

    await goTo(page, `#/sign-in/${code}`);
    await button(page, 'Sign in').click();

    await textOf(page, 'h1').toMatch(/^Hello/);
    expect(await sessionsOf(first)).toHaveLength(1);
  });

  it('asks before switching from another player, who can be switched back to', async () => {
    const { first, game } = await api.duel();
    const { hash } = await linkFor(first, game);
    const page = await open(hash, { as: await api.nobody.register('Cy') });
    await button(page, 'Stay as Cy').click();
    await textOf(page, '.turn .badge').toBe('Watching');

    await goTo(page, hash);
    await button(page, 'Sign in and open the game').click();
    await textOf(page, '.turn .badge').toBe('Your move');

    await goTo(page, '#/me');
    await page.reload();
    await button(page, 'Continue as Cy').click();
    await textOf(page, 'h1').toBe('Hello, Cy');
  });

  it('offers a visitor their seat, takes a pasted link from another device, and ends its session', async () => {
    const { first, game } = await api.duel();
    const hidden = await first.create(['me'], { visibility: 'private' });
    const home = await open('#/me', { as: first });
    await button(home, 'Get a sign-in link').click();
    const address = await field(home, 'Sign-in link').inputValue();
    expect(address).not.toContain(first.token);

    expectLogged(/status of 40[14]/);
    const page = await open(`#/games/${hidden.id}`, PHONE);
    await textOf(page, '.offer').toContain('Is this your seat?');
    await goTo(page, `#/games/${game.id}`);
    await shows(page, game);
    await button(page, 'Sign in').click();
    await textOf(page, 'dialog').toContain('/turnkeep web');
    await field(page, 'Paste a sign-in link').fill('hello');
    await button(page, 'Open').click();
    await textOf(page, '[role="alert"]').toContain('not a sign-in link');
    expect(await button(page, 'Email me a link').count()).toBe(0);
    await field(page, 'Paste a sign-in link').fill(`Here: ${address}.`);
    await button(page, 'Open').click();
    await textOf(page, 'h1').toBe('Welcome back');
    await button(page, 'Sign in').click();
    await textOf(page, 'h1').toMatch(/^Hello/);

    await unfold(home);
    await button(home, 'Sign it out').click();
    await button(home, 'Yes, sign it out').click();
    await expect.poll(() => sessionsOf(first), POLLING).toHaveLength(1);
    await page.reload();
    await textOf(page, 'h1').toBe('This server no longer knows you');

    await field(page, 'Paste a sign-in link').fill((await linkFor(first, game)).hash);
    await button(page, 'Open').click();
    await button(page, 'Sign in and open the game').click();
    await textOf(page, '.turn .badge').toBe('Your move');
  });

  it('warns a player with no way back, and ends the session on signing out', async () => {
    const page = await open('#/new/escape');
    await field(page, 'Your name').fill('Ada');
    await button(page, 'Create the invite link').click();
    await field(page, 'Invite link').waitFor();
    const { token } = JSON.parse(await page.evaluate(() => localStorage['turnkeep:/play/:identity']));

    await goTo(page, '#/me');
    await button(page, 'Sign out').press('Enter');
    await textOf(page, 'dialog').toContain('You have no way back in');
    await button(page, 'Yes, sign out').click();

    await textOf(page, '.offer').toContain('Played here before?');
    expect((await api.nobody.withToken(token).get('/v1/me')).status).toBe(401);
  });

  it('keeps an identity link working after signing out, until it is revoked', async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open(`#/identity/${ada.token}`);
    await textOf(page, 'h1').toBe('Hello, Ada');
    expect(page.url()).not.toContain(ada.token);
    await goTo(page, '#/me');
    await button(page, 'Sign out').press('Enter');
    await button(page, 'Yes, sign out').click();
    await textOf(page, 'h1').toBe('Pull up a chair');

    await goTo(page, `#/identity/${ada.token}`);
    await textOf(page, 'h1').toBe('Hello, Ada');
    await goTo(page, '#/me');
    await page.getByText('Where you are signed in').click();
    await button(page, 'Revoke my identity link').click();
    await Promise.all([page.waitForResponse(/v1\/me$/), button(page, 'Yes, revoke my identity link').click()]);

    expectLogged(/status of 401/);
    await goTo(page, `#/identity/${ada.token}`);
    await textOf(page, '[role="alert"]').toContain('revoked');
    await button(page, 'Go to the front page').click();
    await textOf(page, 'h1').toBe('Hello, Ada');
  });

  it('gives a chat bot’s user a working table', async () => {
    const user = (await api.nobody.register('Bot')).as('user-1');
    const game = await user.create(['me'], { name: 'From chat' });
    const page = await open((await linkFor(user, game)).hash);
    await button(page, 'Sign in and open the game').click();
    await moving(page, () => button(page, game.legal[0].short).click());

    await goTo(page, '#/');
    await textOf(page, '.game-row strong').toBe('From chat');
    await button(page, 'Play with bots').first().click();
    await page.locator('.table').waitFor();
    await goTo(page, '#/me');
    await button(page, 'Sign out').press('Enter');
    await textOf(page, 'dialog').toContain('/turnkeep web');
    await textOf(page, '.failure').toBe('');
  });
});
