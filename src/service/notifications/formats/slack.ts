/** The `slack` format: a message for a Slack channel's incoming webhook. */
import { latestLinesThatFit, unixTime } from '../../../render/chat.js';
import { asSlack } from '../../../render/markup.js';
import type { Summary } from '../content.js';
import { webhookFormat } from './webhook.js';

const MAX_SECTION_LENGTH = 3000;
/** The whole body of an error is a code such as `channel_is_archived`. */
const ERROR_CODE = /^[a-z]{1,20}(_[a-z]{1,20}){1,7}$/;

const plainSection = (text: string) => ({ type: 'section', text: { type: 'plain_text', text, emoji: false } });

function footerSection({ link, deadline }: Summary): object {
  const due = deadline
    ? ` Time runs out <!date^${unixTime(deadline)}^{date_short_pretty} {time}|${deadline.toISOString()}>.`
    : '';
  return { type: 'section', text: { type: 'mrkdwn', text: `<${link}|Open the game>.${due}`, verbatim: true } };
}

/** Players' text goes only into `plain_text`, because Slack's markup has no way to escape formatting. */
export function slackMessage(summary: Summary): object {
  const heading = asSlack(`${summary.title}: ${summary.headline}`);
  const recap = latestLinesThatFit(summary.lines, asSlack, MAX_SECTION_LENGTH).join('\n');
  const blocks = [plainSection(heading), ...(recap ? [plainSection(recap)] : []), footerSection(summary)];
  return { text: heading, mrkdwn: false, blocks };
}

export const slack = webhookFormat({
  audience: 'people',
  goneStatuses: [403, 404, 410],
  render: ({ summary }, { url }) => ({ url, payload: slackMessage(summary) }),
  reasonIn: (body) => (ERROR_CODE.test(body) ? `Slack error ${body}` : undefined),
});
