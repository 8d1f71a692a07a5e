/** Opening the panel, and the clicks and commands that change a game. Each ends with the fresh panel. */

import { dataOf, ProblemError, type Schemas } from '../library/client.js';
import { findPlayerId, type Game, idParams, keepsSeatFor, type Plan, readGame, readPlan, writeParams } from './api.js';
import { requireSeat } from './find-game.js';
import { reactivateHooks } from './hooks.js';
import { type Context, panelPlacement, type Reply } from './interaction.js';
import { button, rowsOf, titleOf } from './message.js';
import { type PanelExtras, panelOf } from './panel.js';

type Event = Schemas['Event'];

/** More than a panel has room for. */
const MAX_RECAP_EVENTS = 200;

const isByPlan = ({ by }: Event) => by === 'plan';
const isSecretlyMade = (event: Event) => isByPlan(event) || event.byOrders === true;
const sentenceOf = (event: Event) => (isByPlan(event) ? `${event.text} (by plan)` : event.text);

/** The legal actions are still worth showing if the plan cannot be read. */
export async function planForPanel({ api, bot }: Context, game: Game): Promise<Plan | undefined> {
  if (game.status !== 'active') return undefined;
  return readPlan(api, game.id).catch((error) => void bot.log.warn({ err: error }, 'A plan was left out'));
}

async function panelReply(context: Context, game: Game, extras: PanelExtras): Promise<Reply> {
  requireSeat(game);
  const plan = await planForPanel(context, game);
  return { ...panelOf(context.api, game, { ...extras, plan }), placement: panelPlacement(context.interaction) };
}

/** The panel, with some of the events since the player last moved in person. */
export async function panelWithRecap(
  context: Context,
  game: Game,
  isWanted: (event: Event) => boolean,
  extras: PanelExtras,
): Promise<Reply> {
  const params = { ...idParams(game.id), query: { since: 'my-move' as const, limit: MAX_RECAP_EVENTS } };
  const { data } = await context.api.GET('/v1/games/{id}/events', { params });
  return panelReply(context, game, { ...extras, recap: data?.events.filter(isWanted).map(sentenceOf) });
}

/** The thread tells what has happened, but only the panel says which moves were made by a plan or by standing orders. */
export async function openPanel(context: Context, gameId: string, page = 0): Promise<Reply> {
  const game = await readGame(context.api, gameId);
  if (game.you === null && keepsSeatFor(game, await findPlayerId(context.api))) {
    const rows = rowsOf([button('Take my seat back', 'primary', 'rejoin', gameId)]);
    return { placement: 'private', content: `Your seat in ${titleOf(game)} is kept for you.`, rows };
  }
  const reply = await panelWithRecap(context, game, isSecretlyMade, { page });
  await reactivateHooks(context.bot, gameId);
  return reply;
}

/** Why a request was refused, for the panel. Any other error is thrown again. */
export function noteFor(error: unknown): string {
  if (!(error instanceof ProblemError)) throw error;
  const isStale = error.problem.code === 'stale-prompt';
  return isStale ? 'The game has moved on since then. This is how it stands now.' : error.message;
}

async function panelAfter(context: Context, gameId: string, sent: Promise<Schemas['ActionResult']>): Promise<Reply> {
  try {
    const { game, events, stopped } = await sent;
    const note = stopped && `Stopped at "${stopped.command}": ${stopped.detail}`;
    return panelReply(context, game, { recap: events.map(sentenceOf), note });
  } catch (error) {
    const note = noteFor(error);
    return panelReply(context, await readGame(context.api, gameId), { note });
  }
}

export function act(context: Context, gameId: string, command: string, prompt?: string): Promise<Reply> {
  const sent = context.api.POST('/v1/games/{id}/actions', {
    params: writeParams(gameId, context.key),
    body: { command, prompt },
  });
  return panelAfter(context, gameId, dataOf(sent));
}

export function undo(context: Context, gameId: string, version?: number): Promise<Reply> {
  const sent = context.api.POST('/v1/games/{id}/undo', { params: writeParams(gameId, context.key), body: { version } });
  return panelAfter(context, gameId, dataOf(sent));
}
