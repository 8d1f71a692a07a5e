/** Builds once what every test file would otherwise spend seconds on: a template embedded database, and the command. */
import { copyFileSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { bundle } from '../../scripts/support/bundle.js';
import { startEmbedded } from '../../src/persistence/embedded/engine.js';

/** Bundles the current source, so that a child process needs no loader, and no stale build is tested. */
async function compileCommand(folder) {
  mkdirSync(folder);
  copyFileSync('package.json', join(folder, 'package.json'));
  for (const name of ['node_modules', 'prisma', 'dist']) symlinkSync(resolve(name), join(folder, name), 'junction');
  await bundle(join(folder, 'bundle'));
  return join(folder, 'bundle/cli/main.js');
}

export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'turnkeep-test-'));
  provide('scratch', scratch);
  provide('command', await compileCommand(join(scratch, 'package')));
  if (!process.env.TEST_DATABASE_URL)
    await (await startEmbedded({ folder: join(scratch, 'template'), sync: false })).stop();
  // Vitest is stopping its workers meanwhile, and times them out if this blocks its event loop.
  return () => rm(scratch, { recursive: true, force: true });
}
