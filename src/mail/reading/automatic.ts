// Recognizes mail that a program sent: bounces, receipts, out-of-office replies, and list or bulk mail.

import type { Email } from 'postal-mime';
import { headerValue, headerValues, isReport, singleLine } from './headers.js';

const AUTOMATIC_IF_PRESENT = [
  'x-autoreply',
  'x-autorespond',
  'x-autoresponder',
  'x-failed-recipients',
  'x-ms-exchange-generated-message-source',
  'x-ms-exchange-inbox-rules-loop',
  'list-id',
  'list-unsubscribe',
];

const BULK_PRECEDENCE = /^(?:bulk|junk|list|auto[_-]?reply)\b/i;

const AUTOMATIC_IF_MATCHING: Record<string, RegExp> = {
  'auto-submitted': /^(?!no(?:$|[\s;(]))./i,
  precedence: BULK_PRECEDENCE,
  'x-precedence': BULK_PRECEDENCE,
  'return-path': /^(?:<\s*>)?$/,
  // Mail from people can carry other values, such as "DR, OOF, AutoReply".
  'x-auto-response-suppress': /^all$/i,
};

const SYSTEM_SENDER = /(?:^|[\s<"])(?:mailer-daemon|postmaster)(?:$|[@>"\s])/i;

const SUBJECT_PREFIXES = [
  'auto(?:matic|mated)?[ -]?(?:reply|response)|auto|out of (?:the )?office(?: auto ?reply| reply)?',
  'undeliverable|undelivered mail|returned mail|read|not read',
  'automatische antwort|abwesenheitsnotiz|abwesend|unzustellbar',
  'réponse automatique|respuesta automática|resposta automática|risposta automatica|automatisch antwoord',
  'automatiskt svar|automatisk svar|autosvar|automaattinen vastaus',
  'odpowiedź automatyczna|automatyczna odpowiedź|automatická odpověď|автоматический ответ|автоответ',
  '自動応答|自動返信|自动答复|自动回复|自動回覆|자동 ?회신|자동 ?응답',
];

/** The colon or "Re:" is required, because a game's name, which starts our own subjects, can be any of these words. */
const AUTOMATIC_SUBJECT = new RegExp(`^(?:${SUBJECT_PREFIXES.join('|')})(?: ?[:：]| re:)`, 'iu');

export function isAutomatic(email: Email): boolean {
  return (
    isReport(email) ||
    AUTOMATIC_IF_PRESENT.some((name) => headerValues(email, name).length > 0) ||
    Object.entries(AUTOMATIC_IF_MATCHING).some(([name, pattern]) =>
      headerValues(email, name).some((value) => pattern.test(value)),
    ) ||
    SYSTEM_SENDER.test(headerValue(email, 'from')) ||
    AUTOMATIC_SUBJECT.test(singleLine(email.subject ?? ''))
  );
}
