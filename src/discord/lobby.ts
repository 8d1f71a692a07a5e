/** Starting a game, with its thread, and joining or leaving one. */

import { ChannelType, RESTJSONErrorCodes, Routes, ThreadAutoArchiveDuration } from 'discord-api-types/v10';
import { dataOf, type Schemas } from '../library/client.js';
import { hookFor } from './announcements.js';
import { type Game, type GameSummary, readGame, readPack, readRuleset, userError, writeParams } from './api.js';
import { CLOCKS } from './commands.js';
import { requireSeat } from './find-game.js';
import { type Context, panelPlacement, privateReply, type Reply } from './interaction.js';
import { button, escaped, type Message, rowsOf, statusLine, titleOf, truncated } from './message.js';
import { postingAdvice } from './permissions.js';
import { hasErrorCode } from './rest.js';

const MAX_THREAD_NAME_LENGTH = 100;
const TYPES_WITH_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

function clockLine({ clock }: Game): string[] {
  const [time] = Object.entries(CLOCKS).find(([, seconds]) => seconds === clock?.seconds) ?? [];
  return time ? [`Each turn may take ${time}. After that, a bot plays it.`] : [];
}

async function lobbyMessage(
  context: Context,
  game: Game,
  ruleset: Schemas['Ruleset'],
  ref: string | null,
): Promise<Message> {
  const { publicUrl } = context.bot;
  const { credit, packId } = ruleset;
  const advice = await postingAdvice(context, ref !== context.channelId);
  const isOpen = game.status === 'lobby';
  const lines = [
    `${titleOf(game)} · ${game.status === 'active' ? 'The game has begun.' : statusLine(game)}`,
    ...game.seats.map(({ seat, name }) => `${seat + 1}. ${escaped(name, 200)}`),
    ...clockLine(game),
    ...(game.pack === packId ? [] : ['It is played with a custom pack.']),
    ...(advice ? [`⚠️ I may not post here, so I cannot ping anyone. ${advice}`] : []),
    ...(publicUrl ? [`Watch at <${publicUrl}/play/#/games/${game.id}>`] : []),
    `-# ${escaped(credit)}`,
  ];
  const mainButton = isOpen ? button('Join', 'success', 'join', game.id) : button('Play', 'primary', 'play', game.id);
  return { content: lines.join('\n'), rows: game.status === 'abandoned' ? [] : rowsOf([mainButton]) };
}

/** If the API rejects the Discord name, the player keeps its current one. */
async function setPlayerName({ api, user }: Context): Promise<void> {
  await api.PATCH('/v1/me', { body: { name: user.name } });
}

/** Returns the thread's id, which equals the message's, or nothing if the bot cannot create a thread here. */
async function openThread({ bot, interaction, channelId }: Context, messageId: string, name: string) {
  if (!interaction.guild_id || !TYPES_WITH_THREADS.includes(interaction.channel?.type ?? ChannelType.GuildText))
    return undefined;
  const body = {
    name: truncated(name, MAX_THREAD_NAME_LENGTH),
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  try {
    await bot.discord.post(Routes.threads(channelId, messageId), { body });
  } catch (error) {
    if (hasErrorCode(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) return messageId;
    bot.log.warn({ err: error }, "A game's thread could not be created");
    return undefined;
  }
  return messageId;
}

function requestedSeats(
  { options, interaction }: Context,
  { name, seats: { min, max } }: Schemas['Ruleset'],
): Schemas['SeatRequest'][] {
  const bots = Number(options.bots ?? 0);
  const seats = Number(options.seats ?? Math.max(2, min, bots + 1));
  if (seats < min || seats > max) throw userError(`${name} has ${min} to ${max} seats.`);
  if (bots >= seats) throw userError('There must be more seats than bots, since one is yours.');
  if (!interaction.guild_id && seats > bots + 1)
    throw userError('Nobody else can join in a direct message. Fill the other seats with bots.');
  const bot = { kind: 'bot', level: options.level as Schemas['BotLevel'] | undefined } as const;
  return Array.from({ length: seats }, (_, seat) => (seat < seats - bots ? { kind: 'open' } : bot));
}

/** Checked before anything is posted, so that a wrong id gets a private error and leaves no thread behind. */
async function requestedPack({ api, options }: Context, ruleset: Schemas['Ruleset']): Promise<string | undefined> {
  if (options.pack === undefined) return undefined;
  const pack = await readPack(api, String(options.pack).trim());
  if (pack.ruleset !== ruleset.id) throw userError(`That pack is not for ${ruleset.name}.`);
  return pack.id;
}

/** The creator joins last, so that the thread and the hook exist before the first turn. */
export async function newGame(context: Context): Promise<Reply> {
  const { bot, api, key, options, channelId, user } = context;
  const ruleset = await readRuleset(api, String(options.game));
  const seats = requestedSeats(context, ruleset);
  const pack = await requestedPack(context, ruleset);
  const clock = options.clock ? { seconds: Number(options.clock) } : {};

  async function setUp(messageId: string): Promise<Message> {
    await setPlayerName(context);
    const threadId = await openThread(context, messageId, `${ruleset.name} with ${user.name}`);
    const body = { ruleset: ruleset.id, seats, clock, pack, ref: threadId ?? channelId } as Schemas['NewGame'];
    const { id } = await dataOf(api.POST('/v1/games', { params: { header: { 'Idempotency-Key': key } }, body }));
    const hook = hookFor(threadId ? [threadId, channelId] : [channelId]);
    await dataOf(bot.clientFor().POST('/v1/games/{id}/hooks', { params: writeParams(id, key), body: hook }));
    const game = await dataOf(api.POST('/v1/games/{id}/join', { params: writeParams(id, `${key}-join`), body: {} }));
    return lobbyMessage(context, game, ruleset, threadId ?? channelId);
  }
  return { placement: 'public', content: `${titleOf(ruleset)} · Setting up…`, onPosted: setUp };
}

export async function join(context: Context, gameId: string): Promise<Reply> {
  const { bot, api, key, user } = context;
  const lobby = await readGame(bot.clientFor(), gameId);
  const ruleset = await readRuleset(api, lobby.ruleset);
  if (lobby.status === 'abandoned')
    return { ...(await lobbyMessage(context, lobby, ruleset, lobby.ref)), placement: 'update' };
  if (lobby.status === 'lobby' && lobby.seats.some(({ as }) => as === user.id))
    return privateReply('You have a seat already.');

  await setPlayerName(context);
  const body = { invite: lobby.invite ?? undefined };
  const game = await dataOf(api.POST('/v1/games/{id}/join', { params: writeParams(gameId, key), body }));
  return { ...(await lobbyMessage(context, game, ruleset, lobby.ref)), placement: 'update' };
}

export function askToLeave(game: GameSummary): Reply {
  const isHost = game.seats[requireSeat(game)]?.playerId === game.host.id;
  const inLobby = isHost ? 'That cancels the game.' : 'Your seat will be open again.';
  const outcome =
    game.status === 'lobby' ? inLobby : 'A bot will take your seat, or with no other player the game will end.';
  const rows = rowsOf([button('Leave the game', 'danger', 'leave', game.id)]);
  return { placement: 'private', content: `Leave ${titleOf(game)}? ${outcome}`, rows };
}

export async function leave({ api, key, interaction }: Context, gameId: string): Promise<Reply> {
  const game = await dataOf(api.POST('/v1/games/{id}/leave', { params: writeParams(gameId, key), body: {} }));
  return { placement: panelPlacement(interaction), content: `You have left ${titleOf(game)}.` };
}
