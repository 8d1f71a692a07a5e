/** The series of a thread or channel: finding it, starting it, and showing its standings. */

import { counted } from '../domain/shared/phrases.js';
import { dataOf, type Schemas } from '../library/client.js';
import { idParams, LIMITS, userError } from './api.js';
import type { Context, Reply } from './interaction.js';
import { escaped, type Message, titleOf, truncated } from './message.js';

const MAX_STANDINGS_SHOWN = 20;
const MAX_NAME_LENGTH = 140;

const readSeries = ({ bot }: Context, id: string) =>
  dataOf(bot.clientFor().GET('/v1/series/{id}', { params: idParams(id) }));

const isFull = ({ games }: Schemas['Series']) => games.length >= LIMITS.seriesGames;

/**
 * The oldest series here that has room, or else the newest, so that the rematch of a side game does not displace it.
 * The bot reads the games, because the API shows their series only to their players.
 */
async function findSeriesHere(context: Context): Promise<Schemas['Series'] | undefined> {
  const newestFirst: string[] = [];
  let cursor: string | undefined;
  do {
    const query = { ref: context.channelId, limit: LIMITS.gamesPage, cursor };
    const { games, next } = await dataOf(context.bot.clientFor().GET('/v1/games', { params: { query } }));
    newestFirst.push(...games.flatMap(({ series }) => series ?? []));
    cursor = next ?? undefined;
  } while (cursor);

  let series: Schemas['Series'] | undefined;
  for (const id of new Set(newestFirst.toReversed())) {
    series = await readSeries(context, id);
    if (!isFull(series)) break;
  }
  return series;
}

/** Starts a series if this thread or channel has none, or its series is full. */
export async function seriesForNewGame(context: Context): Promise<string> {
  const { api, key, interaction, user } = context;
  const existing = await findSeriesHere(context);
  if (existing && !isFull(existing)) return existing.id;
  const name = truncated(interaction.channel?.name ?? `Games with ${user.name}`, LIMITS.gameName);
  const params = { header: { 'Idempotency-Key': `${key}-series` } };
  return (await dataOf(api.POST('/v1/series', { params, body: { name } }))).id;
}

export function standingsMessage(series: Schemas['Series']): Message {
  const { games, standings } = series;
  const finished = games.filter(({ status }) => status === 'finished').length;
  const content = `${titleOf(series)} · ${counted(finished, 'game')} finished`;
  if (standings.length === 0) return { content };

  const lines = standings.slice(0, MAX_STANDINGS_SHOWN).map(({ name, played, won, points }) => {
    return `**${escaped(name, MAX_NAME_LENGTH)}** ${counted(points, 'point')} · won ${won} of ${played}`;
  });
  const more = standings.length > lines.length ? [`And ${standings.length - lines.length} more.`] : [];
  const footer = { text: '2 points for a win, and 1 for each seat placed lower. Leaving counts as a loss.' };
  return { content, embeds: [{ title: 'Standings', description: [...lines, ...more].join('\n'), footer }] };
}

export async function standingsClick(context: Context, seriesId: string): Promise<Reply> {
  return { ...standingsMessage(await readSeries(context, seriesId)), placement: 'private' };
}

export async function standings(context: Context): Promise<Reply> {
  const series = await findSeriesHere(context);
  if (!series)
    throw userError('There is no series here. A rematch starts one, and so does /turnkeep new with the series option.');
  return { ...standingsMessage(series), placement: 'public' };
}
