/** Words the system's errors for an operator. */

const NOT_ALLOWED = 'This user is not allowed to.';
const NO_SUCH_HOST = 'There is no such host.';
const FILE_IN_THE_WAY = 'A file stands where a folder is needed.';

const REASONS: Record<string, string> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EADDRINUSE: 'Another program is listening there. Stop it, or choose another PORT.',
  EADDRNOTAVAIL: 'This machine has no such address.',
  EAI_AGAIN: NO_SUCH_HOST,
  ENOTFOUND: NO_SUCH_HOST,
  ECONNREFUSED: 'Nothing is listening there.',
  EEXIST: FILE_IN_THE_WAY,
  ENOTDIR: FILE_IN_THE_WAY,
  EISDIR: 'It is a folder.',
  ENOENT: 'There is no such file.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
};

/** `pg` gives these no code. */
const DRIVER_REASONS: [RegExp, string][] = [
  [/^SASL: .*password must be/, 'It needs a password, and none is given.'],
  [/timeout expired|connection timeout|timeout exceeded/, 'It does not answer, or is not PostgreSQL.'],
  [/^Connection terminated/, 'It closed the connection.'],
];

/** One sentence, on one line. */
export function reasonFor({ code = '', message }: NodeJS.ErrnoException): string {
  const known = REASONS[code] ?? DRIVER_REASONS.find(([pattern]) => pattern.test(message))?.[1];
  return known ?? (message || code).trim().replace(/\s+/g, ' ').replace(/\.?$/, '.');
}
