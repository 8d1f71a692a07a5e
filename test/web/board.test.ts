/** The board at the web table: panning and zooming, looking things up, and figures that slide. */
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { audit } from './audit.js';
import { DESKTOP, PHONE, POLLING, STILL, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, moving, press, shows, spotOn, tabTo, textOf } from './player.js';

const piecesOf = async (player, { id }, query = '') => (await player.get(`/v1/games/${id}/pieces${query}`)).body.pieces;
const spotsMarked = (page, mark) =>
  page.locator(`.${mark}`).evaluateAll((spots) => spots.map(({ dataset }) => dataset.spot).sort());

/** The elements that are not wholly inside the one that `frame` selects. */
const outside = (page, selector, frame) =>
  page.locator(selector).evaluateAll((elements, frame) => {
    const { left, right, top, bottom } = document.querySelector(frame).getBoundingClientRect();
    const isOut = (box) => box.left < left - 1 || box.right > right + 1 || box.top < top - 1 || box.bottom > bottom + 1;
    return elements.filter((element) => isOut(element.getBoundingClientRect())).map(({ outerHTML }) => outerHTML);
  }, frame);

/** Where a spot is drawn, without its outline, in whole pixels. */
const placeOf = (page, spot) =>
  spotOn(page, spot).evaluate((shape) => {
    const { a: scale, e: left } = shape.getScreenCTM();
    const { x, width } = shape.getBBox();
    return { x: Math.round(left + x * scale), width: Math.round(width * scale) };
  });

