import { describe, expect, it } from 'vitest';
import { ADA, BEN, BLANKS, CY, scene } from './scene.js';

describe("a player's Ooze", () => {
  const prowling = (picture, oozeDice, settings) =>
    scene(picture, { oozeDice, options: { oozePlayer: true }, ...settings });

  it('may slide to any of its eight neighbours but a wall or the exit (E27, E32)', () => {
    const game = prowling(['E . .', 'S O #', '. . .'], ['hit']);

    expect(game.asked()).toEqual([BEN]);
    expect(game.commands()).toEqual(['end', ...['A1', 'A2', 'B3', 'C1', 'C2', 'C3'].map((to) => `move ${to}`)]);
  });

  it('may turn away from the nearest boggart, eating as it goes, until its steps run out (E30, E32)', () => {
    const game = prowling(['S O ^ $ .'], ['critical']).play('move east; move east');

    expect(game.view()).toMatchObject({ ooze: { square: 'A2' }, rubble: [], goods: [] });
    expect(game.commands()).toEqual(['end']);
  });

  it('may stop early (E32)', () => {
    const game = prowling(['S . O'], ['critical', 'hit']).play('move west; end');

    expect(game.view()).toMatchObject({ turn: 2, ooze: { square: 'A2' } });
  });

  it('stops once it has swallowed a boggart', () => {
    const game = prowling(['S B O'], ['critical', 'hit']).play('move west');

    expect(game.squares('SB')).toEqual(['A3', null]);
    expect(game.asked()).toEqual([ADA]);
  });

  it('is stopped by a Decoy (E22)', () => {
    const game = prowling(['S O .'], ['critical', 'hit'], { hands: [['decoy']] });

    expect(game.play('move west; play decoy; decoy east').view()).toMatchObject({ turn: 2, ooze: { square: 'A1' } });
  });

  it('chooses whether to reroll one blank when no boggart is within 4 (E28)', () => {
    const game = prowling(['S . . . . O'], [], { rolls: ['hit'] });

    expect(game.commands()).toEqual(['end', 'reroll blank']);
    expect(game.play('reroll blank').commands()).toEqual(['end', 'move A2']);
  });

  it('has no reroll while a boggart is within 4 (E28)', () => {
    const game = prowling(['S . . . . O'], ['hit']);

    expect(game.play('move west').commands()).toEqual(['end']);
  });

  it('is not asked about a roll that allows nothing', () => {
    const game = prowling(['S . O'], ['shield']);

    expect([game.view().turn, game.asked()]).toEqual([2, [ADA]]);
  });
});

describe('taking over the Ooze', () => {
  /** Ada kills Ben's only boggart and ends her round. */
  const benIsOut = (row, settings) => scene([row], { dice: ['hit'], ...settings }).play('attack sprinter; end');

  it('is offered between rounds to a seat whose boggarts are all dead (E32)', () => {
    const game = scene(['r S . . O'], { dice: ['hit'] });

    expect(game.play('attack sprinter').asked()).toEqual([ADA]);
    expect(game.play('end').asked()).toEqual([BEN]);
    expect(game.commands()).toEqual(['pass', 'take ooze']);
  });

  it("gives that seat the Ooze's next round (E32)", () => {
    const game = benIsOut('r S . O .', { rolls: ['hit', 'blank', 'blank'] });

    expect(game.play('take ooze').asked()).toEqual([BEN]);
    expect(game.play('move east').ooze()).toEqual({ square: 'A1', health: 13, seat: BEN, swallowed: 0 });
  });

  it('leaves it mindless when declined, and is not offered again (E32)', () => {
    const game = benIsOut('r S . . O', { rolls: ['hit', 'blank', 'blank', ...BLANKS, ...BLANKS] });

    expect(game.play('pass').ooze()).toEqual({ square: 'A2', health: 13, seat: null, swallowed: 0 });
    expect(game.play('roll scavenger; end').asked()).toEqual([ADA]);
  });

  it('goes to the next dead gang when one declines (E32)', () => {
    const game = scene(['r S 3 . O'], { dice: ['hit', 'hit'] }).play('attack west; attack east; end; pass');

    expect(game.commands(CY)).toEqual(['pass', 'take ooze']);
  });

  it('is offered to a gang that was swallowed (E32)', () => {
    expect(scene(['S . s O'], { oozeDice: ['hit'] }).commands(BEN)).toEqual(['pass', 'take ooze']);
  });

  it('is not offered to a gang with a boggart out (E32)', () => {
    const game = benIsOut('s r S . O', { boggarts: { s: { status: 'escaped' } }, rolls: BLANKS });

    expect(game.asked()).toEqual([ADA]);
  });

  it('is not offered when the Ooze is dead (E32)', () => {
    expect(benIsOut('r S').asked()).toEqual([ADA]);
  });

  it('is not offered when the Ooze has a player (E32)', () => {
    const game = benIsOut('r S . O', { options: { oozePlayer: true }, rolls: ['hit', 'blank', 'blank'] });

    expect(game.asked()).toEqual([CY]);
  });
});

describe("the Ooze's score (E34)", () => {
  const runOut = (game) => game.willRoll('hit', 'blank', 'blank').play('roll scavenger; west');

  it('counts the boggarts that it swallows, and no others that die', () => {
    const game = scene(['E S B O', '. . . r'], { oozeDice: ['hit'], options: { oozePlayer: true } }).play('move west');
    expect(game.ooze().swallowed).toBe(1);

    const killer = scene(['E S r . O'], { dice: ['hit'] }).play('attack east');
    expect([killer.boggart('r').status, killer.ooze().swallowed]).toEqual(['killed', 0]);
  });

  it('closes the game, though the Ooze has lost', () => {
    const game = runOut(scene(['E S B O'], { oozeDice: ['hit'], options: { oozePlayer: true } }).play('move west'));

    expect(game.events('escape.finished')).toMatchObject([{ winners: [ADA], ooze: { seat: BEN, swallowed: 1 } }]);
    expect(game.told().at(-1)).toBe(
      'Ada wins with 1 goods token and 1 boggart out. The Ooze, played by Ben, swallowed 1 boggart.',
    );
  });

  it('is left out of the closing sentence when the Ooze is mindless', () => {
    const game = runOut(scene(['E S B O'], { oozeDice: ['hit'] }));

    expect(game.events('escape.finished')).toMatchObject([{ ooze: { seat: null, swallowed: 1 } }]);
    expect(game.told().at(-1)).toBe('Ada wins with 1 goods token and 1 boggart out.');
  });
});
