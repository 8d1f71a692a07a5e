/** Installing the web table, and push: from the server, through a push service, to a notification in Chromium. */
import { expect, it } from 'vitest';
import { sendDueDeliveries, useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { audit } from './audit.js';
import { byNumber, PHONE, POLLING, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, goTo, shows, textOf } from './player.js';
import { proxyTo } from './proxy.js';
import { startPushService } from './push-service.js';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1';

const hooksOf = async (player) => (await player.get('/v1/me/hooks')).body.hooks;
const endpointsOf = (player) => expect.poll(async () => (await hooksOf(player)).map(({ url }) => url), POLLING);
const workerOf = (page) => page.context().serviceWorkers()[0] ?? page.context().waitForEvent('serviceworker');

const notificationsIn = (worker) =>
  worker.evaluate(async () =>
    (await registration.getNotifications()).map(({ title, body, tag }) => ({ title, body, tag })),
  );

/**
 * Hands a decrypted message to the service worker, as the browser does, and waits until it is shown. Chromium can lose a
 * notification if the list is read before then.
 */
async function deliver(page, data) {
  const worker = await workerOf(page);
  await worker.evaluate(() => {
    self.shown = new Promise((resolve) => {
      registration.showNotification = (...args) =>
        ServiceWorkerRegistration.prototype.showNotification.apply(registration, args).then(resolve);
    });
  });
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      if (registrations[0]) resolve(registrations[0]);
    });
  });
  await devtools.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await registered;
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: new URL(scopeURL).origin, registrationId, data });
  await worker.evaluate(() => self.shown);
}

/** Only a real tap lets a worker focus or open a window, so this reports what the worker asked for. */
const tapNotification = (worker) =>
  worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((resolve) => {
      WindowClient.prototype.focus = async () => resolve('focus');
      clients.openWindow = async (url) => resolve(`open ${url}`);
      dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
    });
  });

