/** One thread of the lab. */

import type { Trial } from './experiment.js';
import { playGames } from './games.js';
import type { Tally } from './tally.js';

export interface Batch {
  trial: Trial;
  first: number;
  count: number;
}

/** A pool serves one trial. Keeping its first copy keeps what the games have cached about its packs. */
let kept: Trial | undefined;

export default function playBatch({ trial, first, count }: Batch): Tally {
  kept ??= trial;
  return playGames(kept, first, count);
}
