/** The threads that turn SVG pictures into PNG. */
import { BACKGROUND_NICENESS, spareCores, threadPool } from './pool.js';

/** Each holds a renderer and its fonts. */
const MAX_THREADS = 2;

/** One for the process. An idle thread does not keep the process alive, so there is nothing to close. */
const pool = threadPool<string, Uint8Array>(
  'threads/png-worker',
  Math.min(MAX_THREADS, spareCores()),
  BACKGROUND_NICENESS,
);

export const renderPng = async (svg: string): Promise<Buffer> => Buffer.from(await pool.run(svg));
