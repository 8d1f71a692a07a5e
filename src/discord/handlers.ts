/** Which handler each command and button has, and what autocomplete offers. */
import { type APIApplicationCommandOptionChoice, type APIInteraction, InteractionType } from 'discord-api-types/v10';
import { dataOf, readGame } from './api.js';
import { SUBCOMMANDS, type Subcommand } from './commands.js';
import { gameHere, liveGamesOf, tableName, titleOf } from './find-game.js';
import { type Context, type Handler, placeOfPanel, privately, type Reply, subcommandOf } from './interaction.js';
import { askToLeave, join, leave, newGame } from './lobby.js';
import { away, board, card, cardsLike, games, hand, hint, orders } from './lookups.js';
import { clipped, escaped, type Verb } from './message.js';
import { act, openPanel, undo } from './moves.js';

const MOST_CHOICES = 25;
const CHOICE_LENGTH = 100;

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
  return { place: 'private', content: lines.join('\n'), embeds };
}

/** Discord sends a suggestion's whole text, and not its value, once the user has typed on after it. */
const withoutLabels = (typed: string) => typed.replace(/ · [^;]*/g, '');

const COMMANDS: Record<Subcommand, Handler['run']> = {
  new: newGame,
  do: async (context) => act(context, (await gameHere(context)).id, withoutLabels(String(context.options.command))),
  hint,
  board,
  hand,
  card,
  games,
  undo: async (context) => undo(context, (await gameHere(context)).id),
  orders,
  away,
  leave: async (context) => askToLeave(await gameHere(context)),
  help,
};
const PUBLIC_COMMANDS: string[] = ['new', 'board'] satisfies Subcommand[];

const BUTTONS: Record<Verb, (context: Context, gameId: string, ...facts: string[]) => Promise<Reply>> = {
  join,
  play: (context, gameId) => openPanel(context, gameId),
  page: (context, gameId, page) => openPanel(context, gameId, Number(page) || 0),
  act: (context, gameId, prompt = '', ...command) => act(context, gameId, command.join(':'), prompt),
  undo: (context, gameId, version) => undo(context, gameId, Number(version)),
  leave,
};

const UNKNOWN: Handler = {
  place: 'private',
  run: async () => privately('I do not know that one. Try /turnkeep help.'),
};

export function handlerFor(interaction: APIInteraction): Handler {
  if (interaction.type !== InteractionType.MessageComponent) {
    const name = subcommandOf(interaction)?.name ?? '';
    if (!Object.hasOwn(COMMANDS, name)) return UNKNOWN;
    return { place: PUBLIC_COMMANDS.includes(name) ? 'public' : 'private', run: COMMANDS[name as Subcommand] };
  }
  const [verb = '', gameId, ...facts] = interaction.data.custom_id.split(':');
  if (!Object.hasOwn(BUTTONS, verb) || !gameId) return UNKNOWN;
  return {
    place: verb === 'join' ? 'update' : placeOfPanel(interaction),
    run: (context) => BUTTONS[verb as Verb](context, gameId, ...facts),
  };
}

/** The legal commands that have every typed word. What follows a `;` depends on the moves before it, so it gets none. */
async function commandChoices(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const words = String(context.options.command ?? '')
    .toLowerCase()
    .split(/\s+/);
  const { legal } = await readGame(context.api, (await gameHere(context)).id);
  return legal
    .map(({ command, label }) => ({ name: `${command} · ${label.replaceAll(';', ',')}`, value: command }))
    .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}

async function cardChoices(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const found = await cardsLike(context, String(context.options.name ?? ''));
  return found.map(({ name }) => ({ name, value: name.slice(0, CHOICE_LENGTH) }));
}

async function tableChoices(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const typed = String(context.options.table).toLowerCase();
  const choices = (await liveGamesOf(context)).map((game) => ({ name: tableName(game), value: game.id }));
  return choices.filter(({ name }) => name.toLowerCase().includes(typed));
}

const CHOICES: Record<string, typeof cardChoices> = { command: commandChoices, name: cardChoices, table: tableChoices };

export async function choicesFor(context: Context): Promise<APIApplicationCommandOptionChoice[]> {
  const focused = subcommandOf(context.interaction)?.options?.find((option) => 'focused' in option && option.focused);
  const choices = (await CHOICES[focused?.name ?? '']?.(context)) ?? [];
  return choices.slice(0, MOST_CHOICES).map((choice) => ({ ...choice, name: clipped(choice.name, CHOICE_LENGTH) }));
}
