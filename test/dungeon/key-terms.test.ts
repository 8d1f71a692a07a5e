import { describe, expect, it } from 'vitest';
import { burnRoom, damage, jump, shift, slide, twist } from '../../src/domain/dungeon/pack/shorthand.js';
import { CROSS, corridor, LOSS, monster, onAttacker, scene, trap, using, ward } from './scene.js';

const piled = (doors, ...covers) => ({ ...corridor(doors), covers });
const pit = trap(9, { failure: [damage(1)] });
const losingTo = (effect, map, changes) =>
  scene({ S3: monster('rat', { ability: onAttacker(effect), ...changes }), ...map }, { rolls: LOSS }).play('attack');

describe('`shift`', () => {
  it('moves a whole pile one cell, with everyone on it (D26)', () => {
    const game = using([shift('here')], { S4: piled('NS', 'cellar') }, { ben: {} }).play('shift east');

    expect([game.rooms(), game.cells()]).toEqual([['S4E1'], ['S4E1', 'S4E1']]);
    expect(game.room('S4E1')).toMatchObject({ card: 'S4', covers: ['cellar'], doors: ['north', 'south'] });
  });

  it('covers the pile that is there, whose adventurers enter the top room (D26)', () => {
    const map = { S4: piled('E', 'cellar'), S5: piled('W', 'crypt') };
    const game = using([shift('here')], map, { ben: { at: 'S5' } }).play('shift south');

    expect(game.room('S5')).toMatchObject({ card: 'S4', covers: ['crypt', 'S5', 'cellar'], doors: ['east'] });
    expect(game.events('dungeon.moved')).toMatchObject([{ seat: 1, cell: 'S5', card: 'S4' }]);
  });

  it('does not spring a trap on those who ride in it (D26)', () => {
    const game = using([shift('near')], { S4: 'N', S5: pit }, { ben: { at: 'S5' } }).play('shift S5 east');

    expect([game.cells(), game.healths()]).toEqual([
      ['S4', 'S5E1'],
      [5, 5],
    ]);
  });

  it('moves nothing toward a monster or the boss, and never moves either (D26, D29)', () => {
    const game = using([shift('near')], { S1: 'S', S2: monster('rat') }, { ada: { at: 'S1' } });

    expect(game.commands()).toEqual(['shift S1 east', 'shift S1 west']);
  });

  it('reaches the four rooms beside, through walls, but no farther', () => {
    const game = using([shift('near')], { S4: 'N', S5: 'S', S6: 'N', S5E1: 'N' });

    expect(game.commands().filter((command) => command.endsWith('west'))).toEqual(['shift S4 west', 'shift S5 west']);
  });

  it('forced away from a monster goes straight back', () => {
    expect(losingTo(shift('here', 'away'), { S4: 'N' }).cells()).toEqual(['S5']);
  });

  it('forced toward another monster leaves the room where it is (D26)', () => {
    expect(losingTo(shift('here', 'away'), { S4: 'N', S5: monster('bat') }).cells()).toEqual(['S4']);
  });
});

describe('`burn-room`', () => {
  it('burns a room beside, and the pile beneath it (D27)', () => {
    const game = using([burnRoom], { S4: 'N', S5: piled('S', 'crypt', 'cellar'), S6: 'N' });
    expect(game.commands()).toEqual(['burn S5']);

    expect([game.play('burn S5').rooms(), game.burned()]).toEqual([
      ['S4', 'S6'],
      ['crypt', 'cellar', 'S5'],
    ]);
  });

  it('spares an occupied room, and hurts one adventurer in it (D27)', () => {
    const game = using([burnRoom], { S4: 'S', S5: 'N' }, { ben: { at: 'S5' }, cy: { at: 'S5' } });
    expect(game.commands()).toEqual(['hurt ben', 'hurt cy']);

    expect([game.play('hurt cy').healths(), game.rooms()]).toEqual([
      [5, 5, 4],
      ['S4', 'S5'],
    ]);
  });

  it('opens the door that led there (D2)', () => {
    expect(using([burnRoom], { S4: 'S', S5: 'N' }).play('burn S5').commands()).toEqual(['draw', 'end']);
  });
});

