/** Takes one incoming mail: decides whose it is and whether to trust it, has it carried out, and queues the answer. */
import { LIMITS } from '../../contract/common.js';
import type { Accepted } from '../../contract/mail.js';
import { Problem } from '../../contract/problem-error.js';
import { sha256 } from '../../domain/engine/chance.js';
import { counted } from '../../domain/shared/phrases.js';
import { parseAddress, type Sender, tagOf, withoutTag } from '../../mail/address.js';
import { type IncomingMail, parseMail } from '../../mail/reading/message.js';
import { readReply } from '../../mail/reading/reply.js';
import { isUnavailable } from '../../persistence/errors.js';
import { findDelivery, findHook, pendingDelivery, type StoredHook } from '../../persistence/hooks.js';
import { countIdleAnswers, findThread, type MailThread, queueOnce, switchOffHook } from '../../persistence/mail.js';
import type { AnswerNotice } from '../../persistence/records.js';
import { isSuspended } from '../../persistence/suspension.js';
import { looksLikeDeliveryId } from '../ids.js';
import { readReplyTag, type Shown } from '../notifications/mails/codes.js';
import { addressOf, NO_EMAIL, needsConfirmation } from '../notifications/mails/subscription.js';
import { mailRefusal, plainLine } from '../notifications/outcome.js';
import { SUSPENDED } from '../players/suspension.js';
import type { Service } from '../service.js';
import { OUTBOX } from '../signals.js';
import { type Keyword, readInstructions } from './instructions.js';
import { type Answer, playReply } from './play-reply.js';
import { stopMails, subscribe, waitingTurnMails } from './subscriptions.js';

/** An auto-responder that does not mark its mails would otherwise exchange them with this server for ever. */
const IDLE_ANSWERS = { max: 30, windowMs: 3_600_000 };
const SAFE_MESSAGE_ID = /^[!-;=?-~]{1,250}$/;

const TOO_LARGE = `Nothing was played. A mail may be at most ${LIMITS.mailBytes / 2 ** 20} MB: send it again without attachments.`;
const FAULT = 'Turnkeep could not deal with your reply, and has logged why.';
const SWITCHED_OFF =
  'Mails about your turns are switched off, because one could not be delivered. Reply "confirm" to get them again.';
const NO_GAME =
  'You answered a mail that is not about one game. Reply "games" to get a mail for each turn that is waiting, and answer that.';

interface Origin {
  thread: MailThread;
  hook: StoredHook;
  shown: Shown;
}

const signedTagsIn = (service: Service, own: Sender, { recipients }: IncomingMail) =>
  recipients.flatMap((recipient) => readReplyTag(service, tagOf(recipient, own.address) ?? '') ?? []);

/** A mail is trusted only if it goes to a signed address, and comes from the address that this was sent to. */
async function originOf(service: Service, own: Sender, mail: IncomingMail): Promise<Origin | undefined> {
  const [signed] = signedTagsIn(service, own, mail);
  const thread = signed && (await findThread(service.database, signed.threadId));
  const hook = thread && (await findHook(service.database, thread.hookId));
  if (!signed || !thread || !hook || mail.failedAuthentication) return undefined;
  // Mail clients answer from the plain address, even if the mail went to one with a tag.
  const senders = [addressOf(hook), withoutTag(addressOf(hook))];
  return senders.includes(parseAddress(mail.from ?? '') ?? '') ? { thread, hook, shown: signed.shown } : undefined;
}

/** Through an ordinary mailbox, most refusals come back later as a bounce. It must name a delivery, whose id cannot be guessed. */
async function noteBounce({ database, log }: Service, bounce: NonNullable<IncomingMail['bounce']>): Promise<boolean> {
  const [deliveryId = ''] = bounce.originalMessageId.split('@');
  const delivery = looksLikeDeliveryId(deliveryId) ? await findDelivery(database, deliveryId) : null;
  const hook = delivery && (await findHook(database, delivery.hookId));
  if (hook?.format !== 'email' || parseAddress(bounce.recipient) !== addressOf(hook)) return false;
  await switchOffHook(database, hook.id, { offBecause: mailRefusal(plainLine(bounce.diagnostic || bounce.status)) });
  log.info({ hookId: hook.id }, 'A hook was switched off by a bounce');
  return true;
}

function keywordsIn(mail: IncomingMail, own: Sender): Keyword[] {
  const isCommand = (line: string) => readInstructions([line]).keywords.length > 0;
  const written = readReply(mail.body, {
    ownAddress: own.address,
    ownName: own.name,
    playerNames: [mail.fromName],
    isCommand,
  });
  return 'lines' in written ? readInstructions(written.lines).keywords : [];
}

