import { describe, expect, it } from 'vitest';
import { planning } from './goal-scene.js';
import { BEN, BLANKS } from './scene.js';

const HITS = ['hit', 'hit', 'hit'];

describe('run', () => {
  it('rolls, spends every die on the way out, and ends the round', () => {
    const game = planning(['E . . . . . S'], { rolls: ['critical', 'shield', 'shield'] });

    expect(game.plan('run scavenger to exit')).toBe('roll scavenger; move A2; move A3; move A4; end');
    expect([game.stepsLeft(), game.stopped()]).toEqual([[], undefined]);
  });

  it('takes over a round that is half played, and takes a token with the odd shield die', () => {
    const game = planning(['E . . . . S'], { dice: ['hit', 'hit', 'shield'] }).play('move west');
    expect(game.plan('run for the exit')).toBe('shield; move A3; end');
  });

  it("rerolls the Sprinter's odd shield, but not one of a pair", () => {
    const picture = ['E . . . . R'];
    expect(planning(picture, { dice: ['shield'], rolls: ['hit'] }).plan('run')).toBe('reroll shield; move A2; end');
    expect(planning(picture, { dice: ['shield', 'shield'] }).plan('run')).toBe('move A2; end');
  });

  it('goes around unturned rubble unless it is told otherwise', () => {
    const picture = ['E . . ^ S', '# # . . .'];
    const settings = { dice: ['hit', 'hit'], rubble: 'action-card' };

    expect(planning(picture, settings).plan('run')).toBe('move B1; move B2; end');
    expect(planning(picture, settings).plan('run over rubble')).toBe('move A2; move A3; end');
  });

  it.each(['spike-trap', 'difficult-ground', 'pitfall-of-doom'])('goes around a known %s even then', (card) => {
    const game = planning(['E . . . S', '# # . . .'], { dice: ['hit', 'hit'], turned: { A2: card } });
    expect(game.plan('run over rubble')).toBe('move B1; move B2; end');
  });

  it('makes no detour for goods, but takes those on a way that is as short', () => {
    expect(planning(['E . . S', '# # $ .'], { dice: ['hit', 'hit'] }).plan('run')).toBe('move A2; move A3; end');
    expect(planning(['E . . #', '# . . $', '# . . S'], { dice: ['hit'] }).plan('run')).toBe('move B1; end');
  });

  it('pushes a rival back and a friend on', () => {
    const open = '# . . . .';
    const walls = ['# . . . #', 'E . s S .', '# # # . .'];

    expect(planning(walls, { dice: ['hit'] }).plan('run')).toBe('move B3; push A2; end');
    expect(planning([open, 'E . B S .', open], { dice: ['hit'], active: 'S' }).plan('run')).toBe(
      'move B3; push B4; end',
    );
  });

  it('does not push a friend onto a trap', () => {
    const game = planning(['E . . B S'], { dice: ['hit'], active: 'S', turned: { A3: 'spear-trap' } });
    expect(game.plan('run')).toBe('end');
  });

  it('has the Brute shove a rival into a pitfall with a spare shield die', () => {
    const game = planning(['E . . B s .'], { dice: ['shield'], turned: { A1: 'pitfall-of-doom' } });
    expect(game.plan('run')).toBe('shove A2; push A1; end');
  });

  it('takes a boost, for its own boggart or a pushed friend', () => {
    const alone = planning(['E . . . S'], { dice: ['hit'], turned: { A2: 'boost' } });
    const pushing = planning(['E . . . B S'], { dice: ['hit'], active: 'S', turned: { A3: 'boost' } });

    expect(alone.plan('run')).toBe('move A2; boost A3; end');
    expect(pushing.plan('run')).toBe('move A2; push A3; boost A4; end');
  });

  it('waits while its boggart has gone, or another has rolled', () => {
    const game = planning(['E . . . S', 'E . . . B'], { dice: ['hit'], active: 'B', rolls: ['hit', 'blank', 'blank'] });
    expect(game.plan('run scavenger; run brute')).toBe('move B2; end; roll scavenger; move A2; end');

    game.willRoll(...BLANKS, ...BLANKS, ...BLANKS).play('roll brute; end');
    expect(game.plan('run brute; run scavenger')).toBe('roll scavenger; end; roll brute; end');
  });

  it('is dropped without a stop once its boggart is out', () => {
    const game = planning(['E S', 'E B'], { rolls: [...HITS, ...BLANKS] });

    expect(game.plan('run scavenger until out; stay with brute')).toBe('roll scavenger; move A2; roll brute; end');
    expect(game.stopped()).toBeUndefined();
  });
});

describe('send', () => {
  it('goes on over several rounds, and ends the one in which it arrives', () => {
    const game = planning(['E . . . S'], { rolls: ['hit', 'blank', 'blank', 'critical', 'shield', 'shield'] });

    expect(game.plan('send scavenger to A3')).toBe(
      'roll scavenger; move A2; end; roll scavenger; move A3; stop; shield; end',
    );
    expect([game.stepsLeft(), game.stopped()]).toEqual([[], undefined]);
  });

  it('leaves the rest of the round to its next step', () => {
    const game = planning(['E . . S', '# . . .'], { dice: HITS });
    expect(game.plan('send scavenger to B1; send scavenger to B3')).toBe('move B1; move B2; move B3; end');
  });

  it("ends the round if the next step is another boggart's", () => {
    const game = planning(['E . . S', 'E . . B'], { dice: HITS, rolls: BLANKS });
    expect(game.plan('send scavenger to A2; run brute')).toBe('move A2; end; roll brute; end');
  });

  it('enters the rubble that it is sent to', () => {
    const game = planning(['E . ^ S', 'E . . .'], { dice: ['hit'], rubble: 'scavenged-goods' });
    expect([game.plan('send scavenger to A2'), game.boggart('S').goods]).toEqual(['move A2; end', 2]);
  });

  it('spends no round if it is there already', () => {
    const game = planning(['E . S']);
    expect([game.plan('send scavenger to A1'), game.stopped()]).toEqual(['', undefined]);
  });
});

