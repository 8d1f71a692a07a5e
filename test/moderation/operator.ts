/** Runs an operator's commands on a test's service. */
import { runAdminTask } from '../../src/cli/admin/tasks.js';

/** The returned function gives what the command printed. */
export function operatorOf(api) {
  return async (name, args, flags = {}) => {
    const lines = [];
    await runAdminTask(api.service, { name, args: args.map(String), flags }, (line) => lines.push(line));
    return lines.join('\n');
  };
}
