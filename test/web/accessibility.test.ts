/** Every screen passes axe in light and dark, and fits a narrow phone even with the longest names. */
import { it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { audit } from './audit.js';
import { DESKTOP, PHONE, STILL, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, goTo, setHidden, shows, unfold } from './player.js';

const LONG_NAME = 'W'.repeat(64);

describeInBrowser('accessibility of the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);

  it('passes on the screens around the table', async () => {
    const host = await api.nobody.register(LONG_NAME);
    const lobby = await host.create(['me', 'open', 'open'], { name: 'M'.repeat(100), clock: { seconds: 3600 } });
    const page = await open('', PHONE);
    const visit = async (hash, landmark, screen) => {
      if (hash) await goTo(page, hash);
      await page.getByText(landmark).first().waitFor({ state: 'attached' });
      await unfold(page);
      await audit(page, screen);
    };

    await visit('', 'Play with bots', 'the front page');
    await visit('#/new/dungeon', 'More options', 'setting up');
    await visit(`#/games/${lobby.id}/join/${lobby.invite}`, 'How to play', 'an invite');
    await field(page, 'Your name').fill(LONG_NAME.toLowerCase());
    await button(page, 'Join the game').click();
    await visit('', 'Invite link', 'the lobby');
    await visit(`#/identity/${host.token}`, 'Switch player?', 'an identity link');
    await button(page, /^Switch to/).click();
    await host.create(['me', 'bot'], { clock: { seconds: 3600 } });
    await visit('', 'Your turn', 'my games');
    await visit('#/me', 'days left', 'the profile');
    expectLogged(/status of 404/);
    await visit('#/games/missing', 'cannot be opened', 'an error page');
  });

  it('passes at the table, on a phone and on a desktop', async () => {
    const ada = await api.nobody.register(LONG_NAME);
    const start = await ada.create(['me', 'bot'], { seed: 'axe', options: { turnLimit: 1 }, clock: { seconds: 3600 } });
    const page = await open(`#/games/${start.id}`, { as: ada, ...PHONE, ...STILL });
    await shows(page, start);
    await setHidden(page, true);
    const game = await playOn([ada], start, ({ legal }) => legal.length > 4);
    await ada.post(`/v1/games/${game.id}/messages`, { text: 'o'.repeat(200) });
    await setHidden(page, false);
    await page.locator('.missed').waitFor();
    await shows(page, game);
    await audit(page, 'the board');

    await button(page, 'Got it').click();
    for (const tab of ['Story', 'Cards']) {
      await button(page, new RegExp(`^${tab}`)).click();
      await audit(page, tab);
    }
    for (const opener of [button(page, 'How to play'), button(page, 'Menu'), button(page, 'All pieces')]) {
      await opener.click();
      await audit(page, await page.locator('dialog h2').innerText());
      await page.keyboard.press('Escape');
    }
    await button(page, 'Board').click();
    await button(page, 'History').click();
    await button(page, 'One move earlier').click();
    await shows(page, game);
    await audit(page, 'the history');
    await button(page, 'Back to now').click();

    await page.setViewportSize(DESKTOP.viewport);
    await page.locator('.tabs').waitFor({ state: 'detached' });
    await audit(page, 'the wide table');
    await shows(page, await playOn([ada], game));
    await audit(page, 'the end');
  });
});
