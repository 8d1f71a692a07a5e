import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { seededChance } from '../../src/domain/engine/chance.js';
import { firstSnapshot, playMove } from '../../src/domain/engine/snapshot.js';
import { escapeRuleset } from '../../src/domain/escape/index.js';

const eight = [0, 1, 2, 3, 4, 5, 6, 7];

describe('seeded chance', () => {
  it('follows its documented method, so that a record can be checked by other code', () => {
    const blocks = Buffer.concat(
      [0, 1].map((block) => createHmac('sha256', 'seed').update(`move:3:${block}`).digest()),
    );
    const expected = Array.from({ length: 16 }, (_, word) => blocks.readUInt32BE(word * 4) % 8);
    const chance = seededChance('seed', 'move:3');

    expect(expected.map(() => chance.roll(eight))).toEqual(expected);
    expect(chance.drawn).toEqual(expected);
  });

  it('shuffles into every order about equally often', () => {
    const chance = seededChance('seed', 'shuffles');
    const counts = {};
    for (let shuffles = 0; shuffles < 6000; shuffles++) {
      const order = chance.shuffle(['a', 'b', 'c']).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }

    expect(Object.keys(counts).sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});

describe('a snapshot', () => {
  const rules = { ruleset: escapeRuleset, pack: escapeRuleset.pack };
  const { snapshot } = firstSnapshot(rules, escapeRuleset.defaults, 1, 'seed');
  const roll = (from) => playMove(rules, from, 'seed', 0, { type: 'escape.activate', boggart: 'red-brute' });

  it('rolls the same dice when a move is tried again', () => {
    expect(roll(snapshot)).toEqual(roll(snapshot));
  });

  it('counts a draw only for a move that draws', () => {
    const rolled = roll(snapshot).snapshot;
    const ended = playMove(rules, rolled, 'seed', 0, { type: 'escape.end' }).snapshot;

    expect([snapshot.draws, rolled.draws, ended.draws]).toEqual([1, 2, 2]);
  });
});
