/** Builds the page if its source has changed, so that no test runs against an old one. */
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { waitForLock } from 'fs-native-extensions';
import { inject } from 'vitest';

const root = fileURLToPath(new URL('../../', import.meta.url));
const changedAt = (...path) => statSync(join(root, ...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isFresh() {
  const builtAt = changedAt('dist/web/index.html');
  const isUnchanged = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).every((file) => changedAt(folder, file) < builtAt);
  // The page imports the client library and the status sentence from `src`.
  return ['web', 'src'].every(isUnchanged);
}

/** Test files run in parallel, so they take a lock here, and only the first finds anything to build. */
export async function buildPage() {
  const lock = openSync(join(inject('scratch'), 'web-build.lock'), 'a');
  try {
    await waitForLock(lock);
    const env = { ...process.env, NODE_ENV: 'production' };
    if (!isFresh())
      execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', 'web'], { cwd: root, env });
  } finally {
    closeSync(lock);
  }
}
