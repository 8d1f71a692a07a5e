import { describe, expect, it } from 'vitest';
import {
  boost,
  build,
  burnCard,
  burnDeck,
  burnGear,
  damage,
  halt,
  heal,
  jump,
  loot,
  shuffleHand,
  strike,
} from '../../src/domain/dungeon/pack/shorthand.js';
import {
  ADA,
  armor,
  BEN,
  card,
  corridor,
  LOSS,
  monster,
  onAttacker,
  SPARES,
  scene,
  snack,
  spell,
  trap,
  using,
  WIN,
  weapon,
} from './scene.js';

const alone = { S4: 'N' };
const keen = boost('attack', 1);
const facing = (changes) => ({ S3: monster('rat', changes), S4: 'N' });
const suffering = (failure, settings) => scene({ S4: trap(20, { failure }) }, { ...settings, rolls: [1] });
const losingTo = (effect, changes, settings) =>
  scene(facing({ ability: onAttacker(effect), ...changes }), { ...settings, rolls: LOSS }).play('attack');

describe('effects on adventurers', () => {
  it.each([
    ['self', [4, 3, 3]],
    ['room', [4, 4, 3]],
    ['party', [4, 4, 4]],
  ])('`heal` reaches %s', (who, healths) => {
    const party = { ada: { damage: 2 }, ben: { damage: 2 }, cy: { at: 'N4', damage: 2 } };

    expect(using([heal(1, who)], { S4: 'N', N4: 'N' }, party).healths()).toEqual(healths);
  });

  it.each([
    ['speed', 3],
    ['attack', 2],
    ['damage', 1],
  ])('`boost` raises %s until the turn ends', (stat, usual) => {
    const game = using([boost(stat, 2)], alone, { ben: {} });

    expect([game.stats(ADA)[stat], game.stats(BEN)[stat]]).toEqual([usual + 2, usual]);
    expect(game.play('end').stats(ADA)[stat]).toBe(usual);
  });

  it('`boost` counts in the attack that ends the turn', () => {
    const game = using([keen, boost('damage', 1)], facing({ health: 3 }), { rolls: WIN }).play('attack');

    expect([game.roll().total, game.monster('rat').health]).toEqual([9, 1]);
  });

  it("`join` goes to another adventurer's room", () => {
    const game = using([{ kind: 'join' }], { S4: 'N', N4: 'N' }, { ben: { at: 'N4' }, cy: {} });

    expect([game.commands(), game.play('join ben').cells()]).toEqual([['join N4'], ['N4', 'N4', 'S4']]);
  });

  it('`summon` brings another adventurer', () => {
    const game = using([{ kind: 'summon' }], { S4: 'N', N4: 'N' }, { ben: { at: 'N4' }, cy: {} });

    expect([game.commands(), game.play('bring ben').cells()]).toEqual([['bring ben'], ['S4', 'S4', 'S4']]);
  });
});

