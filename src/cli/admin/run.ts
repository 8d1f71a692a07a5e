/** Runs an operator's command on the database, or if a server has the embedded one locked, inside that server. */
import type { DatabaseLocation } from '../../persistence/database.js';
import { FolderInUse } from '../../persistence/errors.js';
import { closeService, openService } from '../../service/open.js';
import { databaseFailure, existingLocationIn } from '../location.js';
import { createLog } from '../log.js';
import { readSettings } from '../settings.js';
import { UsageError } from '../usage-error.js';
import { sendCommand } from './socket.js';
import type { TaskContext } from './task.js';
import { runAdminTask, type TaskRequest } from './tasks.js';

type Print = TaskContext['print'];

async function runInServer(folder: string, request: TaskRequest, print: Print): Promise<void> {
  const { lines, failure } = await sendCommand(folder, request).catch((error) => {
    throw databaseFailure('reach', { folder }, error);
  });
  for (const line of lines) print(line);
  if (failure) throw failure.isUsageError ? new UsageError(failure.message) : new Error(failure.message);
}

async function runAt(location: DatabaseLocation, request: TaskRequest, print: Print): Promise<void> {
  const service = await openService({ location, log: createLog('silent'), isAdminCommand: true }).catch((error) => {
    if (!(error instanceof FolderInUse)) throw databaseFailure('open', location, error);
  });
  if (service) await runAdminTask(service, request, print).finally(() => closeService(service));
  else if ('folder' in location) await runInServer(location.folder, request, print);
}

export function run(request: TaskRequest): Promise<void> {
  return runAt(existingLocationIn(readSettings()), request, console.log);
}
