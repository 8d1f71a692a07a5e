/** The mail about a game that has no board to show its reader: a lobby, or a game that they may no longer watch. */
import type { Content } from '../content.js';
import { generalDraft, type MailContext, type MailDraft, section } from './draft.js';
import { conversationOf, readerOf, seatButton, subjectOf } from './game-mail.js';

export async function newsDraft(context: MailContext, item: Content['items'][number]): Promise<MailDraft> {
  const { game, summary } = item;
  const subject = subjectOf(game);
  const blocks: MailDraft['blocks'] = [
    { kind: 'headline', text: summary.headline },
    ...section('What happened', summary.lines),
  ];
  const reader = readerOf(item);
  if (!reader) return generalDraft(context, subject, blocks);

  blocks.push(await seatButton(context, game, reader));
  blocks.push({ kind: 'small', text: 'Do not forward this mail: its link signs in as you.' });
  return { ...(await conversationOf(context, game, reader)), subject, blocks };
}
