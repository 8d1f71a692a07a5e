/** Answers an interaction within Discord's three seconds: directly if it can, otherwise by deferring and then editing. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import pRetry, { type Options as RetryOptions } from 'p-retry';
import { ProblemError } from '../library/client.js';
import type { Picture } from './api.js';
import { autocomplete } from './autocomplete.js';
import { handlerFor } from './handlers.js';
import { type Bot, contextOf, type Placement, privateReply, type Reply } from './interaction.js';
import { bodyOf, filesOf, type Message, withBoardAsText } from './message.js';
import { hasErrorCode, mayRejectContent } from './rest.js';

/** Leaves half of the three seconds for the network and for a busy process. */
const DEFER_AFTER_MS = 1500;

/** Discord can take a few seconds to register a deferral that was sent in the HTTP reply. */
const UNTIL_TOKEN_IS_KNOWN: RetryOptions = {
  retries: 5,
  minTimeout: 250,
  shouldRetry: ({ error }) => hasErrorCode(error, RESTJSONErrorCodes.UnknownWebhook),
};

export interface InteractionResponse {
  callback: { type: Callback; data?: object };
  /** Runs once the callback has been sent. */
  afterwards?(): Promise<void>;
}

/** Returns nothing if the work is too slow for a direct response. The work continues. */
async function resultIfFast<Result>(work: Promise<Result>): Promise<Result | undefined> {
  const timer = new AbortController();
  const timeout = sleep(DEFER_AFTER_MS, undefined, { signal: timer.signal }).catch(() => undefined);
  return Promise.race([work, timeout]).finally(() => timer.abort());
}

function errorReply({ log }: Bot, error: unknown): Reply {
  if (error instanceof ProblemError) return privateReply(error.message);
  log.warn({ err: error }, 'A Discord interaction failed');
  return privateReply('Something went wrong here. Click Play to see how the game stands, and try again.');
}

/** Sends messages with an interaction's token, which is valid for 15 minutes. */
function interactionWebhook({ discord, log, applicationId }: Bot, { token }: APIInteraction) {
  async function send(method: 'patch' | 'post', route: `/${string}`, message: Message, flags?: number) {
    function request(version: Message, picture?: Picture) {
      const options = { auth: false, body: { ...bodyOf(version, picture), flags }, files: filesOf(picture) };
      return pRetry(() => discord[method](route, options) as Promise<APIMessage>, UNTIL_TOKEN_IS_KNOWN);
    }

    // The buttons are still worth sending if the board cannot be drawn.
    const picture = await message.picture?.().catch((error) => void log.warn({ err: error }, 'A board was left out'));
    try {
      return await request(message, picture);
    } catch (error) {
      if (picture && mayRejectContent(error)) return request(withBoardAsText(message, picture));
      throw error;
    }
  }

  const base = Routes.webhook(applicationId, token);
  return {
    editOriginal: (message: Message) => send('patch', `${base}/messages/@original`, message),
    followUpPrivately: (message: Message) => send('post', base, message, MessageFlags.Ephemeral),
  };
}

const flagsFor = (placement: Placement) => (placement === 'private' ? { flags: MessageFlags.Ephemeral } : {});

/** Deferring fixes whether the message is private. A reply that turns out to be a private error is sent separately. */
function deferredResponse(
  bot: Bot,
  interaction: APIInteraction,
  placement: Placement,
  work: Promise<Reply>,
): InteractionResponse {
  const { editOriginal, followUpPrivately } = interactionWebhook(bot, interaction);
  const type = placement === 'update' ? Callback.DeferredMessageUpdate : Callback.DeferredChannelMessageWithSource;
  return {
    callback: { type, data: flagsFor(placement) },
    async afterwards() {
      const reply = await work;
      if (reply.placement === placement) {
        const { id } = await editOriginal(reply);
        if (reply.onPosted) await editOriginal(await reply.onPosted(id).catch((error) => errorReply(bot, error)));
        return;
      }
      if (placement === 'public') await editOriginal({ content: 'That did not work.' });
      await followUpPrivately(reply);
    },
  };
}

export async function respond(bot: Bot, interaction: APIInteraction): Promise<InteractionResponse> {
  if (interaction.type === InteractionType.Ping) return { callback: { type: Callback.Pong } };
  const context = contextOf(bot, interaction);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const choices = (await resultIfFast(autocomplete(context).catch(() => []))) ?? [];
    return { callback: { type: Callback.ApplicationCommandAutocompleteResult, data: { choices } } };
  }

  const handler = handlerFor(interaction);
  const work = handler.run(context).catch((error) => errorReply(bot, error));
  const reply = await resultIfFast(work);
  if (reply?.modal) return { callback: { type: Callback.Modal, data: reply.modal } };
  if (!reply || reply.picture || reply.onPosted)
    return deferredResponse(bot, interaction, reply?.placement ?? handler.placement, work);
  const type = reply.placement === 'update' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
  return { callback: { type, data: { ...bodyOf(reply), ...flagsFor(reply.placement) } } };
}
