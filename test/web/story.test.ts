/** Seeing what happened at the web table, and being told why: by touch on a phone, and by keyboard. */
import { expect, it } from 'vitest';
import { headlineOf } from '../../web/src/story/highlights.js';
import { stepsOf } from '../../web/src/story/steps.js';
import { HOUR, useApiWithClock } from '../support/api.js';
import { playOn } from '../support/client.js';
import { audit } from './audit.js';
import { PHONE, POLLING, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, gameAt, link, shows, textOf } from './player.js';

const STILL = { reducedMotion: 'reduce' };
const captionOf = ({ events }) => events.map(({ text }) => text).join(' ');

describeInBrowser('the story in the web table', () => {
  const api = useApiWithClock();
  const { open } = useBrowser(api);
  const read = (player, { id }, route) => player.get(`/v1/games/${id}/${route}`).then(({ body }) => body);

  it("plays a bot's moves on the board until they are skipped, and keeps my roll in view", async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me', 'bot', 'bot'], { seed: 'a' });
    const page = await open(`#/games/${start.id}`, { as: ada, ...PHONE, prepare: (page) => page.clock.install() });
    await shows(page, start);
    const drawn = [];
    page.on('request', (request) => drawn.push(...(request.url().match(/(?<=board\.svg.*version=)\d+/) ?? [])));

    // The page's clock moves only when the test moves it, by less than the shortest step.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
    const whileTimePasses = (look) => expect.poll(() => page.clock.runFor(250).then(look), POLLING);
    const caption = () => page.locator('.caption p').allInnerTexts().then(String);
    const { game, events } = await ada.act(start, `${start.legal[0].command}; end`);
    const [mine, theirs] = stepsOf(events, 0);
    await whileTimePasses(caption).toContain(captionOf(mine));
    await whileTimePasses(caption).toContain(captionOf(theirs));
    await textOf(page, '.caption .die').toBe(String(theirs.events[0].dice[0].faces));
    await whileTimePasses(() => drawn).toContain(String(theirs.version));

    await button(page, 'Skip').tap();
    await textOf(page, '.caption').toBe('');
    await page.clock.resume();
    await shows(page, game);
    await textOf(page, '.own-roll .die').toBe(String(mine.events[0].dice[0].faces));
    await textOf(page, '.latest .headline').toBe(headlineOf(game, events).text);
  });

  it('lists what the caretaker did after a reload and on another device, and replays it without motion', async () => {
    const { first, second, game } = await api.duel({ clock: { seconds: HOUR } });
    const address = `#/games/${game.id}`;
    const { seq } = (await first.story(game)).at(-1);
    // The first release kept the marker in the browser alone.
    const marker = [`turnkeep:/play/:seen:${first.id}:${game.id}`, seq];
    const prepare = (page) =>
      page.addInitScript(([key, value]) => {
        if (location.href !== 'about:blank') localStorage[key] ??= value;
      }, marker);
    await api.wait(HOUR + 1);
    const missed = (await first.story(game)).slice(seq);
    const page = await open(address, { as: first, ...PHONE, ...STILL, prepare });
    await textOf(page, '.missed').toContain('the caretaker played for you');
    await page.reload();
    await textOf(page, '.missed small').toBe(`${missed.length} events`);
    expect(await page.locator('.dock-head > :is(.notice, .offer):visible').count()).toBe(0);

    await button(page, 'Read all').tap();
    const byCaretaker = missed.filter(({ by, type }) => by === 'caretaker' && !type.startsWith('game.'));
    await textOf(page, 'dialog .line:has(.by-caretaker) .sentence').toBe(String(byCaretaker.map(({ text }) => text)));
    await audit(page, 'the missed events');
    await page.keyboard.press('Escape');

    await button(page, 'Replay').press('Enter');
    for (const step of stepsOf(missed, game.you)) {
      await textOf(page, '.caption p').toContain(captionOf(step));
      expect(await page.evaluate(() => document.getAnimations().filter((run) => run.animationName).length)).toBe(0);
      await page.keyboard.press('Enter');
    }
    await textOf(page, '.caption').toBe('');

    await button(page, 'Got it').tap();
    await expect.poll(() => read(first, game, 'seen'), POLLING).toEqual({ seq: missed.at(-1).seq });
    await page.close();
    const { events } = await second.act(game, { action: (await second.see(game)).legal[0].action });
    const laptop = await open(address, { as: first });
    await textOf(laptop, '.missed small').toMatch(new RegExp(`^${events.length} event`));
  });

  it('groups the story by turn, follows the slider, and says when it is my move', async () => {
    const { players, game: start } = await api.duel();
    const game = await playOn(players, start, ({ version, you }) => version > 14 && you === 1);
    const story = await players[0].story(game);
    const page = await open(`#/games/${game.id}`, { as: players[0], ...STILL });
    const textsOf = (events) => String(events.map(({ text }) => text));

    const headings = await page
      .locator('.log h3')
      .first()
      .waitFor()
      .then(() => page.locator('.log h3').allInnerTexts());
    expect(headings.map((text) => text.trim())).toEqual(story.flatMap(({ startsTurn }) => startsTurn ?? []));
    await textOf(page, '.log .sentence').toBe(
      textsOf(story.filter(({ weight, byOrders }) => weight !== 'minor' || byOrders)),
    );
    await button(page, 'All details').press('Enter');
    await textOf(page, '.log .sentence').toBe(textsOf(story));
    await textOf(page, '.log .die').toBe(String(story.flatMap(({ dice = [] }) => dice.flatMap(({ faces }) => faces))));

    await button(page, 'History').press('Enter');
    await page.getByRole('slider').fill('6');
    await page.keyboard.press('ArrowLeft');
    await textOf(page, '.log .sentence').toBe(textsOf(story.filter(({ version }) => version <= 5)));
    await textOf(page, '.told .sentence').toBe(textsOf(story.filter(({ version }) => version === 5)));
    await textOf(page, '.history [role="status"]').toBe('');
    await playOn(players, game, ({ you }) => you === 0);
    await textOf(page, '.history [role="status"]').toBe('It is your move now');
  });

  it('says why there is no undo, and lets a rewind be declined, withdrawn or agreed to', async () => {
    const { first, second, game: start } = await api.duel();
    const { game } = await first.act(start, 'roll brute');
    const page = await open(`#/games/${game.id}`, { as: first, ...PHONE, ...STILL });
    const lastType = async () => (await first.story(game)).at(-1).type;

    await shows(page, game);
    await button(page, 'Undo').tap({ force: true });
    await textOf(page, '.reason').toContain(game.undoBlockedBy);
    await page.keyboard.press('Enter');
    await textOf(page, '.reason').toBe('');

    await second.do(game, 'rewind', { version: 1 });
    await button(page, 'Decline').waitFor();
    await audit(page, 'a request to rewind');
    await button(page, 'Decline').tap();
    await expect.poll(lastType, POLLING).toBe('game.rewind-declined');
    await first.do(game, 'rewind', { version: 1 });
    await button(page, 'Withdraw').press('Enter');
    await expect.poll(lastType, POLLING).toBe('game.rewind-withdrawn');

    await second.do(game, 'rewind', { version: 1 });
    await button(page, 'Agree').press('Enter');
    await textOf(page, 'dialog p').toMatch(/takes back 1 move\. The decks are reshuffled/);
    await button(page, 'Yes, agree to rewind').tap();
    await expect.poll(lastType, POLLING).toBe('game.rewound');

    await button(page, 'History').press('Enter');
    await button(page, 'Practise from here').press('Enter');
    await textOf(page, '.practice-copy').toMatch(/^Practice copy from move 3/);
    await link(page, 'Back to the original').tap();
    await expect.poll(() => gameAt(page).id, POLLING).toBe(game.id);
  });

  it('asks for reactions against bots once, says when standing orders act, and asks before the autopilot', async () => {
    const ada = await api.nobody.register('Ada');
    let game = await ada.create(['me', 'bot', 'bot'], { seed: 'a' });
    const address = `#/games/${game.id}`;
    const page = await open(address, { as: ada, ...PHONE, ...STILL });
    await button(page, 'Menu').tap();
    const reactions = field(page, 'When I could react out of turn');
    expect(await reactions.inputValue()).toBe('ask');
    await reactions.selectOption('auto');
    await page.locator('dialog [aria-busy="false"]').waitFor();

    await field(page, 'Autopilot').tap();
    await textOf(page, 'dialog dialog p').toContain('plays the game to its end at once');
    await button(page, 'No').press('Enter');
    await expect.poll(() => field(page, 'Autopilot').isChecked(), POLLING).toBe(false);
    await page.close();

    let events = [];
    while (!events.some(({ byOrders }) => byOrders))
      ({ game, events } = await ada.act(game, { action: game.legal[0].action }));
    const laptop = await open(address, { as: ada, ...STILL });
    await textOf(laptop, '.by-orders p').toBe(events.findLast(({ byOrders }) => byOrders).text);
    expect(await read(ada, game, 'orders')).toMatchObject({ reactions: 'auto', autopilot: false });
    await button(laptop, 'Change standing orders').press('Enter');
    await field(laptop, 'When I could react out of turn').waitFor();
  });
});
