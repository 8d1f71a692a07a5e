/** What the bot says, and how that is put within Discord's limits. */
import type { RawFile } from '@discordjs/rest';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { escapeAndTruncate } from '../render/chat.js';
import { asMarkdown } from '../render/markup.js';
import type { Picture } from './api.js';

export const BUTTONS_PER_ROW = 5;
export const LABEL_LENGTH = 80;
const MAX_EMBED_DESCRIPTION_LENGTH = 4096;
const MAX_TOTAL_EMBED_LENGTH = 6000;

export type Row = APIActionRowComponent<APIButtonComponent>;

export interface Message {
  /** Markdown, in which all that comes from players or packs is escaped. */
  content: string;
  embeds?: APIEmbed[];
  rows?: Row[];
  /** Drawn only when it is sent, since that is the slow part. */
  picture?: () => Promise<Picture>;
  /** The one user whom it may ping. */
  ping?: string | undefined;
}

/** Plain text as Markdown of at most `room` characters. */
export const escaped = (text: string, room = 1000) => escapeAndTruncate(text, asMarkdown, room);

/** Plain text for a place that shows no Markdown, such as a label. */
export const clipped = (text: string, room: number) => escapeAndTruncate(text, (same) => same, room);

export type Verb = 'join' | 'play' | 'page' | 'act' | 'undo' | 'leave';

/** A button's id holds all that its click needs, so it works on any instance and after any restart. */
export function button(label: string, style: keyof typeof STYLES, verb: Verb, ...facts: (string | number)[]) {
  const id = [verb, ...facts].join(':');
  return {
    type: ComponentType.Button,
    style: STYLES[style],
    label: clipped(label, LABEL_LENGTH),
    custom_id: id,
  } as const;
}

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function rowsOf(buttons: APIButtonComponent[]): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
  }));
}

/** Every field is always sent, so that an edit leaves nothing of the message before. Mentions must be limited on edits too. */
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
