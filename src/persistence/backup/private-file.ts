/** Atomically writes a file that only its owner can read. */
import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { link, open, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { syncDirectory } from '../fsync.js';

/** The end of a file's name while it is being written. */
export const PARTIAL_SUFFIX = /\.[0-9a-f]{8}\.partial$/;

function alreadyExists(path: string): Error {
  return new Error(`${path} exists already. Choose another name, or add --force to replace it.`);
}

/** A hard link, unlike a rename, fails if the name has been taken meanwhile. Some file systems have no hard links. */
async function renameWithoutReplacing(partial: string, path: string): Promise<void> {
  await link(partial, path).catch(() => {
    if (existsSync(path)) throw alreadyExists(path);
    return rename(partial, path);
  });
}

/** `write` must end the stream and wait for it to finish. The file is on disk when this resolves. */
export async function writePrivateFile<Result>(
  path: string,
  mayReplace: boolean,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile())
    throw new Error(`${path} is ${existing.isDirectory() ? 'a folder' : 'not an ordinary file'}. Give a file's name.`);
  if (existing && !mayReplace) throw alreadyExists(path);

  const partial = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const discard = () => rmSync(partial, { force: true });
  const file = await open(partial, 'wx', 0o600);
  process.once('exit', discard);
  try {
    const result = await write(file.createWriteStream({ flush: true }));
    await (mayReplace ? rename(partial, path) : renameWithoutReplacing(partial, path));
    syncDirectory(dirname(path));
    return result;
  } finally {
    process.off('exit', discard);
    await file.close();
    discard();
  }
}
