/** Formats a range of a game's events for pasting into a forum. */
import { asBbcode, asMarkdown } from './markup.js';

export interface Recap {
  title: string;
  lines: string[];
  /** The sentence from `describeStatus`. */
  status: string;
}

export const RECAP_FORMATS = {
  text: ({ title, lines, status }: Recap) => [title, '', ...lines, '', status],
  markdown: ({ title, lines, status }: Recap) => [
    `**${asMarkdown(title)}**`,
    '',
    ...lines.map((line) => `- ${asMarkdown(line)}`),
    '',
    asMarkdown(status),
  ],
  bbcode: ({ title, lines, status }: Recap) => [
    `[b]${asBbcode(title)}[/b]`,
    '[list]',
    ...lines.map((line) => `[*]${asBbcode(line)}`),
    '[/list]',
    asBbcode(status),
  ],
};
