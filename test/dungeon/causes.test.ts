import { describe, expect, it } from 'vitest';
import { bosses } from '../../src/domain/dungeon/pack/bosses.js';
import * as effect from '../../src/domain/dungeon/pack/shorthand.js';
import { CROSS, LOSS, monster, onAttacker, scene, shrine, snack, trap, using, WIN, weapon } from './scene.js';

describe('the story names the cause of', () => {
  const map = { S3: monster('rat', { health: 2, holds: ['gem'] }), S4: 'NES', S5: 'NS' };
  const ada = { damage: 1, hand: ['apple'], gear: [weapon('axe', {})] };

  it.each([
    [effect.heal(1), '', 'heals Ada by 1'],
    [effect.damage(2), '', 'hits Ada for 2 damage'],
    [effect.halt, '', 'halts Ada'],
    [effect.boost('speed', 2), '', 'gives Ada +2 speed this turn'],
    [effect.jump(1), 'south', 'makes Ada jump into the Hall at S5'],
    [effect.slide(), 'south', 'makes Ada slide into the Hall at S5'],
    [effect.build('deck'), '', 'builds the Hall at S4E1, with doors north, east, south and west'],
    [effect.shift('here'), 'shift south', 'shifts the Hall from S4 to S5, covering the Hall'],
    [effect.twist('here'), 'twist clockwise', 'twists the Hall at S4 to have doors east, south and west'],
    [{ kind: 'twist-monster' }, 'twist clockwise', 'twists the Rat to face west'],
    [effect.burnRoom, 'S5', 'burns the Hall at S5'],
    [effect.loot('deck'), '', 'lets Ada loot One / Hall from the deck'],
    [effect.loot('monster'), 'rat', 'lets Ada loot Gem / Hall from the Rat'],
    [effect.shuffleHand, '', "shuffles Ada's hand into the deck: Apple / Hall"],
    [effect.burnCard, 'apple', "burns Apple / Hall from Ada's hand"],
    [effect.burnDeck(2), '', 'burns 2 cards from the deck: One / Hall and Two / Hall'],
    [effect.burnGear('weapon'), '', "burns Ada's Axe"],
    [effect.strike(1), 'rat', 'deals 1 damage to the Rat, which has 1 health left'],
  ])("a talent's %j", (given, answer, told) => {
    const game = using([given, effect.boost('attack', 1)], map, { ada: { ...ada, name: 'Scout' }, rolls: WIN });

    expect((answer ? game.play(answer) : game).told()).toContain(`The Scout's Knack ${told}.`);
  });

  it("a boss's ability, by its name in the pack", () => {
    const boss = { ...bosses[0], awake: true, pips: 0 };
    const game = scene({ S1: 'N' }, { ada: { at: 'S1' }, boss, rolls: LOSS }).play('attack');

    expect(game.told()).toContain('The Ember Wyrm hits Ada for 1 damage.');
    expect(game.told()).toContain("The Ember Wyrm's breath burns 2 cards from the deck: One / Hall and Two / Hall.");
    expect(game.events('dungeon.burned')).toMatchObject([{ causedBy: { kind: 'foe-ability', id: 'ember-wyrm' } }]);
  });

  it("what a monster does for itself, and a weapon's effect after a win", () => {
    const ability = onAttacker({ kind: 'monster-heal', amount: 1 }, { kind: 'monster-loot', from: 'deck' });
    const troll = { S3: monster('troll', { health: 3, damage: 1, ability }), S4: 'N' };
    const gear = [weapon('leech', { onWin: [effect.heal(1)] })];

    expect(scene(troll, { rolls: LOSS }).play('attack').told()).toEqual(
      expect.arrayContaining([
        "The Troll's ability heals it by 1, to 3 health.",
        "The Troll's ability adds the deck's top card to its loot.",
      ]),
    );
    const won = scene(troll, { ada: { gear, damage: 1 }, rolls: WIN }).play('attack');
    expect(won.told()).toContain('Leech heals Ada by 1.');
    expect(won.events('dungeon.foe-damaged')[0]).not.toHaveProperty('causedBy');
  });

  it('a trap that a snack led into, and the knock-out that follows', () => {
    const rooms = { S4: CROSS, S5: trap(9, { failure: [effect.damage(5)] }) };
    const game = scene(rooms, { ada: { name: 'Scout', hand: [snack('beans', effect.jump(1))] }, rolls: [1] });

    expect(game.play('snack beans').question()).toBe('Beans: jump 1 cell');
    expect(game.play('south').told()).toEqual([
      'Beans makes Ada jump into the Pit at S5.',
      'Ada springs the Pit and rolls 4 (die 1, plus 3) against 9.',
      'Ada is caught by the Pit.',
      'The Pit hits Ada for 5 damage.',
      'Ada is down to 0 health.',
      'Ada is knocked out, and gets up fully healed, at the cost of all equipment and 3 cards of the deck.',
      "The Scout's knock-out burns 3 cards from the deck: One / Hall, Two / Hall and Three / Hall.",
    ]);
  });

  it('nothing under revision 2, whose events had no such field', () => {
    const rooms = { S4: shrine(effect.boost('speed', 1)) };

    expect(scene(rooms).play('use shrine').told()).toContain('The Shrine gives Ada +1 speed this turn.');
    expect(scene(rooms, { revision: 2 }).play('use shrine').told()).toContain('Ada has +1 speed this turn.');
  });
});
