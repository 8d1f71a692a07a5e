/** Pictures as PNG. */
import { Resvg } from '@resvg/resvg-js';
import { expect, it } from 'vitest';
import { playedScenes } from '../../scripts/support/scenes.js';
import { boardSvg } from '../../src/render/picture.js';
import { boardPng } from '../../src/render/png.js';
import { FONT_FILES } from '../../src/render/shared/font.js';
import { withTextOutlined } from '../../src/render/shared/outlined-text.js';
import { range } from '../../src/render/shared/shapes.js';
import { element, xmlOf } from '../../src/render/shared/svg.js';
import { label } from '../../src/render/shared/text-layout.js';
import { imageOf, tagsOf } from './reading.js';

const [{ scene }] = playedScenes('escape', { seats: 1 });

it('is a whole PNG at twice the size of the SVG', async () => {
  const svg = boardSvg(scene);
  const height = 2 * Number(tagsOf(svg)[0].attributes.viewBox.split(' ')[3]);
  const png = await boardPng(svg);

  expect(png.toString('hex', 0, 8)).toBe('89504e470d0a1a0a');
  expect(png.toString('hex', png.length - 12)).toBe('0000000049454e44ae426082');
  expect(imageOf(png)).toMatchObject({ width: 1100, height, bytes: (1100 * 4 + 1) * height });
  expect(png.length).toBeLessThan(500_000);
});

it.each(['Plain words', '<img src=x onerror=alert(1)>', 'Ζωή и Ада'])('really draws the text %j', async (title) => {
  const inkInTitle = async (text: string) => {
    const { redAt } = imageOf(await boardPng(boardSvg({ ...scene, title: text })));
    return range(60).flatMap((y) => range(800).filter((x) => redAt(x, y) > 200)).length;
  };

  expect(await inkInTitle('')).toBe(0);
  expect(await inkInTitle(title)).toBeGreaterThan(100 * title.length);
});

it.each(['normal', 'bold'] as const)('outlines %s letters as resvg would draw them', (weight) => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+=/,!·…−★', '1 0'];
  const labels = letters.map((letter, index) =>
    label(
      letter,
      { x: 40 + (index % 9) * 80, y: 30 + Math.floor(index / 9) * 50 },
      { size: 32, weight, anchor: 'middle' },
    ),
  );
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: '0 0 720 470', 'font-family': 'DejaVu Sans' };
  const svg = xmlOf(element('svg', root, labels));
  const font = { loadSystemFonts: false, fontFiles: Object.values(FONT_FILES) };
  const [theirs, ours] = [svg, withTextOutlined(svg)].map((markup) => new Resvg(markup, { font }).render().pixels);

  expect(withTextOutlined(svg)).not.toContain('<text');
  expect(ours.filter((byte, index) => Math.abs(byte - theirs[index]) > 100)).toHaveLength(0);
});
