/** Writes a file that only its owner may read, and that appears whole or not at all. */
import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { link, open, rename, stat } from 'node:fs/promises';
import { constants } from 'node:os';
import type { Writable } from 'node:stream';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

const taken = (path: string) => new Error(`${path} exists already. Choose another name, or add --force to replace it.`);

/** A link, unlike a rename, fails if the name was taken meanwhile. Some file systems have no links. */
async function giveNewName(draft: string, path: string): Promise<void> {
  await link(draft, path).catch(() => {
    if (existsSync(path)) throw taken(path);
    return rename(draft, path);
  });
}

/** `write` must end the stream, and wait for it. */
export async function writePrivateFile<Result>(
  path: string,
  mayReplace: boolean,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  const present = await stat(path).catch(() => undefined);
  if (present && !present.isFile())
    throw new Error(`${path} is ${present.isDirectory() ? 'a folder' : 'not an ordinary file'}. Give a file's name.`);
  if (present && !mayReplace) throw taken(path);

  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const discard = () => rmSync(draft, { force: true });
  const giveUp = (signal: (typeof SIGNALS)[number]) => {
    discard();
    process.exit(128 + constants.signals[signal]);
  };
  const file = await open(draft, 'wx', 0o600);
  for (const signal of SIGNALS) process.once(signal, giveUp);
  try {
    const result = await write(file.createWriteStream({ flush: true }));
    await (mayReplace ? rename(draft, path) : giveNewName(draft, path));
    return result;
  } finally {
    for (const signal of SIGNALS) process.off(signal, giveUp);
    await file.close();
    discard();
  }
}
