/** Looking things up in the web table, and its errors' wording: by touch on a phone, and by keyboard. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { audit } from './audit.js';
import { PHONE, POLLING, useBrowser } from './browser.js';
import { describeInBrowser } from './chromium.js';
import { button, field, shows, textOf } from './player.js';

describeInBrowser('looking things up in the web table', () => {
  const api = useApi();
  const { open, expectLogged } = useBrowser(api);

  it("gives a tip once, explains a term, and lists a custom pack's guide and cards", async () => {
    const ada = await api.nobody.register('Ada');
    const file = readFileSync('examples/packs/mushroom-caves.yaml', 'utf8');
    const { id: pack } = (await ada.post('/v1/packs', { pack: file })).body;
    const { cards, guide } = (await ada.get(`/v1/packs/${pack}`)).body;
    const { tips, glossary, credit } = (await ada.get('/v1/rulesets/dungeon')).body;
    const tipFor = ({ prompt }) => `Tip: ${tips.find(({ kind }) => kind === prompt.kind).text}`;
    const start = await ada.create(['me'], { ruleset: 'dungeon', pack, seed: 'tips' });
    const page = await open(`#/games/${start.id}`, { as: ada, ...PHONE, reducedMotion: 'reduce' });

    await textOf(page, '.first-tip p').toBe(tipFor(start));
    const term = page.locator('.first-tip .term').first();
    const word = (await term.innerText()).toLowerCase();
    const entry = glossary.find(({ term, forms = [] }) => [term, ...forms].some((form) => form.toLowerCase() === word));
    await term.tap();
    await textOf(page, '.definition p').toBe(entry.text);
    await audit(page, 'a term');
    await page.keyboard.press('Escape');

    const { game } = await ada.act(start, { action: start.legal[0].action });
    await textOf(page, '.first-tip p').toBe(tipFor(game));
    await button(page, 'Dismiss the tip').tap();
    await page.reload();
    await shows(page, game);

    await button(page, 'How to play').tap();
    await textOf(page, '.guide section p').toBe(String(guide.flatMap(({ paragraphs }) => paragraphs)));
    expect(await page.locator('.first-tip').count()).toBe(0);
    await textOf(page, 'dialog small').toContain(`${credit} Played with a custom pack, Mushroom Caves.`);
    await button(page, 'Glossary').tap();
    expect(await page.locator('.glossary dt').count()).toBe(glossary.length);

    await button(page, 'Card list').tap();
    expect(await page.locator('.card-list li').count()).toBe(cards.length);
    await field(page, 'Search the cards').fill('FORAGER');
    const forager = cards.find(({ id }) => id.includes('forager'));
    await textOf(page, '.card-list li:first-child p').toBe(forager.text);
    const picture = page.locator('.card-list img').first();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth), POLLING).toBeGreaterThan(0);
    await audit(page, 'the card list');

    // A list is one tab stop, and the arrow keys reach its terms.
    await page.getByRole('group', { name: 'Cards found' }).focus();
    expect(await page.locator('.card-list .term:not([tabindex="-1"])').count()).toBe(0);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    const second = page.locator('.card-list .term').nth(1);
    await page.keyboard.press('Enter');
    await textOf(page, '.definition p').toBe(await second.getAttribute('title'));
    await page.keyboard.press('Escape');
    await textOf(page, '.card-list .term:focus').toBe(await second.innerText());
  });

  it("names a faulty field by its label, opens its section, and clears the error at the player's next action", async () => {
    const page = await open('#/new/dungeon', { as: await api.nobody.register('Ada'), ...PHONE });
    const fold = page.getByText('More options');
    async function submitFolded() {
      await fold.tap();
      expect(await field(page, 'Seed').isVisible()).toBe(false);
      await button(page, 'Create the invite link').press('Enter');
      await field(page, 'Seed').waitFor();
    }
    expectLogged(/status of 400/);

    await fold.tap();
    await field(page, 'For seat 1').selectOption('Scout');
    await submitFolded();
    await textOf(page, '[role="alert"]').toBe('“Adventurers” must be chosen for every seat, or for none.');
    expect(await field(page, 'For seat 1').getAttribute('aria-invalid')).toBe('true');

    await field(page, 'Random adventurers').check();
    await textOf(page, '[role="alert"], [aria-invalid]').toBe('');
    await button(page, 'Create the invite link').press('Enter');
    await textOf(page, '[role="alert"]').toBe('“Adventurers” cannot be both chosen and dealt at random.');

    // The browser itself refuses this one.
    await field(page, 'Round limit').fill('999');
    await submitFolded();
    expect(await page.locator('input:focus').inputValue()).toBe('999');
  });
});
