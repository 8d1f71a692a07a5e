import { describe, expect, it } from 'vitest';
import { ADA, BEN, BLANKS, scene } from './scene.js';

describe('an attack', () => {
  it('deals 1 damage for a hit', () => {
    const game = scene(['b S'], { dice: ['hit'] });

    expect(game.play('attack brute').boggart('b').health).toBe(2);
  });

  it('reaches only the squares that share a side (E11)', () => {
    const game = scene(['. b s', 'r . S'], { dice: ['hit'] });

    expect(game.offered('attack')).toEqual(['attack A1']);
  });

  it("is aimed at another gang's boggart or the Ooze, never a friend (E12)", () => {
    const game = scene(['. s .', 'B S O', '. 1 .'], { dice: ['hit'], active: 'S' });

    expect(game.offered('attack')).toEqual(['attack A2', 'attack B1', 'attack C2']);
  });

  it('takes one die, so two dice are two attacks, each answered by itself (E12)', () => {
    const game = scene(['b S'], { dice: ['hit', 'hit'], hands: [[], ['turtle-shell']] });

    game.play('attack west; play turtle; attack west');

    expect(game.events('escape.wounded').map(({ damage }) => damage)).toEqual([0, 1]);
    expect(game.boggart('b').health).toBe(2);
  });

  it('can be mixed with steps', () => {
    const game = scene(['b . S'], { dice: ['hit', 'hit', 'hit'] });

    game.play('move west; attack west; move east');

    expect([game.boggart('S').square, game.boggart('b').health]).toEqual(['A1', 2]);
  });
});

describe('defence', () => {
  it('asks the defender, who may spend a shield to stop 1 damage (E16)', () => {
    const game = scene(['b S'], { dice: ['critical'], boggarts: { b: { shields: 1 } } }).play('attack west');

    expect(game.asked()).toEqual([BEN]);
    expect(game.commands()).toEqual(['block', 'pass']);
    expect(game.play('block').boggart('b')).toMatchObject({ health: 2, shields: 0 });
  });

  it('lets the defender keep the shield (E16)', () => {
    const game = scene(['b S'], { dice: ['hit'], boggarts: { b: { shields: 1 } } });

    expect(game.play('attack west; pass').boggart('b')).toMatchObject({ health: 2, shields: 1 });
  });

  it('stops asking once no damage is left (E16)', () => {
    const game = scene(['b S'], { dice: ['hit'], boggarts: { b: { shields: 2 } } });

    expect(game.play('attack west; block').boggart('b')).toMatchObject({ health: 3, shields: 1 });
    expect(game.asked()).toEqual([ADA]);
  });

  it('stops 1 damage with Dodge (E16)', () => {
    const game = scene(['b S'], { dice: ['critical'], hands: [[], ['dodge']] });

    expect(game.play('attack west; play dodge').boggart('b').health).toBe(2);
  });

  it('stops up to 2 damage with Turtle Shell (E16)', () => {
    const game = scene(['b S'], { dice: ['critical'], hands: [['hard-hitter'], ['turtle-shell']] });

    expect(game.play('play hard hitter; attack west; play turtle').boggart('b').health).toBe(2);
  });

  it('turns no damage on anyone with Turtle Shell, and heals nothing (E23)', () => {
    const game = scene(['b S'], { dice: ['hit'], hands: [[], ['turtle-shell']], boggarts: { b: { health: 2 } } });

    game.play('attack west; play turtle');

    expect([...'Sb'].map((mark) => game.boggart(mark).health)).toEqual([2, 2]);
  });

  it('combines a shield, Dodge and Turtle Shell (E16)', () => {
    const game = scene(['r S'], {
      dice: ['critical'],
      hands: [
        ['hard-hitter', 'hard-hitter'],
        ['dodge', 'turtle-shell'],
      ],
      boggarts: { r: { shields: 1 } },
    });

    game.play('play hard hitter; play hard hitter; attack west');

    expect(game.view().pending.damage).toBe(4);
    expect(game.play('block; play dodge; play turtle').boggart('r')).toMatchObject({ health: 1, shields: 0 });
  });

  it.each([
    ['block; pass', 2],
    ['play dodge; pass', 2],
    ['play turtle', 3],
  ])('answers a trap with `%s` (E16)', (answer, health) => {
    const game = scene(['^ B'], {
      dice: ['hit'],
      rubble: 'spear-trap',
      hands: [['dodge', 'turtle-shell']],
      boggarts: { B: { shields: 1 } },
    });

    expect(game.play(`move west; ${answer}`).boggart('B').health).toBe(health);
  });

  const armoured = { hands: [['dodge', 'turtle-shell']], boggarts: { B: { shields: 2 } } };

  it('is no help against the pitfall (E16)', () => {
    const game = scene(['^ B'], { dice: ['hit'], rubble: 'pitfall-of-doom', ...armoured });

    expect(game.play('move west').boggart('B').status).toBe('killed');
  });

  it('is no help against being swallowed (E16)', () => {
    const game = scene(['B O'], { oozeDice: ['hit'], ...armoured });

    expect(game.commands()).toEqual(['pass']);
    expect(game.play('pass').boggart('B').status).toBe('swallowed');
  });
});

describe('death', () => {
  it('drops all of the goods on the square, for whoever lands there (E18)', () => {
    const game = scene(['r S'], { dice: ['hit', 'hit'], boggarts: { r: { goods: 2 } }, goods: { A2: 1 } });

    expect(game.play('attack west').boggart('r')).toMatchObject({ status: 'killed', square: null, goods: 0 });
    expect(game.view().goods).toEqual([{ square: 'A2', count: 3 }]);
    expect(game.play('move west').boggart('S').goods).toBe(4);
  });

  it("ends the active boggart's round (E18)", () => {
    const game = scene(['^ R s'], { dice: ['hit', 'hit', 'hit'], rubble: 'spike-trap' }).play('move west');

    expect(game.view()).toMatchObject({ round: null, goods: [{ square: 'A3', count: 1 }] });
    expect(game.commands(BEN)).toEqual(['roll scavenger']);
  });
});

describe('attacking the Ooze', () => {
  it('wears down its 13 health, with nothing to block', () => {
    const game = scene(['S O'], { dice: ['critical', 'hit'], options: { oozePlayer: true } });

    expect(game.play('attack ooze crit; attack ooze').ooze().health).toBe(10);
  });

  it('takes it off the board at 0 health, freeing its square (E31)', () => {
    const game = scene(['S O'], { dice: ['critical', 'hit'], oozeHealth: 1 });

    expect(game.play('attack ooze crit').ooze()).toEqual({ square: null, health: 0, seat: null, swallowed: 0 });
    expect(game.commands()).toEqual(['end', 'move A1']);
  });

  it('lets the race go on without it (E31)', () => {
    const game = scene(['S O'], { dice: ['hit'], oozeHealth: 1, rolls: BLANKS }).play('attack ooze');

    expect(game.play('end').told()).toEqual(["Ada's Scavenger ends its round.", 'Turn 2 begins.']);
  });
});
