/** Goals and plans at the web table, with axe on each of their screens. */
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { playOn } from '../support/client.js';
import { audit } from './audit.js';
import { PHONE, STILL, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, gameAt, moving, press, setHidden, shows, tabTo, tapSpot, textOf } from './player.js';

const planOf = async (player, { id }) => (await player.get(`/v1/games/${id}/plan`)).body;
const commandsOf = ({ steps }) => steps.map(({ command }) => command);
const goalsAt = ({ goals }, spot) => goals.filter((goal) => goal.spot === spot);
const kindsGone = ({ view }) => view.boggarts.filter(({ hasGone }) => hasGone).map(({ kind }) => kind);

/** The spots whose centres the chosen route passes through. */
const drawnRoute = (page) =>
  page.locator('.route.chosen polyline').evaluate(({ points }) => {
    const spots = [...document.querySelectorAll('[data-spot]')];
    const holds = ({ x, y, width, height }, point) => Math.hypot(x + width / 2 - point.x, y + height / 2 - point.y) < 1;
    return [...points].map((point) => spots.find((spot) => holds(spot.getBBox(), point)).dataset.spot);
  });

describeInBrowser('goals and plans at the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);

  it('draws a far square’s goal, plays it once confirmed, and then stores the suggested plan', async () => {
    const { first, second, players, game: start } = await api.duel();
    const page = await open(`#/games/${start.id}`, { as: first, ...PHONE, ...STILL });
    await shows(page, start);
    await audit(page, 'a turn with goals');

    const offered = await planOf(first, start);
    const { spot } = offered.goals.find(({ boardOnly, route }) => boardOnly && route.length === 5);
    const goal = goalsAt(offered, spot).at(-1);
    await tapSpot(page, spot);
    await button(page, goal.label).tap();
    await expect.poll(() => drawnRoute(page)).toEqual(goal.route);
    await audit(page, 'the choice of a goal');
    expect((await first.see(start)).version).toBe(start.version);

    const game = await moving(page, () => button(page, 'Play this goal').tap());
    expect(kindsGone(game)).toEqual([goal.group.toLowerCase()]);
    expect(game.waitingOn).not.toContain(game.you);

    const { suggestedSteps } = await planOf(first, game);
    await textOf(page, '.plan').toMatch(/^Plan my next turn\s+Secret/);
    await audit(page, 'the suggested plan');
    await button(page, 'Accept this plan').tap();
    await textOf(page, '.plan.stored .steps .grow').toBe(String(suggestedSteps.map(({ label }) => label)));
    expect((await planOf(first, game)).steps).toEqual(suggestedSteps);
    await expect.poll(() => page.locator('.route.planned text').allTextContents()).toEqual(['1', '2', '3']);

    await playOn(players, await second.see(game), (later) => kindsGone(later).length > 2);
    const planned = (await first.story(game)).filter(({ by }) => by === 'plan');
    expect(planned.length).toBeGreaterThan(0);
    await button(page, 'Story').tap();
    await button(page, 'All details').tap();
    await textOf(page, '.log .line:has(.by-plan) .sentence').toBe(String(planned.map(({ text }) => text)));
  });

  it('plays a whole turn from one button, and offers only the goals that can be played now', async () => {
    const ada = await api.nobody.register('Ada');
    const start = await ada.create(['me'], { seed: 'goals' });
    const { game: rolled } = await ada.act(start, 'roll brute');
    const page = await open(`#/games/${start.id}`, { as: ada, ...STILL });
    await shows(page, rolled);

    await button(page, 'All goals').click();
    await textOf(page, 'dialog legend').toBe('BRUTE');
    await textOf(page, 'dialog').toContain('You can undo them one at a time');
    await audit(page, 'the list of goals');
    await page.keyboard.press('Escape');
    await page.locator('.turn-goals .move').first().hover();
    await textOf(page, '.finality').toBe('Its moves cannot always be undone.');

    const game = await moving(page, () => page.locator('.turn-goals .move').first().click());
    expect(kindsGone(game)).toEqual(['brute']);
  });

  it('edits a plan by keyboard and on the board, and keeps it all when a step is refused', async () => {
    const { second, game } = await api.duel();
    const page = await open(`#/games/${game.id}`, { as: second, ...PHONE, ...STILL });
    await shows(page, game);
    const offered = await planOf(second, game);
    const [, kept, last] = offered.suggestedSteps;
    const listed = offered.goals.find(({ boardOnly }) => !boardOnly);
    const onBoard = offered.goals.find(({ boardOnly, route }) => boardOnly && route.length === 5);

    await press(page, button(page, 'Edit it first'));
    await press(page, button(page, 'Remove step 1'));
    await press(page, button(page, 'Add a goal'));
    await press(page, button(page, listed.label));
    await press(page, button(page, 'Move step 1 down'));
    await page.keyboard.press('Enter');
    await tapSpot(page, onBoard.spot);
    await press(page, button(page, 'Add to my plan'));
    await press(page, button(page, 'Stop if…'));
    await tabTo(page, field(page, offered.alerts[0].label));
    await page.keyboard.press('Space');
    await audit(page, 'what stops a plan');
    await press(page, button(page, 'Done'));
    await press(page, button(page, 'Type a command'));
    await page.keyboard.type('<b>dance</b>');

    expectLogged(/status of 4\d\d/);
    await press(page, button(page, 'Save the plan'));
    await textOf(page, '.editor .failure').toContain('Step 5, "dance", cannot be planned.');
    expect(await page.locator('.refused input').inputValue()).toBe('<b>dance</b>');
    await audit(page, 'a refused plan');

    await field(page, 'Command of step 5').fill(kept.command);
    await press(page, button(page, 'Save the plan'));
    await page.locator('.plan.stored').waitFor();
    const stored = await planOf(second, game);
    const steps = [last, listed, kept, goalsAt(offered, onBoard.spot)[0], kept];
    expect(commandsOf(stored)).toEqual(commandsOf({ steps }));
    expect(stored.stopOn).toEqual(offered.stopOn.slice(1));

    await press(page, button(page, 'Drop the plan'));
    await button(page, 'Accept this plan').waitFor();
    expect((await planOf(second, game)).steps).toEqual([]);
  });

  it('shows a plan from another device, and says why it stopped', async () => {
    const options = { adventurers: ['scout', 'knight'] };
    const { players, game: start } = await api.table(2, { ruleset: 'dungeon', options });
    const [ada, ben] = players;
    const game = await playOn(players, start, ({ you, view }) => you === 0 && view.pending.kind === 'turn');
    const page = await open(`#/games/${game.id}`, { as: ben, ...STILL });
    await shows(page, game);

    await ben.send('put', `/v1/games/${game.id}/plan`, { command: 'draw; draw; draw' });
    await setHidden(page, false);
    await textOf(page, '.plan.stored .step-number').toBe('1,2,3');

    await playOn(players, await ada.see(game), ({ you, view }) => you === 1 && view.turn.seat === 1);
    const { stopped } = await planOf(ben, game);
    await textOf(page, '.stop-notice').toContain(`Your plan stopped. ${stopped.detail}`);
    await audit(page, 'a stopped plan');

    await moving(page, () => page.locator('.moves .move').first().click());
    await textOf(page, '.stop-notice').toBe('');
  });

  it('labels a house rule in the form for a new game, and sets forced moves', async () => {
    const ada = await api.nobody.register('Ada');
    const page = await open('#/new/escape', { as: ada, ...STILL });
    await field(page, 'Seat 2').selectOption('A steady bot');
    await page.getByText('More options').click();
    await field(page, 'Turn order').selectOption('Gang (house rule)');
    await button(page, 'Start the game').click();

    await button(page, 'Menu').click();
    await Promise.all([page.waitForResponse(/orders$/), field(page, 'Make forced moves for me').click()]);

    const { id, options } = await ada.see(gameAt(page));
    expect(options.turnOrder).toBe('gang');
    expect((await ada.get(`/v1/games/${id}/orders`)).body.forcedMoves).toBe('auto');
  });
});
