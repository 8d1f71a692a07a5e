/** Backups as files and as text, for tests. */
import { createWriteStream, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { backUp } from '../../src/persistence/admin.js';
import { scratchFolder } from './database.js';

export async function backupOf(location, migrations) {
  const path = `${scratchFolder()}.backup`;
  const counts = await backUp(location, createWriteStream(path), '0.1.0', migrations);
  const text = gunzipSync(readFileSync(path)).toString();
  // The first line has the time, and so it and the checksum in the last line differ between backups.
  return { path, counts, text, content: text.trim().split('\n').slice(1, -1) };
}
