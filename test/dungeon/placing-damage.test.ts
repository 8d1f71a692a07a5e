import { describe, expect, it } from 'vitest';
import { damage, upgradeWhen } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, armor, BEN, LOSS, monster, scene, trap } from './scene.js';

const boots = armor('boots', { health: 1, speed: 1 });
const lair = { S3: monster('rat'), S4: 'N' };
const trapped = (amount, ada, revision?) =>
  scene({ S4: trap(20, { failure: [damage(amount)] }) }, { ada, rolls: [1, 1], revision });

describe.each(['auto', 'never'])('under the order `%s`, damage (D24)', (order) => {
  it("is left to the player on the player's own turn, from a trap or a lost attack", () => {
    const beaten = scene(lair, { ada: { gear: [boots] }, rolls: LOSS }).play('attack');

    for (const game of [trapped(1, { gear: [boots] }), beaten]) {
      expect([game.followOrders(order), game.asked(), game.commands()]).toEqual([[], [ADA], ['armor', 'health']]);
      expect(game.whyNot('end')).toBe('First place the damage: `armor` or `health`.');
      expect([game.play('health').healths(), game.hero().gear.armor]).toEqual([[4], 'boots']);
    }
  });

  it("is placed by the order on another player's turn", () => {
    const game = scene(lair, { ben: { gear: [armor('vest', { health: 2 })] }, rolls: [1, 1, 6] }).play(
      'attack; assist',
    );

    expect(game.followOrders(order)).toMatchObject([{ seat: BEN, action: { on: 'armor' } }]);
  });

  it('is placed by the order on any turn under revision 1', () => {
    expect(trapped(1, { gear: [boots] }, 1).followOrders(order)).toMatchObject([{ seat: ADA, by: 'orders' }]);
  });
});

describe('nobody is asked where damage goes (D24)', () => {
  it('once the armor has broken', () => {
    const game = trapped(3, { gear: [boots] }).play('armor');

    expect([game.view().pending.kind, game.healths()]).toEqual(['turn', [3]]);
  });

  it('when every answer ends in a knock-out', () => {
    const pendingAt = (amount, gear = [boots]) => trapped(amount, { gear }).view().pending.kind;
    const growing = armor('hide', { health: 1 }, upgradeWhen({ kind: 'wounded', amount: 1 }, { health: 9 }));

    expect([pendingAt(5), pendingAt(6), pendingAt(6, [growing])]).toEqual(['place-damage', 'turn', 'place-damage']);
    expect(trapped(6, { gear: [boots] }).burned()).toContain('boots');
  });
});
