/** The logistic model that turns a position's features into a probability. */

/** Named measures of a position. Weights have the same shape. */
export type Features = Record<string, number>;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function predict(features: Features, weights: Features): number {
  let logOdds = 0;
  for (const name in features) logOdds += (features[name] ?? 0) * (weights[name] ?? 0);
  return logistic(logOdds);
}
