/** `/turnkeep say`: table talk, which goes into the game's log and so reaches players outside Discord too. */
import { dataOf } from '../library/client.js';
import { writeParams } from './api.js';
import { findGame } from './find-game.js';
import type { Context, Reply } from './interaction.js';
import { titleOf } from './message.js';

/** The table hook posts the message, as it does for talk from any other client. */
export async function say(context: Context): Promise<Reply> {
  const { api, key, options } = context;
  const game = await findGame(context);
  const body = { text: String(options.text) };
  await dataOf(api.POST('/v1/games/{id}/messages', { params: writeParams(game.id, key), body }));
  return { placement: 'private', content: `Your message is in the log of ${titleOf(game)}.` };
}
