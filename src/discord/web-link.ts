/** `/turnkeep web`: a link that signs the user in to the web table. */
import { dataOf } from '../library/client.js';
import { discordTime } from '../render/chat.js';
import { userError } from './api.js';
import { findGameIfAny } from './find-game.js';
import { type Context, type Reply, setPlayerName } from './interaction.js';
import { titleOf } from './message.js';

export async function webLink(context: Context): Promise<Reply> {
  const { api, bot } = context;
  if (!bot.publicUrl) throw userError('The web table has no public address. Ask whoever runs me to set PUBLIC_URL.');
  const game = await findGameIfAny(context);
  await setPlayerName(context);

  const { url, expiresAt } = await dataOf(api.POST('/v1/me/sign-in-links', { body: { gameId: game?.id } }));
  const lines = [
    // The angle brackets stop Discord from making a preview.
    `Open ${game ? titleOf(game) : 'your games'} in a browser: <${url}>`,
    `The link works once, and expires ${discordTime(expiresAt)}. Do not share it: it signs in as you, in all your games.`,
  ];
  return { placement: 'private', content: lines.join('\n') };
}
