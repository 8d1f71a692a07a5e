import { describe, expect, it } from 'vitest';
import { boost, strike } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, BEN, CROSS, CY, LOSS, monster, scene, snack, using, WIDE, WIN, weapon } from './scene.js';

const facing = (changes) => ({
  S3: monster('rat', { area: WIDE, ...changes }),
  S4: 'NEW',
  S4E1: 'W',
  S4W1: 'E',
  S5: 'S',
});

describe('the roll', () => {
  it("is attack, weapon and die against the monster's attack and die", () => {
    const game = scene(facing({ attack: 4 }), { ada: { gear: [weapon('axe', { attack: 3 })] }, rolls: [2, 1] });

    expect(game.play('attack rat').roll()).toMatchObject({ total: 7, toBeat: 5, dice: [2], foeDice: [1] });
  });

  it.each([
    ['higher', [4, 3], 1, 5],
    ['tied', [3, 3], 2, 4],
    ['lower', [2, 3], 2, 4],
  ])('costs the loser 1 health when %s (D19)', (_how, rolls, ratHealth, health) => {
    const game = scene(facing({ health: 2 }), { rolls }).play('attack rat');

    expect([game.monster('rat').health, game.healths()]).toEqual([ratHealth, [health]]);
  });

  it('is only for one who stands in the area', () => {
    expect(scene(facing(), { ada: { at: 'S5' } }).offered('attack')).toEqual([]);
  });

  it('leaves damage on the monster from turn to turn', () => {
    const game = scene(facing({ health: 3 }), { rolls: [...WIN, ...WIN] }).play('attack; attack');

    expect(game.monster('rat').health).toBe(1);
  });

  it('comes after the target and the helpers, and before snacks and the result (D19)', () => {
    const juice = snack('juice', { kind: 'add-to-roll', amount: 2 });
    const game = scene(facing({ health: 2 }), { ben: { hand: [juice] }, rolls: [1, 1, 3] });
    const types = () => game.events().map(({ type }) => type.replace('dungeon.', ''));

    game.play('attack rat; assist; snack juice');

    expect(types().slice(0, 7)).toEqual([
      'attacked',
      'assisted',
      'rolled',
      'snacked',
      'roll-changed',
      'roll-settled',
      'foe-damaged',
    ]);
  });
});

describe('assisting', () => {
  it('is asked, before any die, of all who are in the area and no one else (D19)', () => {
    const game = scene(facing(), { ben: { at: 'S4E1' }, cy: {}, di: { at: 'S5' } }).play('attack rat');

    expect([game.asked(), game.commands(BEN)]).toEqual([
      [BEN, CY],
      ['assist', 'pass'],
    ]);
  });

  it("adds a die, but not the helper's attack or weapon", () => {
    const game = scene(facing(), { ben: { gear: [weapon('axe', { attack: 3 })] }, rolls: [1, 4, 2] });

    expect(game.play('attack rat; assist').roll()).toMatchObject({ total: 7, dice: [1, 4], toBeat: 4 });
  });

  it("adds the helper's bonus for assisting, and not the attacker's", () => {
    const spear = (id) => ({ gear: [weapon(id, { assist: 2 })] });
    const game = scene(facing(), { ada: spear('spear'), ben: spear('pike'), rolls: [1, 1, 1] });

    expect(game.play('attack rat; assist').roll().total).toBe(6);
  });

  it('gives each helper the same die whoever answers first', () => {
    const game = scene(facing(), {
      ben: {},
      cy: {},
      ada: { hand: [snack('fudge', { kind: 'set-die', to: 6 })] },
      rolls: [1, 2, 3, 4],
    });

    game.play('attack rat').play('assist', CY).play('assist', BEN);

    expect(game.view().pending.roll.dice).toEqual([
      { seat: ADA, value: 1 },
      { seat: BEN, value: 2 },
      { seat: CY, value: 3 },
    ]);
  });

  it('cannot begin after the roll (D19)', () => {
    const game = scene(facing(), { ben: { hand: [snack('juice', { kind: 'add-to-roll', amount: 2 })] }, rolls: LOSS });

    expect(game.play('attack rat; pass').commands(BEN)).toEqual(['pass', 'snack juice on ada']);
  });
});

