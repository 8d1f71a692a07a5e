import { describe, expect, it } from 'vitest';
import { ADA, BEN, BLANKS, scene } from './scene.js';

const OWN_ROUND = ['burst-of-speed', 'sidestep', 'push-it', 'lucky', 'hard-hitter', 'found-spear'];

describe("the cards of one's own round", () => {
  it('are offered once the dice are rolled, for the active boggart (E19)', () => {
    const game = scene(['S . B'], { hands: [OWN_ROUND], rolls: ['hit', 'blank', 'blank'] });

    expect(game.offered('play')).toEqual([]);
    expect(game.play('roll brute').offered('play')).toEqual(
      ['burst', 'hard hitter', 'lucky', 'push it', 'sidestep', 'spear'].map((name) => `play ${name}`),
    );
    expect(game.play('play burst').events()).toMatchObject([
      { card: 'burst-of-speed', boggart: 'red-brute' },
      { effect: 'extra-steps', boggart: 'red-brute' },
    ]);
  });

  it("are not offered in another gang's round, or in answer to it (E19)", () => {
    const game = scene(['s S'], { dice: ['hit'], hands: [[], OWN_ROUND] });

    expect(game.commands(BEN)).toEqual([]);
    expect(game.play('attack west').commands(BEN)).toEqual(['pass']);
  });

  it('do not include the answers', () => {
    const game = scene(['s S'], { dice: ['hit'], hands: [['dodge', 'turtle-shell', 'decoy', 'stand-your-ground']] });

    expect(game.offered('play')).toEqual([]);
  });

  it('leave the hand one copy at a time, for all to see (E6)', () => {
    const game = scene(['. S'], { dice: [], hands: [['sidestep', 'sidestep']] }).play('play sidestep');

    expect(game.hand(ADA)).toEqual(['sidestep']);
    expect(game.view(null).played).toEqual(['sidestep']);
  });

  it('lapse when the round ends (E19, E20)', () => {
    const game = scene(['b . .', '. S B'], {
      dice: ['hit'],
      hands: [['burst-of-speed', 'sidestep', 'hard-hitter', 'found-spear']],
      rolls: [...BLANKS, ...BLANKS],
    });

    game.play('play burst; play sidestep; play hard hitter; play spear; end; roll brute; end; roll brute');

    expect(game.view().round).toMatchObject({ freeSteps: 0, diagonals: 0, extraDamage: 0, reach: 1 });
  });
});

describe('Burst of Speed', () => {
  it('gives one step for no die (E19)', () => {
    const game = scene(['. . S'], { dice: [], hands: [['burst-of-speed']] });

    expect(game.play('play burst; move west').squares('S')).toEqual(['A2']);
    expect(game.commands()).toEqual(['end']);
  });

  it('can be played after the last die is spent (E19)', () => {
    const game = scene(['. . . . S'], { dice: ['hit', 'hit', 'hit'], hands: [['burst-of-speed']] });

    expect(game.play('west; west; west; play burst; west').squares('S')).toEqual(['A5']);
  });
});

describe('Sidestep', () => {
  const hands = [['sidestep']];

  it('makes one step diagonal, still paid for by a die (E19)', () => {
    const game = scene(['. . .', '. . .', '. . S'], { dice: ['hit', 'hit'], hands });

    expect(game.play('play sidestep; move north-west').dice()).toEqual(['hit', 'blank']);
    expect(game.offered('move')).toEqual(['move A2', 'move B1', 'move B3', 'move C2']);
  });

  it("is not used up by a straight step, so it can serve a critical's second (E19)", () => {
    const game = scene(['. . .', '. . S'], { dice: ['critical'], hands });

    expect(game.play('play sidestep; move west; move north-west').squares('S')).toEqual(['A3']);
  });

  it('passes one wall, but not between two (E11)', () => {
    const game = scene(['. # .', '# S .'], { dice: ['hit'], hands });

    expect(game.play('play sidestep').offered('move')).toEqual(['move A1', 'move B1']);
  });

  it('makes no attack diagonal (E11, E19)', () => {
    const game = scene(['s .', '. S'], { dice: ['hit'], hands });

    expect(game.play('play sidestep').offered('attack')).toEqual([]);
  });
});

describe('Push It', () => {
  it('turns one unspent hit into a critical (E19)', () => {
    const game = scene(['S'], { dice: ['hit', 'hit', 'shield'], hands: [['push-it']] });

    expect(game.play('play push it').dice()).toEqual(['critical', 'hit', 'shield']);
  });

  it('cannot take a hit that is spent (E19)', () => {
    const game = scene(['. S'], { dice: ['hit'], hands: [['push-it']] });

    expect(game.play('move west').commands()).toEqual(['end']);
  });
});

describe('Lucky', () => {
  it('rerolls one unspent die of any face (E19)', () => {
    const game = scene(['. S'], { dice: ['hit', 'shield', 'blank'], hands: [['lucky']], rolls: ['critical'] });

    expect(game.play('move west; play lucky').commands()).toEqual(['reroll blank', 'reroll shield']);
    expect(game.play('reroll blank').dice()).toEqual(['shield', 'critical']);
  });

  it('cannot be played with every die spent (E19)', () => {
    const game = scene(['. . . S'], { dice: ['hit', 'hit', 'hit'], hands: [['lucky']] });

    expect(game.play('west; west; west').commands()).toEqual(['end']);
  });

  it("does not use up the sprinter's own reroll (E15, E19)", () => {
    const game = scene(['R'], { dice: ['shield'], hands: [['lucky']], rolls: ['shield', 'hit'] });

    expect(game.play('play lucky; reroll shield; reroll shield').dice()).toEqual(['hit', 'blank', 'blank']);
  });
});

describe('Hard Hitter', () => {
  it('adds 1 to one attack (E19)', () => {
    const game = scene(['S O'], { dice: ['hit', 'hit'], hands: [['hard-hitter']] });

    expect(game.play('play hard hitter; attack ooze').ooze().health).toBe(11);
    expect(game.play('attack ooze').ooze().health).toBe(10);
  });
});

describe('Found Spear', () => {
  const armed = (picture, dice = ['hit']) => scene(picture, { dice, hands: [['found-spear']] }).play('play spear');

  it('reaches three squares, over any figures between (E20)', () => {
    expect(armed(['r b s O S']).offered('attack')).toEqual(['attack A2', 'attack A3', 'attack A4']);
  });

  it('counts side-to-side steps, so a diagonal is two (E20)', () => {
    expect(armed(['r b .', '. s .', '. . S']).offered('attack')).toEqual(['attack A2', 'attack B2']);
  });

  it('counts around walls (E20)', () => {
    expect(armed(['s # S', 'b . .']).offered('attack')).toEqual(['attack B3']);
  });

  it('lasts for every attack of the round (E20)', () => {
    const game = armed(['b . . S .'], ['hit', 'hit']);

    expect(game.play('attack brute; attack brute').boggart('b').health).toBe(1);
  });

  it('does not lengthen a shove (E14, E20)', () => {
    expect(armed(['. s . B'], ['hit', 'shield']).offered('shove')).toEqual([]);
  });
});
