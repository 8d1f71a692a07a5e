import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { reportPage } from '../../src/lab/report/page.js';
import { describeInBrowser, executablePath } from '../web/chromium.js';
import { changedPack, experimentOf, summary } from './experiments.js';

const MARKUP = `</title></td><img src="x.png"><script>document.title='run'</script>${'W'.repeat(60)}`;

describeInBrowser('the report', () => {
  it("draws the figures to scale, fits a phone, fetches nothing and shows a pack's text as text", async () => {
    const against = changedPack('escape', (pack) => {
      for (const named of [pack, ...pack.actionCards, ...pack.tiles.starter]) named.name = MARKUP;
    });
    const found = summary(experimentOf('escape', { games: 3, against: { ...against, label: MARKUP } }));
    const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));

    await page.setContent(reportPage(found));
    const shown = await page.evaluate(() => {
      const panel = (name) => [...document.querySelectorAll('h3')].find((h3) => h3.textContent === name).parentElement;
      const box = (selector) => panel('Causes of death').querySelector(selector).getBBox();
      const shares = [box('.fill').width, box('line').x, box('line').x + box('line').width];
      return {
        width: document.documentElement.scrollWidth,
        intruders: document.querySelectorAll('script, img, link').length,
        lastName: panel('Action cards').querySelector('tbody tr:last-child th').textContent,
        bar: shares.map((length) => length / box('.track').width),
        deadlySquares: panel('Where boggarts die').querySelector('.map').querySelectorAll('g:not(.shade0)').length,
      };
    });

    const { rate, low, high } = found.tables.death.rows[0].rates.share;
    expect(requests).toEqual([]);
    expect(shown).toEqual({
      width: 360,
      intruders: 0,
      lastName: MARKUP,
      bar: [rate, low, high].map((share) => expect.closeTo(share)),
      deadlySquares: found.atlases.sewer.maps[0].marks.length,
    });
  });
});
