import { describe, expect, it } from 'vitest';
import { readPackFile } from '../../src/cli/pack/read.js';
import { standardPack as pack } from '../../src/domain/escape/pack/standard.js';
import { distance, sewerOf, squaresMarked } from '../../src/domain/escape/sewer.js';
import { allCopies, countOf, distinct } from '../../src/domain/shared/deck.js';

const copiesOf = (cards) => Object.fromEntries(cards.map(({ id, copies }) => [id, copies]));

describe('the published components', () => {
  it.each([
    ['scavenger', { dice: 3, health: 2, maxShields: 1, maxGoods: null, special: null }],
    ['brute', { dice: 3, health: 3, maxShields: 2, maxGoods: 3, special: 'shove' }],
    ['sprinter', { dice: 3, health: 1, maxShields: 1, maxGoods: 2, special: 'reroll-shield' }],
  ])('gives the %s its numbers', (id, numbers) => {
    expect(pack.boggarts.find((kind) => kind.id === id)).toMatchObject(numbers);
  });

  it('gives the Ooze 3 dice, 13 health and a reroll beyond 4 squares', () => {
    expect(pack.ooze).toEqual({ dice: 3, health: 13, rerollBeyond: 4 });
  });

  it('has the Basic 8 die: 3 shields, 2 blanks, 2 hits and 1 critical', () => {
    expect(pack.die.toSorted()).toEqual(['blank', 'blank', 'critical', 'hit', 'hit', 'shield', 'shield', 'shield']);
  });

  it('has 20 goods tokens', () => {
    expect(pack.goodsTokens).toBe(20);
  });

  it('has 27 action cards', () => {
    expect(allCopies(pack.actionCards)).toHaveLength(27);
    expect(copiesOf(pack.actionCards)).toEqual({
      dodge: 3,
      'burst-of-speed': 3,
      'stand-your-ground': 3,
      'hard-hitter': 2,
      lucky: 2,
      decoy: 2,
      sidestep: 3,
      'push-it': 3,
      'turtle-shell': 3,
      'found-spear': 1,
      'swap-amulet': 1,
      'teleport-amulet': 1,
    });
  });

  it('has 20 tile cards', () => {
    expect(allCopies(pack.tileCards)).toHaveLength(20);
    expect(copiesOf(pack.tileCards)).toEqual({
      'scavenged-goods': 6,
      'spike-trap': 3,
      'spear-trap': 2,
      'action-card': 4,
      boost: 2,
      'difficult-ground': 2,
      'pitfall-of-doom': 1,
    });
  });
});

describe('the stand-ins', () => {
  const { starter, middle, exit } = pack.tiles;
  const middles = middle.flat();
  const faces = [...starter, ...middles, ...exit];
  const named = (some) => some.map((face) => [face.id, face]);
  const marked = (face, mark) => countOf([...face.rows.join('')], mark);
  const openRows = (face, column) => face.rows.map((row) => row.at(column) !== '#');

  it('are labelled as such', () => {
    expect(pack.standIns).toMatch(/tiles are stand-ins/);
    expect(pack.standIns).not.toMatch(/\bdie\b/);
  });

  it('include one starter, three middle tiles and one exit, each with two faces of its own', () => {
    expect([starter, ...middle, exit].map((tile) => tile.length)).toEqual([2, 2, 2, 2, 2]);
    expect(distinct(faces.map(({ id }) => id))).toHaveLength(10);
    expect(distinct(faces.map(({ rows }) => rows.join()))).toHaveLength(10);
  });

  it.each(named(faces))('draw %s as a rectangle of about 5 by 5 known marks', (_id, { rows }) => {
    expect(distinct(rows.map((row) => row.length))).toHaveLength(1);
    expect(rows.join('\n')).toMatch(/^([.#^$sOE]{4,7}(\n|$)){4,7}$/);
  });

  it.each(named(starter))('give %s nine start squares, one for the Ooze, and no exit', (_id, face) => {
    expect([...'sOE'].map((mark) => marked(face, mark))).toEqual([9, 1, 0]);
  });

  it.each(named(middles))('give %s two rubble squares, and no start or exit', (_id, face) => {
    expect([...'^sOE'].map((mark) => marked(face, mark))).toEqual([2, 0, 0, 0]);
  });

  it.each(named(exit))('give %s an exit at least two squares wide', (id) => {
    const sewer = sewerOf(pack, [id]);
    const doors = squaresMarked(sewer, 'E');
    const standsAlone = (door) => !doors.some((other) => distance(sewer, 'side', door, other) === 1);

    expect(doors).not.toEqual([]);
    expect(doors.filter(standsAlone)).toEqual([]);
  });

  it('are open on the same rows wherever two tiles join', () => {
    const leftEdges = [...starter, ...middles].map((face) => openRows(face, 0));
    const rightEdges = [...middles, ...exit].map((face) => openRows(face, -1));

    expect(distinct([...leftEdges, ...rightEdges].map(String))).toHaveLength(1);
  });

  it.each(named(middles))('let a boggart and the Ooze reach every floor square through %s', (id) => {
    const cutOff = starter.flatMap((first) =>
      exit.flatMap((last) => {
        const sewer = sewerOf(pack, [first.id, id, last.id]);
        const [lair] = squaresMarked(sewer, 'O');
        const gaits = (mark) => (mark === 'E' ? ['side'] : ['side', 'ooze']);
        return [...sewer.marks].filter(([square, mark]) =>
          gaits(mark).some((gait) => distance(sewer, gait, lair, square) === Number.POSITIVE_INFINITY),
        );
      }),
    );

    expect(cutOff).toEqual([]);
  });
});

describe('a pack file of release 0.1.0', () => {
  const released = async (name) => (await readPackFile(`test/fixtures/releases/0.1.0/${name}.pack.yaml`)).pack;

  it('keeps its die and tiles if it is complete', async () => {
    const { die, tiles } = await released('escape');

    expect(countOf(die, 'hit')).toBe(3);
    expect(tiles.exit[0].rows[0]).toHaveLength(5);
  });

  it('takes the printed die if it extends the built-in pack, and its own tile still fits', async () => {
    const { die, tiles } = await released('flooded-sewer');

    expect(die).toEqual(pack.die);
    expect(tiles.middle).toEqual([...pack.tiles.middle, [expect.objectContaining({ id: 'weir' })]]);
  });
});
