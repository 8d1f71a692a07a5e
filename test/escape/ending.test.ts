import { describe, expect, it } from 'vitest';
import { escapeRuleset as ruleset } from '../../src/domain/escape/index.js';
import { ADA, BEN, BLANKS, scene } from './scene.js';

const out = (goods) => ({ status: 'escaped', goods });
const resultOf = (game) => {
  const { winners, event } = game.state().outcome;
  return { ending: event.ending, winners };
};

describe('a race run to its end', () => {
  /** Ada's scavenger is the last in the sewer, and steps out. */
  const lastOneOut = (boggarts) => {
    const row = ['E', 'S', ...Object.keys(boggarts).filter((mark) => mark !== 'S')].join(' ');
    return scene([row], { dice: ['hit'], boggarts }).play('move west');
  };

  it('goes on while any boggart is in the sewer (E33)', () => {
    const game = scene(['E S s'], { dice: ['hit'] }).play('move west');

    expect(game.state().outcome).toBeNull();
    expect(game.asked()).toEqual([BEN]);
  });

  it('is won by the most goods brought out, summed over the gang (E33)', () => {
    const game = lastOneOut({ S: { goods: 3 }, s: out(2), b: out(2) });

    expect(resultOf(game)).toEqual({ ending: 'gang', winners: [BEN] });
    expect(game.told().at(-1)).toBe('Ben wins with 4 goods tokens and 2 boggarts out.');
    expect(game.asked()).toEqual([]);
  });

  it('puts goods before boggarts (E33)', () => {
    const game = lastOneOut({ S: { goods: 4 }, s: out(1), b: out(1), r: out(1) });

    expect(resultOf(game).winners).toEqual([ADA]);
  });

  it('breaks a tie by boggarts out (E33)', () => {
    expect(resultOf(lastOneOut({ S: { goods: 2 }, s: out(1), b: out(1) })).winners).toEqual([BEN]);
  });

  it('shares the win when both are level (E33)', () => {
    const game = lastOneOut({ S: { goods: 2 }, s: out(2), 1: out(1) });

    expect(resultOf(game)).toEqual({ ending: 'gang', winners: [ADA, BEN] });
  });

  it('is won only by a gang with a boggart out, even one with no goods (E33)', () => {
    const game = scene(['E S r'], { dice: ['hit', 'hit'], boggarts: { S: { goods: 0 } } });

    expect(resultOf(game.play('attack east; move west'))).toEqual({ ending: 'gang', winners: [ADA] });
  });
});

describe('a sewer that nobody leaves', () => {
  it('is won by a mindless Ooze, for no seat (E34)', () => {
    expect(resultOf(scene(['S O'], { oozeDice: ['hit'] }))).toEqual({ ending: 'ooze', winners: [] });
  });

  it("is won by the Ooze's player (E34)", () => {
    const game = scene(['S O'], { oozeDice: ['hit'], options: { oozePlayer: true } });

    expect(resultOf(game.play('move west'))).toEqual({ ending: 'ooze', winners: [BEN] });
  });

  it('is won by a seat that took the Ooze over (E32, E34)', () => {
    const game = scene(['r S O'], { dice: ['hit'], rolls: ['hit', 'blank', 'blank'] });

    game.play('attack sprinter; end; take ooze; move west');

    expect(resultOf(game)).toEqual({ ending: 'ooze', winners: [BEN] });
  });

  it('is won by the Ooze even if a trap did its work (E34)', () => {
    const game = scene(['^ S . O'], { dice: ['hit'], rubble: 'pitfall-of-doom' });

    expect(resultOf(game.play('move west')).ending).toBe('ooze');
  });

  it('is won by nobody if the Ooze is dead too (E34)', () => {
    const game = scene(['^ S O'], {
      dice: ['hit', 'hit'],
      rubble: 'pitfall-of-doom',
      oozeHealth: 1,
      options: { oozePlayer: true },
    });

    expect(resultOf(game.play('attack ooze; move west'))).toEqual({ ending: 'nobody', winners: [] });
  });

  it('does not apply once one boggart is out, however many are swallowed (E33, E34)', () => {
    const game = scene(['B S O'], { oozeDice: ['hit'], boggarts: { B: out(0) }, options: { oozePlayer: true } });

    expect(resultOf(game.play('move west'))).toEqual({ ending: 'gang', winners: [ADA] });
  });
});

describe('the turn limit', () => {
  it('is 50 by default (E35)', () => {
    expect(ruleset.defaults.turnLimit).toBe(50);
  });

  it('lets the last turn be played, then loses whoever is left and counts the goods (E35)', () => {
    const game = scene(['S s'], {
      dice: [],
      rolls: BLANKS,
      boggarts: { S: { goods: 9 }, s: out(1) },
      options: { turnLimit: 2 },
    });

    expect(game.play('end').view().turn).toBe(2);
    expect(resultOf(game.play('roll scavenger; end'))).toEqual({ ending: 'gang', winners: [BEN] });
    expect(game.boggart('S').status).toBe('lost');
  });

  it('gives the Ooze no win (E35)', () => {
    const game = scene(['S . . O'], { oozeDice: ['hit'], options: { turnLimit: 1, oozePlayer: true } });

    expect(resultOf(game.play('end'))).toEqual({ ending: 'nobody', winners: [] });
  });

  it('does not take away a win that the Ooze earns in the last turn (E34, E35)', () => {
    expect(resultOf(scene(['S O'], { oozeDice: ['hit'], options: { turnLimit: 1 } })).ending).toBe('ooze');
  });
});
