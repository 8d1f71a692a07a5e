/** Words a delivery in its hook's format, from what a spectator can see. */
import { Webhook } from 'standardwebhooks';
import type { Event } from '../../contract/events.js';
import type { News, Notification } from '../../contract/hooks.js';
import type { GameModel } from '../../domain/match/model.js';
import { tenureName } from '../../domain/match/seats.js';
import type { StoredDelivery, StoredHook } from '../../persistence/hooks.js';
import { loadGame } from '../../persistence/load.js';
import type { Notice } from '../../persistence/records.js';
import { type Bulletin, discordMessage, slackMessage } from '../../render/chat.js';
import { eventsOrNone } from '../games/damage.js';
import { isNewsworthy } from '../games/outbox.js';
import { noSuchGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import type { WebhookRequest } from './post.js';

const MOST_EVENTS = 50;
const MOST_RECAP_LENGTH = 4000;

interface Content {
  data: Notification['data'];
  bulletin: Bulletin;
}

function headlineOf(game: GameModel, { type, tenure }: Notice): string {
  const holder = game.tenures[tenure ?? -1];
  const name = holder && tenureName(game, holder);
  if (type === 'turn.waiting') return `Your move, ${name}.`;
  if (type === 'turn.reminder') return `A reminder, ${name}: the game is waiting on you.`;
  return type === 'game.finished' ? (game.result?.summary ?? 'The game is abandoned.') : 'News from the table.';
}

function recapText(events: Event[]): string {
  const lines = events.map(({ text }) => text);
  while (lines.join('\n').length > MOST_RECAP_LENGTH) lines.shift();
  return lines.join('\n');
}

async function newsOf(service: Service, hook: StoredHook, notice: Notice): Promise<Content> {
  const game = await loadGame(service.database, notice.gameId);
  if (!game) throw noSuchGame();
  const { type, gameId, status, version, waitingOn, lastSeq } = notice;
  const isPersonal = hook.gameId === null;
  const afterSeq = isPersonal ? notice.afterSeq : notice.gameAfterSeq;
  const events = await eventsOrNone(service, game, null, {
    afterSeq: Math.max(afterSeq, lastSeq - MOST_EVENTS),
    lastSeq,
  });
  const { seat = null, player = null } = game.tenures[notice.tenure ?? -1] ?? {};
  const deadline = notice.deadline === null ? null : new Date(notice.deadline);
  const link = `${service.publicUrl}/play/#/games/${gameId}`;

  const data: News = {
    gameId,
    name: game.name,
    ruleset: game.ruleset,
    ref: isPersonal && [game.host.id, game.host.accountId].includes(hook.playerId) ? game.ref : null,
    status,
    version,
    waitingOn,
    result: status === 'finished' ? game.result : null,
    seat,
    player: player && { id: player.id, name: player.name },
    as: isPersonal ? (player?.key ?? null) : null,
    deadline: deadline?.toISOString() ?? null,
    afterSeq,
    lastSeq,
    ...(type === 'game.updated' && { events }),
    recap: recapText(events),
    link,
  };
  const told = type === 'game.updated' && hook.format !== 'standard' ? await tableNews(service, game, notice) : events;
  const lines = told.map(({ text }) => text);
  return { data, bulletin: { title: game.name, headline: headlineOf(game, notice), deadline, lines, link } };
}

async function tableNews(service: Service, game: GameModel, notice: Notice): Promise<Event[]> {
  return (await eventsOrNone(service, game, null, notice)).filter(isNewsworthy);
}

function testOf({ publicUrl }: Service, hook: StoredHook): Content {
  const bulletin = { title: 'Turnkeep', headline: 'This hook works.', deadline: null, lines: [], link: publicUrl };
  return { data: { hookId: hook.id }, bulletin };
}

/** Without `wait`, Discord answers before it knows whether the message was saved. */
function awaitingDiscord(url: string): string {
  const address = new URL(url);
  address.searchParams.set('wait', 'true');
  return address.href;
}

export async function buildWebhookRequest(
  service: Service,
  hook: StoredHook,
  delivery: StoredDelivery,
): Promise<WebhookRequest> {
  const { id, notice, createdAt } = delivery;
  const { data, bulletin } = notice.type === 'hook.test' ? testOf(service, hook) : await newsOf(service, hook, notice);
  const payloads = {
    standard: (): Notification => ({ type: notice.type, timestamp: createdAt.toISOString(), data }),
    discord: () => discordMessage(bulletin),
    slack: () => slackMessage(bulletin),
  };
  const body = JSON.stringify(payloads[hook.format]());
  const now = service.now();
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(hook.secret).sign(id, now, body),
  };
  return { url: hook.format === 'discord' ? awaitingDiscord(hook.url) : hook.url, headers, body };
}
