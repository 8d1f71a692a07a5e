/** Every command that works on an open database, by the name under which it can be sent to a server. */
import type { Service } from '../../service/service.js';
import * as games from './games.js';
import * as players from './players.js';
import * as series from './series.js';
import type { AdminTask, Flags, TaskContext } from './task.js';

const TASKS = {
  'player find': players.find,
  'player rename': players.rename,
  'player suspend': players.suspend,
  'player unsuspend': players.unsuspend,
  'player remove': players.remove,
  'game find': games.find,
  'game rename': games.rename,
  'game hide': games.hide,
  'game unhide': games.unhide,
  'game delete': games.remove,
  'game messages': games.messages,
  'game remove-message': games.removeMessage,
  'series find': series.find,
  'series rename': series.rename,
} satisfies Record<string, AdminTask>;

export type TaskName = keyof typeof TASKS;

export interface TaskRequest {
  name: TaskName;
  args: string[];
  flags: Flags;
}

export function runAdminTask(service: Service, request: TaskRequest, print: TaskContext['print']): Promise<void> {
  const task: AdminTask = TASKS[request.name];
  return task({ service, flags: request.flags, print }, ...request.args);
}
