/** Ridge logistic regression by Newton's method, with TD(λ) targets. */
import { logistic } from '../../src/domain/shared/logistic.js';

const RIDGE = 3;

/** The feature vectors of one game's positions, in order, and whether the predicted outcome happened. */
export interface Episode {
  rows: Float64Array[];
  won: boolean;
}

/** Adds `factor` times `source` to the start of `target`, in place. */
function addScaled(target: Float64Array, source: Float64Array, factor: number): void {
  for (let index = 0; index < source.length; index++)
    target[index] = (target[index] ?? 0) + factor * (source[index] ?? 0);
}

/** Gaussian elimination, on rows that end with their right-hand side. The matrix is positive definite. */
function solve(rows: Float64Array[]): number[] {
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot))
      addScaled(row, pivot, -(row[column] ?? 0) / (pivot[column] ?? 1));
  }
  return rows.map((row, column) => (row.at(-1) ?? 0) / (row[column] ?? 1));
}

/**
 * Returns better weights, and the mean log loss of the given ones. A position's target is `lambda` times the next
 * position's target, plus `1 - lambda` times the prediction for the next position.
 */
export function newtonStep(weights: number[], episodes: Episode[], lambda: number) {
  const size = weights.length;
  const system = weights.map((weight, index) =>
    Float64Array.from([...weights.map((_, other) => (other === index ? RIDGE : 0)), -RIDGE * weight]),
  );
  let loss = 0;
  let positions = 0;
  for (const { rows, won } of episodes) {
    let target = Number(won);
    for (const row of rows.toReversed()) {
      const prediction = logistic(row.reduce((total, feature, index) => total + feature * (weights[index] ?? 0), 0));
      system.forEach((equation, index) => {
        const feature = row[index] ?? 0;
        addScaled(equation, row, prediction * (1 - prediction) * feature);
        equation[size] = (equation[size] ?? 0) + (target - prediction) * feature;
      });
      loss -= Math.log(won ? prediction : 1 - prediction);
      positions += 1;
      target = lambda * target + (1 - lambda) * prediction;
    }
  }
  const improved = solve(system).map((step, index) => (weights[index] ?? 0) + step);
  return { weights: improved, logLoss: loss / positions, positions };
}
