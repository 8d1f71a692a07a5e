import { describe, expect, it } from 'vitest';
import { boost, damage, halt, heal } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, armor, BEN, CROSS, LOSS, monster, scene, shrine, spell, using, WIN, ward } from './scene.js';

const keen = boost('attack', 1);
const FIVE = ['apple', 'pear', 'plum', 'fig', 'lime'];

describe('abilities', () => {
  const everything = () =>
    scene(
      { S3: ward(['@', 'x'], keen), S4: shrine(keen), S5: ward(['x', '@'], keen) },
      { ada: { powers: { ability: [keen] }, gear: [spell('edge', { ability: [keen] })] } },
    );
  const ALL = ['use edge', 'use knack', 'use shrine', 'use ward S3', 'use ward S5'];

  it('come from the adventurer, equipment, the shrine and each ward (D13)', () => {
    expect(everything().offered('use')).toEqual(ALL);
  });

  it('can all be used in one turn, once each, and again in the next (D13)', () => {
    const game = everything().play(ALL.join('; '));

    expect([game.stats().attack, game.offered('use')]).toEqual([7, []]);
    expect([game.play('end').stats().attack, game.offered('use')]).toEqual([2, ALL]);
  });

  it("cannot be used on another's turn (D13)", () => {
    const game = scene({ S4: shrine(heal(1)) }, { ben: { damage: 2, powers: { ability: [heal(1)] } } });

    expect(game.commands(BEN)).toEqual([]);
    expect(game.play('end').offered('use')).toEqual(['use knack', 'use shrine']);
  });

  it('of a card in the hand cannot be used (D13)', () => {
    const game = scene({ S4: 'N' }, { ada: { hand: [spell('edge', { ability: [keen] })] } });

    expect([game.offered('use'), game.play('equip edge').offered('use')]).toEqual([[], ['use edge']]);
  });

  it('of a shrine need one to stand in it, and of a ward, in its area (D13)', () => {
    expect(scene({ S3: shrine(keen), S4: CROSS, S5: ward(['@', 'x'], keen) }).offered('use')).toEqual([]);
  });

  it('of each shrine passed through work once, even after coming back', () => {
    const game = scene({ S4: shrine(keen), S5: shrine(keen) }).play('use shrine; move south; use shrine; move north');

    expect([game.stats().attack, game.offered('use')]).toEqual([4, []]);
  });

  it('of a shrine serve each adventurer in turn (D13)', () => {
    const game = scene({ S4: shrine(heal(1)) }, { ada: { damage: 2 }, ben: { damage: 2 } });

    expect(game.play('use shrine; end; use shrine').healths()).toEqual([4, 4]);
  });
});

describe('trading', () => {
  const together = (ben = {}) =>
    scene({ S4: 'S', S5: 'N' }, { ada: { hand: ['apple', 'plum'] }, ben: { hand: ['pear'], ...ben } });

  it('gives a card without asking (D14)', () => {
    const game = together().play('give ben; give apple');

    expect([game.hand(ADA), game.hand(BEN), game.asked()]).toEqual([['plum'], ['pear', 'apple'], [ADA]]);
  });

  it("needs the owner's consent to take one (D14)", () => {
    const game = together().play('ask ben; ask pear');
    expect([game.asked(), game.commands()]).toEqual([[BEN], ['agree', 'pass']]);

    expect([game.play('agree').hand(ADA), game.hand(BEN)]).toEqual([['apple', 'plum', 'pear'], []]);
  });

  it('cannot ask twice for a card that was refused (D14)', () => {
    const game = together().play('ask ben; ask pear; pass');

    expect([game.hand(BEN), game.offered('ask')]).toEqual([['pear'], []]);
  });

  it('moves a card once a turn (D14)', () => {
    const game = together().play('give ben; give apple; ask ben');
    expect(game.commands()).toEqual(['ask pear']);

    expect(game.play('pear; agree; give ben').commands()).toEqual(['give plum']);
    expect(game.play('plum; end; give ada').commands()).toEqual(['give apple', 'give plum']);
  });

  it('needs the same room (D14)', () => {
    const game = together({ at: 'S5' });

    expect([game.offered('give'), game.offered('ask')]).toEqual([[], []]);
  });

  it('is only for the active player to start (D14)', () => {
    expect(together().commands(BEN)).toEqual([]);
  });

  it('leaves equipped cards alone (D14)', () => {
    expect(together({ hand: [], gear: [armor('vest', { health: 2 })] }).offered('ask')).toEqual([]);
  });
});

describe('the end of a turn', () => {
  const lair = { S3: monster('rat', { health: 2 }), S4: 'N' };

  it("is an attack in a monster's area (D17)", () => {
    expect(scene(lair).commands()).toEqual(['attack rat']);
  });

  it('follows an attack, with speed left or not', () => {
    const game = scene({ ...lair, S4: 'NS', S5: 'N' }, { ben: { at: 'S5' }, rolls: WIN }).play('attack rat');

    expect(game.active()).toBe(BEN);
  });

  it('comes with a Halt, which still brings one attack (D17)', () => {
    const game = using([keen, halt], { ...lair, S5: 'S' }, { ben: { at: 'S5' }, rolls: WIN });

    expect([game.monster('rat').health, game.active()]).toEqual([1, BEN]);
  });

  it('lets a halted adventurer choose between two monsters (D17)', () => {
    const game = using([keen, halt], { ...lair, S5: monster('bat', { facing: 'north' }) }, { rolls: [6, 1, 1] });
    expect(game.commands()).toEqual(['attack bat', 'attack rat']);

    expect([game.play('attack bat').view().round, game.monster('rat').health]).toEqual([2, 2]);
  });

  it('burns down to hand size, by choice (D17)', () => {
    const game = scene({ S4: 'N' }, { ada: { hand: FIVE } }).play('end');
    expect(game.question()).toBe('Your hand is over its size: burn 2 cards');

    game.play('burn pear; burn lime');

    expect([game.hand(), game.burned(), game.view().round]).toEqual([['apple', 'plum', 'fig'], ['pear', 'lime'], 2]);
  });

  it('counts the loot of the attack toward hand size (D17)', () => {
    const game = scene(
      { S3: monster('rat', { holds: ['ruby'] }), S4: 'N' },
      { ada: { hand: FIVE.slice(0, 3) }, rolls: WIN },
    );

    expect(game.play('attack rat').commands()).toEqual(['burn apple', 'burn pear', 'burn plum', 'burn ruby']);
  });

  it('takes hand size from equipment too', () => {
    const game = scene({ S4: 'N' }, { ada: { hand: FIVE, gear: [armor('harness', { health: 1, hand: 2 })] } });

    expect([game.play('end').view().round, game.hand()]).toEqual([2, FIVE]);
  });

  it("checks nobody else's hand, and none at the start of a turn (D17)", () => {
    const game = scene({ S4: 'N' }, { ben: { hand: FIVE } }).play('end');

    expect([game.hand(BEN), game.offered('end')]).toEqual([FIVE, ['end']]);
  });

  it('does not come with a knock-out (D17)', () => {
    const game = using([damage(5), keen], { S4: 'S', S5: 'N' }, { ben: { at: 'S5' } });

    expect([game.active(), game.commands()]).toEqual([ADA, ['end', 'move south']]);
  });

  it('brings no second attack after a loss (D17)', () => {
    const game = scene(lair, { rolls: LOSS }).play('attack rat');

    expect([game.events('dungeon.attacked').length, game.view().round]).toEqual([1, 2]);
  });
});
