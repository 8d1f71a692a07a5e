/** `/turnkeep card`: finds cards by name. */
import { dataOf } from '../library/client.js';
import { readPack, userError } from './api.js';
import { findGameIfAny } from './find-game.js';
import type { Context, Reply } from './interaction.js';
import { escaped } from './message.js';

const MAX_CARDS_SHOWN = 3;
const MAX_CARD_TEXT_LENGTH = 1440;

export const normalized = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The cards of this game, if it has a pack of its own, and otherwise those of the built-in packs. */
async function availableCards(context: Context) {
  const { api } = context;
  const { rulesets } = await dataOf(api.GET('/v1/rulesets'));
  const here = await findGameIfAny(context);
  if (!here || rulesets.some(({ packId }) => packId === here.pack))
    return rulesets.flatMap(({ name: game, cards }) => cards.map((card) => ({ ...card, game })));
  const { cards, pack } = await readPack(api, here.pack);
  const withoutCopies = new Map(cards.map((card) => [`${card.name} ${card.text}`, card]));
  return [...withoutCopies.values()].map((card) => ({ ...card, game: pack.name }));
}

/** The cards whose names contain the typed text, or only the exact matches if there are any. */
export async function searchCards(context: Context, typed: string) {
  const cards = await availableCards(context);
  const wanted = normalized(typed);
  const exact = cards.filter(({ name }) => [name, ...name.split('/')].some((side) => normalized(side) === wanted));
  return exact.length > 0 ? exact : cards.filter(({ name }) => normalized(name).includes(wanted));
}

export async function card(context: Context): Promise<Reply> {
  const found = await searchCards(context, String(context.options.name));
  if (found.length === 0) throw userError('No card has a name like that.');
  if (found.length > MAX_CARDS_SHOWN) throw userError(`That could be: ${found.map(({ name }) => name).join(', ')}.`);
  const maxLength = MAX_CARD_TEXT_LENGTH / found.length;
  const entries = found.map(
    ({ name, game, text }) => `**${escaped(name, 100)}** (${escaped(game, 60)})\n${escaped(text, maxLength)}`,
  );
  return { placement: 'private', content: entries.join('\n') };
}
