import { describe, expect, it } from 'vitest';
import { seededChance } from '../../src/domain/engine/chance.js';
import { holm, meanOf, pairedTest, rateOf, twoSidedTail } from '../../src/lab/statistics.js';
import { addPair, addScores, emptyTally } from '../../src/lab/tally.js';

const times = (count, value) => Array(count).fill(value);

/** Each game is `[count, of]` with one pack, then the same with the other. */
function sumsOf(games) {
  const tally = emptyTally();
  for (const game of games) {
    const [main, against] = [new Map([['it', game.slice(0, 2)]]), new Map([['it', game.slice(-2)]])];
    addScores(tally.main, main);
    addScores(tally.against, against);
    addPair(tally, main, against);
  }
  return [tally.main.figures, tally.against.figures, tally.cross].map((sums) => sums.get('it'));
}

const intervalOf = (games) => {
  const { low, high } = rateOf(sumsOf(games)[0]);
  return [low, high].map((end) => Number(end.toFixed(4)));
};

describe('an interval', () => {
  it.each([
    [50, 100, [0.4038, 0.5962]],
    [0, 20, [0, 0.1611]],
    [20, 20, [0.8389, 1]],
    [1, 29, [0.0061, 0.1718]],
  ])("is Wilson's for %i wins in %i games", (wins, games, interval) => {
    expect(intervalOf([...times(wins, [1, 1]), ...times(games - wins, [0, 1])])).toEqual(interval);
  });

  it('counts fully correlated observations as one', () => {
    expect(intervalOf([...times(50, [9, 9]), ...times(50, [0, 9])])).toEqual([0.4038, 0.5962]);
    expect(intervalOf(times(20, [0, 9]))).toEqual([0, 0.1611]);
  });

  it('of a mean is 1.96 standard errors either way', () => {
    const { mean, low, high } = meanOf(sumsOf([8, 10, 12, 14].map((length) => [length, 1]))[0]);

    expect([mean, low.toFixed(2), high.toFixed(2)]).toEqual([11, '8.47', '13.53']);
  });
});

describe('a comparison', () => {
  it('has the tails of the normal distribution', () => {
    expect([0, 1, -1.96, 3.891].map((z) => twoSidedTail(z).toFixed(4))).toEqual([
      '1.0000',
      '0.3173',
      '0.0500',
      '0.0001',
    ]);
  });

  it("is McNemar's test, in which the seeds that agree carry no weight", () => {
    const differing = [...times(20, [0, 1, 1, 1]), ...times(5, [1, 1, 0, 1])];
    const agreeing = [...times(200, [1, 1, 1, 1]), ...times(75, [0, 1, 0, 1])];

    // z = (20 - 5) / √25
    expect(pairedTest(...sumsOf(differing)).p).toBeCloseTo(0.0027, 4);
    expect(pairedTest(...sumsOf([...differing, ...agreeing]))).toMatchObject({
      difference: expect.closeTo(0.05),
      p: expect.closeTo(0.0027, 4),
    });
  });

  it('gives about one false positive in twenty, even when observations within a game are correlated', () => {
    const chance = seededChance('noise', 'alarms');
    const game = () => {
      const of = chance.roll([0, 1, 3, 9]);
      return [of * chance.roll([0, 0, 1]), of];
    };
    const tests = times(400).map(() => pairedTest(...sumsOf(times(60).map(() => [...game(), ...game()]))));
    const alarms = tests.filter(({ p }) => p < 0.05).length;

    expect(alarms).toBeGreaterThan(8);
    expect(alarms).toBeLessThan(32);
  });

  it("is corrected by Holm's method", () => {
    expect(holm([0.04, 0.001, 0.03, 0.9]).map((p) => p.toFixed(3))).toEqual(['0.090', '0.004', '0.090', '0.900']);
  });
});
