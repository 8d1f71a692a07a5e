// Reads a permanent delivery failure from a delivery status notification (RFC 3464).

import PostalMime, { type Email } from 'postal-mime';
import { headerValue, isReport, singleLine, withoutBrackets } from './headers.js';

export interface Bounce {
  /** Without angle brackets. */
  originalMessageId: string;
  /** Lower case. */
  recipient: string;
  /** For example, 5.1.1. */
  status: string;
  diagnostic: string;
}

const STATUS_TYPES = ['message/delivery-status', 'message/global-delivery-status'];
const RETURNED_TYPES = ['message/rfc822', 'text/rfc822-headers', 'message/global', 'message/global-headers'];
const MAX_FIELD_GROUPS = 20;

export async function readBounce(email: Email): Promise<Bounce | null> {
  if (!isReport(email)) return null;
  const [returnedHeaders = ''] = fieldGroups(email, RETURNED_TYPES);
  const originalMessageId = withoutBrackets(headerValue(await PostalMime.parse(returnedHeaders), 'message-id'));
  if (!originalMessageId) return null;

  for (const group of fieldGroups(email, STATUS_TYPES)) {
    const failure = permanentFailure(await PostalMime.parse(group));
    if (failure) return { originalMessageId, ...failure };
  }
  return null;
}

/** The first part of one of these types, split at its blank lines. Each group has the syntax of a header block. */
function fieldGroups(email: Email, mimeTypes: string[]): string[] {
  const content = email.attachments.find(({ mimeType }) => mimeTypes.includes(mimeType))?.content ?? '';
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  return text.trim().split(/\r?\n[\r\n]*\n/, MAX_FIELD_GROUPS);
}

function permanentFailure(fields: Email): Omit<Bounce, 'originalMessageId'> | null {
  const status = /^5\.\d{1,3}\.\d{1,3}\b/.exec(headerValue(fields, 'status'))?.[0];
  if (!status || !/^failed\b/i.test(headerValue(fields, 'action'))) return null;

  // After forwarding, only Original-Recipient is the address that we wrote to.
  const address = headerValue(fields, 'original-recipient') || headerValue(fields, 'final-recipient');
  const recipient = withoutBrackets(withoutType(address)).toLowerCase();
  if (!recipient) return null;
  return { recipient, status, diagnostic: singleLine(withoutType(headerValue(fields, 'diagnostic-code'))) };
}

/** Removes the "rfc822;" or "smtp;" that starts a field. */
function withoutType(value: string): string {
  return value.replace(/^[\w-]+ ?;/, '');
}
