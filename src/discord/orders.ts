/** `/turnkeep orders`: shows or changes standing orders. */
import { dataOf, type Schemas } from '../library/client.js';
import { idParams } from './api.js';
import { findGame, requireSeat } from './find-game.js';
import { type Context, privateReply, type Reply } from './interaction.js';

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
