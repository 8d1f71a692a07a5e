import { describe, expect, it } from 'vitest';
import { BEN, BLANKS, scene } from './scene.js';

describe('landing', () => {
  it("happens on each of a critical's two squares (E10)", () => {
    const game = scene(['$ ^ S'], { dice: ['critical'], rubble: 'spike-trap' });

    expect(game.play('move west; move west').boggart('S')).toMatchObject({ square: 'A3', health: 1, goods: 2 });
  });

  it('springs the rubble that a boggart is pushed onto (E10)', () => {
    const game = scene(['^ b S'], { dice: ['hit'], rubble: 'spear-trap' }).play('move west; push west');

    expect(game.boggart('b')).toMatchObject({ square: 'A3', health: 1 });
  });

  it('follows a boost (E10)', () => {
    const game = scene(['$ ^ S'], { dice: ['hit'], rubble: 'boost' });

    expect(game.play('move west; boost west').boggart('S')).toMatchObject({ square: 'A3', goods: 2 });
  });

  it('follows a swap, for both boggarts (E10)', () => {
    const game = scene(['s . S'], { hands: [['swap-amulet']], goods: { A3: 2 }, turned: { A1: 'spike-trap' } });

    game.play('play swap; swap A3');

    expect(game.boggart('S')).toMatchObject({ square: 'A3', goods: 3, health: 2 });
    expect(game.boggart('s')).toMatchObject({ square: 'A1', goods: 1, health: 1 });
  });

  it('follows a teleport (E10)', () => {
    const game = scene(['s ^ . S'], { hands: [['teleport-amulet']], rubble: 'spike-trap' });

    expect(game.play('play teleport; teleport A3').boggart('S')).toMatchObject({ square: 'A3', health: 1 });
  });

  it('picks up goods before it resolves rubble (E10)', () => {
    const game = scene(['^ S s'], { dice: ['hit'], rubble: 'pitfall-of-doom', goods: { A3: 1 } });

    expect(game.play('move west').told()).toEqual([
      "Ada's Scavenger moves to A3.",
      "Ada's Scavenger picks up 1 goods token and carries 2.",
      "Ada's Scavenger turns over the rubble at A3: Pitfall of Doom (the boggart dies).",
      "Ada's Scavenger is killed by Pitfall of Doom at A3, dropping 2 goods tokens.",
    ]);
  });

  it('does not happen again for standing still (E10)', () => {
    const game = scene(['^ S'], { dice: ['hit'], rubble: 'spike-trap', rolls: BLANKS });

    expect(game.play('move west; end; roll scavenger; end').boggart('S').health).toBe(1);
  });
});

describe('the exit', () => {
  it('takes a boggart out with all its goods, and ends its round (E10)', () => {
    const game = scene(['E S s'], { dice: ['critical', 'hit'], boggarts: { S: { goods: 4 } } });

    expect(game.play('move west crit').boggart('S')).toMatchObject({ status: 'escaped', square: null });
    expect(game.view().gangs[0]).toMatchObject({ goodsOut: 4, boggartsOut: 1 });
    expect(game.asked()).toEqual([BEN]);
  });

  it('takes out a boggart that is pushed there (E10)', () => {
    const game = scene(['E s S'], { dice: ['hit'] });

    expect(game.play('move west; push west').view().gangs[BEN]).toMatchObject({ goodsOut: 1, boggartsOut: 1 });
  });

  it('takes out a boggart that teleports there (E10)', () => {
    const game = scene(['E s . S'], { hands: [['teleport-amulet']] });

    expect(game.play('play teleport; teleport A4').boggart('S').status).toBe('escaped');
  });
});

describe('goods', () => {
  it.each([
    ['S', 10, []],
    ['B', 3, [{ square: 'A2', count: 7 }]],
    ['R', 2, [{ square: 'A2', count: 8 }]],
  ])('are picked up by %s until it carries %i, and the rest stay (E17)', (mark, carried, left) => {
    const game = scene([`$ ${mark}`], { dice: ['hit'], goods: { A2: 9 } });

    expect(game.play('move west').boggart(mark).goods).toBe(carried);
    expect(game.view().goods).toEqual(left);
  });

  it('come out of the 20 tokens when a card gives them (E17)', () => {
    const game = scene(['^ S'], { dice: ['hit'], rubble: 'scavenged-goods' });

    expect(game.play('move west').boggart('S').goods).toBe(2);
    expect(game.view().goodsSupply).toBe(18);
  });

  it('are not given by a card to a full boggart (E17)', () => {
    const game = scene(['^ R'], { dice: ['hit'], rubble: 'scavenged-goods', boggarts: { R: { goods: 2 } } });

    expect(game.play('move west').boggart('R').goods).toBe(2);
    expect(game.view()).toMatchObject({ goodsSupply: 18, goods: [] });
  });

  it('are not given once the tokens run out, and eaten ones never return (E17)', () => {
    const game = scene(['^ S . $ O'], {
      oozeDice: ['hit'],
      rolls: ['hit', 'blank', 'blank'],
      rubble: 'scavenged-goods',
      goods: { A2: 19 },
    });

    expect(game.play('roll scavenger; move west').boggart('S').goods).toBe(1);
    expect(game.view()).toMatchObject({ goodsSupply: 0, goods: [] });
  });
});

describe('rubble', () => {
  it('turns a tile card at the first landing and repeats it for everyone after', () => {
    const game = scene(['S ^ s'], { dice: ['hit', 'hit'], rubble: ['spike-trap', 'boost'] });

    game.willRoll('hit', 'blank', 'blank').play('move east; move west; end; roll scavenger; move west');

    expect([...'Ss'].map((mark) => game.boggart(mark).health)).toEqual([1, 1]);
    expect(game.view()).toMatchObject({ tileDeck: 19, rubble: [{ square: 'A2', card: { id: 'spike-trap' } }] });
  });

  it('pays again when the same boggart comes back in the same round', () => {
    const game = scene(['^ S'], { dice: ['hit', 'hit', 'hit'], rubble: 'scavenged-goods' });

    expect(game.play('move west; move east; move west').boggart('S').goods).toBe(3);
  });

  it('has a card of its own on each square', () => {
    const game = scene(['^ ^ S'], { dice: ['hit', 'hit'], rubble: ['spike-trap', 'scavenged-goods'] });

    expect(game.play('move west; move west').boggart('S')).toMatchObject({ health: 1, goods: 2 });
  });
});
