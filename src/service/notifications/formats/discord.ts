/** The `discord` format: a message for a Discord channel's incoming webhook. */
import {
  DISCORD_MAX_LENGTH,
  DISCORD_SUPPRESS_EMBEDS,
  discordDeadline,
  discordQuote,
  escapeAndTruncate,
} from '../../../render/chat.js';
import { asMarkdown } from '../../../render/markup.js';
import { version } from '../../../version.js';
import type { Summary } from '../content.js';
import { webhookFormat } from './webhook.js';

/** The path of Execute Webhook, with or without an API version. The group is the webhook's id and token. */
const WEBHOOK_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)\/?$/;

export function discordMessage({ title, headline, deadline, lines, link }: Summary): object {
  const shortHeadline = escapeAndTruncate(headline, asMarkdown, DISCORD_MAX_LENGTH / 4);
  const heading = `**${asMarkdown(title)}**: ${shortHeadline}${discordDeadline(deadline)}`;
  const recap = discordQuote(lines, DISCORD_MAX_LENGTH - heading.length - link.length - 2);
  return {
    content: [heading, ...recap, link].join('\n'),
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  };
}

function requestUrl(address: string): string {
  const url = new URL(address);
  // The address that Discord gives out has no version. That selects v6, whose Retry-After is in milliseconds.
  url.pathname = url.pathname.replace(WEBHOOK_PATH, '/api/v10/webhooks/$1');
  // Without this, Discord answers before it knows whether the message was saved.
  url.searchParams.set('wait', 'true');
  return url.href;
}

function parseError(body: string): { code: number; message: string } | undefined {
  try {
    const { code, message } = JSON.parse(body);
    return Number.isSafeInteger(code) && typeof message === 'string' ? { code, message } : undefined;
  } catch {
    return undefined;
  }
}

/** Many other APIs also reply with a `code` and a `message`, so the text is kept only from Discord's own route. */
function reasonIn(body: string, url: string): string | undefined {
  const error = parseError(body);
  if (!error) return undefined;
  const isDiscordRoute = WEBHOOK_PATH.test(new URL(url).pathname);
  return isDiscordRoute ? `Discord error ${error.code}: ${error.message}` : `Discord error ${error.code}`;
}

export const discord = webhookFormat({
  audience: 'people',
  // Discord restricts a sender that keeps using a deleted or revoked webhook.
  goneStatuses: [401, 403, 404, 410],
  render: ({ summary }, { url }, { publicUrl }) => ({
    url: requestUrl(url),
    payload: discordMessage(summary),
    // Discord requires this form, and may block a request without it.
    headers: { 'user-agent': `DiscordBot (${encodeURI(publicUrl)}, ${version}) Turnkeep/${version}` },
  }),
  reasonIn,
});
