/** `/turnkeep away`: shows, starts, books or ends a holiday. */
import { dataOf, type Schemas } from '../library/client.js';
import { discordTime } from '../render/chat.js';
import { userError } from './api.js';
import { DAY_MS } from './duration.js';
import type { Context, Reply } from './interaction.js';

function sendRequest({ api, options: { days, starts_in: startsIn, from: start, until } }: Context) {
  if (start !== undefined || until !== undefined) {
    if (until === undefined || days !== undefined || startsIn !== undefined)
      throw userError('Give either until, with or without from, or days, with or without starts_in.');
    return api.PUT('/v1/me/away', { body: { from: start?.toString(), until: String(until) } });
  }
  if (days === undefined) {
    if (startsIn !== undefined) throw userError('Say how long the holiday is, with the days option.');
    return api.GET('/v1/me/away');
  }
  if (days === 0) return api.DELETE('/v1/me/away', { params: { query: startsIn ? { holiday: 'booked' } : {} } });

  const startsAt = Date.now() + Number(startsIn ?? 0) * DAY_MS;
  const from = startsIn ? new Date(startsAt).toISOString() : undefined;
  return api.PUT('/v1/me/away', { body: { from, until: new Date(startsAt + Number(days) * DAY_MS).toISOString() } });
}

function describe({ until, booked, daysLeft }: Schemas['Away']): string {
  return [
    until ? `Your clocks are stopped, and start again ${discordTime(until)}.` : 'You are not away.',
    ...(booked
      ? [`Your booked holiday starts ${discordTime(booked.from)} and ends ${discordTime(booked.until)}.`]
      : []),
    `Days of holiday left, of the allowance for any 365 days: ${daysLeft}.`,
  ].join(' ');
}

export async function away(context: Context): Promise<Reply> {
  return { placement: 'private', content: describe(await dataOf(sendRequest(context))) };
}
