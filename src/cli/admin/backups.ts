/** `turnkeep db backup` and `turnkeep db restore`. */
import { constants } from 'node:os';
import { counted } from '../../domain/shared/phrases.js';
import { backUp, restore } from '../../persistence/admin.js';
import { type Counts, InvalidBackupError } from '../../persistence/backup/format.js';
import { writePrivateFile } from '../../persistence/backup/private-file.js';
import { version } from '../../version.js';
import { databaseFailure, existingLocationIn, locationIn, nameOfLocation } from '../location.js';
import { reasonFor } from '../reasons.js';
import { readSettings } from '../settings.js';

const summaryOf = ({ players = 0, games = 0, hooks = 0 }: Counts) =>
  `${counted(players, 'player')}, ${counted(games, 'game')} and ${counted(hooks, 'hook')}`;

/** By default a signal skips `exit` listeners, and one of those deletes the partial file. */
function exitOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

export async function backUpTo(path: string, { force = false }: { force?: boolean }): Promise<void> {
  const location = existingLocationIn(readSettings());
  exitOnSignal();
  const counts = await writePrivateFile(path, force, (output) =>
    backUp(location, output, version).catch((error) => {
      throw output.errored === error && 'syscall' in error ? error : databaseFailure('back up', location, error);
    }),
  ).catch((error) => {
    if (!('syscall' in error)) throw error;
    throw new Error(`Cannot write ${path}: ${error.code === 'ENOENT' ? 'There is no such folder.' : reasonFor(error)}`);
  });
  console.log(`Saved ${summaryOf(counts)} from ${nameOfLocation(location)} to ${path}.`);
  console.log("It holds every game's secrets and every hook's URL, so keep it private.");
}

export async function restoreFrom(path: string): Promise<void> {
  const location = locationIn(readSettings());
  const counts = await restore(location, path).catch((error) => {
    if (error instanceof InvalidBackupError || error.path === path)
      throw new Error(`Cannot restore ${path}: ${reasonFor(error)}`);
    throw databaseFailure('restore into', location, error);
  });
  console.log(`Restored ${summaryOf(counts)} into ${nameOfLocation(location)}.`);
}
