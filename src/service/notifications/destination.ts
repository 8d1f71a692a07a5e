/** Where a hook's messages end up, as text that is the same however its address is spelled. It is only compared. */

const DISCORD_HOST = /^((www|ptb|canary)\.)?discord(app)?\.com$/;
/** With or without an API version, and the suffix under which Discord takes Slack's format. */
const DISCORD_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)(?:\/slack)?$/;

const decodeUnreserved = (path: string) =>
  path.replace(/%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });

export function destinationOf(address: string): string {
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return address.toLowerCase();
  const { hostname, port, pathname, searchParams } = new URL(address);
  const host = `${hostname.replace(/\.$/, '').replace(DISCORD_HOST, 'discord.com')}:${port}`;
  const path = decodeUnreserved(pathname).replace(/\/+$/, '');

  const webhook = DISCORD_PATH.exec(path)?.[1];
  if (webhook) return `${host}/api/webhooks/${webhook}?${searchParams.get('thread_id') ?? ''}`;
  // The `discord` format sets this on every request.
  searchParams.delete('wait');
  searchParams.sort();
  return `${host}${path}?${searchParams}`;
}
