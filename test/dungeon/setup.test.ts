import { describe, expect, it } from 'vitest';
import { dungeonRuleset as ruleset } from '../../src/domain/dungeon/index.js';
import { seededChance } from '../../src/domain/engine/chance.js';
import { ADA, BEN, CY, card, corridor, DI, monster, newGame, trap } from './scene.js';

const PLAYERS = ['ada', 'ben', 'cy', 'di'];
const numbered = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => `c${first + index}`);

/** `top` lies on plain cards, each named for its place in the deck. */
function dealt(seats, { top = [], rolls = [6, 1, 1, 1].slice(0, seats), ...settings } = {}) {
  const deck = [...top, ...numbered(top.length + 1, 24)];
  return newGame({ seats, deck, rolls, options: { adventurers: PLAYERS.slice(0, seats) }, ...settings });
}

describe('adventurers', () => {
  it('are chosen in seat order, from those that are left (D6)', () => {
    const game = dealt(2, { options: {} });
    expect([game.asked(), game.commands()]).toEqual([[ADA], ['choose ada', 'choose ben', 'choose cy', 'choose di']]);

    game.play('choose cy');
    expect([game.asked(), game.commands()]).toEqual([[BEN], ['choose ada', 'choose ben', 'choose di']]);

    game.play('choose ada');
    expect(game.view().party.map(({ adventurer }) => adventurer)).toEqual(['cy', 'ada']);
  });

  it('can be named by the options (D6)', () => {
    const game = dealt(2, { options: { adventurers: ['di', 'ben'] } });

    expect(game.view().party.map(({ adventurer }) => adventurer)).toEqual(['di', 'ben']);
  });

  it('can be dealt from a shuffle of them all (D6)', () => {
    const reversing = { ...seededChance('seed', 'test'), shuffle: (items) => items.toReversed() };
    const options = { ...ruleset.defaults, randomAdventurers: true };
    const lastTwo = ruleset.pack.adventurers.slice(-2).map(({ id }) => id);

    expect(ruleset.setup(options, 2, ruleset.pack, reversing).stack[0].preset).toEqual(lastTwo.reverse());
  });

  it('start unhurt and unequipped, with the stats on their card', () => {
    expect(dealt(1).hero()).toMatchObject({
      gear: { weapon: null, armor: null, spell: null },
      stats: { speed: 3, attack: 2, health: 5, armor: 0, handSize: 3 },
    });
  });
});

describe('the starting lines', () => {
  it.each([
    [1, ['S4']],
    [2, ['S4', 'N4']],
    [3, ['S4', 'W4', 'N4']],
    [4, ['S4', 'W4', 'N4', 'E4']],
  ])('run from a gate each, for %i (D7)', (seats, cells) => {
    const game = dealt(seats);

    expect([game.cells(), game.rooms()]).toEqual([cells, cells.toSorted()]);
  });

  it('leave the fourth card as a room and put the rest in the hand (D7)', () => {
    const game = dealt(2);

    expect([game.room('S4').card, game.hand(ADA)]).toEqual(['c4', ['c1', 'c2', 'c3']]);
    expect([game.room('N4').card, game.hand(BEN)]).toEqual(['c8', ['c5', 'c6', 'c7']]);
    expect(game.view().deck).toBe(16);
  });

  it('keep a monster in its place, with its bottom toward the player (D7)', () => {
    const game = dealt(2, { top: ['c1', monster('rat'), 'c3', 'c4', 'c5', 'c6', monster('bat')] });

    expect(game.monster('rat')).toMatchObject({ cell: 'S2', area: ['S3'] });
    expect(game.monster('bat')).toMatchObject({ cell: 'N3', area: ['N4'] });
    expect([game.hand(ADA), game.hand(BEN)]).toEqual([
      ['c1', 'c3'],
      ['c5', 'c6'],
    ]);
  });

  it('are all dealt before a monster takes its loot (D7)', () => {
    const game = dealt(2, { top: [monster('rat', { loot: 2 })] });

    expect(game.state().world.monsters[0].loot).toEqual(['c9', 'c10']);
  });

  it('shuffle a fourth card that is a monster back, and take a room instead', () => {
    const game = dealt(1, { top: ['c1', 'c2', 'c3', monster('rat'), monster('bat')] });

    expect(game.events('dungeon.shuffled').map(({ cards }) => cards)).toEqual([['rat']]);
    expect([game.room('S4').card, game.view().monsters]).toEqual(['c6', []]);
    expect(game.deck().slice(0, 3)).toEqual(['rat', 'bat', 'c7']);
  });

  it('end in rooms that all seats turn at the same time (D7)', () => {
    const top = ['c1', 'c2', 'c3', card('bend', corridor('ES')), 'c5', 'c6', 'c7', card('hall', corridor('NS'))];
    const game = dealt(3, { top });
    expect(game.asked()).toEqual([ADA, BEN]);
    expect(game.commands(ADA)).toEqual(['turn 1', 'turn 2', 'turn 3', 'turn 4']);
    expect(game.commands(BEN)).toEqual(['turn 1', 'turn 2']);

    game.play('doors EW', BEN).play('doors NW', ADA);

    expect([game.doors('S4'), game.doors('W4'), game.view().round]).toEqual(['NW', 'EW', 1]);
  });

  it('may end in a trap, which springs on the first turn (D16)', () => {
    const game = dealt(1, { top: ['c1', 'c2', 'c3', card('pit', trap(5))], rolls: [2] });

    expect(game.roll()).toMatchObject({ against: 'pit', total: 5, toBeat: 5 });
  });
});

