/** Runs on a thread of its own: one PNG for each task. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { rasterise } from '../render/png.js';
import type { RasterJob } from '../render/raster-job.js';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

export default function render(job: RasterJob): Buffer {
  const png = rasterise(job);
  // resvg frees a picture's 15 MB only when its objects are collected, and V8 does not know that they are large.
  collectGarbage();
  return png;
}
