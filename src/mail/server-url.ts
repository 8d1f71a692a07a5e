/** Reads `SMTP_URL` and `IMAP_URL`. */
import ipaddr from 'ipaddr.js';

const DEFAULT_PORTS: Record<string, number | undefined> = { 'smtp:': 587, 'smtps:': 465, 'imap:': 143, 'imaps:': 993 };

export interface MailServer {
  host: string;
  port: number;
  /** `implicit` starts with TLS, `required` must upgrade with STARTTLS, and `none` never does. */
  tls: 'implicit' | 'required' | 'none';
  login: { user: string; pass: string } | undefined;
  /** The path, without its first slash. */
  folder: string;
}

const isLoopback = (host: string) =>
  host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

/** Throws if it is not such a URL. The only parameter is `tls=none`, for a server on a network that the operator trusts. */
export function parseServerUrl(text: string): MailServer {
  const url = new URL(text);
  const defaultPort = DEFAULT_PORTS[url.protocol];
  // After an unescaped / ? or #, the rest of a password would be taken for part of the address.
  const isWhole = url.hash === '' && ['', '?tls=none'].includes(url.search) && !url.pathname.includes('@');
  if (defaultPort === undefined || url.hostname === '' || !isWhole) throw new Error('Not the URL of a mail server');

  const host = url.hostname.replace(/^\[|\]$/g, '');
  const startTls = isLoopback(host) || url.search !== '' ? 'none' : 'required';
  const login = { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) };
  return {
    host,
    port: Number(url.port) || defaultPort,
    tls: url.protocol.endsWith('s:') ? 'implicit' : startTls,
    login: login.user === '' ? undefined : login,
    folder: decodeURIComponent(url.pathname.slice(1)),
  };
}
