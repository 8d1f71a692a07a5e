/** The log: JSON lines that carry ids, never states, tokens or rows. */
import { type Logger, pino } from 'pino';

/** A database error's other fields can quote the row that failed, seed and all. */
function errorFields({ name, message, stack, code }: Error & { code?: string }) {
  return { type: name, message, code, stack };
}

/** A query string can hold a ticket. */
function requestFields({ method, url, ip }: { method: string; url: string; ip: string }) {
  return { method, url: url.split('?')[0], remoteAddress: ip };
}

export function createLog(level: string): Logger {
  return pino({ level, serializers: { err: errorFields, req: requestFields } });
}