describe('the first turn', () => {
  it('goes to the highest die, and play goes on clockwise (D8)', () => {
    const game = dealt(4, { rolls: [2, 3, 5, 4] });

    expect([game.view().order, game.asked()]).toEqual([[CY, DI, ADA, BEN], [CY]]);
    expect([1, 2, 3, 4].map(() => game.play('end').active())).toEqual([DI, ADA, BEN, CY]);
  });

  it('is rolled for again by tied leaders only (D8)', () => {
    const game = dealt(3, { rolls: [5, 4, 5, 1, 2] });

    expect([game.active(), game.unrolled()]).toEqual([CY, []]);
  });
});

describe('the boss', () => {
  it('is picked at random and lies face down (D5)', () => {
    const game = dealt(1, { boss: 'kraken' });

    expect(game.state().world.boss.id).toBe('kraken');
    expect(game.view(ADA).boss).toMatchObject({ id: null, name: null, awake: false, health: null, area: [] });
    expect(JSON.stringify([game.view(ADA), game.events(), game.told()])).not.toMatch(/kraken/i);
  });
});

describe('the options', () => {
  const ids = ruleset.pack.adventurers.map(({ id }) => id);
  const faultIn = (options) => ruleset.checkOptions({ ...ruleset.defaults, ...options }, 2, ruleset.pack);

  it('default to choosing, and to 60 rounds (D6, D32)', () => {
    expect(ruleset.defaults).toEqual({
      adventurers: [],
      randomAdventurers: false,
      setup: 'sequential',
      difficulty: 'normal',
      roundLimit: 60,
    });
    expect(ruleset.seats).toEqual({ min: 1, max: 4 });
  });

  it.each([{}, { randomAdventurers: true }, { adventurers: ['knight', 'thief'] }])('accept %j', (options) => {
    expect(faultIn(options)).toBeUndefined();
  });

  it.each([
    [{ adventurers: ['knight', 'thief'], randomAdventurers: true }, 'cannot be both chosen and dealt at random'],
    [{ adventurers: ['knight'] }, 'must be chosen for every seat, or for none'],
    [{ adventurers: ['knight', 'thief', 'scout'] }, 'must be chosen for every seat, or for none'],
    [{ adventurers: ['knight', 'jester'] }, `must be among: ${ids.join(', ')}`],
    [{ adventurers: ['knight', 'knight'] }, 'must all be different'],
  ])('refuse %j', (options, detail) => {
    expect(faultIn(options)).toEqual({ option: 'adventurers', detail });
  });
});