describe('other monsters', () => {
  const bat = monster('bat', { facing: 'north', attack: 9, pips: 3 });

  it('each add a die, and nothing else, if they cover the attacker (D20)', () => {
    const map = { S3: monster('rat'), S4: CROSS, S5: bat, S4E1: monster('imp', { facing: 'west' }) };
    const game = scene(map, { rolls: [1, 2, 3, 4] });
    expect(game.offered('attack')).toEqual(['attack bat', 'attack imp', 'attack rat']);

    expect(game.play('attack rat').roll()).toMatchObject({ foeDice: [2, 3, 4], toBeat: 11 });
    expect(game.healths()).toEqual([4]);
  });

  it('add nothing for covering only a helper (D20)', () => {
    const game = scene({ ...facing(), S5E1: bat }, { ben: { at: 'S4E1' }, rolls: [1, 1, 1] });

    expect(game.play('attack rat; assist').roll().foeDice).toEqual([1]);
  });

  it.each([
    ['an awake', true, [2, 3]],
    ['no sleeping', false, [2]],
  ])('include %s boss (D20)', (_what, awake, foeDice) => {
    const game = scene(
      { S1: 'S', S2: monster('rat', { facing: 'north' }) },
      { ada: { at: 'S1' }, boss: { awake }, rolls: [1, 2, 3] },
    );

    expect(game.play('attack rat').roll().foeDice).toEqual(foeDice);
  });

  it('add their die to the boss (D20)', () => {
    const game = scene({ S1: 'S', S2: bat }, { ada: { at: 'S1' }, boss: { awake: true }, rolls: [1, 2, 3] });

    expect(game.play('attack boss').roll()).toMatchObject({ foeDice: [2, 3], toBeat: 7 });
  });
});

describe('a beaten monster', () => {
  const rich = facing({ holds: ['ruby', 'opal', 'jade'] });

  it('becomes a four-way corridor (D22)', () => {
    const game = scene(facing(), { rolls: WIN }).play('attack rat');

    expect([game.view().monsters, game.room('S3').kind, game.doors('S3')]).toEqual([[], 'corridor', CROSS]);
    expect(game.play('move north').cells()).toEqual(['S3']);
  });

  it('gives all its loot to one who fought alone (D22)', () => {
    const game = scene(rich, { ben: {}, rolls: WIN }).play('attack rat; pass');

    expect([game.hand(ADA), game.hand(BEN)]).toEqual([['ruby', 'opal', 'jade'], []]);
  });

  it('has its loot shared by the attacker, card by card, among those who fought (D22)', () => {
    const game = scene(rich, { ben: {}, cy: {}, rolls: [6, 6, 1] }).play('attack rat; assist; pass');
    expect([game.asked(), game.commands()]).toEqual([[ADA], ['share ada', 'share ben']]);

    game.play('share ben; share me; share ben');

    expect([game.hand(ADA), game.hand(BEN)]).toEqual([['opal'], ['ruby', 'jade']]);
  });

  it('keeps its loot while it is only hurt', () => {
    const game = scene(facing({ health: 2, holds: ['ruby'] }), { rolls: WIN }).play('attack rat');

    expect([game.hand(), game.monster('rat').loot]).toEqual([[], 1]);
  });

  it('falls to more damage than it needed', () => {
    expect(
      using([boost('damage', 3)], facing(), { rolls: WIN })
        .play('attack rat')
        .view().monsters,
    ).toEqual([]);
  });

  it('puts a monster from its loot in a hand, to be built, traded or burned (D22)', () => {
    const map = facing({ holds: [monster('bat'), 'ruby', 'opal', 'jade', 'onyx'] });
    const game = using([strike(1)], map, { ben: {} }).play('attack rat');
    expect([game.hand(), game.view().monsters]).toEqual([['bat', 'ruby', 'opal', 'jade', 'onyx'], []]);

    expect(game.offered('build')).toEqual(['build 1']);
    expect(game.play('give ben').offered('give bat')).toEqual(['give bat']);
    expect(game.play('give ruby; end; burn bat').burned()).toEqual(['bat']);
  });

  it("gives its loot to the card's user if a card killed it, and the turn goes on (D22)", () => {
    const game = using([strike(1)], rich, { ben: {} }).play('attack rat');

    expect([game.hand(ADA), game.hand(BEN), game.active()]).toEqual([['ruby', 'opal', 'jade'], [], ADA]);
  });

  it('gives its loot to the eater of the snack that killed it (D22)', () => {
    const game = scene(rich, { ben: { at: 'S5', hand: [snack('pepper', strike(1))] } });

    expect(game.play('snack pepper on ada; attack rat', BEN).hand(ADA)).toEqual(['ruby', 'opal', 'jade']);
  });
});
