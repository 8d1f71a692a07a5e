import { describe, expect, it } from 'vitest';
import { boost, twist } from '../../src/domain/dungeon/pack/shorthand.js';
import { ADA, BEN, CROSS, card, corridor, monster, scene, ward, weapon } from './scene.js';

describe('the grid', () => {
  it('names cells from the boss, and keeps the names as it grows (D1)', () => {
    const game = scene({ S4: CROSS }, { ada: { hand: ['apple', 'pear', 'plum'] } });

    game.play('build apple west; move west; build pear south; build plum west');

    expect(game.rooms()).toEqual(['S4', 'S4W1', 'S4W2', 'S5W1']);
  });

  it('has no edge (D1)', () => {
    const game = scene({ N99E99: 'N' }, { ada: { at: 'N99E99', hand: ['apple'] } }).play('build apple; move north');

    expect(game.cells()).toEqual(['N100E99']);
  });

  it.each([
    ['S1', 'N'],
    ['W1', 'E'],
    ['N1', 'S'],
    ['E1', 'W'],
  ])('has a gate of the boss at %s (D1)', (cell, wall) => {
    const game = scene(
      { [cell]: 'NESW'.replace(wall, '') },
      { ada: { at: cell, powers: { ability: [twist('here')] } } },
    );

    expect(game.play('use knack; twist clockwise').view().boss.awake).toBe(true);
  });
});

describe('doors', () => {
  const map = { S4: 'NEW', S3: 'S', S4E1: 'NS', S5: 'N' };

  it('connect only where two face each other (D2)', () => {
    expect(scene(map).offered('move')).toEqual(['move north']);
  });

  it('are open only toward an empty cell, not toward a wall (D2)', () => {
    const game = scene(map, { ada: { hand: ['apple'] } });

    expect(game.offered('build')).toEqual(['build 1 west']);
    expect(game.play('draw').hand()).toEqual(['apple', 'one']);
  });

  it('lead neither into a monster nor through it (D3)', () => {
    const game = scene({ S2: CROSS, S3: monster('rat'), S4: 'N' }, { ada: { hand: ['apple'] } });

    expect(game.commands()).toEqual(['attack rat']);
  });

  it('lead neither into the boss nor through it (D3)', () => {
    const game = scene({ N1: 'S', S1: 'N' }, { ada: { at: 'S1', hand: ['apple'] }, boss: { awake: true } });

    expect(game.commands()).toEqual(['attack dragon']);
  });

  it('lead into a room that someone is in (D3)', () => {
    const game = scene({ S3: 'S', S4: 'N' }, { ben: { at: 'S3' } }).play('move north');

    expect(game.cells()).toEqual(['S3', 'S3']);
  });
});

describe('areas', () => {
  const HOOK = ['@.', 'xx'];

  it.each([
    ['south', ['S7', 'S7E1']],
    ['west', ['S6W1', 'S7W1']],
    ['north', ['S5', 'S5W1']],
    ['east', ['S5E1', 'S6E1']],
  ])('turn with a monster that faces %s (D4)', (facing, area) => {
    expect(scene({ S4: 'N', S6: monster('rat', { area: HOOK, facing }) }).monster('rat').area).toEqual(area);
  });

  it('turn with a ward, which also covers its own room (D4)', () => {
    const game = scene({ S4: { ...ward(['x', '@'], boost('speed', 1)), quarterTurns: 1 } });

    expect([game.room('S4').area, game.offered('use')]).toEqual([['S4', 'S4E1'], ['use ward S4']]);
  });

  it('reach through walls and across gaps (D4)', () => {
    const archer = monster('archer', { area: ['@', 'x', 'x'] });
    const game = scene({ S2: archer, S4: 'E', S5: ward(['x', '@'], boost('speed', 1)) });

    expect(game.commands()).toEqual(['attack archer', 'draw', 'use ward S5']);
  });

  it('are gone from a covered ward (D4)', () => {
    const buried = card('buried', ward(['x', '@'], boost('speed', 1)));
    const game = scene({ S4: 'E', S5: { ...corridor('S'), covers: [buried] } });

    expect([game.room('S5').area, game.offered('use')]).toEqual([[], []]);
  });
});

describe('what can be seen', () => {
  const table = () =>
    scene(
      { S3: monster('rat', { holds: ['ruby', 'opal'] }), S4: CROSS },
      { ada: { hand: ['apple'] }, ben: { hand: ['pear'] }, deck: ['secret'], burnPile: ['ash'] },
    );

  it.each([ADA, BEN, null])('shows viewer %s every hand and the burn pile (D5)', (viewer) => {
    const { party, burnPile } = table().view(viewer);

    expect([party.map(({ hand }) => hand), burnPile]).toEqual([[['apple'], ['pear']], ['ash']]);
  });

  it.each([ADA, BEN, null])('hides the deck, loot piles and the sleeping boss from viewer %s (D5)', (viewer) => {
    const view = table().view(viewer);

    expect([view.deck, view.monsters[0].loot]).toEqual([1, 2]);
    expect(JSON.stringify(view)).not.toMatch(/secret|ruby|opal|dragon/i);
  });

  it('tells how much loot a new monster takes, but not what (D5)', () => {
    const game = scene({ S4: 'N' }, { deck: [monster('rat', { loot: 1 }), 'ruby', 'opal'] }).play('draw');

    expect(game.told()).toEqual(['The Rat comes off the deck and appears at S3, facing south, with 1 card of loot.']);
  });
});

describe('moving', () => {
  const road = { S4: CROSS, S5: 'NS', S6: 'NS', S7: 'NS', S8: 'NS' };

  it('costs 1 speed a step (D9)', () => {
    const game = scene(road).play('move south; move south');
    expect(game.offered('move')).toEqual(['move north', 'move south']);

    expect([game.play('move south').offered('move'), game.cells()]).toEqual([[], ['S7']]);
  });

  it('has all its speed again next turn, and saves none (D9)', () => {
    expect(scene(road).play('move south; end').question()).toBe('Your turn: the Ada is at S5 with 3 steps left');
  });

  it('may be split around other actions, and go into a room just built', () => {
    const game = scene({ S4: 'S', S5: 'NS' }).play('move south; draw; build one south; move south');

    expect([game.cells(), game.room('S6').card]).toEqual([['S6'], 'one']);
  });

  it("passes through a monster's area (D9)", () => {
    const game = scene({ ...road, S5E1: monster('rat', { facing: 'west' }) }).play('move south; move south; end');

    expect([game.cells(), game.events('dungeon.attacked')]).toEqual([['S6'], []]);
  });

  it('follows speed that changes during the turn (D9)', () => {
    const game = scene(road, { ada: { hand: [weapon('maul', { speed: -1 })] } });

    expect(game.play('move south; move south; equip maul').offered('move')).toEqual([]);
  });
});
