/** The threads that turn SVG pictures into PNG. */
import { type RasterJob, rasterJobFor } from '../render/raster-job.js';
import { LOW_PRIORITY, spareCores, threadPool } from './pool.js';

/** Each holds a renderer and its fonts. */
const MAX_THREADS = 2;

/** One for the process. An idle thread does not keep the process alive, so there is nothing to close. */
const pool = threadPool<RasterJob, Uint8Array>(
  'threads/png-worker',
  Math.min(MAX_THREADS, spareCores()),
  // With atomics, a thread blocks between tasks, and would never run the finalizers that free resvg's memory.
  { ...LOW_PRIORITY, atomics: 'disabled', resourceLimits: { maxYoungGenerationSizeMb: 3 } },
);

export const renderPng = async (svg: string): Promise<Buffer> => Buffer.from(await pool.run(rasterJobFor(svg)));
