import { describe, expect, it } from 'vitest';
import { ADA, BEN, BLANKS, scene } from './scene.js';

describe('a plain tile card', () => {
  it.each([
    ['scavenged-goods', { health: 3, goods: 2 }],
    ['spike-trap', { health: 2, goods: 1 }],
    ['spear-trap', { health: 1, goods: 1 }],
    ['pitfall-of-doom', { status: 'killed', health: 0, goods: 0 }],
  ])('does what %s says', (rubble, after) => {
    const game = scene(['^ B'], { dice: ['hit'], rubble });

    expect(game.play('move west').boggart('B')).toMatchObject(after);
  });
});

describe('Action Card', () => {
  const drawing = (settings) => scene(['^ S'], { dice: ['hit'], rubble: 'action-card', ...settings });

  it('draws one card, to a hand that has no limit (E6)', () => {
    const hand = ['dodge', 'dodge', 'dodge', 'decoy', 'decoy', 'sidestep', 'sidestep', 'push-it'];
    const game = drawing({ hands: [hand], deck: ['lucky'] });

    expect(game.play('move west').hand(ADA)).toEqual([...hand, 'lucky']);
  });

  it('gives the card to the gang, so another of its boggarts can play it (E6)', () => {
    const game = scene(['^ S . B'], { dice: ['hit'], rubble: 'action-card', deck: ['burst-of-speed'], rolls: BLANKS });

    expect(game.play('move west; end; roll brute; play burst; move west').squares('B')).toEqual(['A2']);
  });

  it('draws for the gang of a boggart that is pushed there (E6)', () => {
    const game = scene(['^ s S'], { dice: ['hit'], rubble: 'action-card', deck: ['lucky'] });

    game.play('move west; push west');

    expect([game.hand(ADA), game.hand(BEN)]).toEqual([[], ['lucky']]);
  });

  /** Ada holds a Burst of Speed and Ben every other card. */
  const emptyDeck = () =>
    scene(['^ S ^ B # s'], {
      dice: [],
      rolls: [...BLANKS, 'hit', 'blank', 'blank'],
      rubble: ['action-card', 'action-card'],
      hands: [['burst-of-speed']],
      arrange: (world) => world.hands[BEN].push(...world.actionDeck.splice(0)),
    });

  it('gives nothing from an empty deck when the only played card is from this round (E6)', () => {
    const game = emptyDeck().play('play burst; move west');

    expect(game.hand(ADA)).toEqual([]);
    expect(game.view()).toMatchObject({ actionDeck: 0, played: ['burst-of-speed'] });
  });

  it("shuffles earlier rounds' cards into a new deck when a draw finds it empty (E6)", () => {
    const game = emptyDeck().play('play burst; end; roll scavenger; end; roll brute; move west');

    expect(game.events('escape.reshuffled')).toMatchObject([{ count: 1 }]);
    expect(game.hand(ADA)).toEqual(['burst-of-speed']);
    expect(game.view().played).toEqual([]);
  });
});

describe('Boost', () => {
  it('gives one step at once, for no die (E25)', () => {
    const game = scene(['. . .', '. ^ S'], { dice: ['hit', 'hit'], rubble: 'boost' }).play('move west');

    expect(game.commands()).toEqual(['boost A2', 'boost B1', 'boost B3', 'pass']);
    expect(game.play('boost north').squares('S')).toEqual(['A2']);
    expect(game.dice()).toEqual(['hit', 'blank']);
  });

  it('is optional, and is not kept for later (E25)', () => {
    const game = scene(['. ^ S'], { dice: ['hit'], rubble: 'boost' });

    expect(game.play('move west; pass').squares('S')).toEqual(['A2']);
    expect(game.commands()).toEqual(['end']);
  });

  it("is chosen by the pushed boggart's own player (E25)", () => {
    const game = scene(['. ^ s S'], { dice: ['hit'], rubble: 'boost' }).play('move west; push west');

    expect(game.asked()).toEqual([BEN]);
    expect(game.play('boost west').squares('Ss')).toEqual(['A2', 'A4']);
  });

  it('may push (E25)', () => {
    const game = scene(['. s ^ S'], { dice: ['hit'], rubble: 'boost' });

    expect(game.play('move west; boost west; push west').squares('Ss')).toEqual(['A3', 'A4']);
  });

  it("leaves a critical's second step to be taken after it (E9, E25)", () => {
    const game = scene(['. . ^ S'], { dice: ['critical'], rubble: 'boost' });

    expect(game.play('move west; boost west; move west').squares('S')).toEqual(['A4']);
  });

  it('works once a round for one square and one boggart, so a chain ends (E25)', () => {
    const game = scene(['^ ^ S'], { dice: ['hit'], rubble: ['boost', 'boost'] });

    expect(game.play('move west; boost west; boost east').commands()).toEqual(['end']);
  });

  it('works for another boggart in the same round (E25)', () => {
    const game = scene(['. ^ s S'], { dice: ['hit', 'hit'], rubble: 'boost' });

    game.play('move west; push west; boost west; move west');

    expect(game.commands(ADA)).toEqual(['boost A2', 'pass']);
  });

  it('works again in a later round (E25)', () => {
    const game = scene(['^ S'], { dice: ['hit'], rubble: 'boost', rolls: ['hit', 'blank', 'blank'] });

    game.play('move west; boost east; end; roll scavenger; move west');

    expect(game.commands()).toEqual(['boost A1', 'pass']);
  });
});

describe('Difficult Ground', () => {
  const rubble = 'difficult-ground';

  it('ends all stepping for the round, but not attacks or shields (E26)', () => {
    const game = scene(['. b ^ S'], { dice: ['critical', 'hit', 'shield'], rubble, hands: [['burst-of-speed']] });

    expect(game.play('move west crit').commands()).toEqual(['attack A3', 'end', 'shield']);
  });

  it('ends a free step that was already paid for (E26)', () => {
    const game = scene(['. ^ S'], { dice: ['hit'], rubble, hands: [['burst-of-speed']] });

    expect(game.play('play burst; move west hit').commands()).toEqual(['end']);
  });

  it('takes one die in the following turn only, when the boggart steps freely again (E26)', () => {
    const game = scene(['. ^ S'], { dice: ['hit'], rubble, rolls: ['hit', 'blank', ...BLANKS] });

    expect(game.play('move west; end; roll scavenger').dice()).toEqual(['hit', 'blank']);
    expect(game.play('move west; end; roll scavenger').dice()).toEqual(BLANKS);
  });

  it('leaves a boggart pushed there its own round this turn, and slows the next (E26)', () => {
    const game = scene(['. ^ s S'], { dice: ['hit'], rubble, rolls: ['hit', 'blank', 'blank'] });

    expect(game.play('move west; push west; end; roll scavenger; move west').squares('s')).toEqual(['A4']);

    game.willRoll(...BLANKS, 'hit', 'hit').play('end; roll scavenger; end; roll scavenger');

    expect(game.dice()).toEqual(['hit', 'hit']);
  });

  it('does not stop the boggart from being pushed, and does not add up (E26)', () => {
    const game = scene(['^ ^ s S'], { dice: ['hit', 'hit'], rubble: [rubble, rubble] });

    expect(game.play('move west; push west; move west; push west').squares('s')).toEqual(['A4']);

    game.willRoll(...Array(7).fill('blank')).play('end; roll scavenger; end; roll scavenger; end; roll scavenger');

    expect(game.view().round).toMatchObject({ boggart: 'green-scavenger', dice: ['blank', 'blank'] });
  });
});
