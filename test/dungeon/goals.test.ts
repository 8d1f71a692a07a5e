import { describe, expect, it } from 'vitest';
import { boost, damage, halt, heal, strike } from '../../src/domain/dungeon/pack/shorthand.js';
import { hall, planning } from './goal-scene.js';
import { card, corridor, LOSS, monster, snack, spell, trap, WIN, weapon } from './scene.js';

/** A monster to the east of a hall, which reaches the room beside it. */
const beside = (changes = {}) => monster('rat', { facing: 'west', ...changes });
/** Two ways from S4 to S6: through S5, or around it to the west. */
const loop = (middle) => ({ S4: 'SW', S5: middle, S6: 'NW', S4W1: 'ES', S5W1: 'NS', S6W1: 'NE' });
const AROUND = 'move west; move south; move south; end; move east; end';

describe('walk', () => {
  it('goes on over several turns, and ends the turn in which it arrives', () => {
    const game = planning(hall(8));

    expect(game.plan('head for S8')).toBe('move south; move south; move south; end; move south; end');
    expect([game.cells(), game.stepsLeft(), game.stopped()]).toEqual([['S8'], [], undefined]);
  });

  it('leaves the rest of the turn to the next step', () => {
    expect(planning({ S4: 'S', S5: 'NS' }).plan('head for S5; draw')).toBe('move south; draw');
  });

  it('does not spend a turn if it is there already', () => {
    const game = planning(hall(5), { ben: {} });
    expect([game.plan('head for ben'), game.stopped(), game.active()]).toEqual(['', undefined, 0]);
  });

  it('goes to where a friend is by then', () => {
    const game = planning(hall(7), { ben: { at: 'S7' } }).play('end; move north');
    expect(game.plan('follow Ben')).toBe('move south; move south; end');
  });

  it('goes around a trap or an area, and through if there is no other way', () => {
    expect(planning(loop(trap(1))).plan('head for S6')).toBe(AROUND);
    expect(planning({ ...loop('NS'), S5E1: beside() }).plan('head for S6')).toBe(AROUND);
    expect(planning({ ...hall(6), S5: trap(1) }, { rolls: [1] }).plan('head for S6')).toBe(
      'move south; move south; end',
    );
  });

  it('waits outside an area that it can cross only with a fresh turn', () => {
    const game = planning({ ...hall(8), S7E1: beside() });
    expect(game.plan('head for S8')).toBe('move south; move south; end; move south; move south; end');
  });

  it.each([
    ['it is too slow to cross', {}, { speed: 1 }],
    ['a trap could halt it', { S5: trap(9, { failure: [halt] }) }, {}],
  ])('stops before an area where %s', (_, rooms, ada) => {
    const game = planning({ ...hall(6), S5E1: beside(), ...rooms }, { ada });

    expect(game.plan('head for S6')).toBe('');
    expect(game.stopped()).toBe('Going on would end your turn with an attack: S5 is in reach of the Rat (42% to win).');
  });

  it('enters a destination in an area only with a step to spare, and attacks nobody', () => {
    const map = { ...hall(6), S6E1: beside() };
    const game = planning(map);

    expect(game.plan('head for S6')).toBe('move south; move south');
    expect(game.stopped()).toBe('Your turn would end with an attack: you are in reach of the Rat (42% to win).');
    expect(planning(map, { ada: { speed: 2 } }).plan('head for S6')).toBe('move south');
  });

  it('stops if there is no way, or no speed', () => {
    const [cutOff, slow] = [planning({ S4: 'N', S5: 'S' }), planning(hall(5), { ada: { speed: 0 } })];
    for (const game of [cutOff, slow]) expect(game.plan('head for S5')).toBe('');

    expect(cutOff.stopped()).toBe('No connected rooms lead to S5.');
    expect(slow.stopped()).toBe('Your speed is 0, so you cannot walk.');
  });
});

