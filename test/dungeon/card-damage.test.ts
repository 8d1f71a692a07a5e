import { describe, expect, it } from 'vitest';
import { burnDeck, strike } from '../../src/domain/dungeon/pack/shorthand.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { ADA, BEN, LOSS, monster, scene, shrine, snack, spell, trap, WIN, ward, weapon } from './scene.js';

const fireball = spell('fireball', { ability: [burnDeck(1), strike(1)] });
const outside = (ada, gate = 'NS', settings = {}) =>
  scene({ S1: gate, S2: 'NS' }, { ada: { at: 'S2', ...ada }, boss: { awake: true }, ...settings });
const bossHealth = (game) => game.view().boss.health;

describe('damage from a card (D34)', () => {
  it.each([
    ['a spell', { gear: [fireball] }, 'NS', 'use fireball; attack boss'],
    ['a talent', { powers: { ability: [strike(1)] } }, 'NS', 'use knack; attack boss'],
    ['a snack', { hand: [snack('pepper', strike(1))] }, 'NS', 'snack pepper; attack boss'],
    ['a shrine', {}, shrine(strike(1)), 'use shrine; attack boss'],
    ['a ward', {}, ward(['@'], strike(1)), 'use ward S1; attack boss'],
    ['a trap', {}, trap(1, { success: [strike(1)] }), ''],
  ])('by %s is healed when the adventurer steps out and ends the turn', (_source, ada, gate, cast) => {
    const game = outside(ada, gate, { rolls: [1] }).play(`move north; ${cast}; move south`);

    expect([bossHealth(game), game.label('end')]).toEqual([2, 'End the turn (the Dragon heals 1)']);
    expect(game.play('end').told()).toContain('The Dragon was not attacked, so it heals 1 and has 3 health.');
    expect(bossHealth(game)).toBe(3);
  });

  it('lasts under revision 1', () => {
    const game = outside({ gear: [fireball] }, 'NS', { revision: 1 });

    expect(bossHealth(game.play('move north; use fireball; attack boss; move south; end'))).toBe(2);
  });

  it('lasts once the foe is attacked, even if the roll is lost', () => {
    const game = outside({ gear: [fireball] }, 'NS', { rolls: LOSS });

    expect(bossHealth(game.play('move north; use fireball; attack boss; attack boss'))).toBe(2);
  });

  it('is healed if another foe is attacked instead', () => {
    const map = { S1: 'NS', S2: monster('rat', { facing: 'north' }) };
    const game = scene(map, { ada: { at: 'S1', gear: [fireball] }, boss: { awake: true }, rolls: [6, 1, 1] });

    expect(bossHealth(game.play('use fireball; attack boss; attack rat'))).toBe(3);
  });

  it('is healed when dealt through a friend whose turn it is not', () => {
    const game = outside({ hand: [snack('pepper', strike(1))] }, 'NS', { ben: { at: 'S1' } });

    expect(bossHealth(game.play('snack pepper on ben; attack boss'))).toBe(2);
    expect([bossHealth(game.play('end')), game.active()]).toEqual([3, BEN]);
  });

  it("cannot take the boss's last health, however large it is", () => {
    const ada = { at: 'S1', gear: [fireball], powers: { ability: [strike(20)] } };
    const game = outside(ada, 'NS', { rolls: WIN }).play('use knack; attack boss');

    expect([bossHealth(game), game.offered('use')]).toEqual([1, []]);
    expect(game.play('attack').result()).toEqual(['won', [ADA]]);
  });

  it('kills a monster for good, and heals on one that survives', () => {
    const after = (health) =>
      scene({ S3: monster('rat', { health }), S4: 'NS', S5: 'N' }, { ada: { gear: [fireball] } })
        .play('use fireball; attack rat; move south; end')
        .monster('rat')?.health;

    expect([after(1), after(2)]).toEqual([undefined, 2]);
  });

  it('counts in full when a fight sets it off', () => {
    const game = outside({ at: 'S1', gear: [weapon('axe', { onWin: [strike(2)] })] }, 'NS', { rolls: WIN });

    expect(game.play('attack').result()).toEqual(['won', [ADA]]);
  });

  it('leaves a move in a game that revision 1 saved while aiming the last blow', () => {
    const settings = { revision: 1, boss: { awake: true, damage: 2 } };
    const game = outside({ at: 'S1', gear: [fireball] }, 'NS', settings).play('use fireball');
    game.rules.revision = 2;

    expect(promptsOf(game.rules, game.state())[0].offers).toHaveLength(1);
    expect([bossHealth(game.play('pass')), game.view().pending.kind]).toEqual([1, 'turn']);
  });
});
