/** Routes each command, button, menu and form to its handler. */

import { type APIInteraction, InteractionType } from 'discord-api-types/v10';
import { dataOf } from '../library/client.js';
import { withoutLabels } from './autocomplete.js';
import { SUBCOMMANDS, type Subcommand } from './commands.js';
import { findGame } from './find-game.js';
import { type Context, type Handler, panelPlacement, privateReply, type Reply, subcommandOf } from './interaction.js';
import { askToLeave, join, leave, newGame } from './lobby.js';
import { away, board, card, games, hand, hint, orders } from './lookups.js';
import { type ButtonAction, escaped, titleOf } from './message.js';
import { act, openPanel, undo } from './moves.js';
import { planClick, planCommand } from './plans.js';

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
  games,
  undo: async (context) => undo(context, (await findGame(context)).id),
  orders,
  away,
  leave: async (context) => askToLeave(await findGame(context)),
  help,
};
const PUBLIC_COMMANDS: string[] = ['new', 'board'] satisfies Subcommand[];

const BUTTONS: Record<ButtonAction, (context: Context, gameId: string, ...args: string[]) => Promise<Reply>> = {
  join,
  play: (context, gameId) => openPanel(context, gameId),
  page: (context, gameId, page) => openPanel(context, gameId, Number(page) || 0),
  act: (context, gameId, prompt = '', ...command) => act(context, gameId, command.join(':'), prompt),
  goal: (context, gameId, prompt = '') => act(context, gameId, context.values[0] ?? '', prompt),
  plan: planClick,
  undo: (context, gameId, version) => undo(context, gameId, Number(version)),
  leave,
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
    placement: action === 'join' ? 'update' : panelPlacement(interaction),
    run: (context) => BUTTONS[action as ButtonAction](context, gameId, ...args),
  };
}
