/** Starting a game, with its thread, and joining or leaving one. */
import { ChannelType, RESTJSONErrorCodes, Routes, ThreadAutoArchiveDuration } from 'discord-api-types/v10';
import { hookFor } from './announcements.js';
import {
  changing,
  dataOf,
  type Game,
  type GameSummary,
  Refusal,
  readGame,
  readPack,
  readRuleset,
  type Schemas,
} from './api.js';
import { CLOCKS } from './commands.js';
import { requireSeat, standingOf, titleOf } from './find-game.js';
import { type Context, placeOfPanel, privately, type Reply } from './interaction.js';
import { button, clipped, escaped, type Message, rowsOf } from './message.js';
import { postingAdvice } from './permissions.js';
import { hasErrorCode } from './rest.js';

const THREAD_NAME_LENGTH = 100;
const MAY_HAVE_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

function clockLine({ clock }: Game): string[] {
  const [time] = Object.entries(CLOCKS).find(([, seconds]) => seconds === clock?.seconds) ?? [];
  return time ? [`Each go may take ${time}. After that, a bot plays it.`] : [];
}

async function lobbyOf(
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
    `${titleOf(game)} · ${game.status === 'active' ? 'The game has begun.' : standingOf(game)}`,
    ...game.seats.map(({ seat, name }) => `${seat + 1}. ${escaped(name, 200)}`),
    ...clockLine(game),
    ...(game.pack === packId ? [] : ['It is played with a custom pack.']),
    ...(advice ? [`⚠️ I may not post here, so I cannot ping anyone. ${advice}`] : []),
    ...(publicUrl ? [`Watch at <${publicUrl}/play/#/games/${game.id}>`] : []),
    `-# ${escaped(credit)}`,
  ];
  const way = isOpen ? button('Join', 'go', 'join', game.id) : button('Play', 'main', 'play', game.id);
  return { content: lines.join('\n'), rows: game.status === 'abandoned' ? [] : rowsOf([way]) };
}

/** A name that Turnkeep refuses leaves the one that the user has. */
async function introduce({ api, user }: Context): Promise<void> {
  await api.PATCH('/v1/me', { body: { name: user.name } });
}

/** Gives the thread's id, which is the message's, or nothing where the bot may not make one. */
async function openThread({ bot, interaction, channelId }: Context, messageId: string, name: string) {
  if (!interaction.guild_id || !MAY_HAVE_THREADS.includes(interaction.channel?.type ?? ChannelType.GuildText))
    return undefined;
  const body = { name: clipped(name, THREAD_NAME_LENGTH), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
  try {
    await bot.discord.post(Routes.threads(channelId, messageId), { body });
  } catch (error) {
    if (hasErrorCode(error, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage)) return messageId;
    bot.log.warn({ err: error }, 'A game gets no thread of its own');
    return undefined;
  }
  return messageId;
}

function seatsAskedFor(
  { options, interaction }: Context,
  { name, seats: { min, max } }: Schemas['Ruleset'],
): Schemas['SeatRequest'][] {
  const bots = Number(options.bots ?? 0);
  const seats = Number(options.seats ?? Math.max(2, min, bots + 1));
  if (seats < min || seats > max) throw new Refusal(`${name} has ${min} to ${max} seats.`);
  if (bots >= seats) throw new Refusal('There must be more seats than bots, since one is yours.');
  if (!interaction.guild_id && seats > bots + 1)
    throw new Refusal('Nobody else can join in a direct message. Fill the other seats with bots.');
  const bot = { kind: 'bot', level: options.level as Schemas['BotLevel'] | undefined } as const;
  return Array.from({ length: seats }, (_, seat) => (seat < seats - bots ? { kind: 'open' } : bot));
}

/** It is looked up first, so that a wrong id is refused in private and leaves no thread behind. */
async function packAskedFor({ api, options }: Context, ruleset: Schemas['Ruleset']): Promise<string | undefined> {
  if (options.pack === undefined) return undefined;
  const pack = await readPack(api, String(options.pack).trim());
  if (pack.ruleset !== ruleset.id) throw new Refusal(`That pack is not for ${ruleset.name}.`);
  return pack.id;
}

/** The maker sits down last, so that the thread and the hook are there before the first turn. */
export async function newGame(context: Context): Promise<Reply> {
  const { bot, api, key, options, channelId, user } = context;
  const ruleset = await readRuleset(api, String(options.game));
  const seats = seatsAskedFor(context, ruleset);
  const pack = await packAskedFor(context, ruleset);
  const clock = options.clock ? { seconds: Number(options.clock) } : {};

  async function setUp(messageId: string): Promise<Message> {
    await introduce(context);
    const threadId = await openThread(context, messageId, `${ruleset.name} with ${user.name}`);
    const body = { ruleset: ruleset.id, seats, clock, pack, ref: threadId ?? channelId } as Schemas['NewGame'];
    const { id } = await dataOf(api.POST('/v1/games', { params: { header: { 'Idempotency-Key': key } }, body }));
    const hook = hookFor(threadId ? [threadId, channelId] : [channelId]);
    await dataOf(bot.connect().POST('/v1/games/{id}/hooks', { params: changing(id, key), body: hook }));
    const game = await dataOf(api.POST('/v1/games/{id}/join', { params: changing(id, `${key}-join`), body: {} }));
    return lobbyOf(context, game, ruleset, threadId ?? channelId);
  }
  return { place: 'public', content: `${titleOf(ruleset)} · Setting up…`, next: setUp };
}

export async function join(context: Context, gameId: string): Promise<Reply> {
  const { bot, api, key, user } = context;
  const lobby = await readGame(bot.connect(), gameId);
  const ruleset = await readRuleset(api, lobby.ruleset);
  if (lobby.status === 'abandoned') return { ...(await lobbyOf(context, lobby, ruleset, lobby.ref)), place: 'update' };
  if (lobby.status === 'lobby' && lobby.seats.some(({ as }) => as === user.id))
    return privately('You have a seat already.');

  await introduce(context);
  const body = { invite: lobby.invite ?? undefined };
  const game = await dataOf(api.POST('/v1/games/{id}/join', { params: changing(gameId, key), body }));
  return { ...(await lobbyOf(context, game, ruleset, lobby.ref)), place: 'update' };
}

export function askToLeave(game: GameSummary): Reply {
  const isHost = game.seats[requireSeat(game)]?.playerId === game.host.id;
  const inLobby = isHost ? 'That cancels the game.' : 'Your seat will be open again.';
  const outcome =
    game.status === 'lobby' ? inLobby : 'A bot will take your seat, or with no other player the game will end.';
  const rows = rowsOf([button('Leave the game', 'danger', 'leave', game.id)]);
  return { place: 'private', content: `Leave ${titleOf(game)}? ${outcome}`, rows };
}

export async function leave({ api, key, interaction }: Context, gameId: string): Promise<Reply> {
  const game = await dataOf(api.POST('/v1/games/{id}/leave', { params: changing(gameId, key), body: {} }));
  return { place: placeOfPanel(interaction), content: `You have left ${titleOf(game)}.` };
}
