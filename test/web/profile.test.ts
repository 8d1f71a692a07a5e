/** The profile: a player's name, channels and whether they work, timing and holidays. */
import { expect, it } from 'vitest';
import { sendDueDeliveries, useApi } from '../support/api.js';
import { startReceiver } from '../support/receiver.js';
import { audit } from './audit.js';
import { PHONE, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, gameAt, textOf, unfold } from './player.js';

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

describeInBrowser('the profile in the web table', () => {
  const api = useApi({ allowPrivateHooks: true });
  const { open, expectLogged } = useBrowser(api);

  it('shows that a channel fails, and follows a test to its result', async () => {
    const ada = await api.nobody.register('Ada');
    let answer = [400, {}, 'invalid_payload'];
    const receiver = await startReceiver(() => answer);
    const page = await open('#/me', { as: ada, timezoneId: 'America/New_York', ...PHONE });
    async function test() {
      await Promise.all([page.waitForResponse(/test$/), button(page, 'Test').click()]);
      await api.sql("UPDATE hooks SET free_at = now() - interval '1 minute'");
      await sendDueDeliveries(api.service);
    }
    await textOf(page, '#channels ~ form option').toBe('ntfy,Discord,Slack');

    expectLogged(/status of 422/);
    await field(page, 'Add a channel').selectOption('Slack');
    await field(page, 'Webhook address').fill('ftp://127.0.0.1/hook');
    await button(page, 'Add').click();
    await textOf(page, '[role="alert"]').toMatch(/^The address must/);
    await field(page, 'Webhook address').fill(receiver.url);
    await button(page, 'Add').click();
    await textOf(page, '.channels .badge').toBe('Not tried yet');
    expect((await ada.get('/v1/me')).body.timeZone).toBe('America/New_York');

    await test();
    await textOf(page, '[role="alert"]').toMatch(
      /^The test failed. Slack refused the message \(error 400.*invalid_payload/,
    );
    await textOf(page, '.channels .badge').toBe('Not working');
    await audit(page, 'a failing channel');

    answer = [200];
    await test();
    await textOf(page, '.channels [role="status"]').toBe('The test worked. Slack accepted the message.');
    await textOf(page, '.channels .badge').toBe('Working');

    await button(page, 'Remove').click();
    await page.getByText('Removed.').waitFor();
    expect((await ada.get('/v1/me/hooks')).body.hooks).toEqual([]);
  });

  it('saves a name, a time zone, quiet hours and a digest', async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/me', { as: ada, timezoneId: 'Europe/Berlin', ...PHONE });
    await field(page, 'Your name').fill('Ada L.');
    await button(page, 'Save').click();
    await textOf(page, '.bar-button').toBe('Ada L.');

    await page.getByText('Time zone and quiet hours').click();
    expect(await field(page, 'Time zone').inputValue()).toBe('Europe/Berlin');
    await field(page, 'Time zone').selectOption('Europe/Lisbon');
    await field(page, 'Quiet hours').check();
    await field(page, 'Until').fill('07:30');
    await field(page, 'One message a day').check();
    await button(page, 'Save these times').click();

    await page.getByText('Saved.', { exact: true }).waitFor();
    const timing = { timeZone: 'Europe/Lisbon', quietHours: { from: '22:00', until: '07:30' }, digest: '18:00' };
    expect((await ada.get('/v1/me')).body).toMatchObject(timing);
    await unfold(page);
    await audit(page, 'the timing');
  });

  it('books a holiday ahead, takes one now, and ends each by itself', async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/me', { as: ada, timezoneId: 'Asia/Tokyo', locale: 'en-GB', ...PHONE });
    await page.getByText('Holiday', { exact: true }).click();
    await page.getByText('You have 30 days left of your allowance for any 365 days.').waitFor();
    // `fill` presses no key, so without this a quick click in the same place would be ignored as a repeat.
    await page.keyboard.press('Tab');
    await field(page, 'First day away').fill(inDays(10));
    await field(page, 'Last day away').fill(inDays(12));
    await button(page, 'Book the holiday').click();
    await button(page, 'Cancel it').waitFor();
    expect(await button(page, 'I am back').count()).toBe(0);

    expectLogged(/status of 4(00|22)/);
    await field(page, 'Last day away').fill(inDays(11));
    await button(page, 'Start the holiday').click();
    await textOf(page, '[role="alert"]').toMatch(/^“Last day away” runs into .* from \d+ \w+ \d{4}, 00:00\. Change/);
    await field(page, 'Last day away').fill(inDays(2));
    await textOf(page, '[role="alert"]').toBe('');
    const start = await button(page, 'Start the holiday').elementHandle();
    await start.scrollIntoViewIfNeeded();
    const place = await start.boundingBox();
    await start.tap();
    await button(page, 'I am back').waitFor();
    expect(await start.boundingBox()).toEqual(place);
    await button(page, 'I am back').click();
    await button(page, 'Yes, end the holiday').click();
    await textOf(page, '.offer').toMatch(/^Booked from/);
    expect((await ada.get('/v1/me/away')).body.booked.from).toBe(`${inDays(9)}T15:00:00.000Z`);

    await button(page, 'Cancel it').click();
    await button(page, 'Yes, cancel the booking').click();
    await textOf(page, '.offer').toBe('');
    expect((await ada.get('/v1/me/away')).body).toMatchObject({ until: null, booked: null });
  });

  it('takes each player’s time zone for a game that pauses at weekends', async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const host = await open('#/new/escape', { as: ada, timezoneId: 'Asia/Tokyo' });
    await field(host, 'Time for each turn').selectOption('1 day');
    await field(host, 'Pause at weekends').check();
    await button(host, 'Create the invite link').click();

    const guest = await open(await field(host, 'Invite link').inputValue(), { as: ben, timezoneId: 'Europe/Paris' });
    await guest.getByText('not counting weekends').waitFor();
    await button(guest, 'Join as Ben').click();
    await guest.locator('.table').waitFor();

    expect((await ada.see(gameAt(host))).clock.weekends).toBe('pause');
    expect((await ada.get('/v1/me')).body.timeZone).toBe('Asia/Tokyo');
    expect((await ben.get('/v1/me')).body.timeZone).toBe('Europe/Paris');
  });
});
