/** Receives the deliveries of the bot's hooks, so that a change from any client is posted, even across a restart. */
import { RateLimitError } from '@discordjs/rest';
import type { Schemas } from '../library/client.js';
import { announcementVersions } from './announcements.js';
import { postInChannels } from './channel-posts.js';
import { parseHookAddress } from './hooks.js';
import type { Bot } from './interaction.js';
import { followTable } from './table-news.js';

/** A delivery older than this may have been overtaken by later ones. */
const LATE_AFTER_MS = 60_000;

/** The outbox retries a delivery after any status but 200. */
export async function receiveDelivery(
  bot: Bot,
  { url, headers, body }: { url: string; headers: Record<string, string>; body: string },
): Promise<{ status: number; retryAfter?: string }> {
  const { type, timestamp, data }: Schemas['Notification'] = JSON.parse(body);
  if (!('gameId' in data)) return { status: 200 };
  const address = parseHookAddress(url);
  const ageMs = Number(headers['webhook-timestamp']) * 1000 - Date.parse(timestamp);
  try {
    const versions = address.isTableHook
      ? await followTable(bot, address, type, data)
      : await announcementVersions(bot, type, data, ageMs > LATE_AFTER_MS);
    if (versions.length === 0) return { status: 200 };
    return { status: (await postInChannels(bot, address.channelIds, versions, headers['webhook-id'])) ? 200 : 403 };
  } catch (error) {
    if (error instanceof RateLimitError) return { status: 429, retryAfter: String(error.retryAfter / 1000) };
    throw error;
  }
}
