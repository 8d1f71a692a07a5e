import { describe, expect, it } from 'vitest';
import { ADA, BEN, scene } from './scene.js';

const pathOf = (game) => game.events('escape.ooze-moved').flatMap(({ path }) => path);
const preyOf = (game) => game.events('escape.prey-chosen').map(({ boggart }) => boggart);

describe("the Ooze's dice", () => {
  it.each([
    [['hit', 'shield', 'blank'], 1],
    [['critical', 'blank', 'blank'], 2],
    [['shield', 'shield', 'blank'], 1],
    [['shield', 'shield', 'shield'], 1],
    [['shield', 'shield', 'critical'], 3],
    [['shield', 'blank', 'blank'], 0],
  ])('turn %j into %i steps and nothing else (E27)', (oozeDice, steps) => {
    const game = scene(['S . . . O'], { oozeDice });

    expect(game.ooze().square).toBe(`A${1 + steps}`);
    expect(game.boggart('S').health).toBe(2);
  });

  it('include one rerolled blank when no boggart is within 4 (E28)', () => {
    const game = scene(['S . . . . O'], { oozeDice: ['blank', 'blank', 'hit'], rolls: ['critical', 'hit'] });

    expect(game.ooze().square).toBe('A4');
    expect(game.unrolled()).toEqual(['hit']);
  });

  it('keep a rerolled blank that comes up blank again (E28)', () => {
    expect(scene(['S . . . . O'], { oozeDice: [], rolls: ['blank', 'hit'] }).unrolled()).toEqual(['hit']);
  });

  it('include no reroll of any other face (E28)', () => {
    const game = scene(['S . . . . O'], { oozeDice: ['shield', 'hit', 'hit'], rolls: ['hit'] });

    expect(game.unrolled()).toEqual(['hit']);
  });

  it('include no reroll with a boggart 4 of its own steps away, diagonals counting as one (E28)', () => {
    const game = scene(['S . . . .', '. . . . .', '. . . . O'], { oozeDice: [], rolls: ['hit'] });

    expect(game.unrolled()).toEqual(['hit']);
  });

  it('include the reroll when walls put a close boggart beyond 4 (E28)', () => {
    const game = scene(['S # O', '. # .', '. # .', '. . .'], { oozeDice: [], rolls: ['hit'] });

    expect(pathOf(game)).toEqual(['B1']);
  });
});

describe("the mindless Ooze's prey", () => {
  it('is the nearest boggart, however poor (E29)', () => {
    const game = scene(['S . . O . s'], { oozeDice: ['hit'], boggarts: { S: { goods: 5 } } });

    expect(preyOf(game)).toEqual(['green-scavenger']);
    expect(game.ooze().square).toBe('A2');
  });

  it('is the nearest around walls (E28, E29)', () => {
    const game = scene(['S # O . . s', '. # . # # #', '. . . # # #'], { oozeDice: ['hit'] });

    expect(preyOf(game)).toEqual(['green-scavenger']);
  });

  it('is the richer of two equally near (E29)', () => {
    const game = scene(['S . O . s'], { oozeDice: ['hit'], boggarts: { S: { goods: 2 } } });

    expect(preyOf(game)).toEqual(['red-scavenger']);
  });

  it.each([
    [['hit', 'critical'], 'green-scavenger'],
    [['hit', 'shield'], 'red-scavenger'],
    [['blank', 'shield'], 'green-scavenger'],
    [['hit', 'hit', 'shield', 'blank'], 'red-scavenger'],
  ])('is otherwise settled by a die each: %j picks %s (E29)', (rolls, prey) => {
    const game = scene(['S . O . s'], { oozeDice: ['hit'], rolls });

    expect(preyOf(game)).toEqual([prey]);
    expect(game.unrolled()).toEqual([]);
  });

  it('is picked once while no boggart moves (E29)', () => {
    const game = scene(['S . .', 's . .', '. . .', '. . .', '. . O'], {
      oozeDice: ['hit', 'hit'],
      boggarts: { S: { goods: 3 } },
    });

    expect(preyOf(game)).toEqual(['green-scavenger']);
  });
});

