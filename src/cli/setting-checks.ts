/** Checks on settings that a JSON schema cannot express. No message includes the value, which may be a secret. */
import { isIP } from 'node:net';
import { MAX_SENDER_LOCAL_PART, parseSender } from '../mail/address.js';
import { parseServerUrl } from '../mail/server-url.js';
import type { Settings } from './settings.js';

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

const parseUrl = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

/** The driver also accepts a URL with a user and no host, which `URL` does not. */
export const parseDatabaseUrl = (text: string) => parseUrl(text) ?? parseUrl(text.replace('@/', '@localhost/'));

function checkDatabaseUrl(text: string): string | undefined {
  const address = parseDatabaseUrl(text);
  // After an unescaped / ? or #, the rest of a password would be parsed as part of the address, and later printed.
  const otherParts = address && [address.pathname, address.hash, ...address.searchParams.keys()];
  if (otherParts && !otherParts.some((part) => part.includes('@'))) return undefined;
  return 'must be like postgresql://user:password@host:5432/name, with any / ? # or @ in the password percent-encoded';
}

function checkWebUrl(text: string): string | undefined {
  const address = parseUrl(text);
  if (address && !/[\s?#]/.test(text) && !address.username && !address.password) return undefined;
  return 'must be an address such as https://example.org or https://example.org/path, with no user, query or space';
}

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]*)(?:\/(\d+))?$/.exec(text.trim()) ?? [];
  if (NAMED_RANGES.includes(text.trim())) return true;
  const family = isIP(address);
  const maxBits = family === 4 ? 32 : 128;
  return family > 0 && Number(bits) > 0 && Number(bits) <= maxBits;
}

function checkProxies(text: string): string | undefined {
  if (text === 'true' || text === 'false' || text.split(',').every(isRange)) return undefined;
  return 'must be true, false, or comma-separated addresses, such as 127.0.0.1,10.0.0.0/8';
}

function checkHost(text: string): string | undefined {
  if (isIP(text) || (/^[\w.-]+$/.test(text) && !/^[\d.]+$/.test(text))) return undefined;
  return 'must be an IP address or a host name without a port, such as 0.0.0.0, :: or localhost';
}

function checkMailServer(text: string): string | undefined {
  try {
    const { login } = parseServerUrl(text);
    return login || text.startsWith('smtp')
      ? undefined
      : 'must have a user and a password, as in imaps://user:password@host';
  } catch {
    return `must be like ${text.slice(0, 4)}s://user:password@host, with any / ? # or % in the password percent-encoded`;
  }
}

function checkSender(text: string): string | undefined {
  if (parseSender(text)) return undefined;
  return `must be like games@example.org or Games <games@example.org>, with at most ${MAX_SENDER_LOCAL_PART} characters before the @`;
}

/** Each returns the end of a sentence that starts with the setting's name, or undefined if the value is valid. */
export const SETTING_CHECKS: { [Name in keyof Settings]?: (text: string) => string | undefined } = {
  HOST: checkHost,
  DATABASE_URL: checkDatabaseUrl,
  PUBLIC_URL: checkWebUrl,
  TRUST_PROXY: checkProxies,
  REGISTRATION_KEY: (text) => (text === text.trim() ? undefined : 'must not start or end with a space'),
  SMTP_URL: checkMailServer,
  MAIL_FROM: checkSender,
  IMAP_URL: checkMailServer,
  DISCORD_API_URL: checkWebUrl,
};
