/** Loads what a delivery says, before any format is applied. It has only what a spectator can see, and why the addressee's plan stopped. */
import type { Event } from '../../contract/events.js';
import type { News, Notification } from '../../contract/hooks.js';
import type { GameModel } from '../../domain/match/model.js';
import { tenureName } from '../../domain/match/seats.js';
import { loadGame } from '../../persistence/load.js';
import type { DueDelivery } from '../../persistence/outbox.js';
import type { Notice } from '../../persistence/records.js';
import { describeEnding } from '../../render/status.js';
import { eventsOrNone } from '../games/damage.js';
import { isNewsworthy } from '../games/outbox.js';
import { noSuchGame } from '../players/request-context.js';
import type { Service } from '../service.js';

const MAX_EVENTS = 50;
const MAX_RECAP_LENGTH = 4000;

/** Who reads a format. Of an update, people are told only the notable events, such as talk and changes of seats. */
export type Audience = 'programs' | 'people';

/** A notification for people to read. Its text is plain and not yet escaped. */
export interface Summary {
  title: string;
  headline: string;
  deadline: Date | null;
  /** One sentence for each event, oldest first. */
  lines: string[];
  link: string;
}

export interface Content {
  data: Notification['data'];
  summary: Summary;
}

function headlineOf(game: GameModel, { type, tenure }: Notice): string {
  const holder = game.tenures[tenure ?? -1];
  const name = holder && tenureName(game, holder);
  if (type === 'turn.waiting') return `Your move, ${name}.`;
  if (type === 'turn.reminder') return `A reminder, ${name}: the game is waiting on you.`;
  if (type === 'game.finished') return describeEnding(game.result);
  return 'News from the table.';
}

function recapOf(events: Event[]): string {
  const lines = events.map(({ text }) => text);
  while (lines.join('\n').length > MAX_RECAP_LENGTH) lines.shift();
  return lines.join('\n');
}

async function gameContent(service: Service, due: DueDelivery, notice: Notice, audience: Audience): Promise<Content> {
  const { type, gameId, status, version, waitingOn, lastSeq } = notice;
  const game = await loadGame(service.database, gameId);
  if (!game) throw noSuchGame();

  const isPlayerHook = due.gameId === null;
  const afterSeq = isPlayerHook ? notice.afterSeq : notice.gameAfterSeq;
  const latest = { afterSeq: Math.max(afterSeq, lastSeq - MAX_EVENTS), lastSeq };
  const events =
    type === 'game.updated' && audience === 'people'
      ? (await eventsOrNone(service, game, null, notice)).filter(isNewsworthy)
      : await eventsOrNone(service, game, null, latest);
  const { seat = null, player = null } = game.tenures[notice.tenure ?? -1] ?? {};
  const deadline = notice.deadline === null ? null : new Date(notice.deadline);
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
    player: player && { id: player.id, name: player.name },
    as: isPlayerHook ? (player?.key ?? null) : null,
    deadline: deadline?.toISOString() ?? null,
    afterSeq,
    lastSeq,
    ...(type === 'game.updated' && { events }),
    recap: recapOf(events),
    link,
    ...(planStopped && { planStopped }),
  };
  const lines = events.map(({ text }) => text);
  const headline = headlineOf(game, notice) + (planStopped ? ` Your plan stopped. ${planStopped.detail}` : '');
  return { data, summary: { title: game.name, headline, deadline, lines, link } };
}

function testContent({ publicUrl }: Service, { hookId }: DueDelivery): Content {
  const summary = { title: 'Turnkeep', headline: 'This hook works.', deadline: null, lines: [], link: publicUrl };
  return { data: { hookId }, summary };
}

export async function loadContent(service: Service, due: DueDelivery, audience: Audience): Promise<Content> {
  const { notice } = due;
  return notice.type === 'hook.test' ? testContent(service, due) : gameContent(service, due, notice, audience);
}
