/**
 * The messages in a game's thread. Each one is a delivery of the game's hook, so a move from any client is announced,
 * even across a restart.
 */
import { RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Codes, Routes } from 'discord-api-types/v10';
import type { Schemas } from '../library/client.js';
import { DISCORD_MAX_LENGTH, DISCORD_SUPPRESS_EMBEDS, discordDeadline, discordQuote } from '../render/chat.js';
import { idParams, type Picture, readGame, readPicture } from './api.js';
import type { Bot } from './interaction.js';
import { bodyOf, button, escaped, filesOf, type Message, rowsOf, statusLine, titleOf } from './message.js';
import { hasErrorCode, mayRejectContent } from './rest.js';

export const HOOK_SCHEME = 'discord';
const MAX_NONCE_LENGTH = 25;
const MAX_RECAP_LENGTH = 1200;
/** A delivery older than this may have been overtaken by later ones. */
const LATE_AFTER_MS = 60_000;

/** After one of these errors, no other message would get into that channel either. */
const CHANNEL_CLOSED_CODES = [Codes.UnknownChannel, Codes.MissingAccess, Codes.ThreadLocked];

interface Announcement extends Message {
  /** The content without the recap. */
  shortContent: string;
}

/** The hook's address stores the channels to post in, in order of preference. */
export function hookFor(channelIds: string[]): Schemas['NewHook'] {
  return { url: `${HOOK_SCHEME}:${channelIds.join('/')}`, types: ['turn.waiting', 'turn.reminder', 'game.finished'] };
}

/** Switches a game's hook back on, if a day of failures switched it off, by resending its last delivery. */
export async function reactivateHook({ clientFor }: Bot, id: string): Promise<void> {
  const api = clientFor();
  const { data } = await api.GET('/v1/games/{id}/hooks', { params: idParams(id) });
  for (const { id: hookId } of data?.hooks.filter(({ active }) => !active) ?? []) {
    const path = { id, hookId };
    const log = await api.GET('/v1/games/{id}/hooks/{hookId}/deliveries', { params: { path, query: { limit: 1 } } });
    const deliveryId = log.data?.deliveries[0]?.id;
    if (deliveryId) {
      const params = { path: { ...path, deliveryId } };
      await api.POST('/v1/games/{id}/hooks/{hookId}/deliveries/{deliveryId}/redeliver', { params, body: {} });
    } else {
      await api.POST('/v1/games/{id}/hooks/{hookId}/test', { params: { path }, body: {} });
    }
  }
}

function headlineOf(type: Schemas['DeliveryType'], news: Schemas['News'], addressee: string): string {
  const due = discordDeadline(news.deadline);
  if (type === 'turn.waiting') return `${addressee}, it is your move.${due}`;
  if (type === 'turn.reminder') return `${addressee}, a reminder: the game is waiting on you.${due}`;
  return `The game is ${news.status === 'finished' ? 'over' : 'abandoned'}.`;
}

/** It reads the game as the bot and not as a player, so it cannot show anyone's hand. */
async function announcementOf(
  { clientFor }: Bot,
  type: Schemas['DeliveryType'],
  news: Schemas['News'],
  isLate: boolean,
): Promise<Announcement> {
  const api = clientFor();
  const game = await readGame(api, news.gameId);
  const isOutdated = isLate && game.version !== news.version;
  const seat = game.seats.find(({ playerId }) => playerId !== undefined && playerId === news.player?.id);
  const ping = isOutdated ? undefined : seat?.as;
  const headline = isOutdated
    ? `That was earlier, and could not be posted then. Now: ${statusLine(game)}`
    : headlineOf(type, news, ping ? `<@${ping}>` : escaped(news.player?.name ?? '', 200));
  const shortContent = `${titleOf(news)} · ${headline}`;
  const recapLength = Math.min(MAX_RECAP_LENGTH, DISCORD_MAX_LENGTH - shortContent.length - 1);
  const recap = news.recap === '' ? [] : discordQuote(news.recap.split('\n'), recapLength);
  return {
    content: [...recap, shortContent].join('\n'),
    shortContent,
    ping,
    rows: news.status === 'active' ? rowsOf([button('Play', 'primary', 'play', news.gameId)]) : [],
    // When several players are asked at once, only the first message has a recap, and so a new board to show.
    ...(recap.length > 0 && { picture: () => readPicture(api, news.gameId, news.version) }),
  };
}

/** Posts the fullest version that Discord accepts. Returns Discord's last error if it accepts none. */
async function postInChannel(
  { discord }: Bot,
  channelId: string,
  versions: { message: Message; picture?: Picture | undefined }[],
  nonce: string | undefined,
): Promise<unknown> {
  let rejection: unknown;
  for (const { message, picture } of versions) {
    // Discord drops a second message with the same nonce, which makes a duplicate delivery harmless.
    const body = { ...bodyOf(message, picture), nonce, enforce_nonce: true, flags: DISCORD_SUPPRESS_EMBEDS };
    try {
      await discord.post(Routes.channelMessages(channelId), { body, files: filesOf(picture) });
      return undefined;
    } catch (error) {
      if (hasErrorCode(error, ...CHANNEL_CLOSED_CODES)) return error;
      if (!mayRejectContent(error)) throw error;
      rejection = error;
    }
  }
  return rejection;
}

/** Handles one delivery of a game's hook. The outbox retries it after any status but 200. */
export async function announce(
  bot: Bot,
  { url, headers, body }: { url: string; headers: Record<string, string>; body: string },
): Promise<{ status: number; retryAfter?: string }> {
  const { type, timestamp, data }: Schemas['Notification'] = JSON.parse(body);
  if (!('gameId' in data)) return { status: 200 };
  const ageMs = Number(headers['webhook-timestamp']) * 1000 - Date.parse(timestamp);
  const message = await announcementOf(bot, type, data, ageMs > LATE_AFTER_MS);
  const picture = await message.picture?.();
  const versions = [
    ...(picture ? [{ message, picture }] : []),
    { message },
    // AutoMod may block the players' own words in the recap.
    { message: { ...message, content: message.shortContent } },
  ];
  const nonce = headers['webhook-id']?.slice(-MAX_NONCE_LENGTH);

  let rejection: unknown;
  try {
    for (const channelId of new URL(url).pathname.split('/')) {
      rejection = await postInChannel(bot, channelId, versions, nonce);
      if (!rejection) return { status: 200 };
    }
  } catch (error) {
    if (error instanceof RateLimitError) return { status: 429, retryAfter: String(error.retryAfter / 1000) };
    throw error;
  }
  bot.log.warn({ err: rejection, gameId: data.gameId }, "The bot cannot post in a game's thread or channel");
  return { status: 403 };
}
