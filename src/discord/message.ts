/** The bot's messages and their parts, kept within Discord's size limits. */
import type { RawFile } from '@discordjs/rest';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APITextInputComponent,
  type APIUserSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { discordTime, escapeAndTruncate, unixTime } from '../render/chat.js';
import { asMarkdown } from '../render/markup.js';
import { describeStatus } from '../render/status.js';
import type { GameSummary, Picture } from './api.js';
import { DAY_MS } from './duration.js';

export const BUTTONS_PER_ROW = 5;
const MAX_LABEL_LENGTH = 80;
/** For a menu's options, and for autocomplete. */
export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;
const MAX_EMBED_DESCRIPTION_LENGTH = 4096;
const MAX_TOTAL_EMBED_LENGTH = 6000;

export type Row = APIActionRowComponent<APIButtonComponent | APIStringSelectComponent | APIUserSelectComponent>;

export interface Message {
  /** Markdown, with all text from players or packs escaped. */
  content: string;
  embeds?: APIEmbed[];
  rows?: Row[];
  /** Called only when the message is sent, because drawing is slow. */
  picture?: () => Promise<Picture>;
  /** The ids of the only users that the message may notify. */
  pings?: string[];
}

/** Plain text as Markdown of at most `maxLength` characters. */
export const escaped = (text: string, maxLength = 1000) => escapeAndTruncate(text, asMarkdown, maxLength);

/** Plain text for a place that shows no Markdown, such as a label. */
export const truncated = (text: string, maxLength: number) => escapeAndTruncate(text, (same) => same, maxLength);

export const titleOf = ({ name }: { name: string }) => `**${escaped(name, 250)}**`;

/** Discord shows a relative time in whole days, so 71 hours can read as two. A time over a day away is given as a date. */
export function dueTime(time: string): string {
  return Date.parse(time) - Date.now() > DAY_MS ? `<t:${unixTime(new Date(time))}:F>` : discordTime(time);
}

/** A sentence to append to another, or an empty string if there is no deadline. */
export const deadlineSentence = (time: string | null) => (time ? ` Time runs out ${dueTime(time)}.` : '');

export function statusLine(game: GameSummary, maxLength = 600): string {
  return escaped(describeStatus(game), maxLength) + deadlineSentence(game.status === 'active' ? game.deadline : null);
}

type PlayAction = 'play' | 'page' | 'act' | 'goal' | 'plan' | 'undo';
type SeatAction = 'join' | 'seat' | 'pass' | 'rejoin' | 'quit' | 'leave' | 'votes' | 'vote';
export type ButtonAction =
  PlayAction | SeatAction | 'lobby' | 'host' | 'readmit' | 'rematch' | 'standings' | 'games' | 'forget';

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

/** A form with one text field. */
export function textForm(
  customId: string,
  title: string,
  label: string,
  input: Partial<Omit<APITextInputComponent, 'type'>>,
): APIModalInteractionResponseCallbackData {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Short,
    ...input,
  } as const;
  return { custom_id: customId, title, components: [{ type: ComponentType.Label, label, component }] };
}

/** A name in bold and its text, in at most `length` characters with the line break. */
export function listLine(name: string, text: string, length: number): string {
  const maxLength = length - '**** \n'.length;
  const bold = escaped(name, maxLength);
  return `**${bold}** ${maxLength - bold.length > 1 ? escaped(text, maxLength - bold.length) : ''}`;
}

/** Gives each entry an equal share of the embed, so that a long list has its lines truncated and loses no entry. */
export function listEmbed(title: string, entries: { name: string; text?: string }[], totalLength: number): APIEmbed[] {
  if (entries.length === 0) return [];
  const lines = entries.map(({ name, text = '' }) => listLine(name, text, Math.floor(totalLength / entries.length)));
  return [{ title, description: lines.join('\n') }];
}

/** Sends every field, so that an edit replaces the whole message. Discord does not remember `allowed_mentions`. */
export function bodyOf({ content, embeds = [], rows = [], pings = [] }: Message, picture?: Picture) {
  return {
    content,
    embeds,
    components: rows,
    allowed_mentions: { parse: [], users: pings },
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
