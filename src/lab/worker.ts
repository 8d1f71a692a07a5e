/** One thread of the lab. */

import type { Experiment } from './experiment.js';
import { playGames } from './games.js';
import type { Tally } from './tally.js';

export interface Batch {
  experiment: Experiment;
  first: number;
  count: number;
}

/** A pool runs one experiment. Reusing its first copy keeps the caches that are keyed by its pack objects. */
let cachedExperiment: Experiment | undefined;

export default function playBatch({ experiment, first, count }: Batch): Tally {
  cachedExperiment ??= experiment;
  return playGames(cachedExperiment, first, count);
}
