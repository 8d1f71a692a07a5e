/** What each kind of mail is written from, and what it comes to before it is laid out and addressed. */
import { type Sender, withTag } from '../../../mail/address.js';
import { ensureThread, type MailThread } from '../../../persistence/mail.js';
import type { DueDelivery } from '../../../persistence/outbox.js';
import type { Block } from '../../../render/mail.js';
import type { Service } from '../../service.js';
import { replyTag, type Shown, threadIdOf } from './codes.js';

export interface MailContext {
  service: Service;
  from: Sender;
  due: DueDelivery;
}

/** Where replies go. */
export interface Conversation {
  thread: MailThread;
  replyTo: string;
}

export interface MailDraft extends Conversation {
  subject: string;
  blocks: Block[];
  picture?: { contentId: string; png: Buffer };
}

export async function conversationAbout(
  { service, from, due }: MailContext,
  { playerId, gameId }: Pick<MailThread, 'playerId' | 'gameId'>,
  shown: Shown,
): Promise<Conversation> {
  const { hookId, id: firstDeliveryId } = due;
  const id = threadIdOf(service, hookId, playerId, gameId);
  const thread = await ensureThread(service.database, { id, hookId, playerId, gameId, firstDeliveryId });
  return { thread, replyTo: withTag(from.address, replyTag(service, id, shown)) };
}

/** For a mail that is about no one game. */
export async function generalDraft(context: MailContext, subject: string, blocks: Block[]): Promise<MailDraft> {
  const conversation = await conversationAbout(
    context,
    { playerId: context.due.playerId, gameId: null },
    { lastSeq: 0 },
  );
  return { ...conversation, subject, blocks };
}

/** Starts a mail to `address` that says `body`. */
export function mailtoUrl(address: string, subject: string, body: string): string {
  const to = encodeURIComponent(address).replace('%40', '@');
  return `mailto:${to}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
}

export const paragraph = (text: string): Block => ({ kind: 'paragraph', text });
export const heading = (text: string): Block => ({ kind: 'heading', text });
export const note = (text: string): Block => ({ kind: 'note', text });

/** Nothing if the list is empty. */
export const section = (title: string, items: string[]): Block[] =>
  items.length > 0 ? [heading(title), { kind: 'list', items }] : [];
