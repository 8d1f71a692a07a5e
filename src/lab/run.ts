/** Shares a trial's games out among threads. */
import { once } from 'node:events';
import { threadPool } from '../threads/pool.js';
import type { Trial } from './experiment.js';
import { addTally, emptyTally, type Tally } from './tally.js';
import type { Batch } from './worker.js';

/** Batches are sized to take about this long: one game of a slow bot, or dozens of a quick one. */
const BATCH_MS = 300;

export interface Running {
  threads: number;
  onProgress?(gamesPlayed: number): void;
  /** Stops the threads at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export async function runTrial(trial: Trial, { threads, onProgress, signal }: Running): Promise<Tally> {
  signal?.throwIfAborted();
  const lanes = Math.min(threads, trial.games);
  const pool = threadPool<Batch, Tally>(new URL('./worker.js', import.meta.url), lanes);
  const tally = emptyTally();
  let handedOut = 0;

  async function keepBusy(): Promise<void> {
    let size = 1;
    while (handedOut < trial.games) {
      const [first, count] = [handedOut, Math.min(size, trial.games - handedOut)];
      handedOut += count;
      const began = performance.now();
      addTally(tally, await pool.run({ trial, first, count }));
      size = Math.max(1, Math.min(2 * count, Math.floor((count * BATCH_MS) / (performance.now() - began))));
      onProgress?.(tally.main.games);
    }
  }

  try {
    const finished = Promise.all(Array.from({ length: lanes }, keepBusy));
    await Promise.race(signal ? [finished, once(signal, 'abort')] : [finished]);
    signal?.throwIfAborted();
    return tally;
  } finally {
    handedOut = trial.games;
    await pool.destroy();
  }
}
