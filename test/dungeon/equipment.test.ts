import { describe, expect, it } from 'vitest';
import { boost, burnRoom, heal, shift, upgrade } from '../../src/domain/dungeon/pack/shorthand.js';
import { armor, CROSS, card, LOSS, monster, scene, shrine, spell, trap, using, WIN, weapon } from './scene.js';

const lair = { S3: monster('rat', { health: 5 }), S4: 'N' };

describe('equipping', () => {
  it('holds a weapon, an armor and a spell', () => {
    const hand = [weapon('axe', { attack: 3 }), armor('vest', { health: 2 }), spell('haste', { speed: 1 })];
    const game = scene({ S4: 'N' }, { ada: { hand } }).play('equip axe; equip vest; equip haste');

    expect(game.hero()).toMatchObject({
      hand: [],
      gear: { weapon: 'axe', armor: 'vest', spell: 'haste' },
      stats: { attack: 5, health: 5, armor: 2, speed: 4 },
    });
  });

  it.each([
    ['weapon', weapon],
    ['armor', armor],
    ['spell', spell],
  ])('burns the %s that it replaces', (slot, make) => {
    const game = scene(
      { S4: 'N' },
      { ada: { gear: [make('old', { health: 1 })], hand: [make('new', { health: 1 })] } },
    );

    expect([game.play('equip new').hero().gear[slot], game.burned()]).toEqual(['new', ['old']]);
  });

  it("leaves the old armor's damage behind", () => {
    const ada = { gear: [armor('vest', { health: 2 })], armorDamage: 1, hand: [armor('plate', { health: 4 })] };

    expect(scene({ S4: 'N' }, { ada }).play('equip plate').stats().armor).toBe(4);
  });

  it('is not for snacks or monsters', () => {
    expect(scene({ S4: 'N' }, { ada: { hand: ['apple', monster('rat')] } }).offered('equip')).toEqual([]);
  });
});

describe('powers', () => {
  it('add to the damage of a win', () => {
    const game = scene(lair, { ada: { gear: [weapon('brand', { damage: 2 })] }, rolls: WIN }).play('attack');

    expect(game.monster('rat').health).toBe(2);
  });

  it.each([
    ['follow a won attack', WIN, 4],
    ['do not follow a lost one', LOSS, 2],
  ])('%s', (_what, rolls, health) => {
    const game = scene(lair, { ada: { damage: 2, gear: [weapon('leech', { onWin: [heal(1)] })] }, rolls });

    expect(game.play('attack').healths()).toEqual([health]);
  });

  it('add to trap rolls, but not to steps', () => {
    const game = scene({ S4: trap(5) }, { ada: { gear: [armor('cloak', { health: 1, traps: 3 })] }, rolls: [1] });

    expect([game.roll().total, game.stats().speed]).toEqual([7, 3]);
  });
});

describe('an upgrade', () => {
  const blade = weapon('blade', { attack: 1 }, upgrade(2, 'shrine', { attack: 3, ability: [boost('speed', 1)] }));
  const shrines = { S3: shrine(), S4: CROSS, S5: shrine() };

  it('gives new numbers and abilities as soon as its rooms are built (D18)', () => {
    const game = scene({ S3: shrine(), S4: CROSS }, { ada: { gear: [blade], hand: [card('altar', shrine())] } });
    expect([game.stats().attack, game.offered('use'), game.hero().upgraded]).toEqual([3, [], []]);

    game.play('build altar south');

    expect([game.stats().attack, game.offered('use'), game.hero().upgraded]).toEqual([5, ['use blade'], ['blade']]);
  });

  it('counts rooms anywhere in the dungeon (D18)', () => {
    expect(scene({ S4: 'N', N7: shrine(), E5: shrine() }, { ada: { gear: [blade] } }).stats().attack).toBe(5);
  });

  it('is lost, with its ability, when a room burns (D18)', () => {
    const game = using([burnRoom], shrines, { ada: { gear: [blade] } }).play('burn S3');

    expect([game.stats().attack, game.offered('use')]).toEqual([3, []]);
  });

  it('does not count a covered room (D18)', () => {
    expect(
      using([shift('here')], shrines, { ada: { gear: [blade] } })
        .play('shift north')
        .stats().attack,
    ).toBe(3);
  });

  it('counts a beaten monster as a corridor (D18, D22)', () => {
    const bow = weapon('bow', {}, upgrade(2, 'corridor', { attack: 3 }));
    const game = scene({ S3: monster('rat'), S4: 'N' }, { ada: { gear: [bow] }, rolls: WIN });

    expect([game.stats().attack, game.play('attack').stats().attack]).toEqual([2, 5]);
  });

  it.each([
    [1, 'robe', 1, ['S3']],
    [2, null, 0, ['S3', 'robe']],
    [3, null, 0, ['S3', 'robe']],
  ])('that falls back to 2 health with %i damage leaves %s (D18)', (armorDamage, worn, left, burned) => {
    const robe = armor('robe', { health: 2 }, upgrade(2, 'shrine', { health: 4 }));
    const game = using([burnRoom], shrines, { ada: { gear: [robe], armorDamage } }).play('burn S3');

    expect(game.hero()).toMatchObject({ gear: { armor: worn }, stats: { armor: left, health: 5 } });
    expect(game.burned()).toEqual(burned);
  });
});
