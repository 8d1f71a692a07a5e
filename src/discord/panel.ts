/** A player's private panel: the board, the hand, and a button for each legal action. */

import type { APIEmbed } from 'discord-api-types/v10';
import type { Client } from '../library/client.js';
import { DISCORD_MAX_LENGTH, discordQuote } from '../render/chat.js';
import { type Game, readPicture } from './api.js';
import {
  BUTTONS_PER_ROW,
  button,
  escaped,
  MAX_LABEL_LENGTH,
  type Message,
  rowsOf,
  statusLine,
  titleOf,
} from './message.js';

/** The last of a message's five rows is reserved for the controls. */
const ACTIONS_PER_PAGE = 4 * BUTTONS_PER_ROW;
/** Two embeds of this length stay under the 6,000 characters allowed for all of them. */
const MAX_EMBED_LENGTH = 2900;

export interface PanelExtras {
  page?: number;
  /** What has just happened, as sentences. */
  recap?: string[];
  /** Why the last click or command did nothing. */
  note?: string | undefined;
}

/** Gives each entry an equal share of the embed, so that a long list has its lines truncated and loses no entry. */
function listEmbed(title: string, entries: { name: string; text?: string }[]): APIEmbed[] {
  if (entries.length === 0) return [];
  const maxLength = Math.floor(MAX_EMBED_LENGTH / entries.length) - '**** \n'.length;
  const lines = entries.map(({ name, text = '' }) => {
    const bold = escaped(name, maxLength);
    return `**${bold}** ${maxLength - bold.length > 1 ? escaped(text, maxLength - bold.length) : ''}`;
  });
  return [{ title, description: lines.join('\n') }];
}

export const handOf = ({ view }: Game) => listEmbed('Your cards', view.hand);

export function panelOf(api: Client, game: Game, { page: wanted = 0, recap = [], note }: PanelExtras = {}): Message {
  const { id, version, prompt, legal } = game;
  const pages = Math.max(1, Math.ceil(legal.length / ACTIONS_PER_PAGE));
  const page = Math.min(wanted, pages - 1);
  const shown = legal.slice(page * ACTIONS_PER_PAGE, (page + 1) * ACTIONS_PER_PAGE);

  const actions = shown.map(({ label, command }) => button(label, 'primary', 'act', id, prompt?.id ?? '', command));
  const controls = [
    ...(page > 0 ? [button('Previous actions', 'secondary', 'page', id, page - 1)] : []),
    ...(page < pages - 1 ? [button('More actions', 'success', 'page', id, page + 1)] : []),
    ...(game.canUndo ? [button('Undo', 'secondary', 'undo', id, version)] : []),
    button('Refresh', 'secondary', 'play', id),
  ];
  const tooLong = shown.filter(({ label }) => label.length > MAX_LABEL_LENGTH);

  const header = `${titleOf(game)} · ${statusLine(game)}`;
  const footer = [
    ...(note ? [`⚠️ ${escaped(note, 500)}`] : []),
    ...(prompt ? [`**${escaped(prompt.text, 300)}**`] : []),
  ];
  const maxLength = DISCORD_MAX_LENGTH - [header, ...footer].join('\n').length - 1;
  return {
    content: [header, ...discordQuote(recap, maxLength), ...footer].join('\n'),
    embeds: [
      ...handOf(game),
      ...listEmbed(
        'In full',
        tooLong.map(({ command, label }) => ({ name: command, text: label })),
      ),
    ],
    rows: [...rowsOf(actions), ...rowsOf(controls)],
    picture: () => readPicture(api, id, version),
  };
}
