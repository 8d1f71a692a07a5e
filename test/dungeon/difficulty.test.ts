import { describe, expect, it } from 'vitest';
import { cardList } from '../../src/domain/dungeon/pack/text.js';
import { dungeonText } from '../../src/render/dungeon/text.js';
import { monster, scene } from './scene.js';

const boss = { awake: true, attack: [5, 6, 7, 8], health: [10, 20, 30, 40] };
const at = (difficulty, settings) =>
  scene({ S3: monster('rat'), S4: 'N' }, { boss, options: { difficulty }, ...settings });
const numbersIn = (game) => [game.view().boss.attack, game.view().boss.health, game.monster('rat').attack];
const party = (size) => Object.fromEntries(['ada', 'ben', 'cy', 'di'].slice(0, size).map((id) => [id, {}]));

describe('difficulty (D33)', () => {
  // Records depend on these numbers, so changing one takes a new revision.
  // biome-ignore format: a table
  it.each([
    ['easy', [[5, 7, 1], [6, 14, 1], [7, 21, 1], [8, 28, 1]]],
    ['normal', [[5, 10, 2], [6, 20, 2], [7, 30, 2], [8, 40, 2]]],
    ['hard', [[7, 10, 3], [7, 21, 3], [8, 35, 3], [9, 44, 3]]],
  ])('%s has fixed numbers for a pack with no table', (difficulty, bySize) => {
    expect([1, 2, 3, 4].map((size) => numbersIn(at(difficulty, party(size))))).toEqual(bySize);
  });

  it("follows the pack's own table, and leaves no attack below 0 or health below 1", () => {
    const easy = { bossAttack: [-9, 0, 0, 0], bossHealthPercent: [10, 100, 100, 100], monsterAttack: -9 };
    const hard = { bossAttack: [0, 4, 0, 0], bossHealthPercent: [100, 133, 100, 100], monsterAttack: 5 };
    const difficulties = { easy, hard };

    expect(numbersIn(at('easy', { difficulties, boss: { ...boss, health: [2, 2, 2, 2] } }))).toEqual([0, 1, 0]);
    expect(numbersIn(at('hard', { difficulties, ben: {} }))).toEqual([10, 27, 7]);
    expect(numbersIn(at('normal', { difficulties }))).toEqual([5, 10, 2]);
  });

  it('decides a roll', () => {
    const wins = (level) =>
      at(level, { rolls: [4, 3] })
        .play('attack')
        .events('dungeon.roll-settled')[0].won;

    expect(['normal', 'hard'].map(wins)).toEqual([true, false]);
  });

  it('shows in the text of a held monster, the text board and the card list', () => {
    const game = at('hard', { ada: { hand: [monster('bat')] } });
    const listed = (id) => cardList(game.rules.pack).find((card) => card.id === id).text;

    expect(game.view(0).hand[0].text).toMatch(/^This monster has attack 3 /);
    expect(dungeonText(game.view(), game.rules.pack, String)).toEqual(
      expect.arrayContaining(['Difficulty: hard.', 'BOS Dragon atk7 hp10', 'Ma Rat S3 atk3 hp1 loot0']),
    );
    expect(listed('bat')).toMatch(/^This monster has attack 2 .* On easy, its attack is 1. On hard, its attack is 3.$/);
    expect(listed('dragon')).toContain('On hard, its attack is 7, 7, 8 or 9 and its health is 10, 21, 35 or 44.');
  });
});
