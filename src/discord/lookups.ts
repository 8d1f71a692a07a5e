/** The commands that show information or change a setting, without making a move. */
import { dataOf, ProblemError, type Schemas } from '../library/client.js';
import { discordTime } from '../render/chat.js';
import { idParams, readGame, readPack, readPicture, userError } from './api.js';
import { findGame, listOpenGames, requireSeat } from './find-game.js';
import { type Context, privateReply, type Reply } from './interaction.js';
import { button, escaped, rowsOf, statusLine, titleOf } from './message.js';
import { handOf } from './panel.js';

const MAX_GAMES_SHOWN = 10;
const MAX_CARDS_SHOWN = 3;
const MAX_CARD_TEXT_LENGTH = 1440;
const DAY_MS = 86_400_000;

export async function board(context: Context): Promise<Reply> {
  const game = await findGame(context);
  return {
    placement: 'public',
    content: `${titleOf(game)} · ${statusLine(game)}`,
    rows: game.status === 'active' ? rowsOf([button('Play', 'primary', 'play', game.id)]) : [],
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

const normalized = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The cards of this game, if it has a pack of its own, and otherwise those of the built-in packs. */
async function availableCards(context: Context) {
  const { api } = context;
  const { rulesets } = await dataOf(api.GET('/v1/rulesets'));
  const here = await findGame(context).catch((error) => {
    if (error instanceof ProblemError && context.options.table === undefined) return undefined;
    throw error;
  });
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

export async function games(context: Context): Promise<Reply> {
  const open = await listOpenGames(context);
  if (open.length === 0) return privateReply('You are in no game. Start one with /turnkeep new.');
  const shown = open.slice(0, MAX_GAMES_SHOWN);
  const lines = shown.map((game, index) => {
    const isMine = game.you !== null && game.waitingOn.includes(game.you);
    const waiting = game.status === 'lobby' ? 'waiting for players' : 'waiting on others';
    const state = isMine ? '**your move**' : waiting;
    const due = isMine && game.deadline ? `, due ${discordTime(game.deadline)}` : '';
    return `${index + 1}. ${escaped(game.name, 80)}${game.ref ? ` in <#${game.ref}>` : ''}: ${state}${due}`;
  });
  const more = open.length > shown.length ? [`And ${open.length - shown.length} more.`] : [];
  const rows = rowsOf(shown.map(({ id }, index) => button(`Open ${index + 1}`, 'secondary', 'play', id)));
  return { placement: 'private', content: [...lines, ...more].join('\n'), rows };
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

export async function away({ api, options: { days } }: Context): Promise<Reply> {
  const request = () => {
    if (days === undefined) return api.GET('/v1/me/away');
    if (days === 0) return api.DELETE('/v1/me/away');
    return api.PUT('/v1/me/away', { body: { until: new Date(Date.now() + Number(days) * DAY_MS).toISOString() } });
  };
  const { until, daysLeft } = await dataOf(request());
  const state = until ? `Your clocks are stopped, and start again ${discordTime(until)}.` : 'You are not away.';
  return { placement: 'private', content: `${state} Days of holiday left this year: ${daysLeft}.` };
}
