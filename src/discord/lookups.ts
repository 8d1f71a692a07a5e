/** The commands that show the board, the hand or a hint. */
import { dataOf } from '../library/client.js';
import { idParams, readGame, readPicture } from './api.js';
import { findGame, requireSeat } from './find-game.js';
import { type Context, privateReply, type Reply } from './interaction.js';
import { rowsOf, statusLine, titleOf } from './message.js';
import { handOf } from './panel.js';
import { placeLines, publicButtons } from './results.js';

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
