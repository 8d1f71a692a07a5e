/** The mail about one seat in one game. It always shows the position at the time of sending, as that seat sees it. */
import type { Game } from '../../../contract/games.js';
import type { Plan } from '../../../contract/plans.js';
import type { GameModel, Player } from '../../../domain/match/model.js';
import { presentGame } from '../../../domain/match/present.js';
import { presentPlan } from '../../../domain/match/present-plan.js';
import { currentPeople, mayWatch, tenureOf } from '../../../domain/match/seats.js';
import { formatLocal } from '../../../domain/shared/local-time.js';
import { counted } from '../../../domain/shared/phrases.js';
import type { Block } from '../../../render/mail.js';
import { altText, boardSvg } from '../../../render/picture.js';
import { describeStatus } from '../../../render/status.js';
import { textBoardOf } from '../../../render/text-board.js';
import { pngOf, sceneOf } from '../../games/boards.js';
import { eventsOrNone } from '../../games/damage.js';
import type { LoadedView } from '../../games/read.js';
import { loadRules } from '../../games/rules.js';
import { createMailedLink, LINK_LIFETIME_MS } from '../../players/sessions.js';
import type { GameDelivery } from '../content.js';
import { choiceBlocks } from './choices.js';
import {
  type Conversation,
  conversationAbout,
  type MailContext,
  type MailDraft,
  mailtoUrl,
  note,
  paragraph,
  section,
} from './draft.js';

const MAX_EVENTS = 40;
const MAX_EVENTS_WITH_MINOR = 15;

export interface GameMail {
  stored: GameModel;
  reader: Player;
  /** Shown first, such as what came of a reply. */
  notes: string[];
  /** The story starts after this event. Default: after the reader's last move. */
  afterSeq?: number | undefined;
  wantsHelp?: boolean;
}

/** Whom a delivery is for: the awaited player, or else the hook's owner or one of its sub-players. Nobody, if they may not watch. */
export function readerOf({ due, notice, game }: GameDelivery): Player | undefined {
  const awaited = game.tenures[notice.tenure ?? -1]?.player;
  if (awaited) return mayWatch(game, awaited) ? awaited : undefined;
  const holders = [...currentPeople(game), ...game.tenures].flatMap(({ player }) => player ?? []);
  const people = [...holders, game.host, ...(game.keptPlayers ?? [])].filter((player) => mayWatch(game, player));
  return people.find(({ id }) => id === due.playerId) ?? people.find(({ accountId }) => accountId === due.playerId);
}

/** It never changes, because some clients thread by subject. The id keeps two games of one name apart. */
export const subjectOf = ({ name, id }: GameModel) => `${name} [${id.slice(0, 6)}]`;

export function conversationOf(context: MailContext, game: GameModel, reader: Player): Promise<Conversation> {
  const seat = tenureOf(game, reader)?.seat ?? -1;
  const askedAt = game.status === 'active' && game.waitingOn.includes(seat) ? game.askedAt[seat] : undefined;
  const shown = askedAt === undefined ? { lastSeq: game.lastSeq } : { askedAt };
  return conversationAbout(context, { playerId: reader.id, gameId: game.id }, shown);
}

export async function seatButton({ service, due }: MailContext, game: GameModel, reader: Player): Promise<Block> {
  const link = { playerId: reader.id, hookId: due.hookId, gameId: game.id };
  return {
    kind: 'button',
    label: 'Open my seat',
    href: await createMailedLink(service, link, LINK_LIFETIME_MS.turnMail),
  };
}

export function deadlineBlocks({ due }: MailContext, deadline: Date | string | null | undefined): Block[] {
  return deadline ? [paragraph(`Your time runs out on ${formatLocal(new Date(deadline), due.timing.timeZone)}.`)] : [];
}

function statusBlocks(context: MailContext, game: Game, reader: Player, plan: Plan | undefined): Block[] {
  const { prompt, seats, you } = game;
  if (!prompt?.blocking) return [{ kind: 'headline', text: describeStatus(game) }];
  const stopped = plan?.stopped;
  return [
    { kind: 'headline', text: `Your move, ${reader.name}.` },
    ...(stopped ? [note(`Your plan stopped${stopped.command && ` at "${stopped.command}"`}. ${stopped.detail}`)] : []),
    paragraph(prompt.text),
    ...deadlineBlocks(context, seats[you ?? -1]?.deadline),
  ];
}

async function storyBlocks({ service }: MailContext, { stored, reader, afterSeq }: GameMail): Promise<Block[]> {
  const { lastSeq, attendance } = stored;
  const start = afterSeq ?? attendance[tenureOf(stored, reader)?.seat ?? -1]?.actedSeq ?? 0;
  const first = Math.max(start, lastSeq - MAX_EVENTS);
  const events = await eventsOrNone(service, stored, reader, { afterSeq: first, lastSeq });
  const skipped = first > start ? [`(${counted(first - start, 'earlier event')} left out.)`] : [];
  const told =
    events.length > MAX_EVENTS_WITH_MINOR
      ? events.filter((event) => event.weight !== 'minor' || event.byOrders)
      : events;
  const folded =
    told.length < events.length ? [`(${counted(events.length - told.length, 'minor event')} left out.)`] : [];
  return section('What happened', [...skipped, ...told.map(({ text }) => text), ...folded]);
}

function handBlocks({ game, rules }: LoadedView): Block[] {
  const texts = new Map(rules.ruleset.cardList(rules.pack).map(({ id, text }) => [id, text]));
  const cards = game.view.hand.map(({ id, name }) => [name, texts.get(id)].filter(Boolean).join(': '));
  return section('Your hand', cards);
}

export async function gameDraft(context: MailContext, mail: GameMail): Promise<MailDraft> {
  const { service, due } = context;
  const { stored, reader, notes, wantsHelp = false } = mail;
  const rules = await loadRules(service.database, stored);
  const game = presentGame(stored, rules, reader, service.now());
  const view = { game, stored, rules };
  const plan = game.status === 'active' && game.you !== null ? presentPlan(stored, rules, game.you) : undefined;
  const scene = await sceneOf(service, view);
  const picture = { contentId: `board-${due.id}@turnkeep`, png: await pngOf(boardSvg(scene)) };

  const conversation = await conversationOf(context, stored, reader);
  const subject = subjectOf(stored);
  const hrefOf = (command: string) => mailtoUrl(conversation.replyTo, `Re: ${subject}`, command);
  const blocks: Block[] = [
    ...notes.map(note),
    ...statusBlocks(context, game, reader, plan),
    await seatButton(context, stored, reader),
    ...(await storyBlocks(context, mail)),
    { kind: 'picture', contentId: picture.contentId, alt: altText(scene), asText: textBoardOf(game, rules) },
    ...(plan ? handBlocks(view) : []),
    ...section('Your plan', plan?.steps.map(({ label }) => label) ?? []),
    ...(plan ? choiceBlocks(game, plan, { wantsHelp, hrefOf }) : []),
    { kind: 'small', text: 'Do not forward this mail: it shows your cards, and its link signs in as you.' },
  ];
  return { ...conversation, subject, blocks, picture };
}
