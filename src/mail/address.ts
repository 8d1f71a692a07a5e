/** Email addresses: reading them as people type them, and adding a tag after a `+`. */
import { domainToASCII } from 'node:url';

export interface Sender {
  name: string;
  address: string;
}

/** Quoted and non-ASCII local parts are left out, and so are `%` and `!`, which some servers take as routing. */
const ADDRESS = /^[\w#$&'*+/=^`{|}~-]+(\.[\w#$&'*+/=^`{|}~-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*$/;
const MAX_LENGTH = { address: 254, localPart: 64 };
/** The rest of a local part is kept for the tag of a reply address. */
export const MAX_SENDER_LOCAL_PART = 28;

function partsOf(address: string): { localPart: string; domain: string } {
  const at = address.lastIndexOf('@');
  return { localPart: address.slice(0, Math.max(at, 0)), domain: address.slice(at + 1) };
}

export const domainOf = (address: string): string => partsOf(address).domain;

/** One address in lower case, from `ada@example.com`, `Ada <ada@example.com>` or a `mailto:` URL. */
export function parseAddress(typed: string): string | undefined {
  if (typed.length > 2 * MAX_LENGTH.address) return undefined;
  const text = typed
    .trim()
    .replace(/^mailto:\s*/i, '')
    .replace(/%40/g, '@')
    .replace(/%2b/gi, '+');
  const { localPart, domain } = partsOf((/^[^<>]*<([^<>]*)>$/.exec(text)?.[1] ?? text).toLowerCase());
  // `domainToASCII` would drop whatever follows one of these.
  if (/[\s/?#\\%]/.test(domain)) return undefined;
  const address = `${localPart}@${domainToASCII(domain)}`;
  const fits = address.length <= MAX_LENGTH.address && localPart.length <= MAX_LENGTH.localPart;
  return fits && ADDRESS.test(address) ? address : undefined;
}

/** Reads `MAIL_FROM`. Undefined if it is not an address, or leaves no room for a tag. */
export function parseSender(typed: string): Sender | undefined {
  const address = parseAddress(typed);
  if (!address || address.search(/[+@]/) > MAX_SENDER_LOCAL_PART) return undefined;
  const name = /^\s*"?([^<>]*?)"?\s*</.exec(typed)?.[1];
  return { name: name || 'Turnkeep', address };
}

export const withoutTag = (address: string): string => address.replace(/\+[^@]*@/, '@');

/** It replaces a tag that the address already has, since not every server accepts two. */
export function withTag(address: string, tag: string): string {
  const { localPart, domain } = partsOf(withoutTag(address));
  return `${localPart}+${tag}@${domain}`;
}

/** The tag, if `address` is `base` with one. */
export function tagOf(address: string, base: string): string | undefined {
  const tag = /\+([^+@]+)@/.exec(address)?.[1];
  return tag !== undefined && withTag(base, tag) === address ? tag : undefined;
}

/** The same for the spellings that commonly reach one mailbox, so that they share one rate limit. */
export function mailboxOf(address: string): string {
  const { localPart, domain } = partsOf(withoutTag(address));
  return `${localPart.replaceAll('.', '')}@${domain.replace('googlemail.com', 'gmail.com')}`;
}
