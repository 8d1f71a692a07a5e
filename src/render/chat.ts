/** Notifications as messages for the incoming webhooks of Discord and Slack. */
import { asMarkdown, asSlack } from './markup.js';

export interface Bulletin {
  title: string;
  headline: string;
  deadline: Date | null;
  lines: string[];
  link: string;
}

export const DISCORD_LENGTH = 2000;
export const DISCORD_NO_EMBEDS = 4;
const SLACK_SECTION_LENGTH = 3000;

const unixTime = (time: Date) => Math.floor(time.getTime() / 1000);

/** Cuts before escaping, so that no escape and no surrogate pair is split. */
export function fittedLine(line: string, escaped: (text: string) => string, room: number): string {
  const characters = [...line];
  let fitted = escaped(line);
  while (fitted.length > room && characters.length > 0) {
    characters.splice(-Math.ceil((fitted.length - room) / 6) - 1);
    fitted = escaped(`${characters.join('')}…`);
  }
  return fitted;
}

/** The latest lines that fit, after a mark if some do not. */
function latestLines(lines: string[], escaped: (text: string) => string, room: number): string[] {
  const mark = escaped('…');
  const kept: string[] = [];
  let left = room - mark.length - 1;
  for (const line of lines.toReversed()) {
    const next = kept.length === 0 ? fittedLine(line, escaped, left) : escaped(line);
    if (next.length > left) return [mark, ...kept];
    kept.unshift(next);
    left -= next.length + 1;
  }
  return kept;
}

export const discordTime = (time: Date | string) => `<t:${unixTime(new Date(time))}:R>`;

/** A sentence to put after another, or nothing if there is no deadline. */
export const discordDeadline = (time: Date | string | null) => (time ? ` Time runs out ${discordTime(time)}.` : '');

/** The latest lines of a story that fit `room`, as a Discord quote. */
export const quoted = (lines: string[], room: number) => latestLines(lines, (line) => `> ${asMarkdown(line)}`, room);

export function discordMessage({ title, headline, deadline, lines, link }: Bulletin): object {
  const due = discordDeadline(deadline);
  const head = `**${asMarkdown(title)}**: ${fittedLine(headline, asMarkdown, DISCORD_LENGTH / 4)}${due}`;
  const story = quoted(lines, DISCORD_LENGTH - head.length - link.length - 2);
  return { content: [head, ...story, link].join('\n'), allowed_mentions: { parse: [] }, flags: DISCORD_NO_EMBEDS };
}

/** Players' text goes only into `plain_text`, since Slack's markup has no escape for formatting. */
export function slackMessage({ title, headline, deadline, lines, link }: Bulletin): object {
  const plain = (text: string) => ({ type: 'section', text: { type: 'plain_text', text, emoji: false } });
  const head = asSlack(`${title}: ${headline}`);
  const story = latestLines(lines, asSlack, SLACK_SECTION_LENGTH).join('\n');
  const due = deadline
    ? ` Time runs out <!date^${unixTime(deadline)}^{date_short_pretty} {time}|${deadline.toISOString()}>.`
    : '';
  const foot = { type: 'section', text: { type: 'mrkdwn', text: `<${link}|Open the game>.${due}`, verbatim: true } };
  return { text: head, mrkdwn: false, blocks: [plain(head), ...(story ? [plain(story)] : []), foot] };
}
