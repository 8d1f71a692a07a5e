/** Confidence intervals and tests. Each game adds a `count` out of `of` to a figure, and games are the independent samples. */

/** Over all games, the sums of: count, of, count², count × of, of². */
export type Sums = [count: number, of: number, countSquared: number, product: number, ofSquared: number];

/** Over all seeds, the sums of each number with one pack times each with the other. */
export type CrossSums = [countCount: number, countOf: number, ofCount: number, ofOf: number];

export interface Interval {
  low: number;
  high: number;
}

export interface Rate extends Interval {
  count: number;
  of: number;
  rate: number;
}

const Z_95 = 1.959963984540054;

export function wilson(rate: number, trials: number): Interval {
  const shrinkage = Z_95 ** 2 / trials;
  const centre = (rate + shrinkage / 2) / (1 + shrinkage);
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + shrinkage / 4) / trials)) / (1 + shrinkage);
  return { low: rate === 0 ? 0 : centre - margin, high: rate === 1 ? 1 : centre + margin };
}

/** The variance of count / of, taking its true value to be `ratio`. */
function varianceAbout(ratio: number, [, of, countSquared, product, ofSquared]: Sums): number {
  return Math.max(0, countSquared - 2 * ratio * product + ratio ** 2 * ofSquared) / of ** 2;
}

/**
 * Wilson's interval. Observations within one game, such as its boggarts' deaths, can be correlated, so it uses an
 * effective sample size. With one observation a game, this is exactly Wilson's interval.
 */
export function rateOf(sums: Sums): Rate {
  const [count, of, , , ofSquared] = sums;
  const rate = count / of;
  const variance = varianceAbout(rate, sums);
  // With no variance to estimate from, a game's observations are assumed to be fully correlated.
  const trials = variance > 0 ? Math.min(of, (rate * (1 - rate)) / variance) : of ** 2 / ofSquared;
  return { count, of, rate, ...wilson(rate, trials) };
}

export function meanOf(sums: Sums): { mean: number } & Interval {
  const [total, games] = sums;
  const mean = total / games;
  const margin = Z_95 * Math.sqrt((varianceAbout(mean, sums) * games) / Math.max(1, games - 1));
  return { mean, low: Math.max(0, mean - margin), high: mean + margin };
}

/** The chance that a standard normal is further from 0 than `z`, by Abramowitz and Stegun's formula 7.1.26. */
export function twoSidedTail(z: number): number {
  const x = Math.abs(z) / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * x);
  const terms = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return terms.reduce((total, term) => (total + term) * t, 0) * Math.exp(-x * x);
}

export interface PairedTest extends Interval {
  /** The second ratio minus the first. */
  difference: number;
  p: number;
}

/** Tests two ratios from the same seeds. For a yes or no in each game, this is McNemar's test. */
export function pairedTest(first: Sums, second: Sums, [countCount, countOf, ofCount, ofOf]: CrossSums): PairedTest {
  const difference = second[0] / second[1] - first[0] / first[1];
  const pooled = (first[0] + second[0]) / (first[1] + second[1]);
  const covariance = (countCount - pooled * (countOf + ofCount) + pooled ** 2 * ofOf) / (first[1] * second[1]);
  const error = Math.sqrt(Math.max(0, varianceAbout(pooled, first) + varianceAbout(pooled, second) - 2 * covariance));
  return {
    difference,
    low: difference - Z_95 * error,
    high: difference + Z_95 * error,
    p: difference === 0 ? 1 : twoSidedTail(difference / error),
  };
}

/** Holm's correction: adjusted p-values, each of which can be compared with the family-wise error rate. */
export function holm(ps: number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  [...ps.entries()]
    .toSorted(([, left], [, right]) => left - right)
    .forEach(([index, p], rank) => {
      floor = Math.min(1, Math.max(floor, p * (ps.length - rank)));
      adjusted[index] = floor;
    });
  return adjusted;
}