describe('effects on cards', () => {
  it("`build` lays the deck's top card, asking for the door and then the turning", () => {
    const game = using([build('deck')], { S4: 'NE' }, { deck: [card('bend', corridor('ES')), 'apple'] });
    expect(game.commands()).toEqual(['door east', 'door north']);

    expect([game.play('door north; doors SW').room('S3').card, game.deck()]).toEqual(['bend', ['apple']]);
  });

  it('`build` lets loose a monster from the deck (D11)', () => {
    expect(using([build('deck')], alone, { deck: [monster('rat'), 'apple'] }).monster('rat').cell).toBe('S3');
  });

  it("`build` lays the burn pile's top room, passing over monsters", () => {
    const game = using([build('burn')], alone, { burnPile: ['ash', 'soot', monster('rat')] });

    expect([game.room('S3').card, game.burned()]).toEqual(['soot', ['ash', 'rat']]);
  });

  it("`loot` takes the deck's top card into the hand, even a monster", () => {
    const game = using([loot('deck')], alone, { deck: [monster('rat'), 'apple'] });

    expect([game.hand(), game.view().monsters, game.offered('draw')]).toEqual([['rat'], [], ['draw']]);
  });

  it("`loot` picks among the burn pile's top five", () => {
    const game = using([loot('burn')], alone, { burnPile: ['ash', 'bone', 'coal', 'dust', 'ember', 'flint'] });
    expect(game.commands()).toEqual(['loot bone', 'loot coal', 'loot dust', 'loot ember', 'loot flint']);

    expect([game.play('loot coal').hand(), game.burned().length]).toEqual([['coal'], 5]);
  });

  it('`loot` cannot take back the snack that does it', () => {
    const game = scene(alone, { ada: { hand: [snack('leftovers', loot('burn'))] }, burnPile: ['ash'] });

    expect(game.play('snack leftovers').commands()).toEqual(['loot ash']);
  });

  it('`loot` steals one card from a monster in reach', () => {
    const game = using([loot('monster')], {
      ...facing({ holds: ['ruby', 'opal'] }),
      S7: monster('bat', { holds: ['jade'] }),
    });

    expect([game.commands(), game.play('loot rat').hand(), game.monster('rat').loot]).toEqual([
      ['loot rat'],
      ['opal'],
      1,
    ]);
  });

  it('`shuffle-hand` trades the hand for as many cards, and never shuffles the burn pile', () => {
    const game = using([shuffleHand], alone, { ada: { hand: ['apple', 'pear'] }, burnPile: ['ash'] });

    expect(game.events('dungeon.shuffled')).toMatchObject([{ cards: ['apple', 'pear'] }]);
    expect([game.hand().length, game.view().deck, game.burned()]).toEqual([2, 8, ['ash']]);
  });

  it('`shuffle-room` puts an empty room beside, and its pile, into the deck', () => {
    const map = { S3: 'S', S4: 'NS', S5: { ...corridor('N'), covers: ['cellar'] } };
    const game = using([{ kind: 'shuffle-room' }], map, { ben: { at: 'S3' }, deck: ['apple'] });
    expect(game.commands()).toEqual(['shuffle S5']);

    expect([game.play('shuffle S5').rooms(), game.deck().sort()]).toEqual([
      ['S3', 'S4'],
      ['S5', 'apple', 'cellar'],
    ]);
  });

  it('`burn-card` burns the card that the adventurer picks', () => {
    const game = suffering([burnCard], { ada: { hand: ['apple', 'pear'] } }).play('burn pear');

    expect([game.hand(), game.burned()]).toEqual([['apple'], ['pear']]);
  });

  it.each([
    [SPARES, ['one', 'two']],
    [['last'], ['last']],
  ])('`burn-deck` burns the top cards, or those that are left', (deck, burned) => {
    expect(suffering([burnDeck(2)], { deck }).burned()).toEqual(burned);
  });

  it.each([
    ['weapon', 'axe'],
    ['armor', 'vest'],
    ['spell', 'haste'],
  ])('`burn-gear` burns the %s alone', (slot, id) => {
    const gear = [weapon('axe', {}), armor('vest', { health: 2 }), spell('haste', {})];

    expect(suffering([burnGear(slot)], { ada: { gear, armorDamage: 1 } }).burned()).toEqual([id]);
  });
});

describe('effects on monsters', () => {
  it('`strike` hurts one in reach without a roll, and the attack is still due', () => {
    const game = using([strike(2)], facing({ health: 3 })).play('attack rat');

    expect([game.monster('rat').health, game.commands()]).toEqual([1, ['attack rat']]);
  });

  it.each([
    [3, 3],
    [1, 4],
    [0, 4],
  ])('`monster-heal` of 2 takes %i damage to %i of 4 health', (taken, health) => {
    expect(losingTo({ kind: 'monster-heal', amount: 2 }, { health: 4, damage: taken }).monster('rat').health).toBe(
      health,
    );
  });

  it("`monster-loot` adds the deck's top card to the pile", () => {
    expect(losingTo({ kind: 'monster-loot', from: 'deck' }).state().world.monsters[0].loot).toEqual(['one']);
  });

  it('`monster-loot` adds a card that the adventurer gives up', () => {
    const game = losingTo({ kind: 'monster-loot', from: 'hand' }, {}, { ada: { hand: ['apple', 'pear'] } }).play(
      'lose pear',
    );

    expect([game.hand(), game.state().world.monsters[0].loot]).toEqual([['apple'], ['pear']]);
  });
});

describe('a list of effects', () => {
  const offeredWith = (ability, settings) => scene(alone, { ...settings, ada: { powers: { ability } } }).offered('use');

  it('skips one that can do nothing', () => {
    expect(using([jump(2), keen], alone).stats().attack).toBe(3);
  });

  it.each([
    ['only its price would happen', [damage(1), jump(2), halt]],
    ['there is no card to burn', [burnCard, keen]],
    ['there is no weapon to burn', [burnGear('weapon'), keen]],
    ['the deck is too thin to pay', [burnDeck(9), keen]],
    ['there is nothing to build', [build('burn')]],
  ])('is not offered when %s', (_why, ability) => {
    expect(offeredWith(ability)).toEqual([]);
  });

  it('is offered when the deck can just pay', () => {
    expect(offeredWith([burnDeck(8), keen])).toEqual(['use knack']);
  });

  it('on a snack cannot be paid for with the snack itself', () => {
    const offeredBeside = (...others) =>
      scene(alone, { ada: { hand: [snack('toffee', burnCard, keen), ...others] } }).offered('snack');

    expect([offeredBeside(), offeredBeside('apple')]).toEqual([[], ['snack toffee']]);
  });
});
