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

it('is a whole PNG at 1.7 times the size of the SVG', () => {
  const svg = boardSvg(scene);
  const height = Math.ceil(1.7 * Number(tagsOf(svg)[0].attributes.viewBox.split(' ')[3]));
  const png = boardPng(svg);

  expect(png.toString('hex', 0, 8)).toBe('89504e470d0a1a0a');
  expect(png.toString('hex', png.length - 12)).toBe('0000000049454e44ae426082');
  expect(imageOf(png)).toMatchObject({ width: 935, height, bytes: (935 + 1) * height });
  expect(png.length).toBeLessThan(150_000);
});

it.each(['escape', 'dungeon'])('keeps the colours of a busy %s board in its palette', (id) => {
  const svg = boardSvg(playedScenes(id, { seats: 4 }).at(-20).scene);
  const { width, height, channelAt } = imageOf(boardPng(svg));
  const font = { loadSystemFonts: false, fontFiles: Object.values(FONT_FILES) };
  const { pixels } = new Resvg(withTextOutlined(svg), { font, fitTo: { mode: 'width', value: width } }).render();

  const errors = { total: 0, visible: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    const errorIn = (channel) =>
      Math.abs(channelAt(pixel % width, Math.floor(pixel / width), channel) - pixels[4 * pixel + channel]);
    const error = Math.max(errorIn(0), errorIn(1), errorIn(2));
    errors.total += error;
    errors.visible += Number(error > 24);
  }
  expect(errors.total / (width * height)).toBeLessThan(1.5);
  expect(errors.visible / (width * height)).toBeLessThan(0.001);
});

it.each(['Plain words', '<img src=x onerror=alert(1)>', 'Ζωή и Ада'])('really draws the text %j', (title) => {
  const inkInTitle = (text: string) => {
    const { redAt } = imageOf(boardPng(boardSvg({ ...scene, title: text })));
    return range(60).flatMap((y) => range(800).filter((x) => redAt(x, y) > 200)).length;
  };

  expect(inkInTitle('')).toBe(0);
  expect(inkInTitle(title)).toBeGreaterThan(100 * title.length);
});

it.each(['normal', 'bold'] as const)('outlines %s letters as resvg would draw them', (weight) => {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+=/,!·…−★', "'", '1 0'];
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
