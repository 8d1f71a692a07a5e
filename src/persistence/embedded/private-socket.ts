/** A place for a local socket, or on Windows a named pipe. */
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

/**
 * Creates a temporary folder that only its owner can enter, which the caller must remove. The data folder will not do,
 * because a socket's path is limited to about 100 bytes.
 */
export function privateSocket(folderPrefix: string, name: string): { folder: string; path: string } {
  const folder = mkdtempSync(join(tmpdir(), folderPrefix));
  return { folder, path: process.platform === 'win32' ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, name) };
}
