// Builds raw messages in the layouts that mail clients use, and reads them as the service does.

import type { Reply, ReplyContext } from '../../../src/mail/reading/context.js';
import { FIRST_LINE, LAST_LINE } from '../../../src/mail/reading/markers.js';
import { parseMail } from '../../../src/mail/reading/message.js';
import { readReply } from '../../../src/mail/reading/reply.js';

export const context: ReplyContext = {
  ownAddress: 'games@example.test',
  ownName: 'Turnkeep',
  playerNames: ['alice', 'Alice Smith'],
  isCommand: (line) => /^(?:move|run|attack|end|resign|say|board|help|plan)\b/i.test(line),
};

export const SENDER = 'Turnkeep <games@example.test>';
export const ATTRIBUTION = `On Mon, 5 Jan 2026 at 14:10, ${SENDER} wrote:`;
export const OUTLOOK_FIELDS = [
  `From: ${SENDER}`,
  'Sent: Monday, January 5, 2026 2:10 PM',
  'To: Alice Smith <alice@home.test>',
  'Subject: Friday game [f7Bq2L]',
];

/** The lines of a "your turn" mail. */
export function ourMail(talk: string[] = ['Bob: good luck']): string[] {
  const advice = 'Reply with one command on each line, or put several on one line with semicolons between them.';
  return [FIRST_LINE, '', 'It is your turn.', ...talk, '', advice, 'move brute b2', 'resign', 'end', '', LAST_LINE];
}

export const prefixed = (lines: string[]) => lines.map((line) => `> ${line}`.trimEnd());

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export const divs = (lines: string[]) => lines.map((line) => `<div>${escaped(line) || '<br>'}</div>`).join('\n');

export function wrapped(lines: string[], column: number): string[] {
  return lines.flatMap((line) => {
    const rows: string[] = [];
    for (const word of line.split(' ')) {
      const last = rows.at(-1);
      if (last !== undefined && last.length + 1 + word.length <= column) rows[rows.length - 1] = `${last} ${word}`;
      else rows.push(word);
    }
    return rows;
  });
}

const HEADERS = {
  From: 'Alice Smith <Alice@Home.test>',
  To: 'Turnkeep <games+k3y@example.test>',
  Subject: 'Re: Friday game [f7Bq2L]',
  Date: 'Mon, 5 Jan 2026 15:00:00 +0100',
  'Message-ID': '<reply-1@home.test>',
  'MIME-Version': '1.0',
  'Content-Type': 'text/plain; charset=utf-8',
};

export function rawMail(body: string[], headers: Record<string, string> = {}): Buffer {
  const fields = Object.entries({ ...HEADERS, ...headers }).map(([name, value]) => `${name}: ${value}`);
  return Buffer.from([...fields, '', ...body, ''].join('\r\n'));
}

export const htmlMail = (html: string) => rawMail([html], { 'Content-Type': 'text/html; charset=utf-8' });

/** Each part is its content type and then its lines. */
export function multipartMail(type: string, parts: string[][], headers: Record<string, string> = {}): Buffer {
  const body = parts.flatMap(([contentType, ...lines]) => ['--part', `Content-Type: ${contentType}`, '', ...lines]);
  return rawMail([...body, '--part--'], { 'Content-Type': `multipart/${type}; boundary="part"`, ...headers });
}

export async function parsed(raw: Uint8Array) {
  const mail = await parseMail(raw);
  if (!mail) throw new Error('The mail could not be parsed.');
  return mail;
}

export const read = async (raw: Uint8Array): Promise<Reply> => readReply((await parsed(raw)).body, context);
export const readText = (...lines: string[]) => read(rawMail(lines));
export const readHtml = (html: string) => read(htmlMail(html));
