/** Routes each command and button to its handler, and supplies autocomplete choices. */

import { type APIApplicationCommandOptionChoice, type APIInteraction, InteractionType } from 'discord-api-types/v10';
import { dataOf } from '../library/client.js';
import { readGame } from './api.js';
import { SUBCOMMANDS, type Subcommand } from './commands.js';
import { findGame, gameLabel, listOpenGames } from './find-game.js';
import { type Context, type Handler, panelPlacement, privateReply, type Reply, subcommandOf } from './interaction.js';
import { askToLeave, join, leave, newGame } from './lobby.js';
import { away, board, card, games, hand, hint, orders, searchCards } from './lookups.js';
import { type ButtonAction, escaped, titleOf, truncated } from './message.js';
import { act, openPanel, undo } from './moves.js';

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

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

/** If the user keeps typing after picking a suggestion, Discord sends the suggestion's name instead of its value. */
const withoutLabels = (typed: string) => typed.replace(/ · [^;]*/g, '');

const COMMANDS: Record<Subcommand, Handler['run']> = {
  new: newGame,
  do: async (context) => act(context, (await findGame(context)).id, withoutLabels(String(context.options.command))),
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
  undo: (context, gameId, version) => undo(context, gameId, Number(version)),
  leave,
};

const UNKNOWN: Handler = {
  placement: 'private',
  run: async () => privateReply('I do not know that one. Try /turnkeep help.'),
};

export function handlerFor(interaction: APIInteraction): Handler {
  if (interaction.type !== InteractionType.MessageComponent) {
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

/** The legal commands that contain every typed word. A chain gets none: what is legal after `;` is not yet known. */
async function commandChoices(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const words = String(context.options.command ?? '')
    .toLowerCase()
    .split(/\s+/);
  const { legal } = await readGame(context.api, (await findGame(context)).id);
  return legal
    .map(({ command, label }) => ({ name: `${command} · ${label.replaceAll(';', ',')}`, value: command }))
    .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}

async function cardChoices(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const found = await searchCards(context, String(context.options.name ?? ''));
  return found.map(({ name }) => ({ name, value: name.slice(0, MAX_CHOICE_LENGTH) }));
}

async function tableChoices(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const typed = String(context.options.table).toLowerCase();
  const choices = (await listOpenGames(context)).map((game) => ({ name: gameLabel(game), value: game.id }));
  return choices.filter(({ name }) => name.toLowerCase().includes(typed));
}

const COMPLETERS: Record<string, typeof cardChoices> = {
  command: commandChoices,
  name: cardChoices,
  table: tableChoices,
};

export async function autocomplete(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const focused = subcommandOf(context.interaction)?.options?.find((option) => 'focused' in option && option.focused);
  const choices = (await COMPLETERS[focused?.name ?? '']?.(context)) ?? [];
  return choices
    .slice(0, MAX_CHOICES)
    .map((choice) => ({ ...choice, name: truncated(choice.name, MAX_CHOICE_LENGTH) }));
}
