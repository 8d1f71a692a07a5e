import { execFileSync } from 'node:child_process';

/** The disk that a folder takes, in millions of bytes. */
export const megabytesIn = (folder: string): number =>
  Math.round((Number.parseInt(execFileSync('du', ['-sk', folder], { encoding: 'utf8' }), 10) * 1024) / 1e6);
