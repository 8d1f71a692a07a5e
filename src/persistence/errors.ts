/** Classifies the database errors that callers handle specially. */

const UNAVAILABLE_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|EHOSTDOWN|ENETDOWN|08|25006|53|57P|55000|55P03|P1\d{3}|P2024|P2028|P2037)/;
/** Prisma gives every failure of a raw query one code, and its driver adapter names the cause. */
const UNAVAILABLE_KINDS = /^(ConnectionClosed|DatabaseNotReachable|SocketTimeout|TlsConnectionError)$/;
/** Node.js's codes for a certificate that it rejects. */
const CERTIFICATE_CODES = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;
/** Bad data, a broken constraint, a deadlock, a size limit or a lock timeout. */
const ROLLED_BACK_CODES = /^(22|23|40|54|55P03)/;
/** `pg` throws these without a code. */
const UNAVAILABLE_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|timeout expired|not queryable/;

export class DatabaseTimeout extends Error {
  readonly code = 'ETIMEDOUT';

  constructor() {
    super('The database does not respond');
  }
}

/** Another process has the embedded database open. */
export class FolderInUse extends Error {
  constructor() {
    super(
      'The folder is in use by another Turnkeep process. Stop that one first: only a PostgreSQL server can be shared.',
    );
  }
}

/** A statement timed out in the queue for a connection. */
export class PoolBusy extends Error {
  readonly code = 'ETIMEDOUT';

  constructor() {
    super('No database connection became free in time');
  }
}

/** Another transaction held a row for longer than a write may wait, or too many writes were waiting already. */
export class RowLocked extends Error {
  /** PostgreSQL's `lock_not_available`. */
  readonly code = '55P03';

  constructor() {
    super('A row is locked by another transaction');
  }
}

function codesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  const { code, originalCode, kind, cause, meta } = error as Record<string, unknown>;
  const adapterError = (meta as { driverAdapterError?: unknown } | undefined)?.driverAdapterError;
  const own = [code, originalCode, kind].filter((value) => typeof value === 'string');
  return [...own, ...codesOf(cause), ...codesOf(adapterError)];
}

/** The database is down, restarting, full, locked, or read-only after a failover: the request can be retried. */
export function isUnavailable(error: unknown): boolean {
  return (
    codesOf(error).some((code) =>
      [UNAVAILABLE_CODES, UNAVAILABLE_KINDS, CERTIFICATE_CODES].some((known) => known.test(code)),
    ) ||
    (error instanceof Error && UNAVAILABLE_MESSAGES.test(error.message))
  );
}

/** After any other error, the statement may have been committed. */
export const wasRolledBack = (error: unknown): boolean => codesOf(error).some((code) => ROLLED_BACK_CODES.test(code));

export const isLockTimeout = (error: unknown): boolean => codesOf(error).includes('55P03');

/** A prepared statement is missing, or exists already: a pooler has switched the server connection. Nothing ran. */
export function isPreparedStatementLost(error: unknown): boolean {
  return codesOf(error).some((code) => code === '26000' || code === '42P05');
}

/** The server is up, but has reached its connection limit. */
export const isTooManyConnections = (error: unknown): boolean => codesOf(error).includes('53300');

/** Prisma's error for a unique constraint violation. */
export function isDuplicate(error: unknown): boolean {
  return codesOf(error).includes('P2002');
}
