import { expect, it } from 'vitest';
import { experimentFrom } from '../../src/cli/lab/flags.js';
import { resultsText } from '../../src/cli/lab/text.js';
import { experimentOf, summary } from './experiments.js';

const byPost = (ruleset, bots, options) => summary(experimentOf(ruleset, { games: 3, bots, options, byPost: true }));

it('finishes a game for one on the first day, after its opening wait', () => {
  const { days, waits } = byPost('escape', ['steady'], { turnLimit: 2 }).byPost;
  expect([days.longest, waits.longest]).toEqual([1, 1]);
});

it('counts a wait for each round of two gangs that never plan, and at most two rounds a day', () => {
  const { days, waits, plansStopped } = byPost('escape', ['steady', 'steady'], { turnLimit: 1 }).byPost;
  expect([waits.shortest, waits.longest, plansStopped]).toEqual([6, 6, undefined]);
  expect(days.shortest).toBeGreaterThanOrEqual(3);
});

it.each([
  ['escape', { turnLimit: 2 }],
  ['dungeon', { roundLimit: 4 }],
])('takes fewer days over %s with plans, and says so', (ruleset, options) => {
  const [without, planned] = ['steady', 'planner'].map((player) => byPost(ruleset, Array(3).fill(player), options));
  expect(planned.byPost.days.mean).toBeLessThan(without.byPost.days.mean);
  const text = resultsText({ ...planned, timing: { seconds: 0, threads: 1, levels: [] } });
  expect(text).toMatch(/By post, with ours\n {2}Mean [\d.]+ days.*\n {2}Mean [\d.]+ waits.*\n {2}Plans that stopped/);
});

it('seats planners by default, and only by post', async () => {
  expect(await experimentFrom('escape', { byPost: true })).toMatchObject({
    bots: ['planner', 'planner'],
    byPost: true,
  });
  await expect(experimentFrom('escape', { bots: 'planner' })).rejects.toThrow('--bots planner needs --by-post.');
});
