/** `/turnkeep new`: starting a game, with its thread. */

import { ChannelType, RESTJSONErrorCodes, Routes, ThreadAutoArchiveDuration } from 'discord-api-types/v10';
import { dataOf, type Schemas } from '../library/client.js';
import { readPack, readRuleset, userError, writeParams } from './api.js';
import { parseClock } from './duration.js';
import { addTableHook, addTurnHook } from './hooks.js';
import { type Context, type Reply, setPlayerName } from './interaction.js';
import { lobbyMessage } from './lobby-message.js';
import { type Message, titleOf, truncated } from './message.js';
import { postingAdvice } from './permissions.js';
import { hasErrorCode } from './rest.js';
import { seriesForNewGame } from './series.js';

const MAX_THREAD_NAME_LENGTH = 100;
const TYPES_WITH_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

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

/** Each ruleset has one option that limits its length, such as `turnLimit`. */
function requestedOptions({ options: { turns } }: Context, ruleset: Schemas['Ruleset']): object {
  const { properties } = ruleset.options as { properties: object };
  const name = Object.keys(properties).find((option) => option.endsWith('Limit'));
  return name && turns !== undefined ? { [name]: turns } : {};
}

/** Until `register` is run after an upgrade, Discord sends the clock as a number of seconds. */
function requestedClock({ options: { clock = '', weekends } }: Context): Schemas['ClockRequest'] {
  const seconds = typeof clock === 'number' ? clock : parseClock(String(clock));
  if (seconds) return { seconds, weekends: weekends === 'pause' ? 'pause' : 'run' };
  if (weekends === 'pause') throw userError('Weekends can pause only a game with a clock. Add the clock option.');
  return {};
}

/** Checked before anything is posted, so that a wrong id gets a private error and leaves no thread behind. */
async function requestedPack({ api, options }: Context, ruleset: Schemas['Ruleset']): Promise<string | undefined> {
  if (options.pack === undefined) return undefined;
  const pack = await readPack(api, String(options.pack).trim());
  if (pack.ruleset !== ruleset.id) throw userError(`That pack is not for ${ruleset.name}.`);
  return pack.id;
}

/** The creator joins last, so that the thread and its hook exist before the first turn. */
export async function newGame(context: Context): Promise<Reply> {
  const { bot, api, key, options, channelId, user } = context;
  const ruleset = await readRuleset(api, String(options.game));
  const seats = requestedSeats(context, ruleset);
  const pack = await requestedPack(context, ruleset);
  const clock = requestedClock(context);

  async function setUp(messageId: string): Promise<Message> {
    await setPlayerName(context);
    const series = options.series ? await seriesForNewGame(context) : undefined;
    // A series is found by its games' `ref`, so they are all played in one place.
    const threadId = series ? undefined : await openThread(context, messageId, `${ruleset.name} with ${user.name}`);
    const visibility = options.public ? 'public' : undefined;
    const settings = { seats, clock, pack, series, visibility, options: requestedOptions(context, ruleset) };
    const body = { ruleset: ruleset.id, ...settings, ref: threadId ?? channelId } as Schemas['NewGame'];
    const { id } = await dataOf(api.POST('/v1/games', { params: { header: { 'Idempotency-Key': key } }, body }));

    const channelIds = threadId ? [threadId, channelId] : [channelId];
    const advice = await postingAdvice(context, threadId !== undefined);
    await addTurnHook(bot, id, channelIds);
    const game = await dataOf(api.POST('/v1/games/{id}/join', { params: writeParams(id, `${key}-join`), body: {} }));
    // Only an interaction shows the bot's permissions, so an edit by the hook would drop the advice.
    await addTableHook(bot, id, channelIds, advice ? undefined : { channelId, messageId });
    return lobbyMessage(bot, game, advice);
  }
  return { placement: 'public', content: `${titleOf(ruleset)} · Setting up…`, onPosted: setUp };
}
