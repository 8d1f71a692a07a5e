/** Turns a delivery to an `email` hook into a mail: picks its kind, lays it out, and adds its headers. */
import { mayWatch } from '../../../domain/match/seats.js';
import { domainOf, type Sender } from '../../../mail/address.js';
import { FIRST_LINE, LAST_LINE } from '../../../mail/reading/markers.js';
import type { OutgoingMail } from '../../../mail/smtp.js';
import { loadGame } from '../../../persistence/load.js';
import type { DueDelivery } from '../../../persistence/outbox.js';
import { findPlayer } from '../../../persistence/players.js';
import type { AnswerNotice } from '../../../persistence/records.js';
import { isSuspended } from '../../../persistence/suspension.js';
import { type Block, layOutMail } from '../../../render/mail.js';
import type { Service } from '../../service.js';
import type { Content } from '../content.js';
import { confirmationDraft, signInDraft, testDraft } from './account-mails.js';
import { codeFor } from './codes.js';
import { digestDraft } from './digest-mail.js';
import { generalDraft, type MailContext, type MailDraft, paragraph } from './draft.js';
import { gameDraft, readerOf } from './game-mail.js';
import { newsDraft } from './news-mail.js';
import { addressOf } from './subscription.js';

async function answerDraft(context: MailContext, notice: AnswerNotice): Promise<MailDraft> {
  const { database } = context.service;
  const { gameId, playerId, remarks, afterSeq, wantsHelp } = notice;
  const [stored, reader] = gameId ? [await loadGame(database, gameId), await findPlayer(database, playerId)] : [];
  if (!stored || !reader || !mayWatch(stored, reader) || (await isSuspended(database, playerId)))
    return generalDraft(context, 'Your mail to Turnkeep', remarks.map(paragraph));
  return gameDraft(context, { stored, reader, notes: remarks, afterSeq: afterSeq ?? undefined, wantsHelp });
}

function draftOf(context: MailContext, content: Content): Promise<MailDraft> {
  const { notice } = context.due;
  if (notice.type === 'mail.confirmation') return confirmationDraft(context);
  if (notice.type === 'mail.sign-in') return signInDraft(context);
  if (notice.type === 'mail.answer') return answerDraft(context, notice);

  const [item, ...others] = content.items;
  if (!item) return testDraft(context);
  if (others.length > 0) return digestDraft(context, content);
  const reader = readerOf(item);
  if (!reader || item.game.version === 0) return newsDraft(context, item);
  const reminder = item.notice.type === 'turn.reminder' ? ['A reminder: the game is still waiting on you.'] : [];
  const notes = [...reminder, ...item.announcements];
  const afterSeq = item.notice.type === 'game.updated' ? item.notice.afterSeq : undefined;
  return gameDraft(context, { stored: item.game, reader, notes, afterSeq });
}

/** A retry has the same id, so a client can drop a duplicate, and a bounce names its delivery. */
const messageIdOf = (deliveryId: string, from: Sender) => `<${deliveryId}@${domainOf(from.address)}>`;

/** Every mail of a game refers to the first, which makes them one thread. */
function threadingOf(
  { due, from }: MailContext,
  { thread }: MailDraft,
): Pick<OutgoingMail, 'references' | 'inReplyTo'> {
  const first =
    thread.gameId !== null && thread.firstDeliveryId !== due.id && messageIdOf(thread.firstDeliveryId, from);
  const answered = due.notice.type === 'mail.answer' && due.notice.inReplyTo && `<${due.notice.inReplyTo}>`;
  const references = [first, answered].filter((id) => typeof id === 'string');
  return { references, inReplyTo: references.at(-1) };
}

export async function composeMail(
  service: Service,
  from: Sender,
  due: DueDelivery,
  content: Content,
): Promise<OutgoingMail> {
  const context = { service, from, due };
  const draft = await draftOf(context, content);
  const { subject, replyTo, picture } = draft;
  const threading = threadingOf(context, draft);

  const code = codeFor(service, 'unsubscribe', due.hookId);
  const base = new URL(`${service.publicUrl}/`).href;
  const unsubscribe: Block = { kind: 'link', label: 'Stop these mails', href: `${base}play/#/unsubscribe/${code}` };
  const isSubscription = due.notice.type !== 'mail.confirmation' && due.notice.type !== 'mail.sign-in';
  const blocks = isSubscription ? [...draft.blocks, unsubscribe] : draft.blocks;

  return {
    to: { name: '', address: addressOf(due) },
    replyTo: { name: from.name, address: replyTo },
    subject: threading.inReplyTo ? `Re: ${subject}` : subject,
    messageId: messageIdOf(due.id, from),
    date: service.now(),
    ...threading,
    ...layOutMail({ firstLine: FIRST_LINE, lastLine: LAST_LINE, blocks }),
    attachments: picture ? [{ filename: 'board.png', cid: picture.contentId, content: picture.png }] : [],
    headers: {
      'Auto-Submitted': due.notice.type === 'mail.answer' ? 'auto-replied' : 'auto-generated',
      'X-Auto-Response-Suppress': 'OOF, AutoReply',
      ...(isSubscription && {
        // Some receivers do not read this header if it is folded.
        'List-Unsubscribe': { prepared: true, value: `<${base}v1/unsubscriptions/${code}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
