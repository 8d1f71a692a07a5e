/** Turns system and driver errors into messages for an operator. */

const NOT_ALLOWED = 'Permission was denied.';
const NO_SUCH_HOST = 'There is no such host.';
const FILE_IN_THE_WAY = 'A file stands where a folder is needed.';
const UNTRUSTED_CERTIFICATE =
  "Its TLS certificate is not signed by a trusted CA. Download your provider's CA certificate, and add sslrootcert=/path/to/ca.pem to the URL's parameters.";

const REASONS: Record<string, string> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EADDRINUSE: 'Another program is using that port. Stop it, or choose another PORT.',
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
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED_CERTIFICATE,
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED_CERTIFICATE,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED_CERTIFICATE,
  UNABLE_TO_GET_ISSUER_CERT: UNTRUSTED_CERTIFICATE,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED_CERTIFICATE,
  ERR_TLS_CERT_ALTNAME_INVALID:
    'Its TLS certificate is for another host name. Use that name in the URL, or use uselibpqcompat=true&sslmode=verify-ca to check only the CA.',
  CERT_HAS_EXPIRED: "Its TLS certificate has expired. Renew it, or check this machine's clock.",
};

/** Driver errors that have no code, or none that tells them apart. */
const DRIVER_REASONS: [RegExp, string][] = [
  [/^SASL: .*password must be/, 'It needs a password, and none is given.'],
  [/timeout expired|connection timeout|timeout exceeded/, 'It does not respond, or is not PostgreSQL.'],
  [/^Connection terminated/, 'It closed the connection.'],
  [
    /does not support SSL/,
    'It does not offer TLS. Turn TLS on there, or use sslmode=disable on a network that you trust.',
  ],
  [
    /pg_hba\.conf.*no encryption$/,
    "Its pg_hba.conf refuses this user and host without TLS. Allow them there, or add sslmode=verify-full to the URL's parameters.",
  ],
];

/** The result is always a single line. */
export function reasonFor({ code = '', message }: NodeJS.ErrnoException): string {
  const known = REASONS[code] ?? DRIVER_REASONS.find(([pattern]) => pattern.test(message))?.[1];
  if (known) return known;
  const line = (message || code).trim().replace(/\s+/g, ' ');
  return line.endsWith('.') ? line : `${line}.`;
}
