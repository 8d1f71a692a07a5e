/** What a client that pans and zooms relies on in the picture of the map alone. */
import { describe, expect, it } from 'vitest';
import { playedScenes } from '../../scripts/support/scenes.js';
import { findRuleset } from '../../src/domain/catalog.js';
import { mapSvg, type Scene } from '../../src/render/picture.js';
import { boardPng } from '../../src/render/png.js';
import { boxOf, contains, imageOf, rootOf, spotsOf, tagsOf, textSizesOf, textsOf } from './reading.js';

const SAMPLE_EVERY = 7;
const sampled = (game) =>
  game
    .filter((_, index) => index % SAMPLE_EVERY === 0 || index === game.length - 1)
    .map((step) => ({ ...step, svg: mapSvg(step.scene) }));

const GAMES = {
  'a sewer': sampled(playedScenes('escape', { seats: 2 })),
  'a dungeon': sampled(playedScenes('dungeon', { seats: 3, level: 'random', options: { roundLimit: 6 } })),
};
const nameOf = (seat: number) => `Seat ${seat}`;
const figuresOf = (svg: string) => [...svg.matchAll(/<g data-figure="(.*?)">/g)].map(([, id]) => id);
const piecesIn = ({ view, pack }: Scene) => findRuleset(view.type).explainer.pieces({ view, pack, seat: 0, nameOf });

function namedSpots(scene: Scene, legal): string[] {
  const { view, pack, recent } = scene;
  const { spotOf, goals, explainer } = findRuleset(view.type);
  const offered = scene.waitingOn.flatMap((seat) => goals.offers({ view, pack, seat, nameOf }));
  const events = recent.map(({ type, data }) => explainer.event({ type, ...data }, { pack, nameOf }, null));
  return [
    ...legal.flatMap((action) => spotOf(view, action) ?? []),
    ...offered.flatMap(({ spot = [], route = [] }) => [spot, route].flat()),
    ...piecesIn(scene).flatMap(({ spot = [], area = [] }) => [spot, area].flat()),
    ...events.flatMap(({ spots = [] }) => spots),
  ];
}

describe.each(Object.entries(GAMES))('the map of %s', (_, game) => {
  it('has a shape for every spot that an action, a goal, a piece or a recent event names', () => {
    let named = 0;
    for (const { scene, legal, svg } of game) {
      const [spots, wanted] = [spotsOf(svg), namedSpots(scene, legal)];
      named += wanted.length;

      expect(wanted.filter((spot) => !spots.has(spot))).toEqual([]);
      expect(/NaN|Infinity|undefined|null/.exec(svg)?.[0]).toBeUndefined();
    }
    expect(named).toBeGreaterThan(500);
  });

  it('keeps each cell where it was, while the view box grows', () => {
    const places = new Map();
    for (const { svg } of game) {
      // A door's spot shrinks when another door leads to the same cell.
      const cells = [...spotsOf(svg)].filter(([name]) => !name.includes(':'));
      expect(cells.filter(([name, { x, y }]) => (places.get(name) ?? `${x} ${y}`) !== `${x} ${y}`)).toEqual([]);
      for (const [name, { x, y }] of cells) places.set(name, `${x} ${y}`);
    }
    expect(new Set(game.map(({ svg }) => rootOf(svg).viewBox)).size).toBeGreaterThan(1);
  });

  it('has its focus inside its view box, and no text under a quarter of a cell', () => {
    for (const { svg } of game) {
      const root = rootOf(svg);

      expect(contains(boxOf(root.viewBox), boxOf(root['data-focus']))).toBe(true);
      expect(Math.min(...textSizesOf(svg))).toBeGreaterThanOrEqual(Number(root['data-cell']) / 4);
    }
  });

  it('has one group for each figure, with the id of its piece', () => {
    for (const { scene, svg } of game.slice(1, -1)) {
      const figures = piecesIn(scene).filter(
        ({ kind, spot }) => spot && ['boggart', 'ooze', 'adventurer', 'monster', 'boss'].includes(kind),
      );

      expect(figuresOf(svg).sort()).toEqual(figures.map(({ id }) => id).sort());
    }
  });

  it('names no player, and is well-formed', () => {
    const { scene, svg } = game.at(-2);

    expect(textsOf(svg).filter((text) => scene.names.some((name) => text.includes(name)))).toEqual([]);
  });
});

describe('the focus', () => {
  const isFocused = (svg: string, spot: string) => contains(boxOf(rootOf(svg)['data-focus']), spotsOf(svg).get(spot));

  it('is on the boggart whose round it is', () => {
    const rounds = GAMES['a sewer'].filter(({ scene }) => scene.view.round && !scene.view.pending);
    const squareOf = ({ boggarts, round }) => boggarts.find(({ id }) => id === round.boggart).square;

    expect(new Set(rounds.map(({ scene, svg }) => isFocused(svg, squareOf(scene.view))))).toEqual(new Set([true]));
  });

  it('is on the adventurer whose turn it is', () => {
    const turns = GAMES['a dungeon'].filter(({ scene }) => scene.view.pending?.kind === 'turn');
    const cellOf = ({ party, turn }) => party[turn.seat].cell;

    expect(new Set(turns.map(({ scene, svg }) => isFocused(svg, cellOf(scene.view))))).toEqual(new Set([true]));
  });
});

describe('an unusual map', () => {
  const { scene } = GAMES['a dungeon'].at(-2);

  it('keeps two-digit health and a custom adventurer readable', () => {
    const pack = structuredClone(scene.pack);
    pack.adventurers.push({ ...pack.adventurers[0], id: 'bard', name: 'Bard' });
    const party = scene.view.party.map((member) => ({ ...member, adventurer: 'bard', cell: scene.view.rooms[0].cell }));
    const svg = mapSvg({ ...scene, pack, view: { ...scene.view, party, boss: { ...scene.view.boss, health: 42 } } });

    expect(textsOf(svg)).toContain('42');
    expect(Math.min(...textSizesOf(svg))).toBeGreaterThanOrEqual(Number(rootOf(svg)['data-cell']) / 4);
  });

  it('is cropped, and its PNG is bounded, if a room lies very far away', async () => {
    const rooms = [...scene.view.rooms, { ...scene.view.rooms[0], cell: 'N9000' }];
    const svg = mapSvg({ ...scene, view: { ...scene.view, rooms } });
    const { width, height } = imageOf(boardPng(svg));

    expect(boxOf(rootOf(svg).viewBox).height).toBeLessThan(62 * 56);
    expect(width * height).toBeLessThan(1_700_000);
  });

  it('is a table in the lobby', () => {
    const [root] = tagsOf(mapSvg({ ...scene, view: { type: 'empty', hand: [] } }));

    expect(Object.keys(root.attributes)).toEqual(expect.arrayContaining(['viewBox', 'data-cell', 'data-focus']));
  });
});
