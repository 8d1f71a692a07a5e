import { describe, expect, it } from 'vitest';
import { steadyChoice } from '../../src/domain/engine/playout.js';
import { meanSteps, stepOdds } from '../../src/domain/escape/bot/odds.js';
import { standardPack } from '../../src/domain/escape/pack/standard.js';
import { ADA, scene } from './scene.js';

/** The steady bot plays Ada's round, and everyone else passes. Returns her commands, without the closing `end`. */
function roundOf(game) {
  const commands = [];
  while (game.view().round) {
    if (!game.asked().includes(ADA)) {
      game.play('pass');
      continue;
    }
    const command = game.commandFor(steadyChoice(game.rules, game.state(), ADA), ADA);
    if (command === 'end') break;
    commands.push(command);
    game.play(command, ADA);
  }
  return commands;
}
const played = (picture, settings) => roundOf(scene(picture, settings));

describe("the steady bot's attack cards", () => {
  const hardHitter = { dice: ['hit'], hands: [['hard-hitter']] };
  const spear = { dice: ['hit'], hands: [['found-spear']] };

  it('plays Hard Hitter for a kill, and then attacks', () => {
    expect(played(['E . . S s'], hardHitter)).toEqual(['play hard hitter', 'attack A1']);
  });

  it('plays Found Spear for a kill, and then attacks', () => {
    expect(played(['E . . S . . r'], spear)).toEqual(['play spear', 'attack A1']);
  });

  it.each([
    ['Hard Hitter, with the Ooze too near to stop', ['E . . S s . . O'], hardHitter, 'A6'],
    ['Found Spear, with the Ooze too near to stop', ['E . . S . r . O'], spear, 'A6'],
    ['Hard Hitter, when a step to goods is worth more', ['E . $ S s'], hardHitter, 'A3'],
    ['Found Spear, when a step to goods is worth more', ['E . $ S . r'], spear, 'A4'],
  ])('keeps %s', (_when, picture, settings, square) => {
    expect(played(picture, settings)).toEqual([`move ${square}`]);
  });

  it('keeps Hard Hitter when the die kills by itself', () => {
    expect(played(['E . . S r'], hardHitter)).toEqual(['attack A1']);
  });
});

describe("the steady bot's Brute", () => {
  const withToken = { boggarts: { B: { shields: 1 } } };

  it('shoves a rival into the pitfall before it walks on', () => {
    const picture = ['E . . B s ^', 'E . . . . .'];
    const commands = played(picture, { dice: ['hit'], turned: { A1: 'pitfall-of-doom' }, ...withToken });

    expect(commands).toEqual(['shove A2', 'push A1', 'move A4']);
  });

  it("shoves a friend out of the Ooze's reach, with a shield die that has no other use", () => {
    const commands = played(['E . . S B O'], { dice: ['shield'], active: 'B', boggarts: { B: { shields: 2 } } });

    expect(commands.slice(0, 2)).toEqual(['shove A3', 'push A4']);
  });

  it.each([
    ['help a rival', ['E . . s B']],
    ['set a friend back', ['E . B S .']],
    ['cost a rival only one step', ['E . B s .']],
  ])('keeps its token when a shove would %s', (_result, picture) => {
    expect(played(picture, { dice: [], active: 'B', ...withToken })).toEqual([]);
  });
});

describe('the steady bot and the Ooze', () => {
  const crowd = ['E . . . . . s .', 'E . . . . S O b', 'E . . . . . 1 .'];
  const twoHits = { dice: ['hit', 'hit'] };

  it('does not start a fight', () => {
    expect(played(crowd, twoHits)).toEqual(['move B4', 'move B5']);
  });

  it('joins one that the boggarts around it can win', () => {
    expect(played(crowd, { ...twoHits, oozeHealth: 10 })).toEqual(['attack B2', 'attack B2']);
  });

  it('walks back to join it, paying with shields to keep its critical for the attack', () => {
    const picture = crowd.with(1, 'E . . . S . O b');
    const settings = { dice: ['critical', 'shield', 'shield'], oozeHealth: 10 };

    expect(played(picture, settings)).toEqual(['move B3 shields', 'attack B2']);
  });

  it('runs from one that it would have to fight alone', () => {
    expect(played(['E . . . S O'], { ...twoHits, oozeHealth: 10 })).toEqual(['move A3', 'move A4']);
  });

  it('finishes it alone when its dice and a card are enough', () => {
    const game = scene(['E . . . S O'], { ...twoHits, oozeHealth: 3, hands: [['hard-hitter']] });

    expect(roundOf(game)).toEqual(['play hard hitter', 'attack A1', 'attack A1']);
    expect(game.ooze().health).toBe(0);
  });

  it('takes the exit instead when it can reach it', () => {
    const picture = ['E . . s .', 'E . S O b', 'E . . 1 .'];

    expect(played(picture, { ...twoHits, oozeHealth: 10 })).toEqual(['move B4', 'move B5']);
  });
});

describe("the bots' odds", () => {
  it('come from the printed die', () => {
    // Three dice buy no step with three blanks, or with two blanks and a shield: 8 + 36 rolls of 512.
    expect(stepOdds(standardPack, 3)[1]).toBeCloseTo(1 - 44 / 512);
    expect(meanSteps(standardPack, 3)).toBeCloseTo(1.5 + 162 / 512);
  });

  it('come from the die of an older or a custom pack', () => {
    expect(stepOdds({ ...standardPack, die: ['critical', 'blank'] }, 2)).toEqual([1, 0.75, 0.75, 0.25, 0.25]);
  });
});
