import { describe, expect, it } from 'vitest';
import { standardPack as pack } from '../../src/domain/dungeon/pack/standard.js';
import { byId } from '../../src/domain/shared/deck.js';
import { ADA, armor, BEN, CROSS, LOSS, monster, scene, WIN, weapon } from './scene.js';

/** The printed effects with every number set to `size`, so that tuning the pack leaves these scenarios alone. */
function sized(effects, size) {
  return effects.map((effect) => ({
    ...effect,
    ...('amount' in effect && { amount: size }),
    ...('distance' in effect && { distance: size }),
  }));
}

/** A built-in adventurer's talent, on the scene's usual stats. */
function talentOf(id, size = 1) {
  const { talent, powers } = byId(pack.adventurers, id);
  const { ability, ...bonuses } = powers;
  const numbers = Object.fromEntries(Object.keys(bonuses).map((stat) => [stat, size]));
  return { talent, powers: { ...numbers, ...(ability && { ability: sized(ability, size) }) } };
}

describe('the adventurers', () => {
  const lair = (changes) => ({ S3: monster('rat', changes), S4: 'N' });

  it("the Knight's Shield Wall adds to a roll that it assists", () => {
    const game = scene(lair(), { ben: talentOf('knight', 2), rolls: [1, 1, 1] });

    expect(game.play('attack; assist').roll().total).toBe(6);
  });

  it("the Berserker's Frenzy pays health for attack and damage", () => {
    const game = scene(lair({ health: 3 }), { ada: talentOf('berserker'), rolls: WIN }).play('use frenzy; attack');

    expect([game.healths(), game.roll().total, game.monster('rat').health]).toEqual([[4], 9, 1]);
  });

  it("the Scout's Vault crosses a gap", () => {
    const game = scene({ S4: 'N', S6: 'S' }, { ada: talentOf('scout', 2) });

    expect(game.play('use vault; jump south').cells()).toEqual(['S6']);
  });

  it("the Mason's Salvage builds from the burn pile", () => {
    const game = scene({ S4: 'N' }, { ada: talentOf('mason'), burnPile: ['ash'] }).play('use salvage');

    expect([game.room('S3').card, game.burned()]).toEqual(['ash', []]);
  });

  it("the Cleric's Blessing heals the room", () => {
    const party = { ada: { ...talentOf('cleric'), damage: 2 }, ben: { damage: 2 }, cy: { at: 'S5', damage: 2 } };

    expect(scene({ S4: 'S', S5: 'N' }, party).play('use blessing').healths()).toEqual([4, 4, 3]);
  });

  it("the Thief's Pickpocket robs a monster, and need not stay to fight", () => {
    const game = scene({ ...lair({ holds: ['ruby'] }), S4: 'NS', S5: 'N' }, { ada: talentOf('thief') });

    game.play('use pickpocket; loot rat; move south; end');

    expect([game.hand(), game.monster('rat').loot]).toEqual([['ruby'], 0]);
  });

  it("the Geomancer's Turn the Stones twists a room beside", () => {
    const game = scene({ S4: CROSS, S5: 'EW' }, { ada: talentOf('geomancer') });

    expect(game.play('use turn the stones; twist S5 clockwise').offered('move')).toEqual(['move south']);
  });

  it("the Captain's Rally fetches a friend", () => {
    const game = scene({ S4: 'N', N4: 'S' }, { ada: talentOf('captain'), ben: { at: 'N4' } });

    expect(game.play('use rally; bring ben').cells()).toEqual(['S4', 'S4']);
  });
});

describe('the bosses, when they win', () => {
  /** Ada, at the south gate, and Ben, at the north, have lost to a boss with this one's ability. */
  function losingTo(id, { ada, ben, damage = 0 } = {}) {
    const printed = byId(pack.bosses, id).ability;
    const boss = { awake: true, damage, ability: { ...printed, effects: sized(printed.effects, 1) } };
    const party = { ada: { at: 'S1', ...ada }, ben: { at: 'N1', ...ben } };
    return scene({ S1: 'NS', N1: 'NS' }, { ...party, boss, rolls: [1, ...LOSS] }).play('attack boss');
  }

  it('the Ember Wyrm burns the deck', () => {
    expect(losingTo('ember-wyrm').burned()).toEqual(['one']);
  });

  it("the Rust Colossus burns the attacker's weapon", () => {
    const game = losingTo('rust-colossus', { ada: { gear: [weapon('axe', {})] }, ben: { gear: [weapon('bow', {})] } });

    expect(game.burned()).toEqual(['axe']);
  });

  it('the Lich Regent heals', () => {
    expect(losingTo('lich-regent', { damage: 2 }).view().boss.health).toBe(2);
  });

  it("the Storm Roc blows the attacker's room away", () => {
    const game = losingTo('storm-roc');

    expect([game.rooms(), game.cells()]).toEqual([
      ['N1', 'S2'],
      ['S2', 'N1'],
    ]);
  });

  it('the Glutton King eats a card from each who fought', () => {
    const game = losingTo('glutton-king', { ada: { hand: ['apple', 'pear'] }, ben: { hand: ['plum'] } });

    expect([game.play('burn pear').hand(ADA), game.hand(BEN)]).toEqual([['apple'], []]);
  });

  it('the Plague Matron wounds each who fought a second time', () => {
    const game = losingTo('plague-matron', { ben: { gear: [armor('plate', { health: 5 })] } }).play('armor; armor');

    expect([game.healths(), game.stats(BEN).armor]).toEqual([[3, 5], 3]);
  });

  it("the Maze Warden twists the attacker's room", () => {
    const game = losingTo('maze-warden');

    expect([game.doors('S1'), game.doors('N1')]).toEqual(['EW', 'NS']);
  });
});
