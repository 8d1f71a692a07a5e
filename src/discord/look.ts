/** `/turnkeep look`: explains a piece on the table, a legal move or a term of the game. */
import { dataOf } from '../library/client.js';
import { idParams, readGame, readRuleset, userError } from './api.js';
import { normalized } from './cards.js';
import { findGame } from './find-game.js';
import type { Context, Reply } from './interaction.js';
import { escaped } from './message.js';

const MAX_SHOWN = 4;
const MAX_NAMES_LISTED = 20;
const MAX_TEXT_LENGTH = 1300;

interface Subject {
  title: string;
  text: string;
  /** Other words that name it, such as its place. */
  aliases: string[];
}

async function subjectsOf(context: Context): Promise<Subject[]> {
  const { api } = context;
  const game = await readGame(api, (await findGame(context)).id);
  const { pieces } = await dataOf(api.GET('/v1/games/{id}/pieces', { params: idParams(game.id) }));
  const { glossary } = await readRuleset(api, game.ruleset);
  return [
    ...pieces.map(({ name, group, spot, text }) => ({
      title: `${name} (${spot ?? group})`,
      text,
      aliases: spot ? [name, spot] : [name],
    })),
    ...game.legal.map(({ short, command, detail }) => ({ title: `${short} (move)`, text: detail, aliases: [command] })),
    ...glossary.map(({ term, text, forms = [] }) => ({ title: `${term} (term)`, text, aliases: [term, ...forms] })),
  ];
}

/** The subjects whose titles contain the typed text, or only the exact matches if there are any. */
export async function searchSubjects(context: Context, typed: string): Promise<Subject[]> {
  const subjects = await subjectsOf(context);
  const wanted = normalized(typed);
  const exact = subjects.filter(({ title, aliases }) =>
    [title, ...aliases].some((name) => normalized(name) === wanted),
  );
  return exact.length > 0 ? exact : subjects.filter(({ title }) => normalized(title).includes(wanted));
}

export async function look(context: Context): Promise<Reply> {
  const found = await searchSubjects(context, String(context.options.what));
  if (found.length === 0) throw userError('Nothing on the table has a name like that. Try /turnkeep card.');
  if (found.length > MAX_SHOWN) {
    const titles = found.slice(0, MAX_NAMES_LISTED).map(({ title }) => title);
    throw userError(`That could be: ${titles.join(', ')}${found.length > titles.length ? ', and more' : ''}.`);
  }
  const maxLength = MAX_TEXT_LENGTH / found.length;
  const entries = found.map(({ title, text }) => `**${escaped(title, 120)}**\n${escaped(text, maxLength)}`);
  return { placement: 'private', content: entries.join('\n') };
}
