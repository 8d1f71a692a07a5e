import { describe, expect, it } from 'vitest';
import { resultsText } from '../../src/cli/lab/text.js';
import { botsOf } from '../../src/lab/experiment.js';
import { playGames } from '../../src/lab/games.js';
import { simulate } from '../../src/lab/simulate.js';
import { addTally, emptyTally } from '../../src/lab/tally.js';
import { changedPack, counts, experimentOf, summary } from './experiments.js';

const untimed = (found) => resultsText({ ...found, timing: { seconds: 0, threads: 1, levels: [] } });

it('gives the same figures on two worker threads as on the main thread, and reports timings separately', async () => {
  const against = changedPack('escape', (pack) => Object.assign(pack.ooze, { dice: 5 }));
  const experiment = experimentOf('escape', {
    games: 20,
    bots: ['random', 'steady'],
    rotate: true,
    against,
    options: { turnLimit: 1 },
  });
  const progress = [];

  const { seconds, timing, ...seeded } = await simulate(experiment, {
    threads: 2,
    onProgress: (games) => progress.push(games),
  });

  expect(JSON.stringify(seeded)).toBe(JSON.stringify(summary(experiment)));
  expect(progress.at(-1)).toBe(20);
  expect(timing).toMatchObject({ seconds, threads: 2, levels: [{ level: 'random' }, { level: 'steady' }] });
  expect(timing.levels[0].decisions + timing.levels[1].decisions).toBe(seeded.actions);
});

it('keeps totals that do not grow with the number of games', () => {
  const batch = playGames(experimentOf('escape'), 0, 1);
  const sizeAfter = (batches) => {
    const tally = emptyTally();
    for (let added = 0; added < batches; added++) addTally(tally, batch);
    return JSON.stringify(tally, (_, value) => (value instanceof Map ? [...value] : value)).replace(/[\d.]+/g, '0')
      .length;
  };

  expect(sizeAfter(100)).toBe(sizeAfter(1));
});

it('names the seed of a game that throws', () => {
  const broken = changedPack('escape', (pack) => Object.assign(pack.tiles, { starter: [] }));

  expect(() => playGames(experimentOf('escape', broken), 7, 1)).toThrow(
    'The game with seed lab-7 and theirs broke down',
  );
});

describe('mixed levels', () => {
  it('rotate by one seat each game, if asked to', () => {
    const seating = (rotate) => [0, 1, 2, 3].map((game) => botsOf({ bots: [...'abc'], rotate }, game).join(''));

    expect([seating(true), seating(false)]).toEqual([['abc', 'cab', 'bca', 'abc'], Array(4).fill('abc')]);
  });

  it('share out the decided games, whatever seats they had', () => {
    const found = summary(experimentOf('escape', { bots: ['steady', 'random'], rotate: true }));

    expect(counts(found, 'level')).toEqual({ steady: [4, 4], random: [0, 4] });
    expect(found.winRate).toEqual([0.5, 0.5]);
  });

  it('ignore a game that nobody wins', () => {
    const found = summary(experimentOf('escape', { bots: ['steady', 'random'], options: { turnLimit: 1 } }));

    expect(found.tables.level.rows).toEqual([]);
    expect(untimed(found)).toContain('No game gave anything to count here.');
  });
});

describe('two packs', () => {
  const compared = (games, change) =>
    summary(experimentOf('escape', { games, options: { turnLimit: 2 }, against: changedPack('escape', change) }));

  it('do not differ if they are the same', () => {
    const found = compared(20, () => {});

    expect(found.comparison.tested).toBeGreaterThan(20);
    expect(found.comparison.differences.filter(({ difference, p }) => difference !== 0 || p !== 1)).toEqual([]);
    expect(untimed(found)).toContain('No difference: all');
  });

  it('differ by no more than noise if only the shuffle differs', () => {
    const found = compared(20, (pack) => pack.actionCards.reverse());

    expect(found.comparison.real).toBe(0);
    expect(untimed(found)).toContain('No difference is more than noise');
  });

  it('differ where one was really changed', () => {
    const found = compared(24, (pack) => {
      pack.ooze.dice = 9;
      pack.actionCards[0].id = 'duck';
    });

    expect(found.comparison.differences.find(({ row }) => row === 'swallowed')).toMatchObject({ isReal: true });
    expect(found.comparison.differences.find(({ row }) => row === 'fall')).toMatchObject({ isReal: false });
    expect(untimed(found)).toMatch(/Swallowed by the Ooze: from [\d.]+% to [\d.]+%, \+[\d.]+ points/);
    expect(untimed(found)).toContain('Counted only with theirs, and so not compared: Dodge');
  });

  it('are not judged on a handful of games', () => {
    expect(untimed(compared(2, () => {}))).toContain('Too few games to compare');
  });
});

it("prints a pack's text without its control characters", () => {
  const loud = changedPack('escape', (pack) => Object.assign(pack.actionCards[0], { name: '\x1b[2JDo\ndge\u202e' }));

  expect(untimed(summary(experimentOf('escape', { ...loud, games: 1 })))).toMatch(/^ {2}Do dge {2}/m);
});
