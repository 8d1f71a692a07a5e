/** Finds the game that a command refers to. */

import { dataOf, ProblemError } from '../library/client.js';
import { type GameSummary, LIMITS, listGames, userError } from './api.js';
import type { Context } from './interaction.js';
import { truncated } from './message.js';
import { isInThread } from './permissions.js';

const isOpen = ({ status }: GameSummary) => status === 'active' || status === 'lobby';

/**
 * Games that wait on the user come first, then the user's other games, then any open game. A lobby that was cancelled
 * comes last, after the games that were played. Ties keep their order.
 */
function byUrgency(games: GameSummary[]): GameSummary[] {
  const urgency = (game: GameSummary) => {
    if (!isOpen(game)) return game.version > 0 ? 0 : -1;
    if (game.you === null) return 1;
    return game.waitingOn.includes(game.you) ? 3 : 2;
  };
  return games.toSorted((left, right) => urgency(right) - urgency(left));
}

/** Includes those that the user hosts with no seat, has left, or has a seat kept in. */
export async function listOpenGames({ api }: Context, { latest = false } = {}): Promise<GameSummary[]> {
  const lists = (['active', 'lobby'] as const).map((status) =>
    listGames(api, { status, latest, role: 'any', order: 'deadline', limit: LIMITS.gamesPage }),
  );
  return byUrgency((await Promise.all(lists)).flat());
}

/** The open games that a command could mean, of those `here` if given. A game with a seat for the user outranks the rest. */
async function ownGames(context: Context, here?: GameSummary[]): Promise<GameSummary[]> {
  const open = here?.filter(isOpen) ?? (await listOpenGames(context));
  const seated = open.filter(({ you }) => you !== null);
  if (seated.length > 0) return seated;
  if (!here || open.length <= 1) return open;
  return (await listOpenGames(context)).filter(({ id }) => open.some((game) => game.id === id));
}

/** A label that distinguishes a game from the user's others. */
export function gameLabel({ id, name, seats }: GameSummary): string {
  return `${truncated(`${name}: ${seats.map((seat) => seat.name).join(', ')}`, 90)} (${id.slice(0, 4)})`;
}

/** Uses the `table` option, or else the game whose `ref` is this thread or channel, or else the user's only game. */
export async function findGame(context: Context): Promise<GameSummary> {
  const { api, options, channelId } = context;
  if (options.table !== undefined) {
    const chosen = (await listOpenGames(context)).find((game) =>
      [game.id, gameLabel(game)].includes(String(options.table)),
    );
    if (!chosen) throw userError('Pick the table from the list of your games.');
    return chosen;
  }

  const here = byUrgency((await dataOf(api.GET('/v1/games', { params: { query: { ref: channelId } } }))).games);
  const [first] = here;
  // A finished game still owns its thread, but not a whole channel.
  const hasGameHere = first && (isOpen(first) || isInThread(context));
  const own = await ownGames(context, hasGameHere ? here : undefined);
  if (own.length > 1) throw userError('You are in several games. Say which with the table option.');
  const found = own[0] ?? first;
  if (!found) throw userError('There is no game here. Start one with /turnkeep new.');
  return found;
}

/** For a command that also works without a game. A wrong `table` option is still an error. */
export function findGameIfAny(context: Context): Promise<GameSummary | undefined> {
  return findGame(context).catch((error) => {
    if (error instanceof ProblemError && context.options.table === undefined) return undefined;
    throw error;
  });
}

export function requireSeat(game: GameSummary): number {
  if (game.you !== null) return game.you;
  const advice =
    game.status === 'lobby'
      ? 'Click Join to take one.'
      : 'You can watch it with /turnkeep board, or start one with /turnkeep new.';
  throw userError(`You have no seat in this game. ${advice}`);
}
