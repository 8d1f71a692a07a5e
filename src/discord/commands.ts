/** The definition of the `/turnkeep` command, and the link that adds the bot to a server. */

import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as Option,
  PermissionFlagsBits as Permission,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import type { Schemas } from '../library/client.js';
import { LIMITS, MAX_COMMAND_LENGTH } from './api.js';
import { FORCED_MOVES, REACTIONS } from './orders.js';

export const SUBCOMMANDS = {
  new: 'Start a game',
  do: 'Type a move, or a goal for the whole turn; chain several with ;',
  plan: 'See or set your secret plan, which is played when your turn comes',
  hint: 'Ask what the strong bot would do, if you are the only person playing',
  board: 'Show the board to everyone here',
  hand: 'See your cards',
  card: 'Look a card up',
  look: 'Look up anything on the table, one of your moves, or a term of the game',
  games: 'List your games, those that wait on you first, your past ones, or open seats',
  say: "Put a message in the game's log",
  host: 'Rename, arrange, start or cancel a game that you host',
  replace: 'Vote to replace another player with a bot',
  standings: 'Show the standings of the series that is played here',
  undo: 'Take back your last move',
  orders: 'See or set how your seat answers out of turn, forced moves and autopilot',
  away: 'Stop your clocks while you are away, now or later',
  web: 'Get a private link that signs you in to the web table',
  leave: 'Give up your seat',
  'forget-me': 'Delete your player, with its name and messages',
  help: 'See how to play',
};
export type Subcommand = keyof typeof SUBCOMMANDS;

export const GAME_LISTS = {
  open: 'Open games',
  finished: 'Finished games',
  left: 'Games that I left',
  seats: 'Open seats in public games',
};
export const BOT_LEVELS: Schemas['BotLevel'][] = ['random', 'steady', 'strong'];
const WEEKENDS: Schemas['Weekends'][] = ['run', 'pause'];

type RulesetSummary = Pick<Schemas['Ruleset'], 'id' | 'name' | 'seats'>;

function optionsFor(rulesets: RulesetSummary[]): Partial<Record<Subcommand, APIApplicationCommandBasicOption[]>> {
  const maxSeats = Math.max(...rulesets.map(({ seats }) => seats.max));
  const games = rulesets.map(({ id, name }) => ({ name, value: id }));
  const lists = Object.entries(GAME_LISTS).map(([value, name]) => ({ name, value }));
  const reactions = Object.entries(REACTIONS).map(([value, name]) => ({ name, value }));
  const forced = Object.entries(FORCED_MOVES).map(([value, name]) => ({ name, value }));
  const autocompleted = { type: Option.String, required: true, autocomplete: true } as const;
  const table = {
    type: Option.String,
    name: 'table',
    description: 'Which of your games, if it is not clear from here',
    autocomplete: true,
  } as const;
  return {
    board: [table],
    hand: [table],
    hint: [table],
    undo: [table],
    leave: [table],
    web: [table],
    host: [table],
    replace: [table],
    games: [
      { type: Option.String, name: 'show', description: 'Which games (default: open ones)', choices: lists },
      { type: Option.String, name: 'game', description: 'Only games of this kind', choices: games },
    ],
    say: [
      { type: Option.String, name: 'text', description: 'Your message', required: true, max_length: LIMITS.message },
      table,
    ],
    new: [
      { type: Option.String, name: 'game', description: 'Which game', required: true, choices: games },
      {
        type: Option.Integer,
        name: 'seats',
        description: 'The number of players, including you and the bots (default: 2)',
        min_value: 1,
        max_value: maxSeats,
      },
      {
        type: Option.Integer,
        name: 'bots',
        description: 'How many of them are bots (default: 0)',
        min_value: 0,
        max_value: maxSeats - 1,
      },
      {
        type: Option.String,
        name: 'level',
        description: 'How the bots play (default: steady)',
        choices: BOT_LEVELS.map((level) => ({ name: level, value: level })),
      },
      {
        type: Option.String,
        name: 'clock',
        description: 'The time for each turn, such as 2 days or 90m, after which a bot plays it (default: no limit)',
        autocomplete: true,
        max_length: 100,
      },
      {
        type: Option.String,
        name: 'weekends',
        description: "Whether the clock runs on each player's Saturday and Sunday (default: run)",
        choices: WEEKENDS.map((choice) => ({ name: choice, value: choice })),
      },
      { type: Option.String, name: 'pack', description: 'The id of a custom pack on this server', max_length: 100 },
      {
        type: Option.Integer,
        name: 'turns',
        description: 'End the game after this many turns or rounds, for a short game',
        min_value: 1,
        max_value: 200,
      },
      { type: Option.Boolean, name: 'series', description: 'Play it here, and count it in the standings here' },
      { type: Option.Boolean, name: 'public', description: 'List it, so that anyone on this Turnkeep server can join' },
    ],
    do: [{ ...autocompleted, name: 'command', description: 'Your move', max_length: MAX_COMMAND_LENGTH }, table],
    plan: [
      {
        ...autocompleted,
        required: false,
        name: 'steps',
        description: 'Goals and commands separated by ; or the word suggested',
        max_length: MAX_COMMAND_LENGTH,
      },
      table,
    ],
    card: [{ ...autocompleted, name: 'name', description: "The card's name", max_length: 100 }, table],
    look: [{ ...autocompleted, name: 'what', description: 'A name, a place or a term', max_length: 100 }, table],
    orders: [
      {
        type: Option.String,
        name: 'reactions',
        description: 'What to do with questions out of turn',
        choices: reactions,
      },
      { type: Option.String, name: 'forced', description: 'What to do when you have only one move', choices: forced },
      { type: Option.Boolean, name: 'autopilot', description: 'Whether a bot plays your seat' },
      table,
    ],
    away: [
      { type: Option.Integer, name: 'days', description: 'How long; 0 if you are back', min_value: 0, max_value: 30 },
      {
        type: Option.Integer,
        name: 'starts_in',
        description: 'Book it to start in this many days (default: now)',
        min_value: 0,
        max_value: 364,
      },
      { type: Option.String, name: 'until', description: 'When it ends, such as 2027-01-31 18:00 Europe/Berlin' },
      { type: Option.String, name: 'from', description: 'When it starts, written like until (default: now)' },
    ],
  };
}

export function commandFor(rulesets: RulesetSummary[]): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const options = optionsFor(rulesets);
  return {
    type: ApplicationCommandType.ChatInput,
    name: 'turnkeep',
    description: 'Play tabletop games',
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: Object.entries(SUBCOMMANDS).map(([name, description]) => ({
      type: Option.Subcommand,
      name,
      description,
      options: options[name as Subcommand] ?? [],
    })),
  };
}

/** Replies to interactions need no permission. These are for creating a game's thread and posting in it. */
const REQUESTED_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.AttachFiles |
  Permission.CreatePublicThreads |
  Permission.SendMessagesInThreads;

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${REQUESTED_PERMISSIONS}`;
}
