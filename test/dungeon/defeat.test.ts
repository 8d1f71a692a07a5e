import { describe, expect, it } from 'vitest';
import { burnCard, burnDeck, damage, jump, slide, strike } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, BEN, CY, corridor, LOSS, monster, onAttacker, onFighters, scene, trap, WIDE, WIN } from './scene.js';

const imp = (changes) => monster('imp', { area: WIDE, attack: 9, ...changes });
const row = (changes) => ({ S3: imp(changes), S4W1: 'E', S4: 'NEW', S4E1: 'W', S5: 'S' });
const HELPED = [1, 1, 6];

describe('a lost fight', () => {
  it('costs 1 health to each who fought, and none to a bystander (D23)', () => {
    const game = scene(row(), { ben: {}, cy: {}, rolls: HELPED }).play('attack; assist; pass');

    expect(game.healths()).toEqual([4, 4, 5]);
  });

  it('resolves the wound, the pips and the ability in that order, as separate wounds (D23)', () => {
    const game = scene({ S3: imp({ pips: 2, ability: onAttacker(damage(2)) }), S4: 'N', S4E1: 'W' }, { rolls: LOSS });

    expect(game.play('attack').told().slice(3, 10)).toEqual([
      'The Imp hits Ada for 1 damage.',
      'Ada is down to 4 health.',
      "The Imp's burn pip burns the Hall at S4E1.",
      "The Imp's burn pip hits Ada for 1 damage.",
      'Ada is down to 3 health.',
      "The Imp's ability hits Ada for 2 damage.",
      'Ada is down to 1 health.',
    ]);
  });

  it('goes on to hurt one who was knocked out by its first wound (D23, D25)', () => {
    const game = scene(
      { S3: imp({ pips: 1, ability: onAttacker(damage(2)) }), S4: 'N' },
      { ada: { damage: 4 }, rolls: LOSS },
    );

    expect([game.play('attack').healths(), game.burned()]).toEqual([[2], ['one', 'two', 'three']]);
  });

  it('is the only way to pips and the ability', () => {
    const game = scene(row({ attack: 0, health: 2, pips: 2, ability: onAttacker(damage(2)) }), { rolls: WIN });

    expect([game.play('attack').healths(), game.burned()]).toEqual([[5], []]);
  });
});

describe('burn pips', () => {
  it('take the empty rooms of the area that the attacker picks (D23)', () => {
    const game = scene(row({ pips: 1 }), { rolls: LOSS }).play('attack');
    expect([game.asked(), game.commands()]).toEqual([[ADA], ['burn S4E1', 'burn S4W1']]);

    expect([game.play('burn S4W1').rooms(), game.burned()]).toEqual([['S4', 'S4E1', 'S5'], ['S4W1']]);
  });

  it('take every empty room unasked when there are pips enough (D23)', () => {
    const game = scene(row({ pips: 2 }), { rolls: LOSS }).play('attack');

    expect([game.rooms(), game.healths()]).toEqual([['S4', 'S5'], [4]]);
  });

  it('burn what lies beneath a room (D27)', () => {
    const game = scene(
      { S3: imp({ pips: 1 }), S4: 'N', S4E1: { ...corridor('W'), covers: ['cellar'] } },
      { rolls: LOSS },
    );

    expect(game.play('attack').burned()).toEqual(['cellar', 'S4E1']);
  });

  it('that are left over go to anyone in the area, fighter or not, spread as the attacker likes (D23)', () => {
    const game = scene(row({ pips: 4 }), { ben: { at: 'S4E1' }, cy: { at: 'S5' }, rolls: LOSS }).play('attack; pass');
    expect([game.burned(), game.asked(), game.commands()]).toEqual([['S4W1'], [ADA], ['hurt ada', 'hurt ben']]);

    expect(game.play('hurt ben; hurt ada; hurt ben').healths()).toEqual([3, 3, 5]);
  });

  it('are chosen by the next seat when the attacker has left the game (D23)', () => {
    const game = scene(row({ pips: 1 }), {
      ada: { damage: 4 },
      ben: { at: 'S5' },
      cy: { at: 'S5' },
      deck: [],
      rolls: LOSS,
    });

    expect([game.play('attack').asked(), game.commands()]).toEqual([[BEN], ['burn S4', 'burn S4E1', 'burn S4W1']]);
  });

  it('pass over a next seat that has left as well (D23)', () => {
    const game = scene(row({ pips: 1 }), {
      ada: { damage: 4 },
      ben: { damage: 4 },
      cy: { at: 'S5' },
      deck: [],
      rolls: HELPED,
    });

    expect(game.play('attack; assist').asked()).toEqual([CY]);
  });

  it('lapse with nothing left to take (D23)', () => {
    const game = scene(row({ pips: 5 }), { ada: { damage: 4 }, ben: { at: 'S5' }, deck: [], rolls: LOSS }).play(
      'attack',
    );

    expect([game.rooms(), game.stats(BEN).health, game.active()]).toEqual([['S5'], 5, BEN]);
  });
});

describe("a monster's ability", () => {
  it.each([
    ['the attacker', onAttacker, [3, 4, 5]],
    ['all who fought', onFighters, [3, 3, 5]],
  ])('can befall %s (D23)', (_whom, on, healths) => {
    const game = scene(row({ ability: on(damage(1)) }), { ben: {}, cy: {}, rolls: HELPED });

    expect(game.play('attack; assist; pass').healths()).toEqual(healths);
  });

  it('leaves its choices to the adventurer that it affects', () => {
    const game = scene(row({ ability: onFighters(burnCard) }), {
      ada: { hand: ['apple'] },
      ben: { hand: ['pear', 'plum'] },
      rolls: HELPED,
    });

    expect([game.play('attack; assist').asked(), game.burned()]).toEqual([[BEN], ['apple']]);
  });

  it('still resolves when the attacker has left the game (D23)', () => {
    const ability = onAttacker(damage(1), { kind: 'monster-heal', amount: 1 }, burnDeck(1));
    const game = scene(row({ health: 3, damage: 2, ability }), {
      ada: { damage: 4 },
      ben: { at: 'S5' },
      deck: [],
      rolls: LOSS,
    });

    expect([game.play('attack').monster('imp').health, game.cells()]).toEqual([2, [null, 'S5']]);
  });

  it.each([
    ['heals nobody', { kind: 'monster-heal', amount: 1 }],
    ['drives nobody away', slide('away')],
  ])('%s once the monster has died of it', (_what, effect) => {
    const archer = imp({ area: ['@', 'x', 'x'], ability: onAttacker(jump(1, 'away'), effect) });
    const map = { S3: archer, S4: 'N', S5: trap(1, { success: [strike(1)] }), S6: 'N' };
    const game = scene(map, { boss: { awake: true, damage: 1 }, ben: { at: 'S6' }, rolls: [...LOSS, 6] }).play(
      'attack',
    );

    expect([game.view().monsters, game.view().boss.health, game.hero().cell]).toEqual([[], 2, 'S5']);
  });
});
