/**
 * Models what a disk is guaranteed to hold after a power cut: each file's content as of its last fsync, and each
 * directory's entries as of its last fsync. Everything else is lost. It sees the syncs of this process only.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/database.js';

/** Inode numbers are reused, so the creation time is part of a file's identity. */
const identityOf = ({ ino, birthtimeNs }) => `${ino} ${birthtimeNs}`;

/** Replaces a function of `node:fs` until the test ends. `replacement` gets the original first. */
export function interceptFs(name, replacement) {
  const original = fs[name];
  fs[name] = (...args) => replacement(original, ...args);
  syncBuiltinESMExports();
  onTestFinished(() => {
    fs[name] = original;
    syncBuiltinESMExports();
  });
}

export const pathOf = (descriptor) => fs.readlinkSync(`/proc/self/fd/${descriptor}`);

/** Starts with an empty directory, `root`, that is on the disk. */
export function simulatedDisk() {
  const root = fs.realpathSync(fs.mkdtempSync(scratchFolder()));
  const durable = new Map();
  const syncedPaths = [];

  function entriesOf(directory) {
    return fs.readdirSync(directory).map((name) => {
      const stats = fs.lstatSync(join(directory, name), { bigint: true });
      return { name, identity: identityOf(stats), isDirectory: stats.isDirectory() };
    });
  }

  interceptFs('fsyncSync', (_fsync, descriptor) => {
    const path = pathOf(descriptor);
    if (!path.startsWith(root)) return;
    const stats = fs.fstatSync(descriptor, { bigint: true });
    durable.set(identityOf(stats), stats.isDirectory() ? entriesOf(path) : fs.readFileSync(path));
    syncedPaths.push(path);
  });

  function rebuild(directoryIdentity, target) {
    fs.mkdirSync(target, { mode: 0o700 });
    for (const { name, identity, isDirectory } of durable.get(directoryIdentity) ?? []) {
      if (isDirectory) rebuild(identity, join(target, name));
      else fs.writeFileSync(join(target, name), durable.get(identity) ?? '');
    }
  }

  /** Returns a new directory that holds what `root` would hold if the power failed now. */
  function afterPowerCut() {
    const target = scratchFolder();
    rebuild(identityOf(fs.statSync(root, { bigint: true })), target);
    onTestFinished(() => fs.promises.rm(target, { recursive: true }));
    return target;
  }

  onTestFinished(() => fs.promises.rm(root, { recursive: true }));
  return { root, syncedPaths, afterPowerCut };
}
