/** The player's time zone, which starts as the browser's. */
import { api } from './client.js';

export const browserTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Sets the zone if the player has none. If the server does not know the browser's, it goes on using UTC. */
export async function ensureTimeZone(): Promise<void> {
  const { data: profile } = await api.GET('/v1/me');
  if (profile?.timeZone === null) await api.PATCH('/v1/me', { body: { timeZone: browserTimeZone() } });
}
