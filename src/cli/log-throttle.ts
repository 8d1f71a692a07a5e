/** Keeps a persistent fault, such as an outage or a damaged game, from flooding the log. */
import { LRUCache } from 'lru-cache';
import type { LogFn, Logger } from 'pino';
import { isUnavailable } from '../persistence/errors.js';

const INTERVAL_MS = 60_000;
const MAX_TRACKED_FAULTS = 10_000;

type Fields = { err?: unknown; gameId?: unknown; topic?: unknown; repairedFields?: unknown };

/** Identifies the fault that a line reports. Undefined for a line that is never throttled. */
function faultKey(fields: unknown): string | undefined {
  const { err, gameId, topic, repairedFields } = (fields ?? {}) as Fields;
  if (repairedFields) return `${gameId} ${repairedFields}`;
  if (!(err instanceof Error)) return undefined;
  if (isUnavailable(err)) return 'unavailable';
  const subject = gameId ?? topic;
  return typeof subject === 'string' ? `${subject} ${err.message}` : undefined;
}

/** For pino's `hooks.logMethod`. Each fault is logged once a minute, with the number of suppressed lines in `repeats`. */
export function logThrottle(now = () => performance.now()) {
  const written = new LRUCache<string, { at: number; repeats: number }>({ max: MAX_TRACKED_FAULTS });

  return function logMethod(this: Logger, line: Parameters<LogFn>, write: LogFn): void {
    const [fields, message] = line;
    const fault = faultKey(fields);
    if (fault === undefined) {
      write.apply(this, line);
      return;
    }
    const key = `${message} ${fault}`;
    const last = written.get(key);
    if (last && now() - last.at < INTERVAL_MS) {
      last.repeats += 1;
      return;
    }
    written.set(key, { at: now(), repeats: 0 });
    write.call(this, { ...(fields as Fields), ...(last?.repeats && { repeats: last.repeats }) }, message);
  };
}
