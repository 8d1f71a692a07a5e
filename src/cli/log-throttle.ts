/** Keeps a lasting fault from flooding the log: an outage, or one game that fails each time it is touched. */
import { LRUCache } from 'lru-cache';
import type { LogFn, Logger } from 'pino';
import { isUnavailable } from '../persistence/errors.js';

const QUIET_MS = 60_000;
const MOST_FAULTS = 10_000;

type Fields = { err?: unknown; gameId?: unknown; topic?: unknown; repairedFields?: unknown };

function faultIn(fields: unknown): string | undefined {
  const { err, gameId, topic, repairedFields } = (fields ?? {}) as Fields;
  if (repairedFields) return `${gameId} ${repairedFields}`;
  if (!(err instanceof Error)) return undefined;
  if (isUnavailable(err)) return 'unavailable';
  const subject = gameId ?? topic;
  return typeof subject === 'string' ? `${subject} ${err.message}` : undefined;
}

/** For pino's `hooks.logMethod`. Such a line is written once a minute, with the number of `repeats` left out before it. */
export function logThrottle(now = () => performance.now()) {
  const written = new LRUCache<string, { at: number; repeats: number }>({ max: MOST_FAULTS });

  return function logMethod(this: Logger, line: Parameters<LogFn>, write: LogFn): void {
    const [fields, message] = line;
    const fault = faultIn(fields);
    if (fault === undefined) {
      write.apply(this, line);
      return;
    }
    const key = `${message} ${fault}`;
    const last = written.get(key);
    if (last && now() - last.at < QUIET_MS) {
      last.repeats += 1;
      return;
    }
    written.set(key, { at: now(), repeats: 0 });
    write.call(this, { ...(fields as Fields), ...(last?.repeats && { repeats: last.repeats }) }, message);
  };
}
