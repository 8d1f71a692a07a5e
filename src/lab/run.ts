/** Distributes an experiment's games among worker threads. */
import { once } from 'node:events';
import { threadPool } from '../threads/pool.js';
import type { Experiment } from './experiment.js';
import { addTally, emptyTally, type Tally } from './tally.js';
import type { Batch } from './worker.js';

/** Batches are sized to take about this long: one game of a slow bot, or dozens of a quick one. */
const BATCH_MS = 300;

export interface RunOptions {
  threads: number;
  onProgress?(gamesPlayed: number): void;
  /** Stops the threads at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export async function runExperiment(
  experiment: Experiment,
  { threads, onProgress, signal }: RunOptions,
): Promise<Tally> {
  signal?.throwIfAborted();
  const workers = Math.min(threads, experiment.games);
  const pool = threadPool<Batch, Tally>('lab/worker', workers);
  const tally = emptyTally();
  let nextGame = 0;

  async function keepBusy(): Promise<void> {
    let size = 1;
    while (nextGame < experiment.games) {
      const [first, count] = [nextGame, Math.min(size, experiment.games - nextGame)];
      nextGame += count;
      const began = performance.now();
      addTally(tally, await pool.run({ experiment, first, count }));
      size = Math.max(1, Math.min(2 * count, Math.floor((count * BATCH_MS) / (performance.now() - began))));
      onProgress?.(tally.main.games);
    }
  }

  try {
    const finished = Promise.all(Array.from({ length: workers }, keepBusy));
    await Promise.race(signal ? [finished, once(signal, 'abort')] : [finished]);
    signal?.throwIfAborted();
    return tally;
  } finally {
    nextGame = experiment.games;
    await pool.destroy();
  }
}