async function answerTo(
  service: Service,
  own: Sender,
  mail: IncomingMail,
  origin: Origin,
  key: string,
): Promise<Answer> {
  const { playerId, gameId } = origin.thread;
  if (await isSuspended(service.database, playerId)) {
    const keywords = keywordsIn(mail, own).filter((keyword) => keyword === 'unsubscribe');
    return { remarks: [`Nothing was played. ${SUSPENDED}`], afterSeq: null, keywords };
  }
  if (gameId === null) {
    const keywords = keywordsIn(mail, own);
    const isUnderstood = keywords.some((keyword) => keyword !== 'board' && keyword !== 'help');
    return { remarks: isUnderstood ? [] : [NO_GAME], afterSeq: null, keywords };
  }
  return playReply(service, { mail, key, playerId, gameId, shown: origin.shown }, own).catch((error) => {
    if (isUnavailable(error) || (error instanceof Problem && error.body.code === 'unavailable')) throw error;
    const isGone = error instanceof Problem && error.body.code === 'not-found';
    if (!isGone) service.log.error({ err: error, gameId }, 'A reply by mail failed');
    const remark = isGone ? `Nothing was played. ${error.body.detail}` : FAULT;
    return { remarks: [remark], afterSeq: null, keywords: keywordsIn(mail, own) };
  });
}

/**
 * Carries out the keywords that are about the address, not the game, and warns if a refusal has switched it off.
 * Returns the turn mails that were asked for.
 */
async function applyKeywords(service: Service, hook: StoredHook, { keywords, remarks }: Answer) {
  if (keywords.includes('unsubscribe')) {
    await stopMails(service, hook);
    remarks.push('You will get no more mails about your turns. Reply "confirm" to get them again.');
    return [];
  }
  if (keywords.includes('confirm')) {
    await subscribe(service, hook);
    remarks.push('Your address is confirmed. You will get a mail when it is your turn.');
    return [];
  }
  if (hook.offBecause !== null && !needsConfirmation(hook)) {
    remarks.push(SWITCHED_OFF);
    return [];
  }
  if (!keywords.includes('games')) return [];
  if (needsConfirmation(hook)) {
    remarks.push('You have unsubscribed. Reply "confirm" to get your turns again.');
    return [];
  }
  const mails = await waitingTurnMails(service, hook);
  remarks.push(mails.length > 0 ? `${counted(mails.length, 'mail')} will follow.` : 'No game is waiting on you.');
  return mails;
}

/** The same for each delivery of one message, whatever headers the servers on its way have added. */
function keyOf({ messageId, date, body }: IncomingMail, { id }: MailThread): string {
  return sha256(JSON.stringify([id, messageId ?? [date, body]])).slice(0, 32);
}

/** Whether a mail with these headers could be a reply or a bounce, so that the rest of a mailbox is never downloaded. */
export function mayBeForUs(service: Service, headers: IncomingMail): boolean {
  return (
    service.mailer !== null && (headers.isReport || signedTagsIn(service, service.mailer.from, headers).length > 0)
  );
}

/**
 * Returns whether the mail was meant for this server. If it rejects because the database is unavailable, the mail should
 * be delivered again. With `isTooLarge`, `mail` has only its headers.
 */
export async function receiveMail(service: Service, mail: IncomingMail, isTooLarge = false): Promise<boolean> {
  const { database, mailer } = service;
  if (!mailer) return false;
  if (mail.bounce) return noteBounce(service, mail.bounce);
  const origin = await originOf(service, mailer.from, mail);
  if (!origin || mail.isAutomatic) return origin !== undefined;

  const { thread, hook } = origin;
  if (hook.confirmedAt === null && !keywordsIn(mail, mailer.from).includes('confirm')) return true;
  const key = keyOf(mail, thread);
  const answerId = `msg_${key}`;
  if (await findDelivery(database, answerId)) return true;

  const answer = isTooLarge
    ? { remarks: [TOO_LARGE], afterSeq: null, keywords: [] }
    : await answerTo(service, mailer.from, mail, origin, key);
  const turnMails = await applyKeywords(service, hook, answer);
  const now = service.now();
  const since = new Date(now.getTime() - IDLE_ANSWERS.windowMs);
  if (answer.afterSeq === null && (await countIdleAnswers(database, thread, since)) >= IDLE_ANSWERS.max) return true;

  const notice: AnswerNotice = {
    type: 'mail.answer',
    playerId: thread.playerId,
    gameId: thread.gameId,
    inReplyTo: SAFE_MESSAGE_ID.test(mail.messageId ?? '') ? mail.messageId : null,
    remarks: answer.remarks,
    afterSeq: answer.afterSeq,
    wantsHelp: answer.keywords.includes('help'),
  };
  await queueOnce(database, [pendingDelivery(answerId, hook.id, notice, now), ...turnMails]);
  service.signals.wakeLocal(OUTBOX);
  return true;
}

/** The reply is the same whatever came of the mail, so that it tells a forger nothing. */
export async function receivePostedMail(service: Service, raw: Buffer): Promise<Accepted> {
  if (!service.mailer) return { detail: NO_EMAIL };
  const mail = await parseMail(raw);
  if (mail) await receiveMail(service, mail);
  return { detail: 'The message has been dealt with.' };
}
