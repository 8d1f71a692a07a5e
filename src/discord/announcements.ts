/** The messages of a game's thread. Each comes from the game's hook, so a move made anywhere is told, restart or not. */
import { RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Codes, Routes } from 'discord-api-types/v10';
import { DISCORD_MAX_LENGTH, DISCORD_SUPPRESS_EMBEDS, discordDeadline, discordQuote } from '../render/chat.js';
import type { Bot } from './interaction.js';
import { bodyOf, button, escaped, filesOf, type Message, rowsOf } from './message.js';
import { hasErrorCode, mayRejectContent } from './rest.js';
import { standingOf, titleOf } from './find-game.js';
import { about, type Picture, readGame, readPicture, type Schemas } from './api.js';

export const HOOK_SCHEME = 'discord';
const NONCE_LENGTH = 25;
const RECAP_LENGTH = 1200;
/** From this age on, a delivery may have been overtaken by later ones. */
const LATE_MS = 60_000;

const NO_WAY_IN = [Codes.UnknownChannel, Codes.MissingAccess, Codes.ThreadLocked];

/** The hook's address is where the bot remembers a game's channels, best first. */
export function hookFor(channelIds: string[]): Schemas['NewHook'] {
  return { url: `${HOOK_SCHEME}:${channelIds.join('/')}`, types: ['turn.waiting', 'turn.reminder', 'game.finished'] };
}

/** A hook that a day of failures has switched off gets its last delivery again whenever someone opens the game. */
export async function reviveHook({ connect }: Bot, id: string): Promise<void> {
  const owner = connect();
  const { data } = await owner.GET('/v1/games/{id}/hooks', { params: about(id) });
  for (const { id: hookId } of data?.hooks.filter(({ active }) => !active) ?? []) {
    const path = { id, hookId };
    const log = await owner.GET('/v1/games/{id}/hooks/{hookId}/deliveries', { params: { path, query: { limit: 1 } } });
    const deliveryId = log.data?.deliveries[0]?.id;
    await (deliveryId
      ? owner.POST('/v1/games/{id}/hooks/{hookId}/deliveries/{deliveryId}/redeliver', {
          params: { path: { ...path, deliveryId } },
          body: {},
        })
      : owner.POST('/v1/games/{id}/hooks/{hookId}/test', { params: { path }, body: {} }));
  }
}

function headlineOf(type: Schemas['DeliveryType'], news: Schemas['News'], who: string): string {
  const due = discordDeadline(news.deadline);
  if (type === 'turn.waiting') return `${who}, it is your move.${due}`;
  if (type === 'turn.reminder') return `${who}, a reminder: the game is waiting on you.${due}`;
  return `The game is ${news.status === 'finished' ? 'over' : 'abandoned'}.`;
}

/** Everything in it is fetched as the owner, which sees no hand. */
async function messageFor(
  { connect }: Bot,
  type: Schemas['DeliveryType'],
  news: Schemas['News'],
  isLate: boolean,
): Promise<Message & { brief: string }> {
  const owner = connect();
  const game = await readGame(owner, news.gameId);
  const isOutdated = isLate && game.version !== news.version;
  const addressee = game.seats.find(({ playerId }) => playerId !== undefined && playerId === news.player?.id);
  const ping = isOutdated ? undefined : addressee?.as;
  const headline = isOutdated
    ? `That was earlier, and could not be posted then. Now: ${standingOf(game)}`
    : headlineOf(type, news, ping ? `<@${ping}>` : escaped(news.player?.name ?? '', 200));
  const brief = `${titleOf(news)} · ${headline}`;
  const story =
    news.recap === ''
      ? []
      : discordQuote(news.recap.split('\n'), Math.min(RECAP_LENGTH, DISCORD_MAX_LENGTH - brief.length - 1));
  return {
    content: [...story, brief].join('\n'),
    brief,
    ping,
    rows: news.status === 'active' ? rowsOf([button('Play', 'main', 'play', news.gameId)]) : [],
    // When several are asked at once, only the first message has anything new to show.
    ...(story.length > 0 && { picture: () => readPicture(owner, news.gameId, news.version) }),
  };
}

/** Handles one delivery of a game's hook. Any answer but 200 has the outbox try again. */
export async function postNews(
  bot: Bot,
  letter: { url: string; headers: Record<string, string>; body: string },
): Promise<{ status: number; retryAfter?: string }> {
  const { type, timestamp, data }: Schemas['Notification'] = JSON.parse(letter.body);
  if (!('gameId' in data)) return { status: 200 };
  const age = Number(letter.headers['webhook-timestamp']) * 1000 - Date.parse(timestamp);
  const message = await messageFor(bot, type, data, age > LATE_MS);
  const picture = await message.picture?.();
  // Discord drops a second message with the same nonce, which makes a repeated delivery harmless.
  const once = { nonce: letter.headers['webhook-id']?.slice(-NONCE_LENGTH), enforce_nonce: true };
  const forms: [Message, Picture?][] = [[message, picture], [message], [{ ...message, content: message.brief }]];

  for (const channelId of new URL(letter.url).pathname.split('/')) {
    for (const [form, file] of forms) {
      try {
        const body = { ...bodyOf(form, file), ...once, flags: DISCORD_SUPPRESS_EMBEDS };
        await bot.discord.post(Routes.channelMessages(channelId), { body, files: filesOf(file) });
        return { status: 200 };
      } catch (error) {
        if (error instanceof RateLimitError) return { status: 429, retryAfter: String(error.retryAfter / 1000) };
        if (hasErrorCode(error, ...NO_WAY_IN)) break;
        if (!mayRejectContent(error)) throw error;
      }
    }
  }
  bot.log.warn({ gameId: data.gameId }, "The bot may not post in a game's thread or channel");
  return { status: 403 };
}
