/**
 * The job that reads replies from an IMAP mailbox. It keeps its own place, so a person can use the mailbox too, and it
 * deletes nothing. Every instance runs it: a mail that two of them read has one effect.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { DAY_MS } from '../../domain/match/clock.js';
import { type Mailbox, openMailbox } from '../../mail/imap.js';
import { parseMail } from '../../mail/reading/message.js';
import { isUnavailable } from '../../persistence/errors.js';
import { findValue, setValue } from '../../persistence/server-values.js';
import { mayBeForUs, receiveMail } from '../mail/receive.js';
import type { Service } from '../service.js';

/** For a server that does not announce new mail. It also finds a connection that has died silently. */
const POLL_MS = 30_000;
const RECONNECT_MS = { first: 1000, max: 60_000 };
/** How far back a mailbox is read the first time. The answers to these days' replies are still stored, so none is repeated. */
const FIRST_READ_DAYS = 7;

async function readMessage(service: Service, mailbox: Mailbox, uid: number): Promise<void> {
  const found = await mailbox.headersOf(uid);
  const headers = found && (await parseMail(found.headers));
  if (!found || !headers || !mayBeForUs(service, headers)) return;

  const isTooLarge = found.size > LIMITS.mailBytes;
  const source = isTooLarge ? undefined : await mailbox.sourceOf(uid);
  const mail = isTooLarge ? headers : source && (await parseMail(source));
  if (!mail) return;
  const wasForUs = await receiveMail(service, mail, isTooLarge).catch((error) => {
    // Any other fault would come back each time, and stop the mails behind this one.
    if (isUnavailable(error) || error instanceof Problem) throw error;
    service.log.error({ err: error, uid }, 'An incoming mail was passed over');
  });
  if (wasForUs) await mailbox.markRead(uid);
}

async function firstUnreadAfter({ database, now }: Service, mailbox: Mailbox): Promise<number> {
  const cursor = await findValue(database, 'mailboxCursor');
  if (cursor?.mailbox === sha256(mailbox.identity)) return cursor.uid;
  const [first] = await mailbox.uidsSince(new Date(now().getTime() - FIRST_READ_DAYS * DAY_MS));
  return first === undefined ? mailbox.lastUid : first - 1;
}

/** The place moves only after a mail has been dealt with, so a crash repeats that mail and loses none. */
async function follow(service: Service, mailbox: Mailbox, stop: AbortSignal, onCaughtUp: () => void): Promise<void> {
  const keepPlace = (uid: number) =>
    setValue(service.database, 'mailboxCursor', { mailbox: sha256(mailbox.identity), uid });
  let last = await firstUnreadAfter(service, mailbox);
  await keepPlace(last);
  while (!stop.aborted) {
    for (const uid of await mailbox.uidsAfter(last)) {
      await readMessage(service, mailbox, uid);
      await keepPlace(uid);
      last = uid;
    }
    onCaughtUp();
    await mailbox.nextChange(POLL_MS);
  }
}

/** Runs until `stop` is aborted. */
export async function runMailbox(service: Service, url: string, stop: AbortSignal): Promise<void> {
  let delayMs = RECONNECT_MS.first;
  while (!stop.aborted) {
    let mailbox: Mailbox | undefined;
    try {
      mailbox = await openMailbox(url, stop);
      await follow(service, mailbox, stop, () => {
        delayMs = RECONNECT_MS.first;
      });
    } catch (error) {
      if (!stop.aborted) service.log.warn({ err: error }, 'The mailbox could not be read. Try turnkeep mail test');
    } finally {
      mailbox?.close();
    }
    // The sleep rejects when the job is stopped.
    await sleep(delayMs, undefined, { signal: stop }).catch(() => {});
    delayMs = Math.min(2 * delayMs, RECONNECT_MS.max);
  }
}
