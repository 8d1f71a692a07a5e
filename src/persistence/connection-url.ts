/** Reads the parameters of DATABASE_URL that Turnkeep handles itself. The driver reads the rest. */

export interface ConnectionUrl {
  connectionString: string;
  /** The value of `?schema=`. */
  schema: string | null;
}

/**
 * `pg` treats these modes as `verify-full`, and prints a long warning that its next major version will check less.
 * Spelling out `verify-full` keeps the full check, whatever the driver's version.
 */
const VERIFY_FULL_ALIASES = /(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=[&#]|$)/g;

export function parseConnectionUrl(url: string): ConnectionUrl {
  // `URL` rejects the form with a user and no host, which the driver accepts for Unix sockets.
  const parameters = new URLSearchParams(/\?[^#]*/.exec(url)?.[0]);
  const usesLibpqModes = parameters.get('uselibpqcompat') === 'true';
  return {
    connectionString: usesLibpqModes ? url : url.replace(VERIFY_FULL_ALIASES, 'verify-full'),
    schema: parameters.get('schema') || null,
  };
}