describe("the Ooze's path", () => {
  it('runs diagonally when that is shorter (E11, E29)', () => {
    const game = scene(['S . . .', '. . . .', '. . . .', '. . . O'], { oozeDice: ['critical'] });

    expect(pathOf(game)).toEqual(['C2', 'B3']);
  });

  it('prefers a straight step among the shortest (E29)', () => {
    const game = scene(['S . . .', '. . . O', '. . . .'], { oozeDice: ['critical'] });

    expect(pathOf(game)).toEqual(['B2', 'B3']);
  });

  it('never passes between two walls (E11)', () => {
    const game = scene(['. . .', 'S # .', '# O .'], { oozeDice: ['critical'] });

    expect(pathOf(game)).toEqual(['B1', 'A2']);
  });

  it('goes around the exit (E27)', () => {
    const game = scene(['S E O', '. E .', '. . .'], { oozeDice: ['critical', 'hit'] });

    expect(pathOf(game)).toEqual(['B1', 'C2', 'B3']);
  });
});

describe('eating', () => {
  it('swallows a boggart at full health, and stops there with steps to spare', () => {
    const game = scene(['S B . O'], { oozeDice: ['critical', 'critical', 'critical'] });

    expect([...'BS'].map((mark) => game.boggart(mark).status)).toEqual(['swallowed', 'running']);
    expect(game.ooze().square).toBe('A3');
  });

  it('clears the rubble and goods from every square entered, turned or not (E30)', () => {
    const game = scene(['S ^ $ ^ ^ O'], { oozeDice: ['hit', 'hit', 'hit'], turned: { A2: 'pitfall-of-doom' } });

    expect(game.view()).toMatchObject({ rubble: [{ square: 'A5', card: null }], goods: [], tileDeck: 19 });
    expect(game.ooze()).toMatchObject({ square: 'A4', health: 13 });
  });

  it('leaves bare floor where the rubble was (E30)', () => {
    const game = scene(['S . ^ O'], {
      oozeDice: ['critical'],
      oozeHealth: 1,
      rolls: ['hit', 'hit', 'hit'],
      turned: { A2: 'pitfall-of-doom' },
    });

    game.play('roll scavenger; attack ooze; move east; move east');

    expect(game.boggart('S')).toMatchObject({ square: 'A2', health: 2 });
  });

  it("takes a swallowed boggart's goods, and whatever lay beneath it (E30)", () => {
    const game = scene(['S B O'], { oozeDice: ['hit'], goods: { A2: 2 }, turned: { A2: 'boost' }, supply: 5 });

    expect(game.view()).toMatchObject({ goods: [], rubble: [], goodsSupply: 5 });
    expect(game.boggart('B').goods).toBe(0);
  });
});

describe('Decoy', () => {
  const hands = [['decoy']];

  it("offers every floor square around the Ooze but the victim's and the exit (E22)", () => {
    const game = scene(['E . # .', 'S . O .', 'E . . .'], { oozeDice: ['critical'], hands });

    expect(game.commands(ADA)).toEqual(['pass', 'play decoy']);
    expect(game.play('play decoy').commands()).toEqual(['decoy A3', 'decoy B2', 'decoy C2', 'decoy C3']);
  });

  it('sends the Ooze there to eat, and ends its movement (E22, E30)', () => {
    const game = scene(['S O $'], { oozeDice: ['critical', 'critical'], hands }).play('play decoy; decoy east');

    expect(game.view()).toMatchObject({ turn: 2, goods: [], ooze: { square: 'A1' } });
    expect(game.squares('S')).toEqual(['A3']);
  });

  const between = (settings) => scene(['S O s'], { oozeDice: ['hit'], boggarts: { S: { goods: 2 } }, ...settings });

  it('feeds it a boggart on that square (E22)', () => {
    const game = between({ hands }).play('play decoy; decoy east');

    expect([...'Ss'].map((mark) => game.boggart(mark).status)).toEqual(['running', 'swallowed']);
  });

  it('can be answered by that boggart in turn (E22)', () => {
    const game = between({ hands: [['decoy'], ['decoy']] }).play('play decoy; decoy east');

    expect(game.asked()).toEqual([BEN]);
    expect(game.play('play decoy; decoy west').squares('Ss')).toEqual([null, 'A1']);
  });

  it('is not offered when the Ooze has nowhere else to go (E22)', () => {
    expect(scene(['S O'], { oozeDice: ['hit'], hands }).commands()).toEqual(['pass']);
  });
});
