/** A player's private panel: the board, the hand, and a button for each legal action. */
import type { APIEmbed } from 'discord-api-types/v10';
import { DISCORD_MAX_LENGTH, discordQuote } from '../render/chat.js';
import { type Api, type Game, readPicture } from './api.js';
import { standingOf, titleOf } from './find-game.js';
import { BUTTONS_PER_ROW, button, escaped, LABEL_LENGTH, type Message, rowsOf } from './message.js';

/** The last of a message's five rows is kept for the controls. */
const ACTIONS_PER_PAGE = 4 * BUTTONS_PER_ROW;
/** Two embeds of this length stay under the 6,000 characters allowed for all of them. */
const EMBED_LENGTH = 2900;

export interface PanelExtras {
  page?: number;
  /** What has just happened, as sentences. */
  story?: string[];
  /** Why the last click or command did nothing. */
  note?: string | undefined;
}

/** Shares the room out evenly, so that a long list loses the ends of its lines and not its last entries. */
function listing(title: string, entries: { name: string; text?: string }[]): APIEmbed[] {
  if (entries.length === 0) return [];
  const room = Math.floor(EMBED_LENGTH / entries.length) - '**** \n'.length;
  const lines = entries.map(({ name, text = '' }) => {
    const bold = escaped(name, room);
    return `**${bold}** ${room - bold.length > 1 ? escaped(text, room - bold.length) : ''}`;
  });
  return [{ title, description: lines.join('\n') }];
}

export const handOf = ({ view }: Game) => listing('Your cards', view.hand);

export function panelOf(api: Api, game: Game, { page: wanted = 0, story = [], note }: PanelExtras = {}): Message {
  const { id, version, prompt, legal } = game;
  const pages = Math.max(1, Math.ceil(legal.length / ACTIONS_PER_PAGE));
  const page = Math.min(wanted, pages - 1);
  const shown = legal.slice(page * ACTIONS_PER_PAGE, (page + 1) * ACTIONS_PER_PAGE);

  const actions = shown.map(({ label, command }) => button(label, 'main', 'act', id, prompt?.id ?? '', command));
  const controls = [
    ...(page > 0 ? [button('Previous actions', 'plain', 'page', id, page - 1)] : []),
    ...(page < pages - 1 ? [button('More actions', 'go', 'page', id, page + 1)] : []),
    ...(game.canUndo ? [button('Undo', 'plain', 'undo', id, version)] : []),
    button('Refresh', 'plain', 'play', id),
  ];
  const tooLong = shown.filter(({ label }) => label.length > LABEL_LENGTH);

  const head = `${titleOf(game)} · ${standingOf(game)}`;
  const foot = [...(note ? [`⚠️ ${escaped(note, 500)}`] : []), ...(prompt ? [`**${escaped(prompt.text, 300)}**`] : [])];
  const room = DISCORD_MAX_LENGTH - [head, ...foot].join('\n').length - 1;
  return {
    content: [head, ...discordQuote(story, room), ...foot].join('\n'),
    embeds: [
      ...handOf(game),
      ...listing(
        'In full',
        tooLong.map(({ command, label }) => ({ name: command, text: label })),
      ),
    ],
    rows: [...rowsOf(actions), ...rowsOf(controls)],
    picture: () => readPicture(api, id, version),
  };
}
