import { describe, expect, it } from 'vitest';
import { ADA, CROSS, card, corridor, monster, scene, ward, weapon } from './scene.js';

const rat = monster('rat');
const holding = (...hand) => ({ ada: { hand } });

describe('drawing', () => {
  it.each([
    ['N', ['one']],
    ['NS', ['one', 'two']],
    [CROSS, ['one', 'two', 'three', 'four']],
  ])('takes a card for each open door of %s (D10)', (doors, hand) => {
    expect(scene({ S4: doors }).play('draw').hand()).toEqual(hand);
  });

  it('is done once a turn', () => {
    const game = scene({ S4: 'NS', S5: 'NS' }).play('draw; move south');

    expect(game.offered('draw')).toEqual([]);
    expect(game.play('end; draw').hand()).toEqual(['one', 'two']);
  });

  it('counts the doors that were open when it began (D10)', () => {
    const game = scene({ S4: 'NS' }, { deck: [rat, 'apple', 'pear'] }).play('draw; place north');

    expect([game.hand(), game.deck()]).toEqual([['apple'], ['pear']]);
  });

  it('takes as many as are left (D10)', () => {
    const game = scene({ S4: CROSS }, { deck: ['apple', 'pear'] });

    expect([game.label('draw'), game.play('draw').hand()]).toEqual(['Draw 2 cards', ['apple', 'pear']]);
  });

  it('is cut short when a monster takes the last cards as loot (D10)', () => {
    const game = scene({ S4: 'NS' }, { deck: [monster('rat', { loot: 3 }), 'apple'] }).play('draw; place north');

    expect([game.hand(), game.monster('rat').loot]).toEqual([[], 1]);
  });
});

describe('a monster', () => {
  it('is placed as soon as it is drawn, and takes its loot before the draw goes on (D11)', () => {
    const game = scene({ S4: 'NES' }, { deck: ['apple', monster('rat', { loot: 1 }), 'ruby', 'pear', 'plum'] });

    expect(game.play('draw').hand()).toEqual(['apple']);
    expect(game.play('place east').hand()).toEqual(['apple', 'pear']);
    expect(game.state().world.monsters[0].loot).toEqual(['ruby']);
  });

  it('has its bottom edge on the door', () => {
    const game = scene({ S4: 'E' }, { deck: [rat, 'apple'] }).play('draw');

    expect(game.monster('rat')).toMatchObject({ cell: 'S4E1', area: ['S4'] });
  });

  it('can have another monster as loot, which stays there', () => {
    const game = scene({ S4: 'N' }, { deck: [monster('troll', { loot: 1 }), rat, 'apple'] }).play('draw');

    expect(game.state().world.monsters).toMatchObject([{ card: 'troll', loot: ['rat'] }]);
  });

  it('is placed the same way from the hand (D11)', () => {
    const game = scene({ S4: 'N' }, holding(monster('rat', { loot: 2 }))).play('build rat');

    expect([game.monster('rat'), game.hand()]).toMatchObject([{ cell: 'S3', loot: 2 }, []]);
  });

  it('goes to the nearest open door by walking, not on the grid (D11)', () => {
    const game = scene({ S3: 'N', S4: 'S', S5: 'NS', S6: 'NS', S7: CROSS }, holding(rat));
    const near = scene({ S3: 'N', S4: 'S', S5: 'NS', S6: 'NES', S7: CROSS }, holding(rat));

    expect(game.play('build rat').commands()).toEqual(['place S7 east', 'place S7 south', 'place S7 west']);
    expect(near.play('build rat').monster('rat').cell).toBe('S6E1');
  });

  it('goes where the player says among equals (D11)', () => {
    const game = scene({ S4: 'NW' }, holding(rat)).play('build rat');

    expect([game.asked(), game.commands()]).toEqual([[ADA], ['place north', 'place west']]);
    expect(game.play('place west').monster('rat').cell).toBe('S4W1');
  });

  it('goes to the nearest on the grid if none can be walked to (D11)', () => {
    const game = scene({ S4: 'S', S5: 'N', S4E2: 'E', N4: 'N' }, holding(rat)).play('build rat');

    expect(game.monster('rat').cell).toBe('S4E3');
  });

  it('is burned, without loot, if no door is open (D11)', () => {
    const game = scene({ S4: 'S', S5: 'N' }, holding(monster('rat', { loot: 2 }))).play('build rat');

    expect([game.burned(), game.view().monsters, game.view().deck]).toEqual([['rat'], [], 8]);
  });
});

describe('building', () => {
  const bend = card('bend', corridor('ES'));

  it("is offered at each open door of one's own room only", () => {
    const game = scene({ S4: 'NES', S5: CROSS }, holding(bend));

    expect(game.offered('build')).toEqual(['build 1 east', 'build 1 north']);
  });

  it('offers each turning that faces the door (D12)', () => {
    const game = scene({ S4: 'N' }, holding(bend)).play('build bend north');

    expect(game.commands().map((command) => game.label(command))).toEqual([
      '┏ Turn it to have doors east and south',
      '┓ Turn it to have doors south and west',
    ]);
    expect([game.play('turn 2').doors('S3'), game.hand()]).toEqual(['SW', []]);
  });

  it('asks for no turning when only one fits (D12)', () => {
    const game = scene({ S4: 'E' }, holding(card('hall', corridor('NS')))).play('build hall east');

    expect(game.doors('S4E1')).toBe('EW');
  });

  it('lets the other sides mismatch (D12)', () => {
    const game = scene({ S4: 'N', S3E1: 'N', S3W1: 'E' }, holding(bend)).play('build bend north; doors ES');

    expect([game.doors('S3'), game.play('move north').offered('move')]).toEqual(['ES', ['move south']]);
  });

  it('asks how a ward lies when only its area would differ (D4, D12)', () => {
    const game = scene({ S4: 'N' }, holding(card('beam', ward(['x', '@'])))).play('build beam north');

    expect(game.commands()).toEqual(['turn 1', 'turn 2', 'turn 3', 'turn 4']);
    expect(game.play('turn 4').room('S3').area).toEqual(['S3', 'S3W1']);
  });

  it('is free, any number of times a turn', () => {
    const game = scene({ S4: CROSS }, holding('apple', 'pear', 'plum')).play(
      'build 1 north; build 1 east; build 1 west',
    );

    expect([game.rooms(), game.view().turn.stepsTaken]).toEqual([['S3', 'S4', 'S4E1', 'S4W1'], 0]);
  });

  it('gives up the item on the other side of the card', () => {
    const game = scene({ S4: 'N' }, holding(weapon('axe', { attack: 3 })));
    expect(game.commands()).toEqual(['build 1 north', 'draw', 'end', 'equip axe']);

    expect([game.play('build axe north').commands(), game.stats().attack]).toEqual([['end', 'move north'], 2]);
  });
});
