/** The client of Discord's REST API. */
import { DiscordAPIError, REST } from '@discordjs/rest';

export interface Credentials {
  applicationId: string;
  botToken: string;
  apiUrl: string | undefined;
}

/** A longer rate limit fails the request. The outbox then retries the message, or a new game gets no thread. */
const MAX_RATE_LIMIT_WAIT_MS = { channel: 3000, reply: 15_000 };
const TIMEOUT_MS = 10_000;

export function discordClient({ botToken, apiUrl }: Credentials): REST {
  return new REST({
    version: '10',
    timeout: TIMEOUT_MS,
    retries: 1,
    rejectOnRateLimit: ({ route, retryAfter }) =>
      retryAfter > MAX_RATE_LIMIT_WAIT_MS[route.startsWith('/channels/') ? 'channel' : 'reply'],
    ...(apiUrl && { api: apiUrl.replace(/(\/v10)?\/*$/, '') }),
  }).setToken(botToken);
}

export function hasErrorCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/**
 * True if Discord might accept the same message with less in it. A file or a player's text can be rejected with many
 * codes (permissions, size, a server's upload limit, content filters), and Discord adds more, so this tests the status.
 */
export function mayRejectContent(error: unknown): boolean {
  return error instanceof DiscordAPIError && [400, 403, 413].includes(error.status);
}
