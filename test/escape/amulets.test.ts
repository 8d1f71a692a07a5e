import { describe, expect, it } from 'vitest';
import { ADA, BEN, CY, scene } from './scene.js';

const SWAP = [[], ['swap-amulet']];
const TELEPORT = [[], ['teleport-amulet']];

describe('an amulet played by choice', () => {
  it('swaps with any other boggart, however far (E24)', () => {
    const game = scene(['s # B . S O'], { hands: [['swap-amulet']] }).play('play swap scavenger');

    expect(game.commands()).toEqual(['swap A4', 'swap A6']);
    expect(game.play('swap A6').squares('Ss')).toEqual(['A6', 'A2']);
  });

  it('teleports to an empty square at the side of another boggart (E11, E24)', () => {
    const game = scene(['. O . . .', '# s . . S', '. . . . .'], { hands: [['teleport-amulet']] });

    expect(game.play('play teleport').commands()).toEqual(['teleport B3', 'teleport C4']);
    expect(game.play('teleport C4').squares('S')).toEqual(['C4']);
  });

  it('is not offered with no other boggart in the sewer (E24)', () => {
    expect(scene(['. S .'], { hands: [['swap-amulet', 'teleport-amulet']] }).offered('play')).toEqual([]);
  });

  it("moves any of the gang's boggarts, not only the active one (E24)", () => {
    const game = scene(['S s . B'], { dice: ['hit'], hands: [['swap-amulet']] });

    expect(game.offered('play')).toEqual(['play swap brute', 'play swap scavenger']);
    expect(game.play('play swap brute; swap A3').squares('Bs')).toEqual(['A3', 'A1']);
  });

  it('is played while another seat picks a boggart, without holding the game up (E24)', () => {
    const game = scene(['S . s'], { hands: SWAP });

    expect(game.asked()).toEqual([ADA]);
    expect(game.play('play swap; swap A3', BEN).squares('Ss')).toEqual(['A1', 'A3']);
    expect(game.commands(ADA)).toEqual(['roll scavenger']);
  });

  it("is played between another seat's dice, and that round goes on (E24)", () => {
    const game = scene(['. S . s'], { dice: ['hit', 'hit'], hands: SWAP }).play('move west');

    game.play('play swap; swap A4', BEN);

    expect(game.play('move west').squares('Ss')).toEqual(['A2', 'A4']);
  });

  it("is played while the Ooze's player chooses (E24)", () => {
    const game = scene(['S s . O'], { oozeDice: ['hit'], hands: SWAP, options: { oozePlayer: true } });

    expect(game.asked()).toEqual([CY]);
    expect(game.play('play swap; swap A4', BEN).squares('Ss')).toEqual(['A3', 'A4']);
  });

  it('ends the round of an active boggart that it drops into the pitfall (E18, E24)', () => {
    const game = scene(['S . s'], { dice: ['hit'], hands: SWAP, turned: { A1: 'pitfall-of-doom' } });

    game.play('play swap; swap A3', BEN);

    expect(game.boggart('S').status).toBe('killed');
    expect(game.commands(BEN)).toEqual(['roll scavenger']);
  });
});

