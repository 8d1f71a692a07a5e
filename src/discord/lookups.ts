/** The commands that show something or set something, and make no move. */
import { discordTime } from '../render/chat.js';
import { about, dataOf, Refusal, readGame, readPack, readPicture, type Schemas } from './api.js';
import { gameHere, liveGamesOf, requireSeat, standingOf, titleOf } from './find-game.js';
import { type Context, privately, type Reply } from './interaction.js';
import { button, escaped, rowsOf } from './message.js';
import { handOf } from './panel.js';

const GAMES_SHOWN = 10;
const CARDS_SHOWN = 3;
const CARD_TEXT_LENGTH = 1440;
const DAY_MS = 86_400_000;

export async function board(context: Context): Promise<Reply> {
  const game = await gameHere(context);
  return {
    place: 'public',
    content: `${titleOf(game)} · ${standingOf(game)}`,
    rows: game.status === 'active' ? rowsOf([button('Play', 'main', 'play', game.id)]) : [],
    picture: () => readPicture(context.bot.connect(), game.id, game.version),
  };
}

export async function hand(context: Context): Promise<Reply> {
  const game = await readGame(context.api, (await gameHere(context)).id);
  requireSeat(game);
  const embeds = handOf(game);
  return { place: 'private', content: embeds.length > 0 ? titleOf(game) : 'You hold no cards.', embeds };
}

export async function hint(context: Context): Promise<Reply> {
  const params = about((await gameHere(context)).id);
  const { command, label } = await dataOf(context.api.GET('/v1/games/{id}/hint', { params }));
  return privately(`The strong bot would play "${command}": ${label}`);
}

const folded = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The cards of this game, if it has a pack of its own, and otherwise those of the built-in packs. */
async function cardsHere(context: Context) {
  const { api } = context;
  const { rulesets } = await dataOf(api.GET('/v1/rulesets'));
  const here = await gameHere(context).catch((error) => {
    if (error instanceof Refusal && context.options.table === undefined) return undefined;
    throw error;
  });
  if (!here || rulesets.some(({ packId }) => packId === here.pack))
    return rulesets.flatMap(({ name: game, cards }) => cards.map((card) => ({ ...card, game })));
  const { cards, pack } = await readPack(api, here.pack);
  const withoutCopies = new Map(cards.map((card) => [`${card.name} ${card.text}`, card]));
  return [...withoutCopies.values()].map((card) => ({ ...card, game: pack.name }));
}

/** The cards whose names hold the typed text. A whole name fits only itself. */
export async function cardsLike(context: Context, typed: string) {
  const cards = await cardsHere(context);
  const wanted = folded(typed);
  const exact = cards.filter(({ name }) => [name, ...name.split('/')].some((side) => folded(side) === wanted));
  return exact.length > 0 ? exact : cards.filter(({ name }) => folded(name).includes(wanted));
}

export async function card(context: Context): Promise<Reply> {
  const found = await cardsLike(context, String(context.options.name));
  if (found.length === 0) throw new Refusal('No card has a name like that.');
  if (found.length > CARDS_SHOWN) throw new Refusal(`That could be: ${found.map(({ name }) => name).join(', ')}.`);
  const room = CARD_TEXT_LENGTH / found.length;
  const entries = found.map(
    ({ name, game, text }) => `**${escaped(name, 100)}** (${escaped(game, 60)})\n${escaped(text, room)}`,
  );
  return { place: 'private', content: entries.join('\n') };
}

export async function games(context: Context): Promise<Reply> {
  const live = await liveGamesOf(context);
  if (live.length === 0) return privately('You are in no game. Start one with /turnkeep new.');
  const shown = live.slice(0, GAMES_SHOWN);
  const lines = shown.map((game, index) => {
    const isMine = game.you !== null && game.waitingOn.includes(game.you);
    const state = isMine ? '**your move**' : game.status === 'lobby' ? 'waiting for players' : 'waiting on others';
    const due = isMine && game.deadline ? `, due ${discordTime(game.deadline)}` : '';
    return `${index + 1}. ${escaped(game.name, 80)}${game.ref ? ` in <#${game.ref}>` : ''}: ${state}${due}`;
  });
  const more = live.length > shown.length ? [`And ${live.length - shown.length} more.`] : [];
  const rows = rowsOf(shown.map(({ id }, index) => button(`Open ${index + 1}`, 'plain', 'play', id)));
  return { place: 'private', content: [...lines, ...more].join('\n'), rows };
}

export const REACTIONS: Record<Schemas['Orders']['reactions'], string> = {
  auto: 'Answer for me',
  ask: 'Ask me each time',
  never: 'Always pass',
};

export async function orders(context: Context): Promise<Reply> {
  const {
    api,
    options: { table, ...options },
  } = context;
  const game = await gameHere(context);
  requireSeat(game);
  const params = about(game.id);
  const { reactions, autopilot } = await (Object.keys(options).length > 0
    ? dataOf(api.PUT('/v1/games/{id}/orders', { params, body: options as Schemas['OrdersChange'] }))
    : dataOf(api.GET('/v1/games/{id}/orders', { params })));
  return privately(`Questions out of turn: ${REACTIONS[reactions]}. Autopilot: ${autopilot ? 'on' : 'off'}.`);
}

export async function away({ api, options: { days } }: Context): Promise<Reply> {
  const request = () => {
    if (days === undefined) return api.GET('/v1/me/away');
    if (days === 0) return api.DELETE('/v1/me/away');
    return api.PUT('/v1/me/away', { body: { until: new Date(Date.now() + Number(days) * DAY_MS).toISOString() } });
  };
  const { until, daysLeft } = await dataOf(request());
  const state = until ? `Your clocks stand still, and start again ${discordTime(until)}.` : 'You are not away.';
  return { place: 'private', content: `${state} Days of holiday left this year: ${daysLeft}.` };
}