describe('`jump`', () => {
  it('goes exactly its distance in a straight line, to a room (D28)', () => {
    const game = using([jump(2)], { S4: CROSS, S5: 'N', S6: 'S', S7: 'N', S5E1: 'N', S4W2: 'N', S2: monster('rat') });

    expect(game.commands()).toEqual(['jump south', 'jump west']);
  });

  it('enters only the last room, and costs no speed (D28)', () => {
    const game = using([jump(2)], { S4: 'S', S5: pit, S6: 'N' }).play('jump south');

    expect([game.cells(), game.healths(), game.view().turn.stepsTaken]).toEqual([['S6'], [5], 0]);
  });

  it('clears a monster (D28)', () => {
    expect(
      using([jump(2)], { S2: 'E', S3: monster('rat'), S4: 'N' })
        .play('jump north')
        .cells(),
    ).toEqual(['S2']);
  });

  it('forced with nowhere to land does nothing (D28)', () => {
    expect(losingTo(jump(2, 'away'), { S4: 'NS', S5: 'N' }).cells()).toEqual(['S4']);
  });

  it('forced away on a diagonal goes either way, as the adventurer likes', () => {
    const map = {
      S3W1: monster('rat', { area: ['@.', 'xx'], ability: onAttacker(jump(1, 'away')) }),
      S4: 'N',
      S5: 'N',
      S4E1: 'N',
      S3: 'N',
    };

    expect(scene(map, { rolls: LOSS }).play('attack').commands()).toEqual(['jump east', 'jump south']);
  });
});

describe('`slide`', () => {
  it('enters each room in one direction until a wall, and costs no speed (D28)', () => {
    const game = using([slide()], { S4: 'S', S5: 'NS', S6: 'NES', S6E1: 'W', S7: 'EW' }).play('slide south');

    expect(game.events('dungeon.moved').map(({ cell }) => cell)).toEqual(['S5', 'S6']);
    expect(game.view().turn.stepsTaken).toBe(0);
  });

  it('starts only through a connected door (D28)', () => {
    expect(using([slide()], { S4: CROSS, S5: 'N', S3: 'N' }).commands()).toEqual(['slide south']);
  });

  it('forced away from a monster runs to the end of the passage', () => {
    expect(losingTo(slide('away'), { S4: 'NS', S5: 'NS', S6: 'NS' }).cells()).toEqual(['S6']);
  });
});

describe('`twist`', () => {
  it.each([
    ['clockwise', 'ES'],
    ['anticlockwise', 'NW'],
  ])('turns a room a quarter %s (D29)', (way, doors) => {
    expect(
      using([twist('here')], { S4: 'NE' })
        .play(`twist ${way}`)
        .doors('S4'),
    ).toBe(doors);
  });

  it.each(['clockwise', 'anticlockwise'])('turns a straight room %s, although both ways end alike (D29)', (way) => {
    expect(
      using([twist('here')], { S4: 'NS' })
        .play(`twist ${way}`)
        .doors('S4'),
    ).toBe('EW');
  });

  it('leaves out monsters, the boss and rooms that it would not change (D29)', () => {
    const game = using([twist('near')], { S1: 'S', S2: monster('rat'), S1E1: CROSS }, { ada: { at: 'S1' } });

    expect(game.commands()).toEqual(['twist S1 anticlockwise', 'twist S1 clockwise']);
  });

  it("turns a ward's area (D4, D29)", () => {
    const game = using([twist('near')], { S4: CROSS, S5: ward(['x', '@']) }).play('twist S5 clockwise');

    expect(game.room('S5').area).toEqual(['S5', 'S5E1']);
  });

  it('turns a monster when the card says `twist-monster` (D29)', () => {
    const game = using([{ kind: 'twist-monster' }], { S3: monster('rat'), S4: 'N', S7: monster('bat') });
    expect(game.commands()).toEqual(['twist S3 anticlockwise', 'twist S3 clockwise']);

    expect([game.play('twist clockwise').monster('rat').area, game.commands()]).toEqual([['S3W1'], ['end']]);
  });

  it('never turns the boss (D29)', () => {
    const ada = { at: 'S1', powers: { ability: [{ kind: 'twist-monster' }] } };

    expect(scene({ S1: 'N' }, { ada, boss: { awake: true } }).offered('use')).toEqual([]);
  });
});
