import { describe, expect, it } from 'vitest';
import { scene } from './scene.js';

describe('a refused step', () => {
  it.each([
    ['move north', 'A wall blocks the way north of B2.'],
    ['A2', 'A wall blocks the way north of B2.'],
    ['move east', 'Nobody steps onto the Ooze.'],
    ['west', 'The boggart at B3 has nowhere to be pushed.'],
    ['move south-east', 'A boggart steps diagonally only after Sidestep.'],
    ['move C9', 'A step goes to a square next to B2.'],
    ['s s', 'That was not understood. Give one step at a time, with `;` between steps.'],
    ['move south crit', 'That die cannot pay for the step: you have hit, blank, blank.'],
  ])('explains `%s`', (command, why) => {
    const game = scene(['# # #', 's S O', '# b .'], { dice: ['hit'] });

    expect(game.whyNot(command)).toBe(why);
  });

  it('explains a diagonal between two walls', () => {
    const game = scene(['. #', '# S'], { dice: ['hit'], hands: [['sidestep']] }).play('play sidestep');

    expect(game.whyNot('move nw')).toBe('A wall blocks the way north-west of B1.');
  });

  it('explains that no die can pay', () => {
    expect(scene(['. S'], { dice: ['shield'] }).whyNot('move west')).toBe('No die is left that can pay for a step.');
  });

  it('explains Difficult Ground', () => {
    const game = scene(['. ^ S'], { dice: ['hit', 'hit'], rubble: 'difficult-ground' }).play('move west');

    expect(game.whyNot('move west')).toBe('Difficult Ground has stopped this boggart for the round.');
  });
});

describe('a refusal in the middle of a critical', () => {
  const midStride = () =>
    scene(['. . S s'], { dice: ['critical', 'hit', 'shield'], hands: [['lucky']] }).play('w crit');

  it.each(['shield', 'attack east', 'play lucky', 'move west hit'])('points `%s` to the second step', (command) => {
    expect(midStride().whyNot(command)).toBe("Take the critical's second step first, or give it up with `stop`.");
  });

  it('still explains a wall', () => {
    expect(midStride().whyNot('move north')).toBe('A wall blocks the way north of A3.');
  });
});

describe('another refused use of the dice', () => {
  it.each([
    ['attack west', 's S', ['shield'], 'An attack needs a hit or a critical.'],
    ['attack A3', 's . S', ['hit'], 'No foe is within reach.'],
    ['shield', 'S', ['hit'], 'No shield die is left.'],
    ['shove west', '. s S', ['shield'], 'The Scavenger cannot shove.'],
    ['shove west', '. s B', ['hit'], 'A shove needs a shield and a neighbour with room to go.'],
    ['roll brute', 'S B', [], "End the Scavenger's round first."],
    ['dance', 'S', ['hit'], undefined],
  ])('explains `%s` in "%s" with %j', (command, row, dice, why) => {
    expect(scene([row], { dice }).whyNot(command)).toBe(why);
  });

  it.each([
    ['B', 2, 'The Brute carries at most 2 shields.'],
    ['S', 1, 'The Scavenger carries at most 1 shield.'],
  ])("explains %s's limit on shields", (mark, shields, why) => {
    expect(scene([mark], { dice: ['shield'], boggarts: { [mark]: { shields } } }).whyNot('shield')).toBe(why);
  });
});

describe('a refused card', () => {
  it.each([
    ['play lucky', 'You do not hold Lucky.'],
    ['play found spear', 'You do not hold Found Spear.'],
    ['play push it', 'Push It would do nothing now.'],
    ['play swap', 'Magic Amulet (swap) would do nothing now.'],
    ['play dodge', 'Dodge is played when about to take damage.'],
    ['decoy', 'Decoy is played when about to be swallowed.'],
  ])('explains `%s`', (command, why) => {
    const game = scene(['. S'], { dice: ['shield'], hands: [['push-it', 'swap-amulet', 'dodge', 'decoy']] });

    expect(game.whyNot(command)).toBe(why);
  });

  it('says the same whether a rival or the deck has it', () => {
    const rivalHolding = (card) => scene(['S s'], { dice: [], hands: [[], [card]] }).whyNot('play spear');

    expect(['found-spear', 'dodge'].map(rivalHolding)).toEqual(Array(2).fill('You do not hold Found Spear.'));
  });
});

describe('a refusal at another question', () => {
  it.each([
    ['move west', 'Choose a boggart first.'],
    ['roll brute', 'Your Brute has already gone this turn.'],
    ['roll sprinter', 'Your Sprinter is no longer in the sewer.'],
  ])('explains `%s` at the pick', (command, why) => {
    const game = scene(['. S B R'], { boggarts: { B: { hasGone: true }, R: { status: 'escaped' } } });

    expect(game.whyNot(command)).toBe(why);
  });

  it('asks for the push square first', () => {
    const game = scene(['. s S'], { dice: ['hit'] }).play('move west');

    expect(game.whyNot('end')).toBe('First choose a free square next to the pushed boggart.');
  });

  it("explains the Ooze's limits to its player", () => {
    const game = scene(['E O . S'], { oozeDice: ['hit'], options: { oozePlayer: true } });

    expect(game.whyNot('move west')).toBe('The Ooze slides one square at a time, never into a wall or the exit.');
    expect(game.play('move east').whyNot('move east')).toBe('The Ooze has no steps left.');
  });
});
