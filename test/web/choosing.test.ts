/** Seeing a move before making it, and never making one by accident: by touch on a phone, by mouse and by keyboard. */
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { audit } from './audit.js';
import { DESKTOP, PHONE, POLLING, STILL, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, goTo, moving, press, shows, spotOn, textOf } from './player.js';

/** The page times taps by `performance.now`, which then moves only when a test says so. */
const prepare = (page) =>
  page.addInitScript(() => {
    window.tapTime = 0;
    performance.now = () => window.tapTime;
  });

const letPass = (page, ms) =>
  page.evaluate((ms) => {
    window.tapTime += ms;
  }, ms);

async function centreOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function tapAfter(page, ms, place) {
  await letPass(page, ms);
  await page.touchscreen.tap(...place);
}

async function movesSentBy(page) {
  const sent = [];
  await page.route('**/actions', (route) => {
    sent.push(route.request().postDataJSON());
    return route.continue();
  });
  return sent;
}

const isAttack = ({ action }) => action.type === 'dungeon.attack';
const turningsIn = ({ legal }) => legal.filter(({ action }) => action.type === 'dungeon.turn');

describeInBrowser('choosing a move at the web table', () => {
  const api = useApi();
  const { open } = useBrowser(api);
  const options = { adventurers: ['scout', 'knight'] };

  async function dungeonWhere(until) {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me', 'bot'], { ruleset: 'dungeon', seed: 'look', options });
    return { ada, game: await playOn([ada], start, until) };
  }

  it('confirms a final move by a second tap, ignores bounces and repeats, and asks before dice are lost', async () => {
    const { first, game: start } = await api.duel();
    const page = await open(`#/games/${start.id}`, { as: first, ...PHONE, ...STILL, prepare });
    await shows(page, start);
    const sent = await movesSentBy(page);
    const roll = start.legal.find(({ command }) => command === 'roll brute');
    const place = await centreOf(button(page, roll.short));

    await tapAfter(page, 0, place);
    await textOf(page, '.held').toContain(roll.detail);
    await textOf(page, '.held').toContain('It cannot be undone.');
    expect(await centreOf(button(page, roll.short))).toEqual(place);
    await tapAfter(page, 150, place);
    await audit(page, 'a selected move');
    expect(sent).toEqual([]);

    const rolled = await moving(page, () => tapAfter(page, 1000, place));
    const buttonsThere = await page
      .locator('.moves button')
      .evaluateAll(
        (buttons, [x, y]) =>
          buttons
            .map((one) => one.getBoundingClientRect())
            .filter(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom).length,
        place,
      );
    expect(buttonsThere).toBe(1);
    await tapAfter(page, 600, place);
    await tapAfter(page, 600, place);
    expect(await page.locator('.held, .options, dialog').count()).toBe(0);

    // A mouse would make any other move at one click.
    const end = rolled.legal.find(({ warning }) => warning);
    await letPass(page, 2000);
    await button(page, end.short).click();
    await textOf(page, '.held .warning').toBe(end.warning);
    await button(page, 'Cancel').tap();
    expect(sent.map(({ action }) => action)).toEqual([roll.action]);

    await letPass(page, 2000);
    const isEmpty = ({ spot }) => !rolled.view.boggarts.some(({ square }) => square === spot);
    const step = rolled.legal.find((entry) => entry.spot && !entry.final && isEmpty(entry));
    const stepped = await moving(page, async () => {
      await spotOn(page, step.spot).tap();
      if (rolled.legal.filter(({ spot }) => spot === step.spot).length > 1) await button(page, step.short).tap();
    });
    expect(stepped.canUndo).toBe(true);
    expect(sent.at(-1).action).toEqual(step.action);

    await goTo(page, '#/me');
    await page.getByText('Holiday', { exact: true }).press('Enter');
    await field(page, 'Last day away').fill(new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10));
    const holiday = await centreOf(button(page, 'Start the holiday'));
    await tapAfter(page, 2000, holiday);
    await button(page, 'I am back').waitFor();
    await tapAfter(page, 600, holiday);
    expect(await page.locator('dialog, [role="alert"], input:focus').count()).toBe(0);
    expect((await first.get('/v1/me/away')).body.until).not.toBeNull();
  });

  it('previews a room in its cell and turns it there, by touch and by keyboard', async () => {
    const { ada, game } = await dungeonWhere((shown) => turningsIn(shown).length > 2);
    const page = await open(`#/games/${game.id}`, { as: ada, ...PHONE, ...STILL });
    const turnings = turningsIn(game);
    const drawnPreview = () => page.locator('[data-preview]').evaluate(({ outerHTML }) => outerHTML);
    await shows(page, game);

    await textOf(page, '.held .offer-text h3').toBe(turnings[0].label);
    const firstPreview = await drawnPreview();
    await button(page, /^Turn \d/).tap();
    await textOf(page, '.held .offer-text h3').toBe(turnings[1].label);
    await expect.poll(drawnPreview, POLLING).not.toBe(firstPreview);
    await audit(page, 'a room being turned');

    const sent = await movesSentBy(page);
    await button(page, /^Turn \d/).press('Enter');
    await moving(page, () => press(page, page.locator('.confirm')));
    expect(sent.map(({ action }) => action)).toEqual([turnings[2].action]);
  });

  it("shows an attack's odds and its foe before it is made, whatever the input", async () => {
    const { ada, game } = await dungeonWhere(({ legal }) => legal.filter(isAttack).length === 1);
    const attack = game.legal.find(isAttack);
    const { pieces } = (await ada.get(`/v1/games/${game.id}/pieces`)).body;
    const foe = pieces.find(({ spot, area }) => spot === attack.spot && area);
    const page = await open(`#/games/${game.id}`, { as: ada, ...PHONE, ...STILL });
    const sent = await movesSentBy(page);
    await shows(page, game);
    expect(attack.detail).toMatch(/\d%/);

    await spotOn(page, attack.spot).tap();
    await textOf(page, '.held').toContain(attack.detail);
    await textOf(page, '.held').toContain(foe.text);
    await page.keyboard.press('Escape');

    await page.setViewportSize(DESKTOP.viewport);
    await page.locator('.tabs').waitFor({ state: 'detached' });
    await button(page, attack.short).hover();
    await textOf(page, '.passing').toContain(attack.detail);
    await page.locator('[data-preview]').waitFor({ state: 'attached' });
    await button(page, attack.short).click();
    await textOf(page, '.held').toContain(attack.detail);
    await audit(page, 'an attack on a wide screen');
    await button(page, 'Cancel').click();

    await button(page, attack.short).press('Enter');
    await textOf(page, '.held:has(.confirm:focus)').toContain(attack.detail);
    expect(sent).toEqual([]);
    await moving(page, () => page.keyboard.press('Enter'));
    expect(sent.map(({ action }) => action)).toEqual([attack.action]);
  });
});