describeInBrowser('push to the web table', () => {
  const api = useApi({ allowPrivateHooks: true });
  const { open, expectLogged } = useBrowser(api, { needsPush: true });

  /** A loopback address counts as secure. */
  async function openWithPush(address, options) {
    const service = await startPushService();
    const page = await open(address, { permissions: ['notifications'], prepare: service.attachToPage, ...options });
    return { service, page };
  }

  it('installs under a path prefix, turns push on in one tap, shows a turn, and opens its game', async () => {
    const { players, second, game } = await api.duel({ name: 'Duel' });
    const proxy = await proxyTo(api.url);
    const root = `${byNumber(proxy.url)}/play/`;
    const device = { as: second, isPersistent: true, timezoneId: 'Asia/Tokyo', ...PHONE };
    const { service, page } = await openWithPush(`${root}#/games/${game.id}`, device);

    const devtools = await page.context().newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    expect((await devtools.send('Page.getAppManifest')).manifest).toMatchObject({ startUrl: root, scope: root });

    await button(page, 'Notify me here').click();
    await textOf(page, '.offer').toContain('This device will tell you');
    expect((await second.get('/v1/me')).body.timeZone).toBe('Asia/Tokyo');
    const subscription = await page.evaluate(async () => (await PushManager.prototype.getSubscription()).toJSON());
    await goTo(page, '#/me');
    await playOn(players, game, ({ you }) => you !== game.you);
    await sendDueDeliveries(api.service);

    const [{ headers, message }] = service.received;
    expect(headers.authorization).toContain(`k=${subscription.applicationServerKey}`);
    expect(message.url).toBe(`${api.url}/play/#/games/${game.id}`);
    const { title, body, tag } = message;
    expect(`${title} ${body}`).toContain('Duel');
    const worker = await workerOf(page);
    await deliver(page, JSON.stringify(message));
    await expect.poll(() => notificationsIn(worker), POLLING).toEqual([{ title, body, tag }]);

    expect(await tapNotification(worker)).toBe('focus');
    await shows(page, await second.see(game));

    await deliver(page, 'not JSON');
    await page.goto('about:blank');
    await expect.poll(() => notificationsIn(worker), POLLING).toMatchObject([{ title: 'Turnkeep' }]);
    expect(await tapNotification(worker)).toBe(`open ${root}#/`);
    expect(proxy.strays).toEqual([]);
  });

  it('follows a subscription that the browser replaces, a change of player, and signing out', async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const { service, page } = await openWithPush(`${api.url}/play/#/me`, { as: ada });
    await button(page, 'Notify me on this device').click();
    await textOf(page, '.channels').toContain('Notifications on this device');
    await endpointsOf(ada).toEqual([service.endpoints[0]]);

    const worker = await workerOf(page);
    await service.attachToWorker(worker);
    await worker.evaluate(async () => {
      await (await registration.pushManager.getSubscription()).unsubscribe();
      await new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })),
      );
    });
    await endpointsOf(ada).toEqual([service.endpoints[1]]);

    // Some browsers do not tell the worker.
    await page.evaluate(async () => (await PushManager.prototype.getSubscription()).unsubscribe());
    await page.reload();
    await endpointsOf(ada).toEqual([service.endpoints[2]]);

    await goTo(page, `#/identity/${ben.token}`);
    await button(page, 'Switch to Ben').click();
    await endpointsOf(ada).toEqual([]);
    await goTo(page, '#/me');
    await button(page, 'Continue as Ada').click();
    await endpointsOf(ada).toEqual([service.endpoints[3]]);
    expect(await hooksOf(ben)).toEqual([]);

    await goTo(page, '#/me');
    // The sections above it are still loading, and would move it from under a click.
    await button(page, 'Sign out').press('Enter');
    await button(page, 'Yes, sign out').click();
    await textOf(page, 'h1').toBe('Pull up a chair');
    expect(await hooksOf(ada)).toEqual([]);
    expect(await page.evaluate(() => PushManager.prototype.getSubscription())).toBeNull();
  });

  it('says when a test finds the subscription dead, and makes a new one', async () => {
    const ada = await api.nobody.register('Ada');
    const { service, page } = await openWithPush(`${api.url}/play/#/me`, { as: ada });
    await button(page, 'Notify me on this device').click();
    service.status = 410;
    expectLogged(/status of 404/);

    await Promise.all([page.waitForResponse(/test$/), button(page, 'Test').click()]);
    await sendDueDeliveries(api.service);

    await page.getByText('That channel no longer exists').waitFor();
    await button(page, 'Notify me on this device').click();
    await endpointsOf(ada).toEqual([service.endpoints[1]]);
  });

  it.each([
    [
      'blocked',
      {
        prepare: (page) => page.addInitScript("Object.defineProperty(Notification, 'permission', { value: 'denied' })"),
      },
    ],
    ['Add to Home Screen', { userAgent: IPHONE, prepare: (page) => page.addInitScript('delete window.PushManager') }],
  ])('explains why push is unavailable: %s', async (reason, device) => {
    const page = await open(`${api.url}/play/#/me`, { as: await api.nobody.register('Ada'), ...device });

    await textOf(page, '.channels').toContain(reason);
    expect(await button(page, 'Notify me on this device').count()).toBe(0);
  });

  it('offers notifications in one game with friends, and suggests ntfy without HTTPS', async () => {
    const { first, second, game } = await api.duel();
    const later = await second.join(await first.create(['me', 'open']));
    const withBots = await first.create(['me', 'bot']);
    const page = await open(`#/games/${withBots.id}`, { as: first, ...PHONE });
    const offersIn = async (shown) => {
      await goTo(page, `#/games/${shown.id}`);
      await page.reload();
      await shows(page, shown);
      return page.locator('.offer').count();
    };
    expect(await offersIn(withBots)).toBe(0);

    await goTo(page, `#/games/${game.id}`);
    await button(page, 'Set it up').waitFor();
    expect(await offersIn(later)).toBe(0);
    await goTo(page, `#/games/${game.id}`);
    await button(page, 'Set it up').click();
    await textOf(page, 'dialog .channels').toMatch(/HTTPS.*ntfy/);
    await audit(page, 'the offer');
    await button(page, 'Close').click();
    await textOf(page, '.offer').toBe('');
    expect(await offersIn(game)).toBe(0);
  });

  it('makes no offer to a player who has a channel', async () => {
    const { first, game } = await api.duel();
    await first.hook({ url: `${api.url}/topic`, format: 'ntfy', types: ['game.finished'] });

    const page = await open(`#/games/${game.id}`, { as: first });

    await page.waitForFunction(() => Object.values(localStorage).includes('"answered"'));
    expect(await page.locator('.offer').count()).toBe(0);
  });
});
