/** What a schema cannot say about a setting. No fault repeats the value, which may be a secret. */
import { isIP } from 'node:net';
import type { Settings } from './settings.js';

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

const parsed = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

/** The driver also takes a URL with a user and no host, which `URL` does not. */
export const databaseAddress = (text: string) => parsed(text) ?? parsed(text.replace('@/', '@localhost/'));

function databaseFault(text: string): string | undefined {
  const address = databaseAddress(text);
  // After a bare / ? or #, the rest of a password would be taken for an address, and so be printed.
  const strays = address && [address.pathname, address.hash, ...address.searchParams.keys()];
  if (strays && !strays.some((part) => part.includes('@'))) return undefined;
  return 'must be like postgresql://user:password@host:5432/name, with any / ? # or @ in the password percent-encoded';
}

function webAddressFault(text: string): string | undefined {
  const address = parsed(text);
  if (address && !/[\s?#]/.test(text) && !address.username && !address.password) return undefined;
  return 'must be an address such as https://example.org or https://example.org/path, with no user, query or space';
}

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]*)(?:\/(\d+))?$/.exec(text.trim()) ?? [];
  const family = isIP(address);
  return (
    NAMED_RANGES.includes(text.trim()) || (family > 0 && Number(bits) > 0 && Number(bits) <= (family === 4 ? 32 : 128))
  );
}

function proxiesFault(text: string): string | undefined {
  if (text === 'true' || text === 'false' || text.split(',').every(isRange)) return undefined;
  return 'must be true, false, or addresses with commas, such as 127.0.0.1,10.0.0.0/8';
}

function hostFault(text: string): string | undefined {
  if (isIP(text) || (/^[\w.-]+$/.test(text) && !/^[\d.]+$/.test(text))) return undefined;
  return 'must be an address or a name alone, such as 0.0.0.0, :: or localhost';
}

/** Each gives the end of a sentence that starts with the setting's name, or nothing if the value is good. */
export const SETTING_CHECKS: { [Name in keyof Settings]?: (text: string) => string | undefined } = {
  HOST: hostFault,
  DATABASE_URL: databaseFault,
  PUBLIC_URL: webAddressFault,
  TRUST_PROXY: proxiesFault,
  REGISTRATION_KEY: (text) => (text === text.trim() ? undefined : 'must not start or end with a space'),
  DISCORD_API_URL: webAddressFault,
};
