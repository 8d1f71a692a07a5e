/** The rules for a webhook's URL, which stop users from making the server call its own network (SSRF). */
import ipaddr from 'ipaddr.js';

const LOCAL_NAMES = /^[^.]*$|\.(localhost|local|internal|home\.arpa)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** Checks the URL as written. The addresses that its host name resolves to are checked on connecting, in `post`. */
export function urlProblem(text: string, allowPrivate: boolean): string | undefined {
  if (!URL.canParse(text)) return 'is not a URL';
  const { protocol, hostname, username, password } = new URL(text);
  if (protocol !== 'https:' && !(allowPrivate && protocol === 'http:')) return 'must start with https://';
  if (username || password) return 'must not hold a user name or password';
  if (allowPrivate) return undefined;

  const host = hostname.replace(/^\[|\]$|\.+$/g, '');
  const isPublic = ipaddr.isValid(host) ? isPublicAddress(host) : !LOCAL_NAMES.test(host);
  return isPublic ? undefined : 'must be public, not on a private network';
}
