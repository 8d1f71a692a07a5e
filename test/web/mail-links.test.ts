/** Email in the web table: adding an address, the links in real mails, and "email me a link". */
import { expect, it } from 'vitest';
import { useApiWithClock } from '../support/api.js';
import { readersOf, useSmtp } from '../support/mail.js';
import { audit } from './audit.js';
import { PHONE, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, goTo, setHidden, textOf } from './player.js';

const healthOf = async (player) => (await player.get('/v1/me/hooks')).body.hooks[0].health;
const routeIn = ({ text }, kind) => new RegExp(`#/${kind}/[\\w/]+`).exec(text)[0];

describeInBrowser('email in the web table', () => {
  const smtp = useSmtp();
  const api = useApiWithClock({ mailer: smtp.mailer });
  const { newAddress, onlyMail, subscribe } = readersOf(api, smtp);
  const { open, expectLogged } = useBrowser(api);

  it('confirms an address, opens a seat and unsubscribes, each at a press in a browser that knows nobody', async () => {
    const { first, game } = await api.duel();
    const address = newAddress();
    const profile = await open('#/me', { as: first });
    await field(profile, 'Email address').fill(address);
    await button(profile, 'Add').click();
    await textOf(profile, '.channels .badge').toBe('Not confirmed');

    const confirmation = await onlyMail(address);
    const page = await open(routeIn(confirmation, 'confirm'), PHONE);
    await button(page, 'Confirm my address').waitFor();
    await audit(page, 'confirming');
    expect(page.url()).not.toContain(confirmation.link('confirm'));
    expect(await healthOf(first)).toBe('unconfirmed');
    await button(page, 'Confirm my address').click();
    await textOf(page, 'main [role="status"]').toContain(`now go to ${address}`);

    const turn = await onlyMail(address);
    await setHidden(profile, false);
    await textOf(profile, '.channels .badge').toBe('Working');
    await button(profile, 'Sign out').press('Enter');
    await textOf(profile, 'dialog').toContain(`have a link mailed to ${address}`);

    await goTo(page, routeIn(turn, 'unsubscribe'));
    await button(page, 'Unsubscribe').waitFor();
    expect(await healthOf(first)).toBe('working');
    await goTo(page, routeIn(turn, 'sign-in'));
    await button(page, 'Sign in and open the game').click();
    await textOf(page, '.prompt').toBe(game.prompt.text);

    await goTo(page, routeIn(turn, 'unsubscribe'));
    await button(page, 'Unsubscribe').click();
    await textOf(page, 'h1').toBe('Unsubscribed');
    await goTo(page, '#/me');
    await textOf(page, '.channels').toContain('You unsubscribed');

    expectLogged(/status of 404/);
    await goTo(page, '#/confirm/cutshort');
    await button(page, 'Confirm my address').click();
    await textOf(page, 'h1').toBe('This link does not work');
  });

  it('mails a link that recovers a player', async () => {
    const { address } = await subscribe(await api.nobody.register('Ada'));
    const page = await open('', PHONE);
    await button(page, 'Sign in').click();
    await field(page, 'Your email address').fill(address);
    await button(page, 'Email me a link').click();
    await textOf(page, 'dialog [role="status"]').toContain('on its way');
    await audit(page, 'the ways back in');

    await goTo(page, routeIn(await onlyMail(address), 'sign-in'));
    await textOf(page, 'h1').toBe('Welcome back');
    await button(page, 'Sign in').click();

    await textOf(page, 'h1').toBe('Hello, Ada');
  });

  it('says how long to wait when too many mails have been asked for', async () => {
    const ada = await api.nobody.register('Ada');
    const hook = { format: 'email', url: `mailto:${newAddress()}` };
    await ada.hook(hook);
    await ada.hook(hook);
    const page = await open('#/me', { as: ada });
    await button(page, 'Send a confirmation mail').click();
    await page.getByText('Another mail is on its way.').waitFor();

    expectLogged(/status of 429/);
    await button(page, 'Send a confirmation mail').click();
    await textOf(page, '[role="alert"]').toBe('Too many mails have been asked for. Try again in about 1 day.');

    await page.route('**/sign-in-mails', (route) => route.fulfill({ status: 429, headers: { 'retry-after': '2400' } }));
    await goTo(page, '#/sign-in');
    await field(page, 'Your email address').fill(newAddress());
    await button(page, 'Email me a link').click();
    await textOf(page, '[role="alert"]').toContain('Try again in about 40 minutes.');
    await textOf(page, '.trouble').toBe('');
  });
});