describe('fetch', () => {
  it('takes the goods, and then runs until it is out', () => {
    const game = planning(['E . . . S', '# # # # $', 'E . . . s'], { dice: HITS });

    expect(game.plan('fetch B1 with scavenger')).toBe('move B1; move A1; move A2; end');
    expect([game.boggart('S').goods, game.stepsLeft()]).toEqual([2, ['run scavenger until out']]);
  });

  it('fetches from a face-up Scavenged Goods', () => {
    const game = planning(['E . . S', '# # # .'], { dice: ['hit'], turned: { B1: 'scavenged-goods' } });
    expect([game.plan('fetch goods for 1 round'), game.boggart('S').goods]).toEqual(['move B1; end', 2]);
  });

  it('takes nearby goods only if the Ooze leaves it time', () => {
    const plan = 'fetch nearby goods with scavenger for 1 round';
    const withOoze = (mark) => [`E . . . . . . . S ${mark}`, '# # # # # # # # $ #', 'E . . . . . . s . .'];

    expect(planning(withOoze('.'), { dice: HITS }).plan(plan)).toMatch(/^move B2;/);
    expect(planning(withOoze('O'), { dice: HITS }).plan(plan)).toBe('move A3; move A4; move A5; end');
  });
});

describe('attack', () => {
  it('walks up on its shield dice, and strikes with the rest', () => {
    const game = planning(['E b . S'], { dice: ['critical', 'shield', 'shield'] });

    expect(game.plan('scavenger attack green brute')).toBe('move A2 shields; attack A3; end');
    expect(game.boggart('b').health).toBe(1);
  });

  it('is over once its foe is dead, with rounds to spare', () => {
    const game = planning(['E b r S'], { dice: HITS });

    expect(game.plan('scavenger attack sprinter for 3 rounds')).toBe('attack A2; end');
    expect([game.stepsLeft(), game.stopped()]).toEqual([[], undefined]);
  });

  it('strikes the Ooze', () => {
    const game = planning(['E s B O'], { dice: ['hit', 'critical'] });
    expect([game.plan('attack the ooze with the brute'), game.ooze().health]).toEqual([
      'attack A1 crit; attack A1; end',
      10,
    ]);
  });
});

describe('stay', () => {
  it('takes as many shields as the boggart can carry, and no step', () => {
    const game = planning(['E . B'], { rolls: ['shield', 'shield', 'shield'] });
    expect(game.plan('stay with brute')).toBe('roll brute; shield; shield; end');
  });
});

describe('cards', () => {
  const hands = [['burst-of-speed', 'push-it', 'lucky', 'hard-hitter', 'found-spear', 'swap-amulet']];
  const far = ['E . . . . . . S', 'E s . . . . . .'];

  it('are kept unless the goal is told to play them, or a step does', () => {
    expect(planning(far, { dice: ['hit'], hands }).plan('run')).toBe('move A2; end');
    expect(planning(far, { dice: ['hit'], hands }).plan('play burst; run')).toBe('play burst; move A2; move A3; end');
  });

  it('buy steps for a run', () => {
    const game = planning(far, { dice: ['hit'], hands, rolls: ['blank'] });

    game.plan('run with cards');

    expect([game.squares('S'), game.hand(0)]).toEqual([['A4'], ['hard-hitter', 'found-spear', 'swap-amulet']]);
  });

  it('are kept if the dice are enough', () => {
    expect(planning(far, { dice: ['hit'], hands }).plan('send scavenger to A2 with cards')).toBe('move A2; end');
  });

  it('cut a corner', () => {
    const game = planning(['E . .', '. . S'], { dice: ['hit'], hands: [['sidestep']] });
    expect(game.plan('send scavenger to A2 with cards')).toBe('play sidestep; move A2; end');
  });

  it('give an attack reach and damage', () => {
    const game = planning(['E b . S'], { dice: ['hit'], hands: [['hard-hitter', 'found-spear']] });
    expect(game.plan('scavenger attack brute with cards')).toBe('play spear; play hard hitter; attack A3; end');
  });
});

describe('hunt', () => {
  const asOoze = { options: { oozePlayer: true }, seat: BEN };

  it('goes around another boggart to swallow its prey', () => {
    const game = planning(['E S B O', 'E . . .'], { ...asOoze, oozeDice: ['critical'] });

    expect(game.plan('hunt scavenger')).toBe('move B2; move A3');
    expect(game.squares('SB')).toEqual([null, 'A2']);
  });

  it('rerolls a blank when it may, closes on the nearest, and ends the round', () => {
    const game = planning(['E B S . . . . O'], { ...asOoze, oozeDice: ['hit'], rolls: ['hit'] });
    expect(game.plan('hunt')).toBe('reroll blank; move A2; move A3; end');
  });

  it('stops if its prey has left', () => {
    const game = planning(['E S B . O'], { ...asOoze, rolls: [...HITS, ...BLANKS, ...HITS] });
    game.plan('hunt scavenger');

    game.goOn('roll scavenger; move west; roll brute; end');

    expect(game.stopped()).toBe("Ada's Scavenger is no longer in the sewer.");
  });
});
