/** The client of Discord's REST API. */
import { DiscordAPIError, REST } from '@discordjs/rest';

export interface Credentials {
  applicationId: string;
  botToken: string;
  apiUrl: string | undefined;
}

/** A longer wait in a channel is left to the outbox, which outlasts a restart. */
const LONGEST_WAIT_MS = 3000;
const TIMEOUT_MS = 10_000;

export function discordClient({ botToken, apiUrl }: Credentials): REST {
  return new REST({
    version: '10',
    timeout: TIMEOUT_MS,
    retries: 1,
    rejectOnRateLimit: ({ route, retryAfter }) => route === '/channels/:id/messages' && retryAfter > LONGEST_WAIT_MS,
    ...(apiUrl && { api: apiUrl.replace(/(\/v10)?\/*$/, '') }),
  }).setToken(botToken);
}

export function isRefusedWith(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}
