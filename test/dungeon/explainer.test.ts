import { describe, expect, it } from 'vitest';
import { checkOfferNotes, checkPieces } from '../../scripts/support/explainer-conformance.js';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';
import { burnDeck, damage, halt, heal, jump, loot, reroll } from '../../src/domain/dungeon/pack/shorthand.js';
import { seededChance } from '../../src/domain/engine/chance.js';
import { act, promptsOf } from '../../src/domain/engine/kernel.js';
import { piecesFor, presentPosition } from '../../src/domain/match/situation.js';
import { withShortLabels } from '../../src/domain/shared/short-labels.js';
import { nameOf } from '../support/table.js';
import { GAMES, played } from './bot-games.js';
import {
  ADA,
  BEN,
  CROSS,
  card,
  corridor,
  LOSS,
  monster,
  newGame,
  onAttacker,
  scene,
  snack,
  trap,
  ward,
  weapon,
} from './scene.js';

const { explainer } = ruleset;
const snapshotOf = (state) => ({ state, version: 1, draws: 0, askedAt: [1, 1, 1, 1] });
const situationOf = (game) => ({ rules: game.rules, snapshot: snapshotOf(game.state()), nameOf });
const legal = (game, seat = ADA) => presentPosition(situationOf(game), seat).legal;
const offer = (game, command, seat) => legal(game, seat).find((entry) => entry.command === command);
const pieces = (game, viewer = ADA) => piecesFor(situationOf(game), viewer);
const piece = (game, id) => pieces(game).find((candidate) => candidate.id === id);

it('explains every position of a game, and is right wherever it says that a move is final', () => {
  const { rules, moves } = played({ ...GAMES[0], options: { roundLimit: 5 } });
  for (const { state } of moves) {
    for (const prompt of promptsOf(rules, state)) checkOfferNotes(rules, snapshotOf(state), prompt);
    checkPieces(rules, snapshotOf(state), ADA);
  }
  expect(moves.length).toBeGreaterThan(80);
});

describe('an offer', () => {
  it("gives an attack's exact odds, and what winning and losing do", () => {
    const imp = monster('imp', { attack: 1, pips: 2, holds: ['gem'], ability: onAttacker(burnDeck(1)) });

    expect(offer(scene({ S3: imp, S4: 'N' }, { ben: {} }), 'attack imp')).toMatchObject({
      short: 'Attack Imp (58%)',
      cards: ['imp'],
      final: true,
      detail:
        'Attack the Imp, which ends your turn. Alone, you roll 1 die + 2 against its 1 die + 1, a chance of 58% (21 in 36). ' +
        'With help from Ben, you roll 2 dice + 2 against its 1 die + 1, a chance of 91% (196 in 216). ' +
        'A win deals 1 damage, which kills it, leaving a room with four doors and 1 card of loot. ' +
        'On a loss or a tie, each fighter takes 1 damage and its 2 burn pips will burn empty rooms in its area, or else hurt those in it. ' +
        'Then its ability takes effect: burn 1 card from the deck.',
    });
  });

  it("gives a trap's odds and both of its outcomes, until it has sprung", () => {
    const pit = trap(5, { success: [loot('deck')], failure: [damage(1), halt], doors: 'N' });
    const game = scene({ S4: 'S', S5: pit }, { rolls: [6] });

    expect(offer(game, 'move south')).toMatchObject({
      short: 'Go south (trap, 67%)',
      final: true,
      detail:
        'Walk south into the Pit at S5, leaving 2 steps. The Pit is a trap: 1 die + 3 must reach 6, a chance of 67% (4 in 6). ' +
        "On a success, loot the deck's top card. On a failure, take 1 damage, then halt.",
    });
    expect(offer(game.play('south; north'), 'move south')).toMatchObject({ short: 'Go south', final: false });
  });

  it('tells turnings apart in words, each with the same spot and card', () => {
    const hand = [card('bend', corridor('ES')), card('charm', ward(['x', '@'], heal(1)))];
    const turnings = (name) => legal(scene({ S4: 'N' }, { ada: { hand } }).play(`build ${name} north`));

    expect(turnings('bend')).toMatchObject([
      { short: 'Doors east, south', spot: 'S3', cards: ['bend'] },
      { short: 'Doors south, west', spot: 'S3', cards: ['bend'] },
    ]);
    expect(turnings('charm').map(({ short }) => short)).toEqual(
      ['north', 'east', 'south', 'west'].map((side) => `Area to the ${side}`),
    );
  });

  it('warns before the boss is woken, and before a draw is wasted', () => {
    const game = scene({ S2: 'NS' }, { ada: { at: 'S2', hand: ['apple'] } });

    expect(offer(game, 'build 1 north')).toMatchObject({ final: true, warning: expect.stringMatching(/boss wakes/) });
    expect(offer(game, 'build 1 south')).toMatchObject({ final: false, spot: 'S2:south', cards: ['apple'] });
    expect(offer(game, 'end').warning).toBe('You can still draw 2 cards.');
    expect(offer(game.play('draw'), 'end').warning).toBeUndefined();
  });

  it('has a short label that fits and differs, whatever the names', () => {
    const long = `${'a'.repeat(22)}🐉🐉`;

    const drafts = [[long], [long], ['Eat', 'Eat bun'], ['Eat', 'Eat pie']].map((shorts) => ({ shorts }));

    expect(withShortLabels(drafts).map(({ short }) => short)).toEqual([
      `${'a'.repeat(22)}…`,
      `${'a'.repeat(19)}… (2)`,
      'Eat bun',
      'Eat pie',
    ]);
  });
});

