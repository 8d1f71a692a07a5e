/** A player's private panel: the board, the hand, a button for each legal action, and the goals or the plan. */

import type { Client } from '../library/client.js';
import { DISCORD_MAX_LENGTH, discordQuote } from '../render/chat.js';
import { type Game, type Plan, readPicture } from './api.js';
import {
  BUTTONS_PER_ROW,
  button,
  escaped,
  listEmbed,
  MAX_LABEL_LENGTH,
  type Message,
  rowsOf,
  statusLine,
  titleOf,
} from './message.js';
import {
  acceptButton,
  goalPages,
  isAwaited,
  planArguments,
  playGoalMenu,
  seenOf,
  stepsEmbed,
  stopEmbed,
  withPlayableGoals,
} from './plan-controls.js';

/** The last of a message's five rows is reserved for the controls. Goals or the plan take one more. */
const ACTION_ROWS = 4;
/** Two lists, a plan's steps and the reason for a stop stay under the 6,000 characters allowed for all embeds. */
const MAX_LIST_LENGTH = 2100;
const MAX_STEPS_LENGTH = 1000;

export interface PanelExtras {
  page?: number;
  /** What has just happened, as sentences. */
  recap?: string[];
  /** Why the last click or command did nothing. */
  note?: string | undefined;
  /** Absent unless the game is running. */
  plan?: Plan | undefined;
}

export const handOf = ({ view }: Game) => listEmbed('Your cards', view.hand, MAX_LIST_LENGTH);

/** On the player's turn, a menu of goals. Otherwise the plan, or an offer to make one. */
function planParts(game: Game, plan: Plan | undefined, page: number) {
  if (!plan) return { embeds: [], rows: [], controls: [] };
  const seen = seenOf(game, plan);
  const open = (label: string, style: 'primary' | 'secondary') =>
    button(label, style, 'plan', ...planArguments(game.id, 'open', seen));
  const embeds = [...stopEmbed(plan), ...stepsEmbed('Your plan', plan.steps, MAX_STEPS_LENGTH)];

  if (isAwaited(game)) return { embeds, rows: playGoalMenu(game, plan, page), controls: [open('Plan', 'secondary')] };
  if (plan.steps.length > 0) return { embeds, rows: rowsOf([open('Change my plan', 'primary')]), controls: [] };
  return {
    embeds: [...embeds, ...stepsEmbed('Suggested plan', plan.suggestedSteps, MAX_STEPS_LENGTH)],
    rows: rowsOf([open('Plan my next turn', 'primary'), ...acceptButton(game, plan, seen)]),
    controls: [],
  };
}

export function panelOf(
  api: Client,
  game: Game,
  { page: wanted = 0, recap = [], note, plan }: PanelExtras = {},
): Message {
  const { id, version, prompt, legal } = game;
  const perPage = (plan ? ACTION_ROWS - 1 : ACTION_ROWS) * BUTTONS_PER_ROW;
  const actionPages = Math.max(1, Math.ceil(legal.length / perPage));
  // Actions and goals are paged together, and the shorter list stays on its last page.
  const pages = Math.max(actionPages, plan && isAwaited(game) ? goalPages(withPlayableGoals(plan)) : 0);
  const page = Math.min(wanted, pages - 1);
  const first = Math.min(page, actionPages - 1) * perPage;
  const shown = legal.slice(first, first + perPage);
  const planning = planParts(game, plan, page);

  const actions = shown.map(({ label, command }) => button(label, 'primary', 'act', id, prompt?.id ?? '', command));
  const more = page < actionPages - 1 ? 'More actions' : 'More goals';
  const controls = [
    ...(page > 0 ? [button('Previous page', 'secondary', 'page', id, page - 1)] : []),
    ...(page < pages - 1 ? [button(more, 'success', 'page', id, page + 1)] : []),
    ...(game.canUndo ? [button('Undo', 'secondary', 'undo', id, version)] : []),
    ...planning.controls,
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
      ...planning.embeds,
      ...handOf(game),
      ...listEmbed(
        'In full',
        tooLong.map(({ command, label }) => ({ name: command, text: label })),
        MAX_LIST_LENGTH,
      ),
    ],
    rows: [...rowsOf(actions), ...planning.rows, ...rowsOf(controls)],
    picture: () => readPicture(api, id, version),
  };
}
