/** What the picture of Escape! shows. */
import { expect, it } from 'vitest';
import { playedScenes } from '../../scripts/support/scenes.js';
import { spotOf } from '../../src/domain/escape/spots.js';
import { lastDice, lastMoves } from '../../src/render/escape/recent-events.js';
import { escapeText } from '../../src/render/escape/text.js';
import { altText, boardSvg } from '../../src/render/picture.js';
import { spotsOf, textsOf } from './reading.js';

const [{ scene: opening }] = playedScenes('escape', { seats: 2 });
const changed = (change: object, scene = opening) => ({ ...scene, view: { ...scene.view, ...change } });
const withFirstBoggart = (change: object) =>
  changed({ boggarts: opening.view.boggarts.with(0, { ...opening.view.boggarts[0], ...change }) });
const rolled = (figure: string, dice = ['hit', 'hit', 'blank']) => ({ type: 'escape.rolled', figure, dice });
const moved = (boggart: string, from: string, to: string) => ({ type: 'escape.moved', boggart, from, to });

it('names the players, the turn, the kinds and the squares', () => {
  expect(textsOf(boardSvg(opening))).toEqual(
    expect.arrayContaining(['Ada', 'Ben', opening.status, 'Turn 1 of 50', 'Brute', 'B11', '13/13', '2 tiles to lay']),
  );
});

it("shows a boggart's health, shields and goods", () => {
  const scene = withFirstBoggart({ square: 'B7', health: 1, shields: 1, goods: 17 });

  expect(textsOf(boardSvg(scene)).join('|')).toContain('Scavenger|B7|1|17');
  expect(altText(scene)).toContain('Ada (red): Scavenger at B7, 1 health, 1 shield, 17 goods;');
  expect(boardSvg(withFirstBoggart({ health: 1 })).split('</desc>')[1]).not.toBe(boardSvg(opening).split('</desc>')[1]);
});

it("shows how many a player's Ooze has swallowed, in the picture, its description and the text board", () => {
  const shown = (seat: number | null) => {
    const scene = changed({ ooze: { ...opening.view.ooze, seat, swallowed: 4 } });
    const lines = [...textsOf(boardSvg(scene)), altText(scene), ...escapeText(scene.view, scene.pack, String)];
    return lines.filter((line) => line.includes('swallowed'));
  };

  expect(shown(1)).toEqual([
    '4 swallowed',
    expect.stringContaining('It has swallowed 4 boggarts.'),
    '   Score: 4 of 6 swallowed',
  ]);
  expect(shown(null)).toEqual([]);
});

it("never shows the viewer's hand", () => {
  expect(opening.view.hand).not.toEqual([]);
  expect(boardSvg(opening)).toBe(boardSvg(changed({ hand: [] })));
});

it('keeps west to the left and north up', () => {
  const spots = spotsOf(boardSvg(opening));

  expect(spots.get('C4').x).toBeLessThan(spots.get('C3').x);
  expect(spots.get('B3').y).toBeLessThan(spots.get('C3').y);
});

it('crops the longest sewer without shrinking its squares', () => {
  const rows = opening.view.rows.map((_, row) => (row % 4 === 0 ? '#' : '.').repeat(45));
  const svg = boardSvg(changed({ rows, tilesToLay: 0 }));

  expect(spotsOf(svg).get('C26').width).toBe(39);
  expect(textsOf(svg)).toContain('Run west: 19 more columns not shown');
});

it('places a pick on its boggart, a step on its square, and nothing else', () => {
  const [{ id, square }] = opening.view.boggarts;

  expect(spotOf(opening.view, { type: 'escape.activate', boggart: id })).toBe(square);
  expect(spotOf(opening.view, { type: 'escape.move', die: 'hit', to: 'C7' })).toBe('C7');
  expect(spotOf(opening.view, { type: 'escape.end' })).toBeNull();
});

it('shows which dice are spent, after a reroll', () => {
  const events = [rolled('red-brute'), { type: 'escape.die-changed', from: 'blank', to: 'shield' }];
  const view = { ...opening.view, round: { boggart: 'red-brute', dice: ['hit', 'shield'] } };

  expect(lastDice(view, events).dice).toEqual([
    { face: 'hit', isSpent: false },
    { face: 'shield', isSpent: false },
    { face: 'hit', isSpent: true },
  ]);
});

it("draws the last path until there is a new one, and keeps it beside the Ooze's", () => {
  const events = [rolled('a'), moved('a', 'B2', 'B3'), rolled('b'), moved('b', 'C3', 'C4'), rolled('ooze')];
  const slither = { type: 'escape.ooze-moved', from: 'C1', path: ['C2', 'D3'] };
  const steps = (told) => lastMoves(told).map(({ from, to }) => `${from}-${to}`);
  const recent = [{ type: 'escape.moved', data: { boggart: 'red-brute', from: 'C3', to: 'C4' } }];

  expect(steps(events)).toEqual(['C3-C4']);
  expect(steps([...events, slither])).toEqual(['C3-C4', 'C1-C2', 'C2-D3']);
  expect(boardSvg({ ...opening, recent }).length).toBeGreaterThan(boardSvg({ ...opening, recent: [] }).length);
});

it('gives a kind from another pack its letter', () => {
  const kind = { ...opening.pack.boggarts[0], id: 'constructor', name: 'Witch', letter: 'W' };
  const pack = { ...opening.pack, boggarts: [...opening.pack.boggarts, kind] };

  expect(textsOf(boardSvg({ ...withFirstBoggart({ kind: kind.id }), pack }))).toEqual(
    expect.arrayContaining(['Witch', 'W']),
  );
});
