/** The short plain text that a phone shows, for the `push` and `ntfy` formats. */
import { formatLocal } from '../../../domain/shared/local-time.js';
import { escapeAndTruncate, latestLinesThatFit } from '../../../render/chat.js';
import type { Summary } from '../content.js';

/** At three bytes a character, the title, the body and the link fit the 4 KB that both formats allow. */
const MAX_LENGTH = { headline: 250, body: 700 };

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

/** A locked screen shows only the first lines, so the headline and the deadline come before the recap. */
export function phoneText({ headline, deadline, lines }: Summary, timeZone: string | null): string {
  const due = deadline ? ` Time runs out ${formatLocal(deadline, timeZone)}.` : '';
  const first = escapeAndTruncate(headline, oneLine, MAX_LENGTH.headline) + due;
  return [first, ...latestLinesThatFit(lines, oneLine, MAX_LENGTH.body - first.length)].join('\n');
}
