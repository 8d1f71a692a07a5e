import { describe, expect, it } from 'vitest';
import { planning } from './goal-scene.js';
import { BEN, BLANKS } from './scene.js';

const HITS = ['hit', 'hit', 'hit'];

describe('a goal stops', () => {
  /** Ada's plan waits while Ben has his round. */
  function afterBen(picture, plan, bensRound, settings = {}) {
    const game = planning(picture, { dice: BLANKS, rolls: HITS, ...settings }).play('end');
    game.plan(plan);
    expect(game.goOn(`roll scavenger; ${bensRound}`)).toBe('');
    return game.stopped();
  }

  it('when its goods are gone', () => {
    expect(afterBen(['E $ s . S'], 'fetch A4', 'move west; end')).toBe('The goods at A4 are gone.');
  });

  it('when its foe has left', () => {
    expect(afterBen(['E s . S'], 'attack green with scavenger', 'move west')).toBe(
      "Ben's Scavenger is no longer in the sewer.",
    );
  });

  it('when its square turns out to be a trap', () => {
    expect(
      afterBen(['E ^ s . S'], 'send scavenger to A4', 'move west; pass; end', {
        rubble: 'spike-trap',
        hands: [[], ['lucky']],
      }),
    ).toBe('A4 has turned out to hold a trap: Spike Trap.');
  });

  it('in front of rubble or a trap that it cannot go around, with its dice unspent', () => {
    const rubble = planning(['E ^ . S'], { dice: HITS });
    const trap = planning(['E . . S'], { dice: HITS, turned: { A3: 'spear-trap' } });

    expect([rubble.plan('run'), trap.plan('run over rubble')]).toEqual(['move A2', 'move A2']);
    expect(rubble.stopped()).toBe(
      'The Scavenger can go on only over the rubble at A3. Add `over rubble` to allow that.',
    );
    expect(trap.stopped()).toBe('The Scavenger can go on only over a trap: Spear Trap at A3.');
  });

  it('when the Ooze blocks the way', () => {
    const game = planning(['E . O . S']);
    expect([game.plan('run'), game.stopped()]).toEqual(['', "The Ooze blocks the Scavenger's way."]);
  });

  it('for the choice of a tile', () => {
    const game = planning(['. S'], { dice: HITS, openEdge: true });

    expect(game.plan('run')).toBe('move A2; move A3');
    expect(game.stopped()).toBe('The Scavenger has reached the last tile, and you choose the next.');
  });

  it('but a dead gang leaves the offer of the Ooze to its player', () => {
    const game = planning(['E s . ^ R . . . O'], { dice: ['hit'], rubble: 'pitfall-of-doom' });

    expect(game.plan('run sprinter over rubble; run sprinter', [])).toBe('move A6');
    expect(game.question()).toBe('Your gang is dead. Take over the Ooze?');
  });
});

describe('alerts', () => {
  const STAY = 'stay with scavenger for 5 rounds';

  it('report a wound, unless that is turned off', () => {
    const attacked = (stopOn) => {
      const game = planning(['E s S'], { dice: BLANKS, rolls: HITS });
      game.plan(STAY, stopOn);
      game.goOn('roll scavenger; attack east');
      return game;
    };

    expect(attacked(['wounded']).stopped()).toBe('Your Scavenger was wounded, and has 1 health left.');
    expect(attacked(['killed']).stepsLeft()).toEqual(['stay with scavenger for 4 rounds']);
  });

  it('report a death', () => {
    const game = planning(['E s R B'], { dice: BLANKS, active: 'R', rolls: HITS }).play('end');
    game.plan('run brute');

    game.goOn('roll scavenger; attack east');

    expect(game.stopped()).toBe('Your Sprinter was killed.');
  });

  it("report a wound to a player's Ooze", () => {
    const game = planning(['E S O'], { options: { oozePlayer: true }, seat: BEN, dice: HITS });
    game.plan('hunt');

    game.goOn('attack ooze');

    expect(game.stopped()).toBe('The Ooze was wounded, and has 12 health left.');
  });

  /** The Ooze takes one step each turn, and the Scavenger stands still. */
  const creeping = (turns) => Array.from({ length: turns }, () => ['hit', 'blank', 'blank', ...BLANKS]).flat();

  it('report the Ooze when it comes within two steps', () => {
    const game = planning(['E S . . . O'], { dice: BLANKS, rolls: creeping(2) });

    expect(game.plan(STAY)).toBe('end; roll scavenger; end');
    expect(game.stopped()).toBe('The Ooze is 2 steps from your Scavenger.');
  });

  it('do not report it again while the boggart stays in reach', () => {
    const game = planning(['E S . O'], { dice: BLANKS, rolls: [...creeping(1), ...BLANKS] });

    expect(game.plan('stay with scavenger for 2 rounds')).toBe('end; roll scavenger; end');
    expect([game.ooze().square, game.stopped()]).toEqual(['A2', undefined]);
  });

  it("do not report the plan's own move toward it", () => {
    const game = planning(['E s S . . O'], { dice: HITS });
    expect([game.plan('scavenger attack ooze'), game.stopped()]).toEqual([
      'move A3; move A2; attack A1; end',
      undefined,
    ]);
  });

  it("report a rival's push into reach", () => {
    const game = planning(['E s S . . O'], { dice: BLANKS, rolls: HITS });
    game.plan(STAY);

    game.goOn('roll scavenger; move east; push east');

    expect(game.stopped()).toBe('The Ooze is 2 steps from your Scavenger.');
  });
});
