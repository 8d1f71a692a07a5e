import { describe, expect, it } from 'vitest';
import { boost, damage, halt, jump, loot, shift, slide } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, BEN, card, scene, snack, trap, using } from './scene.js';

const pit = trap(6, { success: [loot('deck')], failure: [damage(1)] });
const failing = (...failure) => trap(9, { failure });

describe('a trap roll', () => {
  it.each([
    ['succeeds above the challenge', 4, ['one'], 5],
    ['fails at the challenge', 3, [], 4],
    ['fails below it', 2, [], 4],
  ])('of die plus speed %s (D16)', (_what, die, hand, health) => {
    const game = scene({ S4: 'S', S5: pit }, { rolls: [die] }).play('move south');

    expect([game.roll().total, game.hand(), game.healths()]).toEqual([die + 3, hand, [health]]);
  });

  it('uses the whole of speed, boosts included, however many steps are spent (D16)', () => {
    const game = using([boost('speed', 2)], { S4: 'S', S5: 'NS', S6: pit }, { rolls: [1] });

    expect(game.play('move south; move south').roll().total).toBe(6);
  });
});

describe('a trap springs', () => {
  it.each([
    ['a jump', jump(1), 'jump south'],
    ['a slide', slide(), 'slide south'],
    ['joining someone', { kind: 'join' }, 'join ben'],
  ])('on %s (D16)', (_how, effect, command) => {
    const game = using([effect], { S4: 'S', S5: pit }, { ben: { at: 'S5' }, rolls: [1] }).play(command);

    expect(game.healths()).toEqual([4, 5]);
  });

  it('on someone whose room it covers (D16, D26)', () => {
    expect(
      using([shift('near')], { S4: 'S', S5: pit }, { rolls: [1] })
        .play('shift S5 north')
        .healths(),
    ).toEqual([4]);
  });

  it('at the start of each turn spent in it (D16)', () => {
    const game = scene({ S4: pit }, { rolls: [1, 1] });

    expect([game.healths(), game.play('end').healths()]).toEqual([[4], [3]]);
  });

  it("not at the start of someone else's turn (D16)", () => {
    expect(scene({ S4: 'S', S5: pit }, { ben: { at: 'S5' } }).events('dungeon.rolled')).toEqual([]);
  });

  it('not on being built', () => {
    const game = scene({ S4: 'S' }, { ada: { hand: [card('pit', pit)] } }).play('build pit south');

    expect(game.events('dungeon.rolled')).toEqual([]);
  });

  it('once a turn for an adventurer (D16)', () => {
    const game = scene({ S4: 'S', S5: pit }, { rolls: [1] }).play('move south; move north; move south');

    expect(game.healths()).toEqual([4]);
  });

  it('not again for one who began the turn in it (D16)', () => {
    expect(
      scene({ S4: pit, S5: 'N' }, { rolls: [1] })
        .play('move south; move north')
        .healths(),
    ).toEqual([4]);
  });

  it('for each adventurer in the same turn (D16)', () => {
    const game = using([{ kind: 'summon' }], { S4: pit, S5: 'N' }, { ben: { at: 'S5' }, rolls: [1, 1] });

    expect(game.play('bring ben').healths()).toEqual([4, 4]);
  });

  it('whether or not another trap has (D16)', () => {
    expect(
      scene({ S4: pit, S5: pit }, { rolls: [1, 1] })
        .play('move south')
        .healths(),
    ).toEqual([3]);
  });
});

describe('Halt', () => {
  it("ends the active adventurer's turn (D16)", () => {
    expect(
      scene({ S4: 'S', S5: failing(halt) }, { ben: {}, rolls: [1] })
        .play('move south')
        .active(),
    ).toBe(BEN);
  });

  it('can end a turn before its first action (D16)', () => {
    expect(scene({ S4: failing(halt), S5: 'N' }, { ben: { at: 'S5' }, rolls: [1] }).active()).toBe(BEN);
  });

  it("on someone else ends neither this turn nor that adventurer's next (D16)", () => {
    const map = { S4: 'S', S5: trap(6, { failure: [halt] }) };
    const game = scene(map, { ada: { hand: [snack('beans', jump(1))] }, ben: {}, rolls: [1, 6] });

    game.play('snack beans on ben; jump south');

    expect([game.events('dungeon.halted').length, game.active()]).toEqual([1, ADA]);
    expect(game.play('end').active()).toBe(BEN);
  });
});

describe('a slide', () => {
  const run = (middle) => ({ S4: 'S', S5: middle, S6: 'NS', S7: 'N' });
  const sliding = (map, seat) =>
    scene(map, { ada: { hand: [snack('toast', slide())] }, ben: {}, rolls: [1] }).play(
      `snack toast on ${['ada', 'ben'][seat]}; slide south`,
    );

  it('goes on through a trap that only hurts (D28)', () => {
    const game = sliding(run(failing(damage(1))), ADA);

    expect([game.hero().cell, game.stats().health]).toEqual(['S7', 4]);
  });

  it.each([ADA, BEN])('of seat %i is ended by a Halt (D16)', (seat) => {
    expect(sliding(run(failing(halt)), seat).hero(seat).cell).toBe('S5');
  });

  it.each([ADA, BEN])('of seat %i is ended by a knock-out (D16)', (seat) => {
    expect(sliding(run(failing(damage(5))), seat).hero(seat).cell).toBe('S5');
  });

  it.each([ADA, BEN])('of seat %i is ended by a forced move (D16)', (seat) => {
    expect(sliding(run(failing(jump(1, 'away'))), seat).hero(seat).cell).toBe('S6');
  });

  it('is ended by a shift of the room (D16)', () => {
    const game = sliding(run(failing(shift('here', 'away'))), ADA);

    expect(game.hero().cell).toBe('S6');
  });
});
