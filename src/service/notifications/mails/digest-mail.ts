/** The daily mail about several games. */
import type { Block } from '../../../render/mail.js';
import { type Content, isTurnNotice } from '../content.js';
import { generalDraft, heading, type MailContext, type MailDraft, mailtoUrl, paragraph } from './draft.js';
import { conversationOf, deadlineBlocks, readerOf, seatButton, subjectOf } from './game-mail.js';

const MAX_LINES_FOR_A_GAME = 6;
/** Any others get one line each. */
const MAX_GAMES_IN_FULL = 20;

async function gameBlocks(context: MailContext, item: Content['items'][number]): Promise<Block[]> {
  const { game, notice, summary } = item;
  const lines = summary.lines.slice(-MAX_LINES_FOR_A_GAME);
  const blocks: Block[] = [
    heading(subjectOf(game)),
    paragraph(summary.headline),
    ...deadlineBlocks(context, isTurnNotice(notice) ? summary.deadline : null),
    ...(lines.length > 0 ? [{ kind: 'list' as const, items: lines }] : []),
  ];
  const reader = readerOf(item);
  if (!reader) return blocks;

  blocks.push(await seatButton(context, game, reader));
  if (!isTurnNotice(notice)) return blocks;
  const { replyTo } = await conversationOf(context, game, reader);
  const href = mailtoUrl(replyTo, `Re: ${subjectOf(game)}`, 'board');
  return [...blocks, { kind: 'link', label: 'Get this board by mail, to answer with a move', href }];
}

export async function digestDraft(context: MailContext, { summary, items }: Content): Promise<MailDraft> {
  const deadlineOf = (item: (typeof items)[number]) => item.summary.deadline?.getTime() ?? Number.MAX_SAFE_INTEGER;
  const blocks: Block[] = [
    { kind: 'headline', text: summary.headline },
    paragraph('Reply "games" to get each waiting turn in a mail of its own, which you can answer with a move.'),
  ];
  for (const [index, item] of items.toSorted((left, right) => deadlineOf(left) - deadlineOf(right)).entries()) {
    if (index < MAX_GAMES_IN_FULL) blocks.push(...(await gameBlocks(context, item)));
    else blocks.push(paragraph(`${item.game.name}: ${item.summary.headline}`));
  }
  blocks.push({ kind: 'small', text: 'Do not forward this mail: its links sign in as you.' });
  return generalDraft(context, `Turnkeep: ${summary.headline.replace(/\.$/, '')}`, blocks);
}
