import { describe, expect, it } from 'vitest';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { distance, sewerOf } from '../../src/domain/escape/sewer.js';
import { sum } from '../../src/domain/shared/ranking.js';
import { ADA, BEN, BLANKS, CY, DI, newGame, scene } from './scene.js';

/** Tiles one square long, so that the far edge is three steps from the start. */
const face = (id, rows = ['.', '.', '.']) => ({ id, name: id, rows });
const tiles = {
  starter: [face('home', ['sss..', 'sss.O', 'sss..']), face('den', ['sss.#', 'sss.O', 'sss.#'])],
  middle: [
    [face('ash'), face('alder')],
    [face('birch'), face('beech', ['.', '.', '$'])],
    [face('cedar'), face('cherry', ['$', '^', '.'])],
  ],
  exit: [face('door', ['E.', 'E.', '#.']), face('hatch', ['#.', 'E.', 'E.'])],
};
const OPENING = ['home', 'ash', 'birch'];
const ONE_HIT = ['hit', 'blank', 'blank'];

/** Ada wins the initiative. */
function opened(seats, options = {}) {
  const gangs = options.oozePlayer || seats === 4 ? seats - 1 : seats;
  const initiative = gangs > 1 ? [ONE_HIT, ...Array(gangs - 1).fill(BLANKS)].flat() : [];
  return newGame({ seats, options, tiles, rolls: [...OPENING, ...initiative] });
}

describe('seats', () => {
  it.each([1, 2, 3])('gives each of %i seats a scavenger, a brute and a sprinter (E1)', (seats) => {
    const { boggarts, ooze } = opened(seats).view();
    const gang = (seat) => ['scavenger', 'brute', 'sprinter'].map((kind) => [seat, kind]);

    expect(boggarts.map(({ seat, kind }) => [seat, kind])).toEqual([ADA, BEN, CY].slice(0, seats).flatMap(gang));
    expect(ooze).toEqual({ square: 'B1', health: 13, seat: null, swallowed: 0 });
  });

  it('seats one to four (E1)', () => {
    expect(ruleset.seats).toEqual({ min: 1, max: 4 });
  });

  it('gives a fourth seat the Ooze and no cards (E1)', () => {
    const game = opened(4);

    expect(game.view()).toMatchObject({ order: [ADA, BEN, CY], ooze: { seat: DI } });
    expect(game.hand(DI)).toEqual([]);
  });

  it.each([
    [2, [ADA], BEN],
    [3, [ADA, BEN], CY],
    [4, [ADA, BEN, CY], DI],
  ])('gives the Ooze to the last of %i seats with oozePlayer (E1)', (seats, order, seat) => {
    expect(opened(seats, { oozePlayer: true }).view()).toMatchObject({ order, ooze: { seat } });
  });

  it('refuses oozePlayer for a lone seat (E1)', () => {
    const options = { ...ruleset.defaults, oozePlayer: true };

    expect([1, 2].map((seats) => ruleset.checkOptions(options, seats)?.option)).toEqual(['oozePlayer', undefined]);
  });

  it('starts each boggart unhurt with one goods token and no shield, and each gang with three cards', () => {
    const game = opened(2);

    expect([...'SBRsbr'].map(game.boggart)).toMatchObject(
      [2, 3, 1, 2, 3, 1].map((health) => ({ health, goods: 1, shields: 0 })),
    );
    expect(game.view()).toMatchObject({ gangs: [{ cards: 3 }, { cards: 3 }], actionDeck: 21, goodsSupply: 14 });
  });

  it.each(ruleset.pack.tiles.starter.map(({ id }) => id))(
    'puts every gang equally far from the exit on %s (E4)',
    (id) => {
      const [first, second, third] = ruleset.pack.tiles.middle.map(([front]) => front.id);
      const { boggarts } = newGame({ seats: 3, rolls: [id, first, second, ...ONE_HIT, ...BLANKS, ...BLANKS] }).view();
      const sewer = sewerOf(ruleset.pack, [id, first, second, third, ruleset.pack.tiles.exit[0].id]);
      const toExit = ({ square }) => Math.min(...sewer.goals.map((door) => distance(sewer, 'side', square, door)));
      const [ada, ben, cy] = [ADA, BEN, CY].map((seat) => sum(boggarts.filter((one) => one.seat === seat).map(toExit)));

      expect([ben, cy]).toEqual([ada, ada]);
    },
  );
});

