import { describe, expect, it } from 'vitest';
import { goals } from '../../src/domain/dungeon/goals/index.js';
import { burnCard, damage, halt, heal, jump, reroll, slide } from '../../src/domain/dungeon/pack/shorthand.js';
import { nameOf } from '../support/table.js';
import { hall, planning } from './goal-scene.js';
import { ADA, armor, card, corridor, LOSS, monster, SPARES, shrine, snack, trap, WIN, weapon } from './scene.js';

const lair = (changes) => ({ S4: 'N', S3: monster('rat', changes) });
const pit = (...failure) => ({ ...hall(6), S5: trap(6, { failure, doors: 'NS' }) });
const juice = snack('juice', { kind: 'add-to-roll', amount: 2 });

describe('questions that a goal answers', () => {
  it('turns a new room toward the boss', () => {
    const game = planning({ S4E1: 'W' }, { ada: { at: 'S4E1', hand: [card('bend', corridor('ES'))] }, deck: [] });
    game.plan('explore');

    expect(game.doors('S4')).toBe('NE');
  });

  it('places a drawn monster out of the way', () => {
    const game = planning({ S4: 'NS' }, { deck: [monster('rat'), ...SPARES] });
    expect(game.plan('draw; head for S4; rest')).toMatch(/^draw; place south/);
  });

  it('chooses the room that a burn pip takes', () => {
    const map = { ...lair({ pips: 1, area: ['.@.', 'xxx'] }), S4E1: 'N', S4W1: 'N' };
    expect(planning(map, { rolls: LOSS }).plan('fight rat for 1 turn')).toMatch(/^attack rat; burn S4[EW]1$/);
  });

  it('jumps toward its own destination, and not toward the boss', () => {
    const game = planning(pit(jump(1)), { rolls: [1] });
    expect(game.plan('head for S6')).toBe('move south; jump south; end');
  });

  it('rerolls with a free ability', () => {
    const game = planning(lair(), { ada: { powers: { ability: [reroll('own')] } }, rolls: [1, 3, 6] });
    expect([game.plan('fight rat'), game.monster('rat')]).toEqual(['attack rat; use knack', undefined]);
  });

  it('attacks its own foe after a halt in two areas', () => {
    const map = { ...pit(halt), S5E1: monster('rat', { facing: 'west' }), S5W1: monster('bat', { facing: 'east' }) };
    expect(planning(map, { rolls: [1, 6, 1, 1, 6] }).plan('fight bat')).toBe('move south; attack bat');
  });
});

describe('real choices', () => {
  it('a snack is one only if it could turn a lost roll', () => {
    const close = planning(lair(), { ada: { hand: [juice] }, rolls: [3, 4] });
    expect(close.plan('fight rat')).toBe('attack rat');
    expect(close.stopped()).toBe('The roll is lost, 5 to 6, and you could spend a card to turn it.');

    const rolls = [...LOSS, ...WIN];
    expect(planning(lair(), { ada: { hand: [juice] }, rolls }).plan('fight rat')).toBe(
      'attack rat; pass; attack rat; pass',
    );
  });

  it('a healing snack is one only if it could prevent a knock-out', () => {
    const hurting = (amount) => planning(pit(damage(amount)), { ada: { hand: [snack('bun', heal(2))] }, rolls: [1] });
    expect(hurting(4).plan('head for S6')).toBe('move south; pass');

    const game = hurting(5);
    expect([game.plan('head for S6'), game.stopped()]).toEqual([
      'move south',
      'One of your snacks could prevent a knock-out.',
    ]);
  });

  it('a card is burned for the hand size only if it is of little use', () => {
    const good = ['axe', 'maul'].map((id) => weapon(id, { attack: 3 }));
    expect(planning(hall(5), { ada: { hand: [...good, 'crumb', juice] } }).plan('rest')).toBe('end; burn crumb');

    const game = planning(hall(5), {
      ada: { hand: [...good, weapon('pike', { attack: 3 }), weapon('bow', { attack: 3 })] },
    });
    expect([game.plan('rest'), game.stopped()]).toEqual([
      'end',
      expect.stringMatching(/each one in your hand is worth keeping/),
    ]);
  });

  it('a trap takes a card by the same rule', () => {
    const hand = [weapon('axe', { attack: 3 }), 'crumb'];
    expect(planning(pit(burnCard), { ada: { hand }, rolls: [1] }).plan('head for S6')).toMatch(/burn crumb/);
  });

  it('loot is one only if several fighters could use it', () => {
    const looting = (ben) => planning(lair({ holds: [weapon('axe', { attack: 3 })] }), { ben, rolls: [6, 6, 1] });
    const armed = looting({ gear: [weapon('maul', { attack: 3 })] });
    armed.plan('fight rat');
    expect(armed.hand()).toEqual(['axe']);

    const game = looting({});
    expect([game.plan('fight rat'), game.stopped()]).toEqual(['attack rat', 'More than one of you could use the Axe.']);
  });

  it('a shrine in a slide is one unless it only heals or boosts', () => {
    const sliding = (effect) =>
      planning({ ...hall(6), S5: shrine(effect) }, { ada: { damage: 1, powers: { ability: [slide()] } } });
    expect(sliding(heal(1)).plan('use knack; head for S6')).toBe('use knack; slide south; use shrine; end');

    const game = sliding(jump(1));
    game.plan('use knack; head for S6');
    expect(game.stopped()).toBe('You are sliding through a shrine, and may use it.');
  });

  it('so is the card of a trade', () => {
    const game = planning(hall(5), { ada: { hand: ['apple', 'pear'] }, ben: {} });
    expect([game.plan('give ben; rest'), game.stopped()]).toEqual([
      'give ben',
      'You have to choose the card to trade.',
    ]);
  });

  it.each([{ kind: 'riddle' }, { kind: 'effect', effect: { kind: 'shuffle-hand' } }])(
    'so is the unknown question %j',
    (pending) => {
      const game = planning(hall(5));
      const context = { view: { ...game.view(ADA), pending }, pack: game.rules.pack, seat: ADA, nameOf };
      const legal = [{ type: 'dungeon.agree' }, { type: 'dungeon.pass' }];

      expect(goals.decide({ type: 'explore' }, context, { legal, isLastStep: true, hasMoved: true }).kind).toBe('stop');
    },
  );
});

describe('damage while armor is worn', () => {
  const wearing = (powers) => planning(pit(damage(1)), { ada: { gear: [armor('boots', powers)] }, rolls: [1] });

  it('goes on the armor, and raises no alert while that lasts', () => {
    expect(wearing({ health: 2, speed: 1 }).plan('head for S6')).toBe('move south; armor; move south; end');
  });

  it('is a real choice if it would break armor that does more than protect', () => {
    const game = wearing({ health: 1, speed: 1 });

    expect(game.plan('head for S6')).toBe('move south');
    expect(game.stopped()).toBe('This damage would break your Boots, unless you take it yourself.');
  });

  it("goes on health instead while that stays above a fight's level", () => {
    const game = planning(lair(), {
      ada: { gear: [armor('boots', { health: 1, speed: 1 })] },
      rolls: [...LOSS, ...LOSS],
    });

    expect(game.plan('fight rat until health 3')).toBe('attack rat; health; attack rat');
    expect(game.stopped()).toMatch(/would break your Boots/);
  });

  it('breaks armor that only protects, which raises `wounded`', () => {
    const game = wearing({ health: 1 });
    expect([game.plan('head for S6'), game.stopped()]).toEqual(['move south; armor', 'Your Boots broke.']);
  });
});
