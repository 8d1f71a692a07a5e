import { describe, expect, it } from 'vitest';
import { ADA, BEN, BLANKS, CY, scene } from './scene.js';

describe('a turn', () => {
  const idle = (game, kind) => game.willRoll(...BLANKS).play(`roll ${kind}; end`);

  it('alternates gangs in seat order, one boggart at a time (E7)', () => {
    const game = scene(['S B s b 1 2']);
    const kinds = ['brute', 'brute', 'scavenger', 'scavenger', 'scavenger'];

    expect(game.asked()).toEqual([ADA]);
    expect(kinds.flatMap((kind) => idle(game, kind).asked())).toEqual([BEN, CY, ADA, BEN, CY]);
  });

  it('offers only the boggarts that have not gone, and asks even when one is left (E7)', () => {
    const game = scene(['S B R']);

    expect(idle(game, 'brute').commands()).toEqual(['roll scavenger', 'roll sprinter']);
    expect(idle(game, 'sprinter').commands()).toEqual(['roll scavenger']);
    expect(idle(game, 'scavenger').commands()).toEqual(['roll brute', 'roll scavenger', 'roll sprinter']);
  });

  it('skips a gang with none left to go (E7)', () => {
    const game = scene(['S s b r']);

    expect(['scavenger', 'scavenger', 'brute'].flatMap((kind) => idle(game, kind).asked())).toEqual([BEN, BEN, BEN]);
  });

  it('moves the Ooze after every boggart has gone', () => {
    const game = scene(['S s . . O'], { dice: [], rolls: [...BLANKS, 'hit', 'blank', 'blank'] });

    expect(game.play('end; roll scavenger').ooze().square).toBe('A1');
    expect(game.play('end').ooze().square).toBe('A2');
    expect(game.view().turn).toBe(2);
  });
});

describe('spending dice', () => {
  it('rolls three at once and spends them singly in any order (E8)', () => {
    const game = scene(['. . . S'], { dice: ['critical', 'hit', 'shield'] });

    expect(game.dice()).toEqual(['critical', 'hit', 'shield']);
    expect(game.play('move west hit').dice()).toEqual(['critical', 'shield']);
    expect(game.play('shield').dice()).toEqual(['critical']);
  });

  it('loses the rest when the round is ended early (E8)', () => {
    const game = scene(['. S'], { dice: ['hit', 'critical', 'shield'], rolls: BLANKS });

    game.play('end; roll scavenger');

    expect(game.dice()).toEqual(BLANKS);
    expect(game.boggart('S')).toMatchObject({ square: 'A1', shields: 0 });
  });

  it('waits for `end` when the dice are gone (E8)', () => {
    const game = scene(['. . . S'], { dice: ['hit', 'hit', 'hit'] });

    expect(game.play('move west; move west; move west').commands()).toEqual(['end']);
  });

  it('buys nothing with blanks', () => {
    expect(scene(['. S s'], { dice: BLANKS }).commands()).toEqual(['end']);
  });

  it('moves one square to any side for a hit, never diagonally', () => {
    const game = scene(['. . .', '. S .', '. . .'], { dice: ['hit'] });

    expect(game.offered('move')).toEqual(['move A2', 'move B1', 'move B3', 'move C2']);
    expect(game.play('move east').commands()).toEqual(['end']);
  });

  it('does not move into a wall', () => {
    expect(scene(['. #', '# S', '. .'], { dice: ['hit'] }).offered('move')).toEqual(['move C1']);
  });
});

describe('a critical', () => {
  it('is two steps, which may turn a corner (E9)', () => {
    const game = scene(['. .', '. S'], { dice: ['critical'] });

    game.play('move west; move north');

    expect(game.squares('S')).toEqual(['A2']);
    expect(game.commands()).toEqual(['end']);
  });

  it('is one attack of 2 (E9)', () => {
    const game = scene(['b S'], { dice: ['critical'] });

    expect(game.play('attack west').boggart('b').health).toBe(1);
    expect(game.commands()).toEqual(['end']);
  });

  it('allows no die, card or amulet between its steps (E9)', () => {
    const game = scene(['. b . S'], {
      dice: ['critical', 'hit', 'shield'],
      hands: [['sidestep', 'teleport-amulet'], ['swap-amulet']],
    });

    game.play('move west crit');

    expect(game.commands()).toEqual(['end', 'move A1', 'move A3', 'stop']);
    expect(game.commands(BEN)).toEqual([]);
  });

  it('may give up its second step, which buys nothing else (E9)', () => {
    const game = scene(['b . S'], { dice: ['critical', 'shield'] });

    expect(game.play('move west; stop').commands()).toEqual(['end', 'shield']);
    expect(game.squares('S')).toEqual(['A2']);
  });
});

describe('shield dice', () => {
  it.each([
    ['S', 1],
    ['B', 2],
    ['R', 1],
  ])('give %s shield tokens up to its limit of %i', (mark, limit) => {
    const game = scene([mark], { dice: ['shield', 'shield', 'shield'] });

    game.play('shield;'.repeat(limit));

    expect(game.boggart(mark).shields).toBe(limit);
    expect(game.offered('shield')).toEqual([]);
  });

  it('give tokens that last into later turns', () => {
    const game = scene(['S'], { dice: ['shield'], rolls: BLANKS });

    expect(game.play('shield; end; roll scavenger').boggart('S').shields).toBe(1);
  });

  it('buy one step as a pair, and then no token', () => {
    const game = scene(['. . S'], { dice: ['shield', 'shield'] });

    expect(game.play('move west').boggart('S')).toMatchObject({ square: 'A2', shields: 0 });
    expect(game.commands()).toEqual(['end']);
  });

  it('buy no step singly, even with a token in hand', () => {
    const game = scene(['. S'], { dice: ['shield'], boggarts: { S: { shields: 1 } } });

    expect(game.commands()).toEqual(['end']);
  });

  it('can be rerolled by the sprinter, one of them once a round (E15)', () => {
    const game = scene(['R'], { dice: ['shield', 'shield'], rolls: ['critical', 'shield', 'blank', 'blank'] });

    expect(game.play('reroll shield').dice()).toEqual(['critical', 'shield', 'blank']);
    expect(game.offered('reroll')).toEqual([]);
    expect(game.play('end; roll sprinter').offered('reroll')).toEqual(['reroll shield']);
  });

  it.each([
    ['S', 'shield'],
    ['B', 'shield'],
    ['R', 'hit'],
  ])('are the only reroll, and only for the sprinter: not %s with a %s (E15)', (mark, die) => {
    expect(scene([mark], { dice: [die] }).offered('reroll')).toEqual([]);
  });
});
