/** The commands that show information or change a setting, without making a move. */
import { dataOf, type Schemas } from '../library/client.js';
import { idParams, readGame, readPack, readPicture, userError } from './api.js';
import { findGame, findGameIfAny, requireSeat } from './find-game.js';
import { type Context, privateReply, type Reply } from './interaction.js';
import { escaped, rowsOf, statusLine, titleOf } from './message.js';
import { handOf } from './panel.js';
import { placeLines, publicButtons } from './results.js';

const MAX_CARDS_SHOWN = 3;
const MAX_CARD_TEXT_LENGTH = 1440;

export async function board(context: Context): Promise<Reply> {
  const game = await findGame(context);
  return {
    placement: 'public',
    content: [`${titleOf(game)} · ${statusLine(game)}`, ...placeLines(game)].join('\n'),
    rows: rowsOf(publicButtons(game)),
    picture: () => readPicture(context.bot.clientFor(), game.id, game.version),
  };
}

export async function hand(context: Context): Promise<Reply> {
  const game = await readGame(context.api, (await findGame(context)).id);
  requireSeat(game);
  const embeds = handOf(game);
  return { placement: 'private', content: embeds.length > 0 ? titleOf(game) : 'You hold no cards.', embeds };
}

export async function hint(context: Context): Promise<Reply> {
  const params = idParams((await findGame(context)).id);
  const { command, label } = await dataOf(context.api.GET('/v1/games/{id}/hint', { params }));
  return privateReply(`The strong bot would play "${command}": ${label}`);
}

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

export const REACTIONS: Record<Schemas['Orders']['reactions'], string> = {
  auto: 'Answer for me',
  ask: 'Ask me each time',
  never: 'Always pass',
};

export const FORCED_MOVES: Record<Schemas['Orders']['forcedMoves'], string> = {
  ask: 'Ask me each time',
  auto: 'Make them for me',
};

export async function orders(context: Context): Promise<Reply> {
  const { api } = context;
  const { table, forced, ...others } = context.options;
  const options = { ...others, ...(forced !== undefined && { forcedMoves: forced }) };
  const game = await findGame(context);
  requireSeat(game);
  const params = idParams(game.id);
  const { reactions, autopilot, forcedMoves } = await (Object.keys(options).length > 0
    ? dataOf(api.PUT('/v1/games/{id}/orders', { params, body: options as Schemas['OrdersChange'] }))
    : dataOf(api.GET('/v1/games/{id}/orders', { params })));
  return privateReply(
    `Questions out of turn: ${REACTIONS[reactions]}. Forced moves: ${FORCED_MOVES[forcedMoves]}. Autopilot: ${autopilot ? 'on' : 'off'}.`,
  );
}
