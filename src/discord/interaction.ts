/** The input and output of the handlers of commands and buttons. */

import type { REST } from '@discordjs/rest';
import {
  type APIInteraction,
  type APIModalInteractionResponseCallbackData,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { Client } from '../library/client.js';
import { type ClientFor, userError } from './api.js';
import { escaped, type Message } from './message.js';

export interface Bot {
  applicationId: string;
  discord: REST;
  clientFor: ClientFor;
  /** The server's public address, if it has one. */
  publicUrl: string | null;
  log: { warn(fields: object, text: string): void };
}

export interface Context {
  bot: Bot;
  interaction: APIInteraction;
  user: { id: string; name: string };
  channelId: string;
  /** Acts as the user. */
  api: Client;
  /** The idempotency key for writes. It is the interaction's id, so a duplicate interaction has no further effect. */
  key: string;
  options: Record<string, string | number | boolean | undefined>;
  /** What was chosen in a menu, or typed in a form. */
  values: string[];
}

/** Where a reply goes: a new ephemeral message, a new public one, or an edit of the message that was clicked. */
export type Placement = 'private' | 'public' | 'update';

export interface Reply extends Message {
  placement: Placement;
  /** A form to open instead. It cannot follow a deferral, so a slow reply sends the message. */
  modal?: APIModalInteractionResponseCallbackData;
  /** Work that needs the id of the posted message. Its result replaces the message. */
  onPosted?(messageId: string): Promise<Message>;
}

export interface Handler {
  /** The expected placement, used if the response must be deferred before the reply is ready. */
  placement: Placement;
  run(context: Context): Promise<Reply>;
}

export const privateReply = (text: string): Reply => ({ placement: 'private', content: escaped(text) });

/** If the API rejects the Discord name, the player keeps its current one. */
export async function setPlayerName({ api, user }: Context): Promise<void> {
  await api.PATCH('/v1/me', { body: { name: user.name } });
}

/** A panel shows a hand, so it replaces the clicked message only if that message is private too. */
export function panelPlacement(interaction: APIInteraction): Placement {
  return (interaction.message?.flags ?? 0) & MessageFlags.Ephemeral ? 'update' : 'private';
}

export function subcommandOf(interaction: APIInteraction) {
  const { type, data } = interaction;
  const isCommand =
    type === InteractionType.ApplicationCommand || type === InteractionType.ApplicationCommandAutocomplete;
  if (!isCommand || !('options' in data)) return undefined;
  const [first] = data.options ?? [];
  return first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
}

function valuesOf({ type, data }: APIInteraction): string[] {
  if (type === InteractionType.MessageComponent) return 'values' in data ? data.values : [];
  if (type !== InteractionType.ModalSubmit) return [];
  const fields = data.components.flatMap((label) => (label.type === ComponentType.Label ? [label.component] : []));
  return fields.flatMap((field) => (field.type === ComponentType.TextInput ? [field.value] : []));
}

export function contextOf(bot: Bot, interaction: APIInteraction): Context {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw userError('Discord did not say who you are.');
  const options = (subcommandOf(interaction)?.options ?? []).map(({ name, value }) => [name, value]);
  return {
    bot,
    interaction,
    user: { id: user.id, name: interaction.member?.nick ?? user.global_name ?? user.username },
    channelId: interaction.channel?.id ?? interaction.channel_id ?? '',
    api: bot.clientFor(user.id),
    key: interaction.id,
    options: Object.fromEntries(options),
    values: valuesOf(interaction),
  };
}