describe('initiative', () => {
  const rolling = (...rolls) => newGame({ seats: 3, tiles, rolls: [...OPENING, ...rolls.flat()] });

  it('counts a hit as 1, a critical as 2 and shields as nothing, then goes round the table (E5)', () => {
    const game = rolling(['hit', 'hit', 'shield'], ['critical', 'hit', 'blank'], ['shield', 'shield', 'hit']);

    expect(game.view().order).toEqual([BEN, CY, ADA]);
    expect(game.asked()).toEqual([BEN]);
  });

  it('has only the tied leaders roll again (E5)', () => {
    const game = rolling(['hit', 'hit', 'blank'], ONE_HIT, ['critical', 'blank', 'blank'], BLANKS, ONE_HIT);

    expect(game.events('escape.initiative-rolled').map(({ seat }) => seat)).toEqual([ADA, BEN, CY, ADA, CY]);
    expect(game.view().order).toEqual([CY, ADA, BEN]);
  });

  it('keeps the order in later turns (E5)', () => {
    const game = rolling(BLANKS, ONE_HIT, BLANKS).willRoll(...Array(30).fill('blank'));

    for (const kind of ['scavenger', 'brute', 'sprinter']) game.play(`roll ${kind}; end;`.repeat(3));

    expect(game.view()).toMatchObject({ turn: 2, order: [BEN, CY, ADA] });
    expect(game.asked()).toEqual([BEN]);
  });
});

describe('laying the sewer', () => {
  /** Ada's scavenger runs from A5 to the far edge, at A7, and has one hit left. */
  const atTheEdge = (options) =>
    opened(1, options).willRoll('hit', 'hit', 'hit').play('roll scavenger; move west; move west');

  it('runs leftward, naming squares by row and by column from the back wall (E2)', () => {
    const game = scene(['. . .', '. S .'], { dice: ['hit', 'hit'] });

    expect(game.squares('S')).toEqual(['B2']);
    expect(game.play('move west').squares('S')).toEqual(['B3']);
    expect(game.play('move north').squares('S')).toEqual(['A3']);
  });

  it('keeps the names of squares as tiles are laid (E2)', () => {
    const game = atTheEdge();
    const before = game.squares('BR');

    game.play('move west; lay cedar; lay door');

    expect(game.squares('BR')).toEqual(before);
    expect(game.ooze().square).toBe('B1');
  });

  it('opens with the starter and two middle tiles, their faces left to chance (E3)', () => {
    const game = newGame({ seats: 1, tiles, rolls: ['den', 'alder', 'beech'] });

    expect(game.view()).toMatchObject({
      tiles: ['den', 'alder', 'beech'],
      tilesToLay: 2,
      goods: [{ square: 'C7', count: 1 }],
    });
  });

  it('has the first to step off the edge choose the last middle face and the exit, then completes the step (E3)', () => {
    const game = atTheEdge();

    expect(game.play('move west').commands()).toEqual(['lay cedar', 'lay cherry']);
    expect(game.play('lay cherry').commands()).toEqual(['lay door', 'lay hatch']);
    expect(game.squares('S')).toEqual(['A7']);

    game.play('lay hatch');

    expect(game.view()).toMatchObject({ tiles: [...OPENING, 'cherry', 'hatch'], rubble: [{ square: 'B8' }] });
    expect(game.boggart('S')).toMatchObject({ square: 'A8', goods: 2 });
  });

  it('reuses tiles for a longer sewer, all chosen by that player (E3)', () => {
    const game = atTheEdge({ middleTiles: 5 }).play('move west; lay cedar');

    expect(game.commands()).toEqual(['alder', 'ash', 'beech', 'birch', 'cedar', 'cherry'].map((id) => `lay ${id}`));
    expect(game.play('lay ash; lay beech; lay door').view()).toMatchObject({
      tiles: [...OPENING, 'cedar', 'ash', 'beech', 'door'],
      tilesToLay: 0,
    });
  });

  it('allows three to seven middle tiles, three by default (E3)', () => {
    expect(ruleset.schemas.options.properties.middleTiles).toMatchObject({ minimum: 3, maximum: 7, default: 3 });
  });

  it('never pushes a boggart off the edge (E3)', () => {
    const game = scene(['s S', '. .'], { dice: ['hit'], openEdge: true });

    expect(game.play('move west').commands()).toEqual(['push B1', 'push B2']);
  });

  it('never teleports a boggart off the edge (E3)', () => {
    const game = scene(['s . S'], { hands: [['teleport-amulet']], openEdge: true });

    expect(game.play('play teleport').commands()).toEqual(['teleport A2']);
  });

  it('never lets the Ooze off the edge (E3)', () => {
    const game = scene(['O . S'], { oozeDice: ['hit'], options: { oozePlayer: true }, openEdge: true });

    expect(game.offered('move')).toEqual(['move A2']);
  });
});
