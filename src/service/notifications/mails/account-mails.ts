/** The mails that are about an address, not a game: confirmation, sign-in and test. */
import { findConfirmedHooks } from '../../../persistence/mail.js';
import { findPlayer } from '../../../persistence/players.js';
import type { Block } from '../../../render/mail.js';
import { createMailedLink, LINK_LIFETIME_MS } from '../../players/sessions.js';
import { codeFor } from './codes.js';
import { generalDraft, type MailContext, type MailDraft, paragraph } from './draft.js';
import { CONFIRMATION_DAYS } from './subscription.js';

const MAX_PLAYERS_OF_AN_ADDRESS = 50;
const REPLY_ADVICE =
  'If the link does not open, reply with the one word "confirm". Replies count only if they come from this address.';

/** It may go to a stranger, so a name that could be read as a link or a phone number is left out. */
function requesterOf(name = ''): string {
  return /^[\p{L}\p{M} '’-]{1,30}\.?$/u.test(name) ? `A player called "${name}"` : 'A player';
}

export async function confirmationDraft(context: MailContext): Promise<MailDraft> {
  const { service, due } = context;
  const player = await findPlayer(service.database, due.playerId);
  const href = `${service.publicUrl}/play/#/confirm/${codeFor(service, 'confirm', due.id)}`;
  return generalDraft(context, 'Confirm your address for Turnkeep', [
    { kind: 'headline', text: 'Is this you?' },
    paragraph(`${requesterOf(player?.name)} has asked Turnkeep to mail this address when it is their turn in a game.`),
    { kind: 'button', label: 'Confirm my address', href },
    paragraph(
      `The link works for ${CONFIRMATION_DAYS} days. If it was not you, do nothing, and no game will mail you.`,
    ),
    ...(service.imapUrl === null ? [] : [paragraph(REPLY_ADVICE)]),
  ]);
}

export async function signInDraft(context: MailContext): Promise<MailDraft> {
  const { service, due } = context;
  const buttons: Block[] = [];
  for (const { hook, player } of await findConfirmedHooks(service.database, due.url, MAX_PLAYERS_OF_AN_ADDRESS)) {
    const link = { playerId: hook.playerId, hookId: hook.id };
    const href = await createMailedLink(service, link, LINK_LIFETIME_MS.requested);
    buttons.push({ kind: 'button', label: `Sign in as ${player.name}`, href });
  }
  return generalDraft(context, 'Sign in to Turnkeep', [
    { kind: 'headline', text: 'Back to your games' },
    ...(buttons.length > 1 ? [paragraph('Several players use this address, each with games of their own.')] : []),
    ...buttons,
    paragraph(
      'A link works once, within an hour. If you did not ask for it, do nothing, and do not forward this mail.',
    ),
  ]);
}

export function testDraft(context: MailContext): Promise<MailDraft> {
  return generalDraft(context, 'A test from Turnkeep', [
    { kind: 'headline', text: 'This address works.' },
    paragraph('You will get a mail here when it is your turn. Reply "games" to get each turn that is waiting now.'),
  ]);
}