describe('snacks', () => {
  const fudge = snack('fudge', { kind: 'set-die', to: 6 });
  const fight = (...hand) =>
    scene({ S3: monster('rat'), S4: 'N' }, { ada: { hand }, ben: {}, rolls: [1, 2, 6, 1] }).play('attack; assist');

  it('name the die that they change, and say what the roll would become', () => {
    expect(legal(fight(fudge))).toMatchObject([
      { label: 'Fudge: turn your rolled die to 6', detail: expect.stringContaining('would then be won') },
      { label: "Fudge on Ben: turn Ben's rolled die to 6", detail: expect.stringContaining('would then be won') },
      { short: 'Accept the losing roll' },
    ]);
  });

  it('are listed once if it makes no difference who eats them, and every old command and action still works', () => {
    const game = fight(snack('cheese', reroll('monster')));
    const onBen = { type: 'dungeon.snack', card: 'cheese', on: BEN };

    expect(legal(game)).toMatchObject([
      { label: "Cheese: reroll the foe's highest die", detail: expect.stringContaining('would then be 33%') },
      { command: 'pass' },
    ]);
    expect(act(game.rules, game.state(), ADA, onBen, seededChance('any', 'die')).events[0]).toMatchObject({ on: BEN });
    expect(game.play('snack cheese on ben').events('dungeon.roll-changed')).toMatchObject([{ foeDice: [1] }]);
  });

  it('are listed once for two copies, but apart if the rooms on their backs differ', () => {
    const bun = snack('bun', heal(1));
    const hand = [bun, { ...bun, id: 'copy' }, { ...bun, id: 'other', room: { ...corridor('NS'), name: 'Passage' } }];
    const game = scene({ S4: 'N' }, { ada: { hand, damage: 2 } });

    expect(legal(game).filter(({ group }) => group === 'Play a snack')).toMatchObject([
      { label: 'Bun / Hall: heal 1', short: 'Eat bun (Hall)' },
      { label: 'Bun / Passage: heal 1', short: 'Eat bun (Passage)' },
    ]);
    expect(game.play('snack bun 2').healths()).toEqual([4]);
  });
});

