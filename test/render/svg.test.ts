/** What holds for every picture: safe markup, text that fits, spots for actions, and alt text. */
import { describe, expect, it } from 'vitest';
import { playedScenes } from '../../scripts/support/scenes.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { altText, boardSvg, type Scene } from '../../src/render/picture.js';
import { shortened, widthOf, wrapped } from '../../src/render/shared/text-layout.js';
import { spotsOf, tagsOf, textsOf } from './reading.js';

const GAMES = {
  'a short sewer': playedScenes('escape', { seats: 2, level: 'random', options: { turnLimit: 4 } }),
  "a long sewer with a player's Ooze": playedScenes('escape', { seats: 4, options: { middleTiles: 7 } }),
  'a narrow dungeon': playedScenes('dungeon', { seats: 2 }),
  'a sprawling dungeon': playedScenes('dungeon', { seats: 4, level: 'random', options: { roundLimit: 8 } }),
};
const middles = Object.values(GAMES).map((game) => game[Math.floor(game.length / 2)].scene);
const SCENES: Scene[] = [
  ...middles,
  GAMES['a narrow dungeon'][1].scene,
  { ...middles[1], view: { type: 'empty', hand: [] } },
];

const HOSTILE = [
  '<img src=x onerror=alert(1)>',
  '"/><script>alert(1)</script>',
  "]]>&amp;&#0;'$&",
  'a\u0000\u000b\ud800\uffff\u202e',
  'W'.repeat(64),
  '😀'.repeat(64),
];
const ELEMENTS = ['svg', 'title', 'desc', 'g', 'rect', 'path', 'circle', 'ellipse', 'text'];

const everyoneCalled = (scene: Scene, name: string): Scene => ({
  ...scene,
  title: name,
  status: `Waiting on ${name}.`,
  names: scene.names.map(() => name),
});

describe('the markup', () => {
  it.each(HOSTILE)('stays well-formed and inert with the name %j', (name) => {
    for (const scene of SCENES) {
      const tags = tagsOf(boardSvg(everyoneCalled(scene, name)));

      expect(tags.filter((tag) => !ELEMENTS.includes(tag.name))).toEqual([]);
      expect(tags.flatMap((tag) => Object.keys(tag.attributes)).join(' ')).not.toMatch(/\bon|style|href|src/);
    }
  });

  it('shows a name that looks like markup as text', () => {
    for (const scene of SCENES) {
      expect(textsOf(boardSvg(everyoneCalled(scene, HOSTILE[0])))).toContain(`Waiting on ${HOSTILE[0]}.`);
    }
  });

  it('is an image with a title, and the alt text as its description', () => {
    for (const scene of SCENES) {
      expect(tagsOf(boardSvg(scene)).slice(0, 3)).toMatchObject([
        { name: 'svg', attributes: { role: 'img', viewBox: expect.stringMatching(/^0 0 550 \d+$/) } },
        { name: 'title', text: scene.title },
        { name: 'desc', text: altText(scene) },
      ]);
    }
  });

  it('depends on the scene alone, and leaves it unchanged', () => {
    for (const scene of SCENES) {
      const copy = structuredClone(scene);

      expect(boardSvg(scene)).toBe(boardSvg(structuredClone(copy)));
      expect(scene).toEqual(copy);
    }
  });
});

describe('over a whole game', () => {
  it.each(Object.entries(GAMES))('every legal action in %s has its spot, or no place', (_, game) => {
    let placed = 0;
    for (const { scene, legal } of game) {
      const svg = boardSvg(scene);
      const spots = spotsOf(svg);
      const wanted = legal.flatMap((action) => findRuleset(scene.view.type).spotOf(scene.view, action) ?? []);
      placed += wanted.length;

      expect(wanted.filter((spot) => !spots.has(spot))).toEqual([]);
      expect(/NaN|Infinity|undefined|null/.exec(svg)?.[0]).toBeUndefined();
    }
    expect(placed).toBeGreaterThan(50);
  });
});

describe('text layout', () => {
  const textStyle = { size: 13, weight: 'bold', width: 100 } as const;

  it('measures letters as the font does', () => {
    expect(widthOf('W', { size: 100 }) / widthOf('i', { size: 100 })).toBeCloseTo(2025 / 569);
  });

  it('shortens what is too wide, between whole letters', () => {
    expect(shortened('Ada', textStyle)).toBe('Ada');
    expect(shortened('W'.repeat(64), textStyle)).toBe('WWWWW…');
    expect(shortened('🇳🇿'.repeat(9), textStyle)).toBe('🇳🇿🇳🇿…');
  });

  it('wraps at spaces, and cuts the last line', () => {
    expect(wrapped('Waiting on Ada, Ben, Cleo and Dev.', textStyle, 2)).toEqual(['Waiting on', 'Ada, Ben,…']);
  });
});

describe('the alt text', () => {
  it.each(HOSTILE)('stays within 1,000 characters with the name %j', (name) => {
    for (const scene of SCENES) expect(altText(everyoneCalled(scene, name)).length).toBeLessThanOrEqual(1000);
  });

  it("lists a lobby's seats", () => {
    expect(altText(SCENES.at(-1))).toContain('4 seats: Ada, Ben, Cleo and Dev.');
  });
});
