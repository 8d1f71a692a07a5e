/** Loads what a delivery says, before any format is applied. It has only what a spectator can see, and why the addressee's plan stopped. */
import type { Event } from '../../contract/events.js';
import type { News, Notification } from '../../contract/hooks.js';
import { getOrInsert, memoize } from '../../domain/engine/memoize.js';
import { deadlineOf } from '../../domain/match/clock.js';
import type { GameModel } from '../../domain/match/model.js';
import { tenureName } from '../../domain/match/names.js';
import { namesAt } from '../../domain/match/seats.js';
import { counted, listed } from '../../domain/shared/phrases.js';
import type { DueDelivery } from '../../persistence/outbox.js';
import type { Notice } from '../../persistence/records.js';
import { describeEnding } from '../../render/status.js';
import { eventsOrNone } from '../games/damage.js';
import { isAnnouncement, isNewsworthy } from '../games/news.js';
import type { Service } from '../service.js';

const MAX_EVENTS = 50;
const MAX_RECAP_LENGTH = 4000;
const MAX_HEADLINE_EVENTS = 3;

/** Who reads a format. Of an update, people are told only the notable events, such as talk and changes of seats. */
export type Audience = 'programs' | 'people';

export interface Readers {
  audience: Audience;
  /** Set if anyone who knows the address can read what is sent to it. */
  isPublic?: true;
}

/** A notification for people to read. Its text is plain and not yet escaped. */
export interface Summary {
  title: string;
  headline: string;
  deadline: Date | null;
  /** One sentence for each event, oldest first. */
  lines: string[];
  link: string;
}

/** A delivery that is about a game, with that game as it is now. */
export interface GameDelivery {
  due: DueDelivery;
  notice: Notice;
  game: GameModel;
}

export interface Content {
  data: Notification['data'];
  summary: Summary;
  /** What it covers: nothing for a test, and several seats for a digest. */
  items: (GameDelivery & { summary: Summary; announcements: string[] })[];
}

export const isTurnNotice = ({ type }: Notice) => type === 'turn.waiting' || type === 'turn.reminder';

function headlineOf(game: GameModel, { type, tenure }: Notice): string {
  const holder = game.tenures[tenure ?? -1];
  const name = holder && tenureName(game, holder);
  if (type === 'turn.waiting') return `Your move, ${name}.`;
  if (type === 'turn.reminder') return `A reminder, ${name}: the game is waiting on you.`;
  if (type === 'game.finished') return describeEnding(game.result);
  return 'News from the table.';
}

const isNotableIn = ({ notable }: Notice, event: Event) =>
  notable ? notable.some(({ seq }) => seq === event.seq) : isNewsworthy(event);

/** The events that belong in the headline, where a locked screen and a digest's list show them. */
function announcedEvents(notice: Notice, events: Event[]): Event[] {
  if (!notice.notable) return [];
  return events.filter((event) => isAnnouncement(event) && isNotableIn(notice, event)).slice(-MAX_HEADLINE_EVENTS);
}

function announcementOf({ notice, game }: GameDelivery, { type, text }: Event): string {
  if (type !== 'game.started' || notice.waitingOn.length === 0) return text;
  return `${text} Waiting on ${listed(notice.waitingOn.map(namesAt(game, notice.version)))}.`;
}

function recapOf(events: Event[]): string {
  const lines = events.map(({ text }) => text);
  while (lines.join('\n').length > MAX_RECAP_LENGTH) lines.shift();
  return lines.join('\n');
}

/** A holiday may have moved the deadline while the message was held. */
function deadlineIn({ due, notice, game }: GameDelivery): Date | null {
  const seat = game.tenures[notice.tenure ?? -1]?.seat;
  const time = due.heldFor && seat !== undefined ? deadlineOf(game, seat) : notice.deadline;
  return time === null ? null : new Date(time);
}

const eventsReadFrom = memoize((_game: GameModel) => new Map<string, Promise<Event[]>>());

