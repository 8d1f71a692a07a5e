/** The bot's messages and their parts, kept within Discord's size limits. */
import type { RawFile } from '@discordjs/rest';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { discordDeadline, escapeAndTruncate } from '../render/chat.js';
import { asMarkdown } from '../render/markup.js';
import { describeStatus } from '../render/status.js';
import type { GameSummary, Picture } from './api.js';

export const BUTTONS_PER_ROW = 5;
export const MAX_LABEL_LENGTH = 80;
/** For a menu's options, and for autocomplete. */
export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;
const MAX_EMBED_DESCRIPTION_LENGTH = 4096;
const MAX_TOTAL_EMBED_LENGTH = 6000;

export type Row = APIActionRowComponent<APIButtonComponent | APIStringSelectComponent>;

export interface Message {
  /** Markdown, with all text from players or packs escaped. */
  content: string;
  embeds?: APIEmbed[];
  rows?: Row[];
  /** Called only when the message is sent, because drawing is slow. */
  picture?: () => Promise<Picture>;
  /** The id of the only user that the message may notify. */
  ping?: string | undefined;
}

/** Plain text as Markdown of at most `maxLength` characters. */
export const escaped = (text: string, maxLength = 1000) => escapeAndTruncate(text, asMarkdown, maxLength);

/** Plain text for a place that shows no Markdown, such as a label. */
export const truncated = (text: string, maxLength: number) => escapeAndTruncate(text, (same) => same, maxLength);

export const titleOf = ({ name }: { name: string }) => `**${escaped(name, 250)}**`;

export function statusLine(game: GameSummary): string {
  return `${escaped(describeStatus(game), 600)}${discordDeadline(game.status === 'active' ? game.deadline : null)}`;
}

export type ButtonAction = 'join' | 'play' | 'page' | 'act' | 'goal' | 'plan' | 'undo' | 'leave';

/** A component's id holds everything needed to handle a click, so it works on any instance and after a restart. */
export const idOf = (action: ButtonAction, ...args: (string | number)[]) => [action, ...args].join(':');

export function button(label: string, style: keyof typeof STYLES, action: ButtonAction, ...args: (string | number)[]) {
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    label: truncated(label, MAX_LABEL_LENGTH),
    custom_id: idOf(action, ...args),
  } as const;
}

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function rowsOf(buttons: APIButtonComponent[]): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
  }));
}

/** A menu fills a row. Discord rejects one with no options, so that gives no row. */
export function menuRow(menu: Omit<APIStringSelectComponent, 'type'>): Row[] {
  if (menu.options.length === 0) return [];
  const options = menu.options.map(({ label, description, ...option }) => ({
    ...option,
    label: truncated(label, MAX_CHOICE_LENGTH),
    ...(description && { description: truncated(description, MAX_CHOICE_LENGTH) }),
  }));
  return [{ type: ComponentType.ActionRow, components: [{ ...menu, type: ComponentType.StringSelect, options }] }];
}

/** Gives each entry an equal share of the embed, so that a long list has its lines truncated and loses no entry. */
export function listEmbed(title: string, entries: { name: string; text?: string }[], totalLength: number): APIEmbed[] {
  if (entries.length === 0) return [];
  const maxLength = Math.floor(totalLength / entries.length) - '**** \n'.length;
  const lines = entries.map(({ name, text = '' }) => {
    const bold = escaped(name, maxLength);
    return `**${bold}** ${maxLength - bold.length > 1 ? escaped(text, maxLength - bold.length) : ''}`;
  });
  return [{ title, description: lines.join('\n') }];
}

/** Sends every field, so that an edit replaces the whole message. Discord does not remember `allowed_mentions`. */
export function bodyOf({ content, embeds = [], rows = [], ping }: Message, picture?: Picture) {
  return {
    content,
    embeds,
    components: rows,
    allowed_mentions: { parse: [], users: ping ? [ping] : [] },
    attachments: picture ? [{ id: 0, filename: 'board.png', description: picture.alt }] : [],
  };
}

export function filesOf(picture?: Picture): RawFile[] {
  return picture ? [{ name: 'board.png', data: picture.png, contentType: 'image/png' }] : [];
}

/** Replaces a picture that Discord has rejected with as much of its description as fits. */
export function withBoardAsText(message: Message, { alt }: Picture): Message {
  const { embeds = [] } = message;
  const title = 'Board';
  const texts = [title, ...embeds.flatMap((embed) => [embed.title, embed.description, embed.footer?.text])];
  const available = Math.min(MAX_EMBED_DESCRIPTION_LENGTH, MAX_TOTAL_EMBED_LENGTH - texts.join('').length);
  return { ...message, picture: undefined, embeds: [...embeds, { title, description: escaped(alt, available) }] };
}
