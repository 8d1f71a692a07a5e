/** Routes each command, button, menu and form to its handler. */

import { type APIInteraction, InteractionType } from 'discord-api-types/v10';
import { dataOf } from '../library/client.js';
import { readGame } from './api.js';
import { withoutLabels } from './autocomplete.js';
import { away } from './away.js';
import { card } from './cards.js';
import { SUBCOMMANDS, type Subcommand } from './commands.js';
import { findGame } from './find-game.js';
import { askToForget, forget } from './forget.js';
import { gameList } from './game-list.js';
import { hostClick, readmit } from './hosting.js';
import {
  type Context,
  type Handler,
  type Placement,
  panelPlacement,
  privateReply,
  type Reply,
  subcommandOf,
} from './interaction.js';
import { look } from './look.js';
import { board, hand, hint } from './lookups.js';
import { type ButtonAction, escaped, titleOf } from './message.js';
import { act, openPanel, undo } from './moves.js';
import { newGame } from './new-game.js';
import { orders } from './orders.js';
import { planClick, planCommand } from './plans.js';
import { rematch } from './rematch.js';
import { showVotes, vote } from './replacement.js';
import { askToLeave, join, joinWithPass, leave, rejoin, showLobby } from './seats.js';
import { standings, standingsClick } from './series.js';
import { say } from './talk.js';
import { webLink } from './web-link.js';

async function help({ api }: Context): Promise<Reply> {
  const { rulesets } = await dataOf(api.GET('/v1/rulesets'));
  const lines = [
    'Start a game, and I ping you in its thread when it is your move. Click **Play** there for a panel that only you can see.',
    ...Object.entries(SUBCOMMANDS).map(([name, description]) => `\`/turnkeep ${name}\` ${description}`),
    "-# The cards, tiles and dice that the rulebooks leave out are Turnkeep's own stand-ins.",
  ];
  const embeds = rulesets.map((ruleset) => ({
    description: [titleOf(ruleset), ...ruleset.summary.map((paragraph) => `- ${escaped(paragraph)}`)].join('\n'),
    footer: { text: ruleset.credit },
  }));
  return { placement: 'private', content: lines.join('\n'), embeds };
}

async function plan(context: Context): Promise<Reply> {
  const { steps } = context.options;
  return planCommand(context, (await findGame(context)).id, steps === undefined ? steps : withoutLabels(String(steps)));
}

const COMMANDS: Record<Subcommand, Handler['run']> = {
  new: newGame,
  do: async (context) => act(context, (await findGame(context)).id, withoutLabels(String(context.options.command))),
  plan,
  hint,
  board,
  hand,
  card,
  look,
  games: (context) => gameList(context, String(context.options.show), 0, String(context.options.game ?? '')),
  say,
  host: async (context) => hostClick(context, (await findGame(context)).id),
  replace: async (context) => showVotes(context, (await findGame(context)).id),
  standings,
  undo: async (context) => undo(context, (await findGame(context)).id),
  orders,
  away,
  web: webLink,
  leave: async (context) => askToLeave(context, await findGame(context)),
  'forget-me': askToForget,
  help,
};
const PUBLIC_COMMANDS: string[] = ['new', 'board', 'standings'] satisfies Subcommand[];

/** The first argument is a game's id, except for a series' standings, a list of games and a player's deletion. */
const BUTTONS: Record<ButtonAction, (context: Context, gameId: string, ...args: string[]) => Promise<Reply>> = {
  join: (context, gameId) => join(context, gameId),
  seat: (context, gameId) => join(context, gameId, Number(context.values[0])),
  pass: joinWithPass,
  rejoin,
  play: (context, gameId) => openPanel(context, gameId),
  page: (context, gameId, page) => openPanel(context, gameId, Number(page) || 0),
  act: (context, gameId, prompt = '', ...command) => act(context, gameId, command.join(':'), prompt),
  goal: (context, gameId, prompt = '') => act(context, gameId, context.values[0] ?? '', prompt),
  plan: planClick,
  undo: (context, gameId, version) => undo(context, gameId, Number(version)),
  quit: async (context, gameId) => askToLeave(context, await readGame(context.api, gameId)),
  leave,
  votes: showVotes,
  vote: (context, gameId, seat, playerId, choice) => vote(context, gameId, Number(seat), playerId, choice),
  host: hostClick,
  readmit,
  rematch,
  standings: standingsClick,
  games: (context, list, page, ruleset) => gameList(context, list, Number(page) || 0, ruleset),
  lobby: showLobby,
  forget,
};

/** Any other click replaces its message if that is private, and otherwise gets a new private one. */
const PLACEMENTS: Partial<Record<ButtonAction, Placement>> = {
  join: 'update',
  seat: 'update',
  pass: 'update',
  readmit: 'public',
  lobby: 'private',
  quit: 'private',
  rematch: 'private',
  standings: 'private',
};

const UNKNOWN: Handler = {
  placement: 'private',
  run: async () => privateReply('I do not know that one. Try /turnkeep help.'),
};

export function handlerFor(interaction: APIInteraction): Handler {
  if (interaction.type !== InteractionType.MessageComponent && interaction.type !== InteractionType.ModalSubmit) {
    const name = subcommandOf(interaction)?.name ?? '';
    if (!Object.hasOwn(COMMANDS, name)) return UNKNOWN;
    return { placement: PUBLIC_COMMANDS.includes(name) ? 'public' : 'private', run: COMMANDS[name as Subcommand] };
  }
  const [action = '', gameId, ...args] = interaction.data.custom_id.split(':');
  if (!Object.hasOwn(BUTTONS, action) || !gameId) return UNKNOWN;
  return {
    placement: PLACEMENTS[action as ButtonAction] ?? panelPlacement(interaction),
    run: (context) => BUTTONS[action as ButtonAction](context, gameId, ...args),
  };
}
