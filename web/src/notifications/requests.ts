/** The requests that list, add, test and remove a player's channels, which the API calls hooks. */
import { api, dataOf, NO_RETRIES } from '../api/client.js';
import { waitToReconnect } from '../api/connection.js';
import { explainRateLimit, isProblem, withFieldNames } from '../api/errors.js';
import { ensureTimeZone } from '../api/time-zone.js';
import type { Hook, Schemas } from '../api/types.js';
import { turnPushOn } from '../push/device-push.js';
import { describeAttempt } from './health.js';

/** A message for every move would flood a channel. */
const TYPES: Schemas['HookType'][] = ['turn.waiting', 'turn.reminder', 'game.finished'];
/** Together, over a minute: longer than the server waits for a receiver, or delays a hook that has just failed. */
const POLL_DELAYS_MS = [300, 500, 1000, 1000, 2000, ...Array<number>(25).fill(3000)];

const hookParams = ({ id }: Hook) => ({ path: { hookId: id } });

export const readHooks = async (signal?: AbortSignal): Promise<Hook[]> =>
  (await dataOf(api.GET('/v1/me/hooks', { signal }))).hooks;

function rethrowForPlayers(error: unknown): never {
  if (!isProblem(error, 'invalid-hook')) return withFieldNames({ '/url': 'The address' })(error);
  throw new Error(
    error.message
      .replace("A hook's address", 'The address')
      .replace('mailto:', '')
      .replace(/\bhook(s?)\b/g, 'channel$1'),
  );
}

export async function addChannel(format: Hook['format'], url: string): Promise<void> {
  await ensureTimeZone();
  const sent = api.POST('/v1/me/hooks', { body: { url, format, types: TYPES }, ...NO_RETRIES });
  const subject = format === 'email' ? 'mails have been asked for' : 'requests have been made';
  await dataOf(explainRateLimit(sent, subject)).catch(rethrowForPlayers);
}

export async function addThisDevice(): Promise<void> {
  await turnPushOn().catch(rethrowForPlayers);
  await ensureTimeZone();
}

export async function removeChannel(hook: Hook): Promise<void> {
  await dataOf(api.DELETE('/v1/me/hooks/{hookId}', { params: hookParams(hook) })).catch((error) => {
    if (!isProblem(error, 'not-found')) throw error;
  });
}

/** Sends a test message, and waits for its first attempt. Returns the good news, or throws the bad. */
export async function testChannel(hook: Hook, signal: AbortSignal): Promise<string> {
  const params = hookParams(hook);
  const test = await dataOf(api.POST('/v1/me/hooks/{hookId}/test', { params, signal }));
  for (const delay of POLL_DELAYS_MS) {
    await waitToReconnect(delay, signal);
    const { deliveries } = await dataOf(api.GET('/v1/me/hooks/{hookId}/deliveries', { params, signal }));
    const delivery = deliveries.find(({ id }) => id === test.id);
    const attempt = delivery?.attempts.at(-1);
    if (!attempt) continue;
    if (delivery?.status === 'delivered') return `The test worked. ${describeAttempt(hook, attempt)}`;
    throw new Error(`The test failed. ${describeAttempt(hook, attempt)}`);
  }
  throw new Error('The test has not gone out yet, as earlier messages are still waiting. Look again later.');
}
