/** Flushes files and directories to disk, so that they survive a power cut. */
import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Windows cannot sync a directory, and NTFS journals directory changes itself. */
const CAN_SYNC_DIRECTORIES = process.platform !== 'win32';
/** The directory is unreadable or read-only, or its file system does not sync directories. */
const CANNOT_SYNC_CODES = ['EACCES', 'EPERM', 'EROFS', 'EINVAL', 'EBADF'];

function syncPath(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes the creation, renaming and deletion of the directory's entries durable. */
export function syncDirectory(path: string): void {
  if (!CAN_SYNC_DIRECTORIES) return;
  try {
    syncPath(path, 'r');
  } catch (error) {
    if (!CANNOT_SYNC_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Syncs a directory and everything in it. */
export function syncTree(directory: string): void {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    const path = join(directory, entry.name);
    if (entry.isDirectory()) syncTree(path);
    // Windows syncs a file only through a handle that can write.
    else if (entry.isFile()) syncPath(path, 'r+');
  }
  syncDirectory(directory);
}

/** Syncs every directory above `path`, any of which may have been created along with it. */
export function syncParents(path: string): void {
  const parent = dirname(path);
  if (parent === path) return;
  syncDirectory(parent);
  syncParents(parent);
}
