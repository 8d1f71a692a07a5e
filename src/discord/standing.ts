/** Finding the game that a command is about, and saying how a game stands. */
import { discordTime } from '../render/chat.js';
import type { Context } from './interaction.js';
import { escaped } from './message.js';
import { dataOf, type GameSummary, Refusal } from './turnkeep.js';

export const isLive = ({ status }: GameSummary) => status === 'active' || status === 'lobby';

/** Running games come first, and among them those that wait on the user. The sort keeps the newest first otherwise. */
export function byUrgency<Listed extends GameSummary>(games: Listed[]): Listed[] {
  const urgency = (game: GameSummary) => {
    if (!isLive(game)) return 0;
    if (game.you === null) return 1;
    return game.waitingOn.includes(game.you) ? 3 : 2;
  };
  return games.toSorted((left, right) => urgency(right) - urgency(left));
}

export async function liveGamesOf({ api }: Context): Promise<GameSummary[]> {
  const lists = (['active', 'lobby'] as const).map((status) =>
    dataOf(api.GET('/v1/me/games', { params: { query: { status, limit: 100 } } })),
  );
  return byUrgency((await Promise.all(lists)).flatMap(({ games }) => games));
}

/** The game of this thread or channel, which is its `ref`. Anywhere else, the user's only game. */
export async function gameHere(context: Context): Promise<GameSummary> {
  const { games } = await dataOf(context.api.GET('/v1/games', { params: { query: { ref: context.channelId } } }));
  const [here] = byUrgency(games);
  const isThread = 'thread_metadata' in (context.interaction.channel ?? {});
  if (here && (isLive(here) || isThread)) return here;

  const own = await liveGamesOf(context);
  const found = own.length === 1 ? own[0] : here;
  if (found) return found;
  throw new Refusal(
    own.length > 1
      ? "You are in several games. Use this in a game's thread, or pick one with /turnkeep games."
      : 'There is no game here. Start one with /turnkeep new.',
  );
}

export function requireSeat(game: GameSummary): number {
  if (game.you !== null) return game.you;
  const way =
    game.status === 'lobby'
      ? 'Click Join to take one.'
      : 'You can watch it with /turnkeep board, or start one with /turnkeep new.';
  throw new Refusal(`You have no seat in this game. ${way}`, 'not-seated');
}

const names = new Intl.ListFormat('en-GB');

export function standingOf({ status, result, seats, waitingOn, deadline, paused }: GameSummary): string {
  if (result) return escaped(result.summary, 600);
  if (status === 'abandoned') return 'The game is abandoned.';
  if (status === 'lobby') return 'Waiting for players.';
  const awaited = escaped(names.format(waitingOn.map((seat) => seats[seat]?.name ?? '')), 400);
  return `${paused ? 'Paused, and waiting' : 'Waiting'} on ${awaited}.${deadline ? ` Time runs out ${discordTime(deadline)}.` : ''}`;
}

export const titleOf = ({ name }: { name: string }) => `**${escaped(name, 250)}**`;
