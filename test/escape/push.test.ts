import { describe, expect, it } from 'vitest';
import { ADA, BEN, scene } from './scene.js';

const pushes = (...squares) => squares.map((square) => `push ${square}`);

describe('stepping onto a boggart', () => {
  it('pushes it to any of its eight neighbours but the one that the mover leaves (E11, E13)', () => {
    const game = scene(['. . .', '. s S', '. . .'], { dice: ['hit'] }).play('move west');

    expect(game.asked()).toEqual([ADA]);
    expect(game.commands()).toEqual(pushes('A1', 'A2', 'A3', 'B3', 'C1', 'C2', 'C3'));
    expect(game.play('push south-west').squares('Ss')).toEqual(['B2', 'C3']);
  });

  it('never pushes it into a wall, a boggart or the Ooze (E13)', () => {
    const game = scene(['b . #', 'O s S'], { dice: ['hit'] });

    expect(game.play('move west').commands()).toEqual(pushes('A2'));
  });

  it('pushes past the corner of one wall, but not between two (E11)', () => {
    const game = scene(['. # .', '# s S'], { dice: ['hit'] });

    expect(game.play('move west').commands()).toEqual(pushes('A1'));
  });

  it('pushes a friend too, whose player is not asked to resist (E13)', () => {
    const game = scene(['. B S'], { dice: ['hit'], active: 'S', hands: [['stand-your-ground']] });

    expect(game.play('move west; push west').squares('SB')).toEqual(['A2', 'A3']);
    expect(game.hand(ADA)).toEqual(['stand-your-ground']);
  });

  it('is not legal with nowhere to push it (E13)', () => {
    expect(scene(['b s S .'], { dice: ['hit'] }).offered('move')).toEqual(['move A1']);
  });

  it('is never a step onto the Ooze (E13)', () => {
    expect(scene(['. O S .'], { dice: ['hit'] }).offered('move')).toEqual(['move A1']);
  });

  it('can be done with each step of a critical (E9, E13)', () => {
    const game = scene(['. . s S'], { dice: ['critical'] });

    expect(game.play('move west; push west; move west; push west').squares('Ss')).toEqual(['A3', 'A4']);
  });

  it("resolves the pushed boggart's landing before the mover's (E13)", () => {
    const game = scene(['^ s S'], { dice: ['hit'], rubble: 'spike-trap', goods: { A2: 1 } });

    expect(game.play('move west; push west').told()).toEqual([
      "Ada's Scavenger barges into Ben's Scavenger.",
      "Ada's Scavenger pushes Ben's Scavenger onto the rubble at A3 and takes A2.",
      "Ben's Scavenger turns over the rubble at A3: Spike Trap (take 1 damage).",
      "Spike Trap strikes Ben's Scavenger for 1.",
      "Ben's Scavenger takes 1 damage from Spike Trap and has 1 health left.",
      "Ada's Scavenger picks up 1 goods token and carries 2.",
    ]);
  });

  it('moves both before either lands (E13)', () => {
    const game = scene(['^ s S'], { dice: ['hit'], rubble: 'boost', goods: { A2: 1 } }).play('move west; push west');

    expect(game.asked()).toEqual([BEN]);
    expect(game.squares('Ss')).toEqual(['A2', 'A3']);
    expect(game.boggart('S').goods).toBe(1);
  });

  it("skips the mover's landing if it has since been moved (E13)", () => {
    const game = scene(['^ s S'], { dice: ['hit'], rubble: 'boost', turned: { A2: 'spike-trap' } });

    game.play('move west; push west; boost east; push east');

    expect(game.boggart('S')).toMatchObject({ square: 'A1', health: 2 });
    expect(game.boggart('s')).toMatchObject({ square: 'A2', health: 1 });
  });

  it("skips the mover's landing if it has since died (E13)", () => {
    const game = scene(['^ s S'], {
      dice: ['hit'],
      rubble: 'boost',
      turned: { A2: 'action-card', A1: 'pitfall-of-doom' },
    });

    game.play('move west; push west; boost east; push east');

    expect(game.boggart('S').status).toBe('killed');
    expect(game.view().gangs).toMatchObject([{ cards: 0 }, { cards: 1 }]);
  });
});