describe('the pieces', () => {
  const ada = { hand: ['apple'], gear: [weapon('axe', { attack: 1 })], damage: 1 };
  const table = { ada, ben: { hand: ['pear'] }, burnPile: ['ash'] };
  const game = scene({ S3: monster('rat', { holds: ['gem'] }), S4: 'NS' }, table);

  it('are everything on the table, with the party, the foes and the clock pinned', () => {
    expect(pieces(game).map(({ id, group, spot, pinned }) => [id, group, spot, pinned].filter(Boolean))).toEqual([
      ['adventurer:0', 'The party', 'S4', true],
      ['adventurer:1', 'The party', 'S4', true],
      ['boss', 'Foes', 'C', true],
      ['monster:rat', 'Foes', 'S3', true],
      ['clock', 'The table', true],
      ['card:apple', 'Your hand'],
      ['equipment:axe', 'Your equipment'],
      ['card:pear', "Ben's hand"],
      ['room:S4', 'Rooms', 'S4'],
      ['door:S4:south', 'Open doors', 'S4:south'],
      ['deck', 'The table'],
      ['burn-pile', 'The table'],
      ['card:ash', 'Burn pile, top card first'],
    ]);
    expect(piece(game, 'monster:rat')).toMatchObject({ area: ['S4'], card: 'rat' });
    expect(piece(game, 'adventurer:0').stats).toContainEqual({ label: 'Health', value: 4, max: 5 });
  });

  it('have no place on the map while adventurers are being chosen', () => {
    const choosing = newGame({ seats: 2, deck: ['apple'] });

    expect(pieces(choosing).flatMap(({ spot }) => spot ?? [])).toEqual(['ada', 'ben', 'cy', 'di']);
  });

  it('name nothing that is face down', () => {
    expect(JSON.stringify(pieces(game, null))).not.toMatch(/gem|dragon|eight/i);
  });
});

describe('an adventurer who is cut off', () => {
  const closed = { S4: 'S', S5: 'N' };

  it('is told so, in the prompt and in a pinned piece', () => {
    const game = scene(closed);
    const text = 'Ada is cut off, with no way to an open door or a foe. Nothing that the party has can open a way.';

    expect(game.question()).toContain(text);
    expect(piece(game, 'cut-off:0')).toMatchObject({ pinned: true, text: expect.stringContaining(text) });
  });

  it.each([
    ['a jump that lands elsewhere', { ...closed, S7: 'S' }, { ada: { powers: { ability: [jump(2)] } } }, 'way: Knack'],
    ['no jump that cannot land', closed, { ada: { powers: { ability: [jump(2)] } } }, 'Nothing that the party has'],
    ['a friend', { ...closed, N4: CROSS }, { ben: { at: 'N4' } }, 'Only Ben can still open a way'],
    [
      'a monster in hand',
      { S4: CROSS },
      { ada: { hand: [monster('rat')] }, deck: [] },
      'releasing and killing the Rat',
    ],
  ])('is pointed to %s', (_, map, settings, advice) => {
    expect(scene(map, settings).question()).toContain(advice);
  });

  it.each([
    ['a card to draw', { S4: 'S' }, {}],
    ['a room to build', { S4: 'S' }, { ada: { hand: ['apple'] }, deck: [] }],
    ['a foe to walk to', { S4: 'S', S5: 'NS', S6: monster('rat', { facing: 'north' }) }, {}],
  ])('is not one who has %s', (_, map, settings) => {
    expect(piece(scene(map, settings), 'cut-off:0')).toBeUndefined();
  });
});

it('notes who did each thing, its weight, its dice and its place', () => {
  const game = scene({ S3: monster('rat'), S4: 'NS', S5: 'N' }, { ada: { at: 'S5' }, rolls: LOSS }).play(
    'north; attack',
  );
  const notes = (type) => explainer.event(game.events(`dungeon.${type}`)[0], { pack: game.rules.pack, nameOf }, ADA);

  expect(notes('attacked')).toEqual({ seat: ADA, weight: 'normal', spots: ['S3'] });
  expect(notes('rolled').dice).toEqual([
    { label: 'Ada', faces: ['1'], total: 3 },
    { label: 'Rat', faces: ['6'], total: 8 },
  ]);
  expect(notes('hit')).toEqual({ seat: null, weight: 'major', spots: ['S4'] });
  expect(notes('turn-began')).toEqual({ seat: ADA, weight: 'minor', startsTurn: "Round 2: Ada's turn" });
});

it("writes the guide with the pack's own numbers", () => {
  const adventurers = ruleset.pack.adventurers.map((adventurer, index) => ({ ...adventurer, hand: 5 + (index % 2) }));
  const text = JSON.stringify(explainer.guide({ ...ruleset.pack, adventurers, die: [4, 2, 2] }));

  expect(text).toContain('a hand size (5 to 6)');
  expect(text).toContain('The die is marked 2, 2 and 4.');
});