describe('fight', () => {
  const lair = (changes) => ({ ...hall(5), S5E1: beside(changes) });

  it('walks into the area, and attacks until the foe falls', () => {
    const game = planning(lair({ health: 2 }), { rolls: [...WIN, ...LOSS, ...WIN] });

    expect(game.plan('fight rat')).toBe('move south; attack rat; attack rat; attack rat');
    expect([game.monster('rat'), game.stepsLeft(), game.stopped()]).toEqual([undefined, [], undefined]);
    // The turn after the kill is still the player's.
    expect(game.view().round).toBe(4);
  });

  it.each([[undefined], [[]]])('stops at the stated health, with the alerts %j', (stopOn) => {
    const game = planning(lair(), { rolls: [...LOSS, ...LOSS] });

    expect(game.plan('fight rat until health 3', stopOn)).toBe('move south; attack rat; attack rat');
    expect(game.stopped()).toBe('Your health is down to 3, and the fight was set to stop at 3.');
  });

  it('makes no hopeless attack, but counts a free boost', () => {
    const game = planning(lair({ attack: 7 }));
    expect([game.plan('fight rat'), game.stopped()]).toEqual([
      '',
      'An attack on the Rat would be hopeless (0% to win).',
    ]);

    const ada = { gear: [spell('edge', { ability: [boost('attack', 2)] })] };
    expect(planning(lair({ attack: 7 }), { ada, rolls: WIN }).plan('fight rat')).toBe(
      'move south; use edge; attack rat',
    );
  });

  it('stops if no rooms lead into the area', () => {
    const game = planning({ S4: 'N', S6: monster('rat') });
    expect([game.plan('fight rat'), game.stopped()]).toEqual(['', 'No connected rooms lead into the area of the Rat.']);
  });

  it('fills an empty slot, and plays no snack', () => {
    const hand = [weapon('axe', { attack: 2 }), snack('jerky', boost('attack', 1))];
    expect(planning(lair(), { ada: { at: 'S5', hand }, rolls: WIN }).plan('fight rat')).toBe('equip axe; attack rat');
  });

  it('pays health for an ability only above the stated level', () => {
    const settings = { ada: { at: 'S5', powers: { ability: [damage(1), boost('attack', 2)] } }, rolls: WIN };

    expect(planning(lair(), settings).plan('fight rat until health 3')).toBe('use knack; attack rat');
    expect(planning(lair(), settings).plan('fight rat until health 4')).toBe('attack rat');
  });

  it('ends the turn, or passes it on, if an ability makes the kill', () => {
    const settings = { ada: { at: 'S5', powers: { ability: [strike(1)] } } };

    expect(planning(lair(), settings).plan('fight rat')).toBe('use knack; attack rat; end');
    expect(planning(lair(), settings).plan('fight rat; head for S4')).toBe('use knack; attack rat; move north; end');
  });

  it('builds its way to the boss', () => {
    const game = planning({ S2: 'N' }, { ada: { at: 'S2', hand: ['key'] }, deck: [], rolls: WIN });
    expect(game.plan('fight boss for 1 turn')).toBe('build 1 north; move north; attack dragon');
  });

  it('stops waiting for a way to the boss once nobody moves', () => {
    const game = planning({ S2: 'N' }, { ada: { at: 'S2' }, deck: [] });

    expect(game.plan('fight boss')).toBe('end');
    expect(game.stopped()).toMatch(/no nearer to a fight with the boss/);
  });
});

describe('rest', () => {
  it('uses free healing, with any that halts last, and keeps its snacks', () => {
    const gear = [spell('balm', { ability: [heal(1)] })];
    const ada = { damage: 3, gear, hand: [snack('bun', heal(2))], powers: { ability: [heal(1), halt] } };
    const game = planning(hall(5), { ada });

    expect(game.plan('rest')).toBe('use balm; use knack');
    expect([game.healths(), game.stepsLeft()]).toEqual([[4], []]);
  });

  it('takes a whole turn before the next step', () => {
    expect(planning(hall(5)).plan('rest for 2 turns; head for S5')).toBe('end; end; move south; end');
  });

  it('steps out of an area, or stops if it cannot', () => {
    expect(planning({ ...hall(6), S4E1: beside() }).plan('rest')).toBe('move south; end');

    const cornered = planning({ S4: 'E', S4E1: beside() });
    expect([cornered.plan('rest'), cornered.stopped()]).toEqual(['', expect.stringMatching(/in reach of the Rat/)]);
  });
});

