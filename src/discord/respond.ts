/** Answers an interaction within Discord's three seconds: at once if it can, and otherwise by deferring and editing. */
import { setTimeout as pause } from 'node:timers/promises';
import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import { Refusal } from './api.js';
import { choicesFor, handlerFor } from './handlers.js';
import { type Bot, contextOf, type Place, privately, type Reply } from './interaction.js';
import { bodyOf, filesOf, type Message, withBoardAsText } from './message.js';
import { hasErrorCode, mayRejectContent } from './rest.js';

/** Leaves half of the three seconds for the network and for a busy process. */
const PATIENCE_MS = 1500;
/** Discord can take a moment to learn of an answer that was given in the HTTP reply. */
const PAUSES_FOR_DISCORD_MS = [250, 500, 1000, 2000, 4000];

export interface Response {
  callback: { type: Callback; data?: object };
  /** Runs once the callback has been sent. */
  afterwards?(): Promise<void>;
}

async function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  const timer = new AbortController();
  const late = pause(PATIENCE_MS, undefined, { signal: timer.signal }).catch(() => undefined);
  return Promise.race([work, late]).finally(() => timer.abort());
}

function apology({ log }: Bot, error: unknown): Reply {
  if (error instanceof Refusal) return privately(error.message);
  log.warn({ err: error }, 'A Discord interaction failed');
  return privately('Something went wrong here. Click Play to see how the game stands, and try again.');
}

/** Sends messages with an interaction's token, which is good for 15 minutes. */
function messenger(bot: Bot, { token }: APIInteraction) {
  async function send(
    method: 'patch' | 'post',
    route: `/${string}`,
    message: Message,
    flags?: number,
  ): Promise<APIMessage> {
    // A board that cannot be drawn is no reason to hold back the buttons.
    const picture = await message
      .picture?.()
      .catch((error) => void bot.log.warn({ err: error }, 'A board was left out'));
    const request = { auth: false, body: { ...bodyOf(message, picture), flags }, files: filesOf(picture) };
    for (const wait of PAUSES_FOR_DISCORD_MS) {
      try {
        return (await bot.discord[method](route, request)) as APIMessage;
      } catch (error) {
        if (picture && mayRejectContent(error)) return send(method, route, withBoardAsText(message, picture), flags);
        if (!hasErrorCode(error, RESTJSONErrorCodes.UnknownWebhook)) throw error;
        await pause(wait);
      }
    }
    return (await bot.discord[method](route, request)) as APIMessage;
  }
  return {
    edit: (message: Message) => send('patch', `/webhooks/${bot.applicationId}/${token}/messages/@original`, message),
    whisper: (message: Message) =>
      send('post', Routes.webhook(bot.applicationId, token), message, MessageFlags.Ephemeral),
  };
}

const flagsFor = (place: Place) => (place === 'private' ? { flags: MessageFlags.Ephemeral } : {});

/** Whether the message is private is fixed here, so a private reply that comes late to another place is sent apart. */
function deferred(bot: Bot, interaction: APIInteraction, place: Place, work: Promise<Reply>): Response {
  const { edit, whisper } = messenger(bot, interaction);
  const type = place === 'update' ? Callback.DeferredMessageUpdate : Callback.DeferredChannelMessageWithSource;
  return {
    callback: { type, data: flagsFor(place) },
    async afterwards() {
      const reply = await work;
      if (reply.place === place) {
        const { id } = await edit(reply);
        if (reply.next) await edit(await reply.next(id).catch((error) => apology(bot, error)));
        return;
      }
      if (place === 'public') await edit({ content: 'That did not work.' });
      await whisper(reply);
    },
  };
}

export async function respond(bot: Bot, interaction: APIInteraction): Promise<Response> {
  if (interaction.type === InteractionType.Ping) return { callback: { type: Callback.Pong } };
  const context = contextOf(bot, interaction);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const choices = (await inTime(choicesFor(context).catch(() => []))) ?? [];
    return { callback: { type: Callback.ApplicationCommandAutocompleteResult, data: { choices } } };
  }

  const handler = handlerFor(interaction);
  const work = handler.run(context).catch((error) => apology(bot, error));
  const reply = await inTime(work);
  if (!reply || reply.picture || reply.next) return deferred(bot, interaction, reply?.place ?? handler.place, work);
  const type = reply.place === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
  return { callback: { type, data: { ...bodyOf(reply), ...flagsFor(reply.place) } } };
}
