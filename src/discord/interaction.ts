/** What a handler is given, and what it gives back. */
import type { REST } from '@discordjs/rest';
import {
  type APIInteraction,
  ApplicationCommandOptionType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { type Api, type Connect, Refusal } from './api.js';
import { escaped, type Message } from './message.js';

export interface Bot {
  applicationId: string;
  discord: REST;
  connect: Connect;
  /** The server's public address, if it has one. */
  publicUrl: string | null;
  log: { warn(facts: object, text: string): void };
}

export interface Context {
  bot: Bot;
  interaction: APIInteraction;
  user: { id: string; name: string };
  channelId: string;
  /** Acts as the user. */
  api: Api;
  /** The interaction's id, so that one that comes twice changes nothing twice. */
  key: string;
  options: Record<string, string | number | boolean | undefined>;
}

/** A new message for the user alone, a new one for all, or in place of the message whose button was clicked. */
export type Place = 'private' | 'public' | 'update';

export interface Reply extends Message {
  place: Place;
  /** Work that needs the id of the posted message. Its result replaces the message. */
  next?(messageId: string): Promise<Message>;
}

export interface Handler {
  /** Where the reply will go, for when Discord must be told before it is ready. */
  place: Place;
  run(context: Context): Promise<Reply>;
}

export const privately = (text: string): Reply => ({ place: 'private', content: escaped(text) });

/** Where a panel goes: over the clicked message only if that is private too, since a panel shows a hand. */
export function placeOfPanel(interaction: APIInteraction): Place {
  return (interaction.message?.flags ?? 0) & MessageFlags.Ephemeral ? 'update' : 'private';
}

export function subcommandOf(interaction: APIInteraction) {
  const { type, data } = interaction;
  const isCommand =
    type === InteractionType.ApplicationCommand || type === InteractionType.ApplicationCommandAutocomplete;
  const [first] = (isCommand && 'options' in data && data.options) || [];
  return first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
}

export function contextOf(bot: Bot, interaction: APIInteraction): Context {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new Refusal('Discord did not say who you are.');
  const options = (subcommandOf(interaction)?.options ?? []).map(({ name, value }) => [name, value]);
  return {
    bot,
    interaction,
    user: { id: user.id, name: interaction.member?.nick ?? user.global_name ?? user.username },
    channelId: interaction.channel?.id ?? interaction.channel_id ?? '',
    api: bot.connect(user.id),
    key: interaction.id,
    options: Object.fromEntries(options),
  };
}