describe('an amulet in answer to an attack', () => {
  const attacked = (row, settings) => scene([row], { dice: ['hit'], active: 'S', ...settings }).play('attack west');
  const healths = (game, marks) => [...marks].map((mark) => game.boggart(mark).health);

  it('moves only the boggart that is attacked (E24)', () => {
    expect(attacked('b . s S', { hands: SWAP }).commands()).toEqual(['pass', 'play swap']);
  });

  it('leaves the blow to the foe that now holds the square (E24)', () => {
    const game = attacked('b . s S', { hands: SWAP }).play('play swap; swap brute');

    expect(healths(game, 'sb')).toEqual([2, 2]);
  });

  it('lets that foe defend itself (E24)', () => {
    const game = attacked('2 . s S', { hands: [...SWAP, ['dodge']] }).play('play swap; swap A4');

    expect(game.asked()).toEqual([CY]);
    expect(healths(game.play('play dodge'), 's2')).toEqual([2, 3]);
  });

  it.each([
    ["the attacker's friend holds the square", SWAP, 'play swap; swap A4'],
    ['the square is empty', TELEPORT, 'play teleport; teleport A3'],
    ['the attacker has moved', SWAP, 'play swap; swap A1'],
  ])('wastes it, die and all, if %s (E24)', (_why, hands, answer) => {
    const game = attacked('B . s S', { hands }).play(answer);

    expect(game.events('escape.wasted')).toMatchObject([{ what: 'attack' }]);
    expect(healths(game, 'SBs')).toEqual([2, 3, 2]);
    expect(game.dice()).toEqual(['blank', 'blank']);
  });

  it('wastes it if the attacker has died (E24)', () => {
    const game = scene(['. s S b', '. . ^ .'], {
      dice: ['hit'],
      hands: SWAP,
      turned: { A1: 'boost', B2: 'pitfall-of-doom' },
    });

    game.play('attack west; play swap; swap brute; boost west; push south');

    expect(game.boggart('S').status).toBe('killed');
    expect(healths(game, 'sb')).toEqual([2, 3]);
  });

  it('is no longer offered once some damage is blocked (E24)', () => {
    const game = attacked('b S', { dice: ['critical'], hands: SWAP, boggarts: { b: { shields: 1 } } });

    expect(game.commands()).toEqual(['block', 'pass', 'play swap']);
    expect(game.play('block').commands()).toEqual(['pass']);
  });

  it('is no answer to a trap (E24)', () => {
    const game = scene(['^ S . s'], {
      dice: ['hit'],
      rubble: 'spike-trap',
      hands: [['swap-amulet', 'teleport-amulet']],
    });

    expect(game.play('move west').commands()).toEqual(['pass']);
  });
});

describe('an amulet in answer to a push', () => {
  it('leaves the push to whoever now holds the square (E24)', () => {
    const game = scene(['b . s S'], { dice: ['hit'], hands: SWAP });

    expect(game.play('move west; push west; play swap; swap brute').squares('Ssb')).toEqual(['A2', 'A4', 'A3']);
  });

  it('lets a step into the emptied square complete (E24)', () => {
    const game = scene(['. b . s S'], { dice: ['hit'], hands: TELEPORT, goods: { A2: 1 } });

    game.play('move west; push west; play teleport; teleport A5');

    expect(game.boggart('S')).toMatchObject({ square: 'A2', goods: 2 });
  });

  it('wastes a shove at the emptied square (E24)', () => {
    const game = scene(['. b . s B'], { dice: ['shield'], hands: TELEPORT });

    expect(game.play('shove west; push west; play teleport; teleport A5').squares('Bs')).toEqual(['A1', 'A5']);
    expect(game.events('escape.wasted')).toMatchObject([{ what: 'push' }]);
  });

  it('wastes it if the mover has moved (E24)', () => {
    const game = scene(['. s S'], { dice: ['hit'], hands: SWAP });

    expect(game.play('move west; push west; play swap; swap A1').squares('Ss')).toEqual(['A2', 'A1']);
    expect(game.events('escape.wasted')).toMatchObject([{ what: 'push' }]);
  });

  it('has the mover choose again if the push square has filled (E24)', () => {
    const game = scene(['b . s S', '# # . #'], { dice: ['hit'], hands: SWAP, turned: { A4: 'boost' } });

    game.play('move west; push west; play swap; swap brute; boost east');

    expect(game.commands(ADA)).toEqual(['push B2']);
    expect(game.play('push south').squares('Ssb')).toEqual(['A2', 'A3', 'B2']);
  });
});

describe('an amulet in answer to the Ooze', () => {
  it('feeds it whoever now holds the square (E24)', () => {
    const game = scene(['S . s O'], { oozeDice: ['hit'], hands: SWAP }).play('play swap; swap A4');

    expect(game.boggart('S').status).toBe('swallowed');
    expect([game.boggart('s').square, game.ooze().square]).toEqual(['A4', 'A2']);
  });

  it('lets its move into the emptied square complete (E24)', () => {
    const game = scene(['. S . s O'], { oozeDice: ['hit'], hands: TELEPORT }).play('play teleport; teleport A5');

    expect([game.boggart('s').square, game.ooze().square]).toEqual(['A5', 'A2']);
  });

  it('makes it pick its prey again for the steps it has left (E29)', () => {
    const game = scene(['. S . s O . . B'], { oozeDice: ['critical', 'hit'], hands: TELEPORT });

    game.play('play teleport; teleport A8');

    expect(game.events('escape.prey-chosen')).toMatchObject([{ boggart: 'red-scavenger' }]);
    expect([game.boggart('S').status, game.ooze().square]).toEqual(['swallowed', 'A7']);
  });
});