/** The hooks of one game's players are sent together, and mostly tell of the same events, so they share a read. */
function publicEvents(
  service: Service,
  game: GameModel,
  range: { afterSeq: number; lastSeq: number },
): Promise<Event[]> {
  const key = `${range.afterSeq} ${range.lastSeq}`;
  return getOrInsert(eventsReadFrom(game), key, () => eventsOrNone(service, game, null, range));
}

async function gameContent(service: Service, item: GameDelivery, { isPublic }: Readers): Promise<Content> {
  const { due, notice, game } = item;
  const { type, gameId, status, version, waitingOn, lastSeq } = notice;

  const isPlayerHook = due.gameId === null;
  const afterSeq = isPlayerHook ? notice.afterSeq : notice.gameAfterSeq;
  const latest = { afterSeq: Math.max(afterSeq, lastSeq - MAX_EVENTS), lastSeq };
  const events =
    type === 'game.updated' && due.isForPeople
      ? (await publicEvents(service, game, notice)).filter((event) => isNotableIn(notice, event))
      : await publicEvents(service, game, latest);
  const holder = game.tenures[notice.tenure ?? -1];
  const { seat = null, player = null } = holder ?? {};
  const deadline = deadlineIn(item);
  // A game's hook is read by the whole table.
  const planStopped = isPlayerHook ? notice.planStopped : undefined;
  const link = `${service.publicUrl}/play/#/games/${gameId}`;

  const data: News = {
    gameId,
    name: game.name,
    ruleset: game.ruleset,
    ref: isPlayerHook && [game.host.id, game.host.accountId].includes(due.playerId) ? game.ref : null,
    status,
    version,
    waitingOn,
    result: status === 'finished' ? game.result : null,
    seat,
    player: holder?.player ? { id: holder.player.id, name: tenureName(game, holder) } : null,
    as: isPlayerHook ? (player?.key ?? null) : null,
    deadline: deadline?.toISOString() ?? null,
    afterSeq,
    lastSeq,
    ...(type === 'game.updated' && { events }),
    recap: recapOf(events),
    link,
    ...(planStopped && { planStopped }),
  };
  const announced = announcedEvents(notice, events);
  const announcements = announced.map((event) => announcementOf(item, event));
  const lines = events.filter((event) => !announced.includes(event)).map(({ text }) => text);
  // The reason can name a card in the player's hand.
  const stopNotice = planStopped ? ` Your plan stopped.${isPublic ? '' : ` ${planStopped.detail}`}` : '';
  const opening = type === 'game.updated' && announced.length > 0 ? [] : [headlineOf(game, notice) + stopNotice];
  const summary = { title: game.name, headline: [...opening, ...announcements].join(' '), deadline, lines, link };
  return { data, summary, items: [{ ...item, summary, announcements }] };
}

function testContent({ publicUrl }: Service, { hookId }: DueDelivery): Content {
  const summary = { title: 'Turnkeep', headline: 'This hook works.', deadline: null, lines: [], link: publicUrl };
  return { data: { hookId }, summary, items: [] };
}

function digestContent({ publicUrl }: Service, { hookId }: DueDelivery, items: Content['items']): Content {
  const turns = items.filter(({ notice }) => isTurnNotice(notice));
  const deadlines = turns.flatMap(({ summary }) => summary.deadline?.getTime() ?? []);
  const summary = {
    title: 'Turnkeep',
    headline: turns.length > 0 ? `It is your move in ${counted(turns.length, 'game')}.` : 'News from your games.',
    deadline: deadlines.length > 0 ? new Date(Math.min(...deadlines)) : null,
    lines: items.map(({ summary }) => `${summary.title}: ${summary.headline}`),
    link: `${publicUrl}/play/`,
  };
  return { data: { hookId }, summary, items };
}

export async function loadContent(
  service: Service,
  due: DueDelivery,
  items: GameDelivery[],
  readers: Readers,
): Promise<Content> {
  const contents: Content[] = [];
  for (const item of items) contents.push(await gameContent(service, item, readers));
  const [first = testContent(service, due), second] = contents;
  const allItems = contents.flatMap((content) => content.items);
  return second ? digestContent(service, due, allItems) : first;
}
