/** Joining a game, choosing a seat, leaving, and taking a seat back. */
import { createHash } from 'node:crypto';
import { dataOf } from '../library/client.js';
import {
  findPlayerId,
  type Game,
  type GameSummary,
  keepsSeatFor,
  readGame,
  readPlayerId,
  userError,
  writeParams,
} from './api.js';
import { requireSeat } from './find-game.js';
import { addTurnHook, readHookAddresses } from './hooks.js';
import { type Context, panelPlacement, privateReply, type Reply, setPlayerName } from './interaction.js';
import { lobbyMessage, refreshLobby } from './lobby-message.js';
import { button, rowsOf, titleOf } from './message.js';
import { openPanel } from './moves.js';
import { postingAdvice } from './permissions.js';

/** Lets one removed player back in, without showing the invite. It lapses with the invite, at the next removal. */
export const passFor = ({ invite }: Game, playerId: string) =>
  createHash('sha256').update(`${invite} ${playerId}`).digest('hex').slice(0, 24);

async function sendJoin(context: Context, gameId: string, body: { invite?: string; seat?: number }): Promise<Game> {
  await setPlayerName(context);
  return dataOf(context.api.POST('/v1/games/{id}/join', { params: writeParams(gameId, context.key), body }));
}

async function updatedLobby(context: Context, gameId: string): Promise<Reply> {
  const game = await readGame(context.bot.clientFor(), gameId);
  const advice = await postingAdvice(context, game.ref !== context.channelId);
  return { ...(await lobbyMessage(context.bot, game, advice)), placement: 'update' };
}

/** A private copy of a public game's lobby, for someone who found it among the open seats. */
export async function showLobby({ api, bot }: Context, gameId: string): Promise<Reply> {
  return { ...(await lobbyMessage(bot, await readGame(api, gameId))), placement: 'private' };
}

/** A game that was created outside Discord has no thread, so its turns are announced where it was joined. */
async function announceHereIfNowhere({ bot, channelId }: Context, gameId: string): Promise<void> {
  if ((await readHookAddresses(bot, gameId)).length === 0) await addTurnHook(bot, gameId, [channelId]);
}

/** The bot can read every invite, so it is what keeps a removed player out: without the invite, the API refuses them. */
export async function join(context: Context, gameId: string, seat?: number): Promise<Reply> {
  const { bot, api, user } = context;
  const lobby = await readGame(bot.clientFor(), gameId);
  if (lobby.status === 'abandoned') return updatedLobby(context, gameId);
  if (lobby.status === 'lobby' && seat === undefined && lobby.seats.some(({ as }) => as === user.id))
    return privateReply('You have a seat already.');

  const isRemoved = lobby.removed.length > 0 && lobby.removed.includes(await readPlayerId(api));
  await sendJoin(context, gameId, { invite: isRemoved ? undefined : (lobby.invite ?? undefined), seat });
  if (lobby.ref === null) await announceHereIfNowhere(context, gameId);
  return updatedLobby(context, gameId);
}

export async function joinWithPass(context: Context, gameId: string, pass = ''): Promise<Reply> {
  const lobby = await readGame(context.bot.clientFor(), gameId);
  if (lobby.invite === null) throw userError('That lobby is no longer open.');
  if (pass !== passFor(lobby, await readPlayerId(context.api)))
    throw userError('That button is for someone else, or has lapsed. The host can post a new one.');
  const game = await sendJoin(context, gameId, { invite: lobby.invite });
  await refreshLobby(context.bot, gameId);
  return { placement: 'update', content: `<@${context.user.id}> is back in ${titleOf(game)}.` };
}

/** Takes the seat that is kept for the user: one that they left to a bot, or theirs in a rematch. */
export async function rejoin(context: Context, gameId: string): Promise<Reply> {
  const before = await readGame(context.api, gameId);
  if (before.you === null && !keepsSeatFor(before, await findPlayerId(context.api)))
    throw userError('No seat is kept for you in this game.');
  const game = await sendJoin(context, gameId, {});
  await refreshLobby(context.bot, gameId);
  if (game.status !== 'lobby') return openPanel(context, gameId);
  return { placement: panelPlacement(context.interaction), content: `You have your seat in ${titleOf(game)}.` };
}

function outcomeOfLeaving(game: GameSummary, playerId: string | undefined): string {
  if (game.status === 'lobby' && game.host.id === playerId) return 'That cancels the game.';
  if (game.status === 'lobby' && keepsSeatFor(game, playerId)) return 'Your seat will no longer be kept for you.';
  requireSeat(game);
  if (game.status === 'lobby') return 'Your seat will be open again.';
  if (game.seats.filter(({ kind }) => kind === 'human').length === 1) return 'That ends the game for good.';
  return 'A bot will take your seat. Unless you take it back, the game counts as a loss.';
}

export async function askToLeave({ api }: Context, game: GameSummary): Promise<Reply> {
  const outcome = outcomeOfLeaving(game, await findPlayerId(api));
  const rows = rowsOf([button('Leave the game', 'danger', 'leave', game.id)]);
  return { placement: 'private', content: `Leave ${titleOf(game)}? ${outcome}`, rows };
}

export async function leave({ bot, api, key, interaction }: Context, gameId: string): Promise<Reply> {
  const game = await dataOf(api.POST('/v1/games/{id}/leave', { params: writeParams(gameId, key), body: {} }));
  await refreshLobby(bot, gameId);
  const rows = rowsOf(game.status === 'active' ? [button('Take my seat back', 'primary', 'rejoin', gameId)] : []);
  return { placement: panelPlacement(interaction), content: `You have left ${titleOf(game)}.`, rows };
}
