import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchCommand } from '../../src/domain/engine/commands.js';
import { splitChain } from '../../src/domain/engine/words.js';

const choices = [
  { command: 'move C12', aliases: ['move west', 'west'] },
  { command: 'move C12 crit', aliases: ['move west crit'] },
  { command: 'move B10', aliases: ['move north-east', 'north-east'] },
  { command: 'attack D11', aliases: ['attack south', 'attack brute'] },
  { command: 'attack C10', aliases: ['attack east', 'attack brute', 'attack zoë brute'] },
  { command: 'shield' },
  { command: 'shove D11' },
  { command: 'end' },
];
const meant = (text) => matchCommand(text, choices).map(({ command }) => command);

describe('a typed command', () => {
  it.each([
    ['MOVE   c12', 'move C12'],
    ['move to c 12.', 'move C12'],
    ['ｍｏｖｅ　Ｃ１２', 'move C12'],
    ['w', 'move C12'],
    ['go left!', 'move C12'],
    ['mo we', 'move C12'],
    ['move west with the crit', 'move C12 crit'],
    ['ne', 'move B10'],
    ['up right', 'move B10'],
    ['move north–east', 'move B10'],
    ['attack Zoe’s Brute', 'attack C10'],
    ['shi', 'shield'],
    ['en', 'end'],
    ['wes', 'move C12'],
    ['done', 'end'],
  ])('%s means %s', (text, command) => {
    expect(meant(text)).toEqual([command]);
  });

  it.each([
    ['attack brute', ['attack D11', 'attack C10']],
    ['sh', ['shield', 'shove D11']],
    ['move', ['move C12', 'move C12 crit', 'move B10']],
  ])('%s is unclear', (text, commands) => {
    expect(meant(text)).toEqual(commands);
  });

  it.each(['move C1', 'north', 'e', 'no', 'we', 'south', 'end now', '???', 'constructor'])(
    '%s is never stretched into an offer',
    (text) => {
      expect(meant(text)).toEqual([]);
    },
  );

  it('keeps its meaning in any letter case, spacing and surrounding punctuation', () => {
    const noise = fc.string({ unit: fc.constantFrom(...' \t\u00a0.,!?…“”/*_'), maxLength: 4 });
    const property = fc.property(fc.constantFrom(...choices), noise, noise, ({ command }, before, after) => {
      expect(meant(before + command.toUpperCase().replaceAll(' ', ` ${before}`) + after)).toEqual([command]);
    });

    fc.assert(property, { seed: 1 });
  });

  it('means nothing once it has a word that no offer has, whatever else it holds', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(meant(`${text} xyzzy`)).toEqual([]);
    });

    fc.assert(property, { seed: 1 });
  });
});

it('splits a chain at semicolons and new lines, dropping blanks', () => {
  expect(splitChain(' w;; w \r\nend；')).toEqual(['w', 'w', 'end']);
});
