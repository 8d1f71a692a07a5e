/** Replaces `dist` with the compiled command, library and worker threads, and an empty embedded database. */
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createBrotliCompress } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';
import { EMPTY_CLUSTER } from '../src/persistence/empty-cluster.js';
import { bundle } from './support/bundle.js';

/** A cluster holds three nearly equal databases, and the largest window spans them. */
const BROTLI = {
  [constants.BROTLI_PARAM_QUALITY]: 6,
  [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
};

async function archiveEmptyCluster(): Promise<void> {
  const cluster = mkdtempSync(join(tmpdir(), 'turnkeep-cluster-'));
  try {
    await (await PGlite.create(cluster)).close();
    const archive = create({ cwd: cluster, portable: true }, ['.']);
    await pipeline(archive, createBrotliCompress({ params: BROTLI }), createWriteStream(EMPTY_CLUSTER));
  } finally {
    rmSync(cluster, { recursive: true, force: true });
  }
}

rmSync('dist', { recursive: true, force: true });
await bundle('dist');
await archiveEmptyCluster();
