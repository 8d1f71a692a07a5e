/** Posting with the bot's own token, in the first channel and the fullest version that Discord accepts. */
import { type APIMessage, RESTJSONErrorCodes as Codes, Routes } from 'discord-api-types/v10';
import { DISCORD_SUPPRESS_EMBEDS } from '../render/chat.js';
import type { Picture } from './api.js';
import type { PostedMessage } from './hooks.js';
import type { Bot } from './interaction.js';
import { bodyOf, filesOf, type Message } from './message.js';
import { hasErrorCode, mayRejectContent } from './rest.js';

const MAX_NONCE_LENGTH = 25;

/** After one of these errors, no other message would get into that channel either. */
const CHANNEL_CLOSED_CODES = [Codes.UnknownChannel, Codes.MissingAccess, Codes.ThreadLocked];

export interface Version {
  message: Message;
  picture?: Picture | undefined;
}

/**
 * Returns nothing if Discord accepts no version anywhere. Discord answers a second post with the same `key` with the
 * first message, which makes a duplicate harmless.
 */
export async function postInChannels(
  { discord, log }: Bot,
  channelIds: string[],
  versions: Version[],
  key: string | undefined,
): Promise<PostedMessage | undefined> {
  const nonce = key?.slice(-MAX_NONCE_LENGTH);
  let rejection: unknown;
  for (const channelId of channelIds) {
    for (const { message, picture } of versions) {
      const body = { ...bodyOf(message, picture), nonce, enforce_nonce: true, flags: DISCORD_SUPPRESS_EMBEDS };
      try {
        const posted = await discord.post(Routes.channelMessages(channelId), { body, files: filesOf(picture) });
        return { channelId, messageId: (posted as APIMessage).id };
      } catch (error) {
        rejection = error;
        if (hasErrorCode(error, ...CHANNEL_CLOSED_CODES)) break;
        if (!mayRejectContent(error)) throw error;
      }
    }
  }
  log.warn({ err: rejection, channelIds }, "The bot cannot post in a game's thread or channel");
  return undefined;
}
