/** The public message that shows a game's settings and seats, and keeping it up to date. */
import { DiscordAPIError } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { Schemas } from '../library/client.js';
import { type Game, isFree, readGame, readPack, readRuleset } from './api.js';
import { formatDuration } from './duration.js';
import { type PostedMessage, readHookAddresses } from './hooks.js';
import type { Bot } from './interaction.js';
import {
  bodyOf,
  button,
  escaped,
  idOf,
  type Message,
  menuRow,
  type Row,
  rowsOf,
  statusLine,
  titleOf,
} from './message.js';
import { publicButtons } from './results.js';

type Seat = Schemas['Seat'];

const MAX_NAME_LENGTH = 130;
const MAX_ROLE_LENGTH = 40;

export const seatLabel = ({ seat, role }: Seat) => `Seat ${seat + 1}${role ? `: ${role}` : ''}`;

export function seatLines({ seats }: Game): string[] {
  return seats.map(({ seat, kind, name, role, keptFor }) => {
    const holder = keptFor && kind === 'open' ? `Kept for ${keptFor.name}` : name;
    return `${seat + 1}. ${escaped(holder, MAX_NAME_LENGTH)}${role ? ` · ${escaped(role, MAX_ROLE_LENGTH)}` : ''}`;
  });
}

export function clockLine({ clock }: Game): string {
  if (!clock?.seconds) return 'Turns have no time limit.';
  const weekends = clock.weekends === 'pause' ? ', not counting weekends' : '';
  const afterwards = clock.onTimeout === 'caretaker' ? 'a bot plays it' : 'the game still waits';
  return `Each turn may take ${formatDuration(clock.seconds)}${weekends}. After that, ${afterwards}.`;
}

async function settingsLines({ clientFor }: Bot, game: Game, ruleset: Schemas['Ruleset']): Promise<string[]> {
  const custom = game.pack === ruleset.packId ? undefined : await readPack(clientFor(), game.pack);
  const pack = custom ? `the custom pack "${escaped(custom.pack.name, 80)}"` : 'the standard pack';
  return [
    `${escaped(ruleset.name)} with ${pack}, hosted by ${escaped(game.host.name, MAX_NAME_LENGTH)}.`,
    ...(game.practice ? ['This is a practice game, so it counts in no standings.'] : []),
    ...(game.series !== null && !game.practice ? ['It is part of a series: see `/turnkeep standings`.'] : []),
    clockLine(game),
  ];
}

function lobbyRows(game: Game): Row[] {
  if (game.status !== 'lobby') return rowsOf(publicButtons(game));
  const buttons = [
    button('Join', 'success', 'join', game.id),
    button('Leave', 'secondary', 'quit', game.id),
    button('Host controls', 'secondary', 'host', game.id),
  ];
  const options = game.seats.filter(isFree).map((seat) => ({ label: seatLabel(seat), value: String(seat.seat) }));
  return [...rowsOf(buttons), ...menuRow({ custom_id: idOf('seat', game.id), placeholder: 'Choose a seat', options })];
}

/** `advice` says what to change so that the bot can post. */
export async function lobbyMessage(bot: Bot, game: Game, advice?: string): Promise<Message> {
  const ruleset = await readRuleset(bot.clientFor(), game.ruleset);
  const lines = [
    `${titleOf(game)} · ${game.status === 'active' ? 'The game has begun.' : statusLine(game, 300)}`,
    ...seatLines(game),
    ...(await settingsLines(bot, game, ruleset)),
    ...(advice ? [`⚠️ I may not post here, so I cannot ping anyone. ${advice}`] : []),
    ...(bot.publicUrl ? [`Watch at <${bot.publicUrl}/play/#/games/${game.id}>`] : []),
    `-# ${escaped(ruleset.credit)}`,
  ];
  return { content: lines.join('\n'), rows: lobbyRows(game) };
}

/** The message may be deleted, or in an archived thread. The game goes on without it. */
export async function editLobby(bot: Bot, game: Game, { channelId, messageId }: PostedMessage): Promise<void> {
  const body = bodyOf(await lobbyMessage(bot, game));
  try {
    await bot.discord.patch(Routes.channelMessage(channelId, messageId), { body });
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    bot.log.warn({ err: error, gameId: game.id }, "A lobby's message could not be edited");
  }
}

/** For a change made in a private message. The table hook would show it too, but may hold back news that repeats. */
export async function refreshLobby(bot: Bot, gameId: string): Promise<void> {
  try {
    const lobby = (await readHookAddresses(bot, gameId)).find(({ isTableHook }) => isTableHook)?.lobby;
    if (lobby) await editLobby(bot, await readGame(bot.clientFor(), gameId), lobby);
  } catch (error) {
    bot.log.warn({ err: error, gameId }, "A lobby's message was left for its hook to edit");
  }
}
