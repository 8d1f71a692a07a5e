/** A player's private panel: the board, the hand, a button for each legal action, and the goals or the plan. */

import type { APIEmbed } from 'discord-api-types/v10';
import type { Client } from '../library/client.js';
import { DISCORD_MAX_LENGTH, discordQuote } from '../render/chat.js';
import { type Game, type Plan, readPicture } from './api.js';
import {
  BUTTONS_PER_ROW,
  button,
  escaped,
  listEmbed,
  listLine,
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
import { placeLines, playAgainButtons } from './results.js';

/** The last of a message's five rows is reserved for the controls. Goals or the plan take one more. */
const ACTION_ROWS = 4;
/** Two lists, a plan's steps and the reason for a stop stay under the 6,000 characters allowed for all embeds. */
const MAX_LIST_LENGTH = 2100;
const MAX_STEPS_LENGTH = 900;
const MAX_HEADING_LENGTH = 30;

export interface PanelExtras {
  page?: number;
  /** What has just happened, as sentences. */
  recap?: string[];
  /** Why the last click or command did nothing. */
  note?: string | undefined;
  /** Absent unless the game is running. */
  plan?: Plan | undefined;
}

type Move = Game['legal'][number];

/** In the order of each group's first move. */
const byGroup = (moves: Move[]) =>
  [...new Set(moves.map(({ group }) => group))].map((group) => moves.filter((move) => move.group === group));

function styleOf({ warning, final }: Move) {
  if (warning) return 'danger';
  return final ? 'primary' : 'secondary';
}

/** What each button does, under its group's heading. Each move gets an equal share of the space. */
function movesEmbed(moves: Move[]): APIEmbed[] {
  if (moves.length === 0) return [];
  const groups = byGroup(moves);
  const share = Math.floor((MAX_LIST_LENGTH - groups.length * (MAX_HEADING_LENGTH + '____\n'.length)) / moves.length);
  const lines = groups.flatMap((group) => [
    `__${escaped(group[0]?.group ?? '', MAX_HEADING_LENGTH)}__`,
    ...group.map(({ short, warning, detail }) => listLine(short, warning ? `${warning} ${detail}` : detail, share)),
  ]);
  const footer = { text: 'A grey move can be undone. /turnkeep look explains any move or piece in full.' };
  return [{ title: 'Your moves', description: lines.join('\n'), footer }];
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
  const { id, version, prompt } = game;
  const legal = byGroup(game.legal).flat();
  const perPage = (plan ? ACTION_ROWS - 1 : ACTION_ROWS) * BUTTONS_PER_ROW;
  const actionPages = Math.max(1, Math.ceil(legal.length / perPage));
  // Actions and goals are paged together, and the shorter list stays on its last page.
  const pages = Math.max(actionPages, plan && isAwaited(game) ? goalPages(withPlayableGoals(plan)) : 0);
  const page = Math.min(wanted, pages - 1);
  const first = Math.min(page, actionPages - 1) * perPage;
  const shown = legal.slice(first, first + perPage);
  const planning = planParts(game, plan, page);

  const actions = shown.map((entry) => button(entry.short, styleOf(entry), 'act', id, prompt?.id ?? '', entry.command));
  const more = page < actionPages - 1 ? 'More actions' : 'More goals';
  const controls = [
    ...(page > 0 ? [button('Previous page', 'secondary', 'page', id, page - 1)] : []),
    ...(page < pages - 1 ? [button(more, 'success', 'page', id, page + 1)] : []),
    ...(game.canUndo ? [button('Undo', 'secondary', 'undo', id, version)] : []),
    ...planning.controls,
    ...playAgainButtons(game),
    button('Refresh', 'secondary', 'play', id),
  ];

  const header = [`${titleOf(game)} · ${statusLine(game, game.result ? 300 : 600)}`, ...placeLines(game)].join('\n');
  const footer = [
    ...(note ? [`⚠️ ${escaped(note, 500)}`] : []),
    ...(prompt ? [`**${escaped(prompt.text, 300)}**`] : []),
  ];
  const maxLength = DISCORD_MAX_LENGTH - [header, ...footer].join('\n').length - 1;
  return {
    content: [header, ...discordQuote(recap, maxLength), ...footer].join('\n'),
    embeds: [...planning.embeds, ...handOf(game), ...movesEmbed(shown)],
    rows: [...rowsOf(actions), ...planning.rows, ...rowsOf(controls)],
    picture: () => readPicture(api, id, version),
  };
}
