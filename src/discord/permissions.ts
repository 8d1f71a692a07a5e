/**
 * Finds out whether the bot can post a game's pings. Replies to interactions need no permission, so without this check
 * a game could look healthy and never ping anyone.
 */
import { ChannelType, PermissionFlagsBits as Permission, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Context } from './interaction.js';
import { hasErrorCode } from './rest.js';

const THREAD_TYPES = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export const isInThread = ({ interaction: { channel } }: Context) =>
  THREAD_TYPES.some((type) => type === channel?.type);

/** An interaction's permissions are the parent channel's. Only a request shows whether the bot is a member. */
async function isOutsidePrivateThread({ bot, interaction, channelId }: Context): Promise<boolean> {
  if (interaction.channel?.type !== ChannelType.PrivateThread) return false;
  try {
    await bot.discord.get(Routes.channel(channelId));
    return false;
  } catch (error) {
    if (hasErrorCode(error, RESTJSONErrorCodes.MissingAccess)) return true;
    bot.log.warn({ err: error }, "The bot's access to a private thread could not be checked");
    return false;
  }
}

/** Says what to do so that the bot can post pings, or returns nothing if it already can. */
export async function postingAdvice(context: Context, gameHasOwnThread: boolean): Promise<string | undefined> {
  const { guild_id: guildId, app_permissions: granted, channel } = context.interaction;
  if (!guildId || !granted) return undefined;
  const has = (permission: bigint) => (BigInt(granted) & permission) !== 0n;

  // Send Messages has no effect in a thread. If the game's own thread refuses a ping, it goes to the channel.
  const maySendInThreads = has(Permission.SendMessagesInThreads);
  const maySend = isInThread(context)
    ? maySendInThreads
    : has(Permission.SendMessages) || (gameHasOwnThread && maySendInThreads);
  if (!has(Permission.ViewChannel) || !maySend)
    return 'Give me View Channel, Send Messages and Send Messages in Threads.';

  const isLocked = channel && 'thread_metadata' in channel && channel.thread_metadata?.locked;
  if (isLocked && !has(Permission.ManageThreads)) return 'Unlock this thread.';
  if (await isOutsidePrivateThread(context)) return 'Mention me in this private thread to add me to it.';
  return undefined;
}
