/** Turning signs of how a game stands into a chance. */

/** Named measures of a position. Weights have the same shape. */
export type Signs = Record<string, number>;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function chanceFrom(signs: Signs, weights: Signs): number {
  let logOdds = 0;
  for (const name in signs) logOdds += (signs[name] ?? 0) * (weights[name] ?? 0);
  return logistic(logOdds);
}
