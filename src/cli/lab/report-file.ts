/** The file that `--report` names: checked before the games are played, and left as it was until they are over. */
import { constants } from 'node:fs';
import { access, open, rm, stat, writeFile } from 'node:fs/promises';
import { UsageError } from '../usage-error.js';

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

function writeErrorMessage(path: string, error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return `Cannot write the report to ${path}: ${REASONS[code] ?? message}.`;
}

const statIfExists = (path: string) => stat(path).catch(() => undefined);

export async function checkReportPath(path: string, packFiles: string[]): Promise<void> {
  if (path === '-') throw new UsageError('--report needs the name of a file.');
  const existing = await statIfExists(path);
  const packs = await Promise.all(packFiles.map(statIfExists));
  try {
    if (!existing) {
      await (await open(path, 'wx')).close();
      await rm(path);
      return;
    }
    if (existing.isDirectory()) throw new Error(REASONS.EISDIR);
    if (packs.some((pack) => pack?.ino === existing.ino && pack.dev === existing.dev))
      throw new Error('it would overwrite the pack');
    await access(path, constants.W_OK);
  } catch (error) {
    throw new UsageError(writeErrorMessage(path, error));
  }
}

export async function writeReport(path: string, page: string): Promise<void> {
  await writeFile(path, page).catch((error) => {
    throw new Error(writeErrorMessage(path, error));
  });
}
