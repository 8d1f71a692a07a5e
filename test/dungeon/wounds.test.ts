import { describe, expect, it } from 'vitest';
import { damage, heal } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, armor, BEN, CY, scene, snack, spell, trap, using, weapon } from './scene.js';

const vest = armor('vest', { health: 2, speed: 1 });

/** Ada has just walked into a trap that deals this much damage. */
const hurt = (amount, settings) =>
  scene({ S4: 'S', S5: trap(20, { failure: [damage(amount)] }) }, { rolls: [1], ...settings }).play('move south');

describe('damage', () => {
  it('goes to health unasked without armor (D24)', () => {
    expect(hurt(2).healths()).toEqual([3]);
  });

  it('is put on armor or health, a point at a time (D24)', () => {
    const game = hurt(3, { ada: { gear: [vest] } });
    expect(game.commands()).toEqual(['armor', 'health']);

    expect(game.play('health; armor; health').stats()).toMatchObject({ health: 3, armor: 1 });
  });

  it('breaks armor at no health, ends its powers, and goes on to health', () => {
    const game = hurt(3, { ada: { gear: [vest] } }).play('armor; armor');

    expect(game.hero()).toMatchObject({ gear: { armor: null }, stats: { health: 4, armor: 0, speed: 3 } });
    expect(game.burned()).toEqual(['vest']);
  });

  it('is placed by the wounded player, whoever is active (D24)', () => {
    const game = using([{ kind: 'burn-room' }], { S4: 'S', S5: 'N' }, { ben: { at: 'S5', gear: [vest] } });

    expect(game.play('hurt ben').asked()).toEqual([BEN]);
  });
});

describe('healing', () => {
  const battered = { gear: [armor('plate', { health: 5 })], damage: 2, armorDamage: 2 };

  it('is divided between health and armor as the player likes (D24)', () => {
    const game = using([heal(2)], { S4: 'N' }, { ada: battered });
    expect(game.commands()).toEqual(['heal 0', 'heal 1', 'heal 2']);

    expect(game.play('heal 1').stats()).toMatchObject({ health: 4, armor: 4 });
  });

  it('stops at full health (D24)', () => {
    expect(using([heal(9)], { S4: 'N' }, { ada: battered }).stats()).toMatchObject({ health: 5, armor: 5 });
  });

  it('repairs armor alone (D24)', () => {
    expect(using([heal(1)], { S4: 'N' }, { ada: { ...battered, damage: 0 } }).stats().armor).toBe(4);
  });

  it.each([
    ['part of it', 1, 2],
    ['all of it', 2, 3],
    ['all of it, then heals', 3, 4],
  ])('before damage lands cancels %s (D24)', (_what, amount, health) => {
    const game = hurt(2, { ada: { damage: 2, hand: [snack('bun', heal(amount))] } });

    expect([game.play('snack bun').healths(), game.burned()]).toEqual([[health], ['bun']]);
  });

  it('before damage lands saves an adventurer from a knock-out (D24)', () => {
    const game = hurt(1, { ada: { damage: 4 }, ben: { hand: [snack('bun', heal(1))] } }).play('snack bun on ada');

    expect([game.healths(), game.events('dungeon.knocked-out')]).toEqual([[1, 5], []]);
  });

  it('for the party cancels the damage of one and heals the others (D24)', () => {
    const game = hurt(1, { ada: { hand: [snack('feast', heal(1, 'party'))] }, ben: { damage: 2 } });

    expect(game.play('snack feast').healths()).toEqual([5, 4]);
  });
});

describe('a knock-out', () => {
  it('burns all equipment and three cards, and keeps the hand (D25)', () => {
    const gear = [weapon('axe', { attack: 3 }), vest, spell('haste', { speed: 1 })];
    const game = hurt(1, { ada: { damage: 4, gear, hand: ['apple'] } }).play('health');

    expect(game.burned()).toEqual(['axe', 'vest', 'haste', 'one', 'two', 'three']);
    expect(game.hero()).toMatchObject({ hand: ['apple'], gear: { weapon: null, armor: null, spell: null } });
  });

  it('stands the adventurer up in place at full health, and the rest of the damage is lost (D25)', () => {
    const game = hurt(3, { ada: { damage: 4 } });

    expect([game.cells(), game.healths()]).toEqual([['S5'], [5]]);
  });

  it.each([[['one']], [['one', 'two']]])('is paid for by the last cards, %j (D25)', (deck) => {
    const game = hurt(5, { deck });

    expect([game.cells(), game.healths(), game.burned()]).toEqual([['S5'], [5], deck]);
  });

  it('with an empty deck takes the adventurer out, and sets its hand aside (D25)', () => {
    const game = hurt(5, { ada: { hand: ['apple'], gear: [weapon('axe', {})] }, ben: {}, deck: [] });

    expect([game.cells(), game.hand(ADA), game.burned()]).toEqual([[null, 'S4'], [], ['axe']]);
  });

  it('for good ends the turn, and later turns pass the seat by (D25)', () => {
    const game = hurt(5, { ben: {}, cy: {}, deck: [] });

    expect([game.active(), game.play('end').active(), game.play('end').active()]).toEqual([BEN, CY, BEN]);
  });

  it('for good puts the adventurer beyond healing (D25)', () => {
    const game = hurt(5, { ben: { damage: 1, hand: [snack('bun', heal(1))] }, deck: [] }).play('pass');

    expect(game.offered('snack')).toEqual(['snack bun']);
  });
});
