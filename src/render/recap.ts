/** A stretch of a game's story, ready to paste into a forum. */
import { asBbcode, asMarkdown } from './markup.js';

export interface Recap {
  title: string;
  lines: string[];
  /** How the game stands. */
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
