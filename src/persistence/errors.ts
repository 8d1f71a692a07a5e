/** Tells apart the database errors that callers treat specially. */

const LOST_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|EHOSTDOWN|ENETDOWN|08|25006|53|57P|55000|55P03|P1\d{3}|P2024|P2037)/;
/** `pg` gives these no code. */
const LOST_MESSAGES = /Connection terminated|timeout exceeded when trying to connect|timeout expired|not queryable/;

export class DatabaseSilent extends Error {
  readonly code = 'ETIMEDOUT';

  constructor() {
    super('The database does not answer');
  }
}

/** Every connection stayed in use for as long as a statement may wait for one. */
export class PoolBusy extends Error {
  readonly code = 'ETIMEDOUT';

  constructor() {
    super('No database connection came free in time');
  }
}

function codesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  const { code, originalCode, cause, meta } = error as Record<string, unknown>;
  const adapterError = (meta as { driverAdapterError?: unknown } | undefined)?.driverAdapterError;
  const own = [code, originalCode].filter((value) => typeof value === 'string');
  return [...own, ...codesOf(cause), ...codesOf(adapterError)];
}

/** The database is down, restarting, full, locked, or read-only after a failover: the request may be tried again. */
export function isUnavailable(error: unknown): boolean {
  return (
    codesOf(error).some((code) => LOST_CODES.test(code)) ||
    (error instanceof Error && LOST_MESSAGES.test(error.message))
  );
}

/** The server is up, and has all the connections that it allows. */
export const isFull = (error: unknown): boolean => codesOf(error).includes('53300');

/** Prisma's error for a row that is there already. */
export function isDuplicate(error: unknown): boolean {
  return codesOf(error).includes('P2002');
}