describe("the brute's shove", () => {
  it('pushes without moving, for a shield token (E14)', () => {
    const game = scene(['. s B'], { dice: [], boggarts: { B: { shields: 2 } } });

    game.play('shove west; push west');

    expect(game.squares('Bs')).toEqual(['A1', 'A3']);
    expect(game.boggart('B').shields).toBe(1);
  });

  it('takes an unspent shield die instead, which then gives no token (E14)', () => {
    const game = scene(['. s B'], { dice: ['shield'] });

    expect(game.play('shove west; push west').squares('Bs')).toEqual(['A1', 'A3']);
    expect(game.commands()).toEqual(['end']);
  });

  it('lets the player choose between die and token (E14)', () => {
    const game = scene(['. s B'], { dice: ['shield'], boggarts: { B: { shields: 1 } } });

    game.play('shove west token; push west');

    expect(game.boggart('B').shields).toBe(0);
    expect(game.dice()).toEqual(['shield', 'blank', 'blank']);
  });

  it('reaches friend or foe at its side, but not a diagonal boggart or the Ooze (E11, E14)', () => {
    const game = scene(['. b s .', '. S B O', '. . . .'], { dice: ['shield'], active: 'B' });

    expect(game.offered('shove')).toEqual(['shove A2', 'shove B3']);
  });

  it.each([
    ['without a shield', '. s B', 'hit'],
    ['with nowhere to push', '# s B', 'shield'],
    ['to a scavenger', '. s S', 'shield'],
    ['to a sprinter', '. s R', 'shield'],
  ])('is not offered %s (E14)', (_why, row, die) => {
    expect(scene([row], { dice: [die] }).offered('shove')).toEqual([]);
  });
});

describe('Stand Your Ground', () => {
  const hands = [[], ['stand-your-ground']];

  it('cancels a push: nobody moves, and the die is spent (E21)', () => {
    const game = scene(['. s S'], { dice: ['hit'], hands }).play('move west; push west');

    expect(game.commands(BEN)).toEqual(['pass', 'play stand']);
    expect(game.play('play stand').squares('Ss')).toEqual(['A1', 'A2']);
    expect(game.dice()).toEqual(['blank', 'blank']);
  });

  it('cancels only one push (E21)', () => {
    const game = scene(['. s S'], { dice: ['hit', 'hit'], hands });

    expect(game.play('move west; push west; play stand; move west; push west').squares('Ss')).toEqual(['A2', 'A3']);
  });

  it('cancels a shove, and the token is spent (E21)', () => {
    const game = scene(['. s B'], { dice: [], hands, boggarts: { B: { shields: 1 } } });

    expect(game.play('shove west; push west; play stand').squares('s')).toEqual(['A2']);
    expect(game.boggart('B').shields).toBe(0);
  });

  it("leaves a critical's second step (E21)", () => {
    const game = scene(['. s S .'], { dice: ['critical'], hands });

    expect(game.play('move west; push west; play stand').commands()).toEqual(['end', 'move A1', 'move A3', 'stop']);
  });

  it('does not make the mover land again on its own square (E21)', () => {
    const game = scene(['. s S'], { dice: ['hit'], hands, turned: { A1: 'spike-trap' } });

    expect(game.play('move west; push west; play stand').boggart('S').health).toBe(2);
  });

  it('may be kept for later (E21)', () => {
    const game = scene(['. s S'], { dice: ['hit'], hands });

    expect(game.play('move west; push west; pass').squares('Ss')).toEqual(['A2', 'A3']);
    expect(game.hand(BEN)).toEqual(['stand-your-ground']);
  });
});
