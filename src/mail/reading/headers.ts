// Reads header values from a parsed mail.

import type { Email } from 'postal-mime';

/** The longest line that RFC 5322 allows. */
const MAX_VALUE_LENGTH = 998;

/** Every value of a header, topmost first. `name` is lower case. */
export function headerValues(email: Email, name: string): string[] {
  return email.headers.filter(({ key }) => key.trim() === name).map(({ value }) => value.trim());
}

/** The topmost value of a header, or an empty string. */
export function headerValue(email: Email, name: string): string {
  return headerValues(email, name)[0] ?? '';
}

/** A value that is safe to store and log: one line of bounded length with no control characters. */
export function singleLine(value: string): string {
  return value
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_VALUE_LENGTH);
}

export function withoutBrackets(value: string): string {
  const line = singleLine(value);
  return (/<([^<>]*)>/.exec(line)?.[1] ?? line).trim();
}

export function isReport(email: Email): boolean {
  return /^multipart\/report\b/i.test(headerValue(email, 'content-type'));
}
