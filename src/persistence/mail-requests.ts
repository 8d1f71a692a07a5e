/** Confirmation and sign-in mails, which anyone can ask for, and so are counted. */
import type { Database } from './database.js';
import type { Prisma } from './generated/client.js';
import { type PendingDelivery, type StoredHook, upsertHook } from './hooks.js';
import { writeUnlessDeleted } from './keys.js';
import type { StoredKey } from './records.js';

export interface MailRequest {
  kind: 'confirmation' | 'sign-in';
  mailboxHash: string;
  playerId: string;
  accountId: string;
}

export interface MailLimit {
  /** It counts the requests of the same kind that agree on this field, or with null all of them. */
  per: 'mailboxHash' | 'playerId' | 'accountId' | null;
  max: number;
  windowMs: number;
}

export class MailLimitReached extends Error {
  constructor(
    readonly limit: MailLimit,
    readonly retryAt: Date,
  ) {
    super('A limit on mails has been reached');
  }
}

/** Requests take turns, here and between instances, so that several at once cannot pass a limit. */
const QUEUE_ID = 'mail-requests';
const LOCK = "SELECT FROM pg_advisory_xact_lock(hashtext(current_schema() || ' mail_requests'))";

async function requireRoom(transaction: Prisma.TransactionClient, request: MailRequest, limit: MailLimit, now: Date) {
  const { per, max, windowMs } = limit;
  const createdAt = { gt: new Date(now.getTime() - windowMs) };
  const oldest = await transaction.mailRequest.findFirst({
    where: { kind: request.kind, createdAt, ...(per && { [per]: request[per] }) },
    orderBy: { createdAt: 'desc' },
    skip: max - 1,
  });
  if (oldest) throw new MailLimitReached(limit, new Date(oldest.createdAt.getTime() + windowMs));
}

interface RequestedMail {
  request: MailRequest;
  limits: MailLimit[];
  delivery: PendingDelivery;
  /** Stored in the same transaction. */
  hook?: StoredHook;
  key?: StoredKey | null;
}

/** Throws `MailLimitReached`, having stored nothing. False if another request used the key, or deleted the hook. */
export function queueRequestedMail(database: Database, mail: RequestedMail): Promise<boolean> {
  const { request, limits, delivery, hook, key = null } = mail;
  const { id: deliveryId, hookId, createdAt } = delivery;
  return writeUnlessDeleted(database, QUEUE_ID, key, async (transaction) => {
    await transaction.$executeRawUnsafe(LOCK);
    for (const limit of limits) await requireRoom(transaction, request, limit, createdAt);
    if (hook) await upsertHook(transaction, hook);
    await transaction.delivery.create({ data: delivery });
    await transaction.mailRequest.create({ data: { ...request, deliveryId, hookId, createdAt } });
  });
}
