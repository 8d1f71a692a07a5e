/** The Rematch button, and giving a rematch its lobby message and hooks in the old game's thread. */
import { dataOf, ProblemError } from '../library/client.js';
import { type Game, readGame, writeParams } from './api.js';
import { postInChannels } from './channel-posts.js';
import { addTableHook, addTurnHook, readHookAddresses } from './hooks.js';
import { type Bot, type Context, type Reply, setPlayerName } from './interaction.js';
import { lobbyMessage } from './lobby-message.js';
import { button, rowsOf, titleOf } from './message.js';

/** The Discord users whose seats are kept, or if the game is already running, those that it waits on. */
function usersToPing(old: Game, { status, seats, waitingOn }: Game): string[] {
  if (status === 'active') return waitingOn.flatMap((seat) => seats[seat]?.as ?? []);
  return seats.flatMap(({ seat, keptFor }) => (keptFor && old.seats[seat]?.as) || []);
}

/**
 * Both the button and the old game's hook call this, so that an offer from the web table is posted too. Every step
 * can be repeated. It throws if the rematch is offered but not yet stored, and the delivery is then retried.
 */
export async function setUpRematch(bot: Bot, old: Game, channelIds: string[]): Promise<void> {
  if (old.rematch === null) return;
  const hooks = await readHookAddresses(bot, old.rematch);
  if (hooks.some(({ isTableHook }) => isTableHook)) return;
  if (hooks.length === 0) await addTurnHook(bot, old.rematch, channelIds);

  const game = await readGame(bot.clientFor(), old.rematch);
  const lobby = await lobbyMessage(bot, game);
  const pings = usersToPing(old, game);
  const call = game.status === 'active' ? 'the rematch is waiting on you.' : 'click Join to play a rematch.';
  const invitation = pings.length > 0 ? [`${pings.map((id) => `<@${id}>`).join(' ')}, ${call}`] : [];
  const message = { ...lobby, content: [...invitation, lobby.content].join('\n'), pings };
  await addTableHook(bot, game.id, channelIds, await postInChannels(bot, channelIds, [{ message }], game.id));
}

/** The player has a seat by now, so a failure to post is only logged. */
async function setUpAfterClick({ bot, channelId }: Context, oldId: string): Promise<void> {
  try {
    const [address] = await readHookAddresses(bot, oldId);
    await setUpRematch(bot, await readGame(bot.clientFor(), oldId), address?.channelIds ?? [channelId]);
  } catch (error) {
    bot.log.warn({ err: error, gameId: oldId }, "A rematch's lobby could not be posted");
  }
}

function outcomeOf({ status, you }: Game): string {
  if (status === 'finished' || status === 'abandoned') return 'is over already. Its own last message offers the next.';
  if (status === 'active') return 'has begun.';
  return you === null ? 'is open, and you have no seat in it.' : 'starts when the others have taken their seats.';
}

/** Offers a rematch, or takes the seat that one keeps for the user. */
export async function rematch(context: Context, oldId: string): Promise<Reply> {
  await setPlayerName(context);
  const game = await dataOf(
    context.api.POST('/v1/games/{id}/rematch', { params: writeParams(oldId, context.key), body: {} }),
  ).catch((error) => {
    if (error instanceof ProblemError && error.problem.code === 'not-seated')
      throw new ProblemError({
        ...error.problem,
        detail: 'A rematch is for the host, and those who finished the game.',
      });
    throw error;
  });
  await setUpAfterClick(context, oldId);
  const rows = rowsOf(
    game.status === 'active' && game.you !== null ? [button('Play', 'primary', 'play', game.id)] : [],
  );
  return { placement: 'private', content: `The rematch of ${titleOf(game)} ${outcomeOf(game)}`, rows };
}
