/** Whether the data folder's disk has space, and accepts writes. */

import { randomBytes } from 'node:crypto';
import { statfsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const MEGABYTE = 1024 * 1024;
/** PostgreSQL allocates its write-ahead log (WAL) in files of this size. */
export const WAL_FILE_BYTES = 16 * MEGABYTE;
/** With less free space than this, writes are refused. It covers a new WAL file and a large request in progress. */
export const MIN_FREE_BYTES = 3 * WAL_FILE_BYTES;

export function freeBytes(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network and virtual file systems report a size of zero, which means unknown.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}

/** Throws an ENOSPC error unless `bytes` are free. */
export function requireFreeSpace(folder: string, bytes: number): void {
  if (freeBytes(folder) >= bytes) return;
  const message = `Less than ${bytes / MEGABYTE} MB of disk space is free.`;
  throw Object.assign(new Error(message), { code: 'ENOSPC' });
}

/** Rejects unless the disk accepts a file as large as a WAL file. Quotas and I/O errors do not show in the free space. */
export async function probeWrite(folder: string): Promise<void> {
  const path = join(folder, 'write-probe');
  try {
    // Random, so that a compressing file system has to store all of it.
    await writeFile(path, randomBytes(WAL_FILE_BYTES), { flush: true });
  } finally {
    await rm(path, { force: true });
  }
}