describe('explore', () => {
  const passage = (id) => card(id, corridor('NS'));

  it('draws, builds and walks toward the boss for one turn', () => {
    const game = planning({ S4: 'N' }, { deck: ['one', 'two', 'three'].map(passage) });

    expect(game.plan('explore')).toBe('draw; build 1 north; move north; end');
    expect([game.cells(), game.stepsLeft()]).toEqual([['S3'], []]);
  });

  it('fills an empty slot, and replaces only a much worse card that has no ability', () => {
    const hand = [weapon('axe', { attack: 3 })];
    const wearing = (...gear) => planning(hall(5), { ada: { hand, gear } }).plan('explore');

    expect(wearing()).toBe('equip axe; end');
    expect(wearing(weapon('club', { attack: 1 }))).toBe('equip axe; end');
    expect(wearing(weapon('staff', { attack: 1, ability: [heal(1)] }))).toBe('end');
    expect(wearing(weapon('pike', { attack: 2, assist: 2 }))).toBe('end');
  });

  it('attacks a monster in the way at 40% or better', () => {
    expect(planning({ S4: 'N', S3: monster('rat') }, { rolls: WIN }).plan('explore')).toBe('attack rat');
  });

  it.each([
    ['at worse odds', { attack: 3 }, {}],
    ['if a loss would be a knock-out', {}, { damage: 4 }],
  ])('stops for a monster %s', (_, changes, ada) => {
    const game = planning({ S4: 'N', S3: monster('rat', changes) }, { ada });
    expect([game.plan('explore'), game.stopped()]).toEqual(['', expect.stringMatching(/in reach of the Rat/)]);
  });

  it('never attacks the boss', () => {
    const game = planning({ S2: 'N', S1: 'NS' }, { ada: { at: 'S2' }, boss: { awake: true } });

    expect(game.plan('explore')).toBe('');
    expect(game.stopped()).toBe(
      'Going on would end your turn with an attack: S1 is in reach of the Dragon (42% to win).',
    );
  });
});

describe('alerts', () => {
  const pit = (amount) => ({ ...hall(6), S5: trap(20, { failure: [damage(amount)] }) });

  it('`wounded` stops a plan at a loss of health, unless it is off', () => {
    const game = planning(pit(1), { rolls: [1] });
    expect([game.plan('head for S6'), game.stopped()]).toEqual(['move south', 'You were wounded, down to 4 health.']);

    expect(planning(pit(1), { rolls: [1] }).plan('head for S6', ['killed'])).toBe('move south; move south; end');
  });

  it('`killed` is raised by a knock-out, although it restores full health', () => {
    const game = planning(pit(5), { rolls: [1] });
    game.plan('head for S6', ['killed']);

    expect([game.healths(), game.stopped()]).toEqual([[5], 'You were knocked out, and lost any equipment.']);
  });

  it('`boss` is raised when anybody wakes it', () => {
    const game = planning({ ...hall(5), N2: 'S' }, { ben: { at: 'N2', hand: ['key'] } }).play('end');
    game.store('rest');

    expect([game.goOn('build key south'), game.stopped()]).toEqual(['', 'The Dragon has woken.']);
  });

  it("`wounded` is not raised above a fight's level by helping against the same foe", () => {
    function assisting(plan) {
      const game = planning({ S4: 'N', S3: monster('rat', { attack: 4 }) }, { ben: {}, rolls: [...LOSS, 1, 1, 6] });
      game.play('attack rat; pass').store(plan);
      game.willRoll(6, 6, 1).goOn('attack rat');
      return game.stopped();
    }

    expect(assisting('fight rat until health 2')).toBeUndefined();
    expect(assisting('fight rat until health 3')).toBe('Your health is down to 3, and the fight was set to stop at 3.');
    expect(assisting('rest')).toBe('You were wounded, down to 3 health.');
  });
});
