import assert from 'node:assert/strict';
import { describe, expect, it } from 'vitest';
import { botGame } from '../../scripts/support/self-play.js';
import { positionOf } from '../../src/domain/engine/kernel.js';
import { seenBy } from '../../src/domain/engine/narrate.js';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { eventFollower } from './event-follower.js';
import { BEN, scene } from './scene.js';

const fieldsOf = (game, type, ...fields) => game.events(type).map((event) => fields.map((field) => event[field]));

describe('a step reports what paid', () => {
  it('for a hit, a critical, two shields and a card', () => {
    const stars = scene(['E . . . . S'], { dice: ['hit', 'critical'], hands: [['burst-of-speed']] });
    const shields = scene(['E . S'], { dice: ['shield', 'shield'] });

    expect(fieldsOf(stars.play('play burst; west; west; west; west'), 'escape.moved', 'die', 'diceLeft')).toEqual([
      ['free', ['hit', 'critical', 'blank']],
      ['hit', ['critical', 'blank']],
      ['critical', ['blank']],
      ['second-step', ['blank']],
    ]);
    expect(fieldsOf(shields.play('west'), 'escape.moved', 'die', 'diceLeft')).toEqual([['shields', ['blank']]]);
  });

  it("for a boost, without the dice of another boggart's round", () => {
    const game = scene(['E . ^ s S'], { dice: ['hit'], rubble: 'boost' }).play('west; push west; boost west');

    expect(fieldsOf(game, 'escape.moved', 'boggart', 'die', 'diceLeft')).toEqual([['green-scavenger', 'boost', []]]);
  });

  it('when it ends after tiles are laid', () => {
    const game = scene(['. .', '. .', 'S .', '. .', '. .'], {
      dice: ['hit'],
      openEdge: true,
      options: { middleTiles: 0 },
    });

    expect(fieldsOf(game.play('west'), 'escape.edge-reached', 'from', 'to', 'die')).toEqual([['C2', 'C3', 'hit']]);
    expect(fieldsOf(game.play('lay grate'), 'escape.moved', 'to', 'die')).toEqual([['C3', 'hit']]);
  });

  it('when the boggart in its way leaves by amulet', () => {
    const game = scene(['E . s S . b .'], { dice: ['hit'], hands: [[], ['teleport-amulet']] });

    expect(fieldsOf(game.play('west; push west'), 'escape.push-began', 'die', 'pay')).toEqual([['hit', undefined]]);
    expect(fieldsOf(game.play('play teleport; A1', BEN), 'escape.moved', 'to', 'die')).toEqual([['A5', 'hit']]);
  });

  it('unless it began under revision 1, whose frames do not say', () => {
    const game = scene(['E . s S . b .'], { dice: ['hit'], hands: [[], ['teleport-amulet']] });
    game.rules.revision = 1;
    game.play('west; push west');
    game.rules.revision = 2;

    const [moved] = game.play('play teleport; A1', BEN).events('escape.moved');

    expect(moved).toMatchObject({ to: 'A5', diceLeft: ['blank', 'blank'] });
    expect(moved).not.toHaveProperty('die');
  });
});

it.each([
  ['token', 1, ['shield', 'blank', 'blank']],
  ['die', 2, ['blank', 'blank']],
])('a shove reports its shield %s', (pay, shields, diceLeft) => {
  const game = scene(['E . s B'], { dice: ['shield'], boggarts: { B: { shields: 2 } } }).play(`shove west ${pay}`);

  expect(game.events()).toMatchObject([{ type: 'escape.push-began', from: 'A1', to: 'A2', pay, shields, diceLeft }]);
  expect(game.told()).toEqual([`Ada's Brute shoves Ben's Scavenger, for a shield ${pay}.`]);
});

it('an attack reports its die, and a wound its attacker', () => {
  const game = scene(['E ^ S b', '. . O .'], { dice: ['critical', 'hit', 'hit'], rubble: 'spike-trap' });

  game.play('attack east crit; attack ooze; west');

  expect(fieldsOf(game, 'escape.attacked', 'from', 'to', 'die')).toEqual([
    ['A2', 'A1', 'critical'],
    ['A2', 'B2', 'hit'],
  ]);
  expect(fieldsOf(game, 'escape.wounded', 'attacker').flat()).toEqual(['red-scavenger', 'red-scavenger', null]);
});

it('a tile reports its rows, its place, and only the goods that the supply could fill', () => {
  const settings = { dice: ['hit'], openEdge: true, options: { middleTiles: 0 } };
  const laid = (supply) =>
    scene(['. .', '. .', 'S .', '. .', '. .'], { ...settings, supply })
      .play('west; lay grate')
      .events('escape.tile-laid');

  expect(laid(1)).toMatchObject([{ rows: ruleset.pack.tiles.exit[0].rows, offset: 2, goods: ['E4'] }]);
  expect(laid(0)).toMatchObject([{ goods: [] }]);
});

/** Events do not give the order in which a view lists the rubble and the goods. */
function withSortedSquares(view) {
  const sorted = (piles) => piles.toSorted((left, right) => left.square.localeCompare(right.square));
  return { ...view, rubble: sorted(view.rubble), goods: sorted(view.goods) };
}

it.each([
  [['steady', 'steady', 'steady', 'steady'], {}],
  [['steady', 'random', 'random'], {}],
  [['random', 'random'], { turnOrder: 'gang', turnLimit: 6 }],
])("each viewer's events rebuild its whole view, after every move of a game between %j", (levels, options) => {
  const { rules, moves } = botGame(ruleset, { seed: 'animate', levels, options });

  for (const viewer of [null, ...levels.keys()]) {
    const follow = eventFollower(ruleset.cardList(rules.pack), viewer);
    for (const { events, state } of moves) {
      const rebuilt = follow(events.map((event) => seenBy(rules, event, viewer)));

      assert.deepEqual(withSortedSquares(rebuilt), withSortedSquares(ruleset.view(positionOf(rules, state), viewer)));
    }
  }
});