/** Each finger is a pair of points, from and to. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const pointsAt = (end) => fingers.map((finger, id) => ({ id, x: finger[end][0], y: finger[end][1] }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: pointsAt(0) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: pointsAt(1) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const line = (fromX, toX) => [fromX, toX].map((x) => [x, 200]);

describeInBrowser('the board of the web table', () => {
  const api = useApi();
  const { open } = useBrowser(api);

  async function afterRoll() {
    const ada = await api.nobody.register('Ada');
    const { game } = await ada.act(await ada.create(['me'], { seed: 'goals' }), 'roll brute');
    return { ada, game };
  }

  it('opens on the action with large targets, pans and zooms, and keeps the view between moves', async () => {
    const { ada, game } = await afterRoll();
    const page = await open(`#/games/${game.id}`, { as: ada, ...PHONE, ...STILL });
    await button(page, 'Dismiss the tip').tap();
    await shows(page, game);
    const step = game.legal.find(({ spot, final }) => spot && !final);
    const box = () => placeOf(page, step.spot);
    const opening = await box();
    expect(opening.width).toBeGreaterThanOrEqual(44);
    expect(await outside(page, '.lit', '.picture')).toEqual([]);
    expect((await page.locator('.board').boundingBox()).height).toBeGreaterThan(PHONE.viewport.height / 2);

    await swipe(page, line(200, 170));
    await expect.poll(box, POLLING).toEqual({ ...opening, x: opening.x - 30 });
    expect(await page.locator('.held').count()).toBe(0);
    await moving(page, () => button(page, step.short).press('Enter'));
    expect((await box()).x).toBe(opening.x - 30);

    await swipe(page, line(100, 140), line(260, 220));
    await expect.poll(async () => (await box()).width, POLLING).toBe(opening.width / 2);
    expect(await page.locator('.picture text:visible').count()).toBe(0);
    await button(page, 'Back to the action').tap();
    expect((await box()).width).toBe(opening.width);
    expect(await page.locator('.picture text:visible').count()).toBeGreaterThan(0);

    await button(page, 'Zoom in').tap();
    const zoomed = await box();
    expect(zoomed.width).toBeGreaterThan(opening.width);
    await page.locator('.picture').press('Shift+ArrowLeft');
    expect((await box()).x).toBeGreaterThan(zoomed.x);
    await page.keyboard.press('-');
    expect((await box()).width).toBe(opening.width);
    await page.mouse.move(180, 200);
    await page.mouse.wheel(0, -100);
    await expect.poll(async () => (await box()).width, POLLING).toBeGreaterThan(opening.width);
  });

  it('lets a spectator look anything up by touch, mouse and keyboard, now and in the past', async () => {
    const { players, game: start } = await api.table(4, { ruleset: 'dungeon' });
    const game = await playOn(players, start, ({ version, view }) => version > 25 && view.monsters.length > 0);
    const pieces = await piecesOf(api.nobody, game);
    const foe = pieces.find(({ pinned, area }) => pinned && area?.length > 0);
    const page = await open(`#/games/${game.id}`, { ...PHONE, ...STILL });
    await shows(page, game);

    await page.locator('.panel', { hasText: foe.name }).tap();
    await textOf(page, '.held').toContain(foe.text);
    expect(await spotsMarked(page, 'in-area')).toEqual(foe.area.toSorted());
    expect(await page.locator('.held .term').count()).toBeGreaterThan(0);
    await button(page, 'Close').tap();
    await spotOn(page, foe.spot).tap();
    await textOf(page, '.held .stats').toContain(`${foe.stats[0].label} ${foe.stats[0].value}`);
    await audit(page, 'a piece looked up');

    const card = pieces.find(({ kind, seat }) => kind === 'card' && seat !== undefined);
    await button(page, 'Cards').tap();
    await button(page, card.group).tap();
    await textOf(page, 'dialog').toContain(card.text);
    expect(await page.locator('dialog img').first().getAttribute('src')).toContain(`/cards/${card.card}/`);
    await page.keyboard.press('Escape');

    await page.setViewportSize(DESKTOP.viewport);
    await page.locator('.tabs').waitFor({ state: 'detached' });
    expect(await page.locator('.panel').count()).toBe(pieces.filter(({ pinned }) => pinned).length);
    expect([...(await outside(page, '.panel', '.panels')), ...(await outside(page, '.panels', 'html'))]).toEqual([]);
    await spotOn(page, foe.spot).hover();
    await textOf(page, '.passing').toContain(foe.text);
    await page.mouse.move(0, 0);

    const room = pieces.find(({ kind }) => kind === 'room');
    await press(page, button(page, 'All pieces'));
    await press(page, page.locator('summary', { hasText: room.group }));
    await press(page, button(page, `Show ${room.name} on the board`).first());
    await textOf(page, '.inspected:focus').toContain(room.text);
    await page.keyboard.press('Shift+Tab');
    await page.locator('.picture').press('ArrowLeft');
    expect(await spotsMarked(page, 'pointed')).toEqual([room.spot]);
    await page.keyboard.press('ArrowLeft');
    expect(await spotsMarked(page, 'pointed')).not.toEqual([room.spot]);
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowRight');
    await textOf(page, '.passing').toContain(room.text);

    await button(page, 'History').press('Enter');
    await page.getByRole('slider').fill('2');
    const pinnedNames = (all) => all.filter(({ pinned }) => pinned).map(({ name }) => name);
    const earlier = pinnedNames(await piecesOf(api.nobody, game, '?version=2'));
    expect(earlier).not.toEqual(pinnedNames(pieces));
    await textOf(page, '.panel bdi').toBe(String(earlier));
  });

  it('makes a move from the keyboard’s cursor, and slides the figure unless motion is unwanted', async () => {
    const { ada, game } = await afterRoll();
    const noteSlides = () => {
      const { animate } = Element.prototype;
      window.slides = [];
      Element.prototype.animate = function (...details) {
        window.slides.push(this.dataset.figure);
        return animate.apply(this, details);
      };
    };
    const page = await open(`#/games/${game.id}`, { as: ada, prepare: (page) => page.addInitScript(noteSlides) });
    await shows(page, game);
    const from = game.view.boggarts.find(({ id }) => id === game.view.round.boggart);
    const ahead = `${from.square[0]}${Number(from.square.slice(1)) + 1}`;

    await tabTo(page, page.locator('.picture'), 'Shift+Tab');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    expect(await spotsMarked(page, 'pointed')).toEqual([ahead]);
    const moved = await moving(page, async () => {
      await page.keyboard.press('Enter');
      if ((await page.locator('.options').count()) > 0) await press(page, page.locator('.options .move').first());
    });
    expect(moved.view.boggarts.find(({ id }) => id === from.id).square).toBe(ahead);
    expect(await page.evaluate(() => window.slides)).toEqual([from.id]);

    await page.emulateMedia(STILL);
    await moving(page, () => button(page, 'Undo').press('Enter'));
    expect(await page.evaluate(() => window.slides)).toEqual([from.id]);
  });

  it('marks where a replayed move happened, offers no move meanwhile, and ends the replay at a tap', async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me', 'bot', 'bot'], { seed: 'a' });
    const page = await open(`#/games/${start.id}`, { as: ada, ...PHONE, ...STILL });
    await shows(page, start);
    const replayed = (await ada.story(start)).flatMap(({ spots = [] }) => spots);

    await button(page, 'Replay the last moves').tap();
    // With no motion the steps wait for the player. The first, a roll for who starts, has no place.
    for (let steps = 0; (await page.locator('.spots .replayed').count()) === 0; steps++) {
      expect(steps).toBeLessThan(5);
      await button(page, 'Next').press('Enter');
    }
    expect(replayed).toEqual(expect.arrayContaining(await spotsMarked(page, 'spots .replayed')));
    expect(await page.locator('.lit, .move').count()).toBe(0);

    await page.touchscreen.tap(100, 300);
    await shows(page, start);
    expect(await spotsMarked(page, 'lit')).toEqual(start.legal.map(({ spot }) => spot).sort());
    expect(await page.locator('.caption, .held').count()).toBe(0);
  });
});
