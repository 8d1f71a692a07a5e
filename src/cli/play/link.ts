/** Parses a server's address, or a link to a game in the web table's format. */
import { UsageError } from '../usage-error.js';

export interface Link {
  server: string;
  gameId?: string;
  invite?: string;
}

export const isLink = (text: string) => /^https?:\/\//i.test(text.trim());

export function parseLink(text: string): Link {
  if (!isLink(text) || !URL.canParse(text))
    throw new UsageError(`${text} is not a server's address. Give one such as http://127.0.0.1:3000.`);
  const { origin, pathname, hash, username, password } = new URL(text);
  if (username || password) throw new UsageError("A server's address cannot contain a user name or password.");

  // A server behind a proxy may have a path prefix, which is kept.
  const server = origin + pathname.replace(/\/+$/, '').replace(/\/(play(\/index\.html)?|v1)$/, '');
  // A link copied from a sentence often ends with that sentence's punctuation.
  const [route = '', query] = hash.replace(/[.,;:!?)]+$/, '').split('?');
  const [, gameId, invite] = /^#\/games\/([^/]+)(?:\/join\/([^/]+))?/.exec(route) ?? [];
  return { server, gameId, invite: invite ?? (new URLSearchParams(query).get('invite') || undefined) };
}

export function inviteLink(server: string, gameId: string, invite: string): string {
  return `${server}/play/#/games/${gameId}/join/${invite}`;
}
