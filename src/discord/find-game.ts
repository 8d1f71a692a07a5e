/** Finding the game that a command is about, and saying how a game stands. */
import { discordDeadline } from '../render/chat.js';
import type { Context } from './interaction.js';
import { clipped, escaped } from './message.js';
import { dataOf, type GameSummary, Refusal } from './api.js';

const isLive = ({ status }: GameSummary) => status === 'active' || status === 'lobby';

/** Running games come first, and among them those that wait on the user. The sort keeps the newest first otherwise. */
function byUrgency(games: GameSummary[]): GameSummary[] {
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

/** Tells one of a user's games from the others. */
export function tableName({ id, name, seats }: GameSummary): string {
  return `${clipped(`${name}: ${seats.map((seat) => seat.name).join(', ')}`, 90)} (${id.slice(0, 4)})`;
}

/** The game that was named, or else that of this thread or channel, which is its `ref`, or else the user's only one. */
export async function gameHere(context: Context): Promise<GameSummary> {
  const { api, options, channelId, interaction } = context;
  if (options.table !== undefined) {
    const chosen = (await liveGamesOf(context)).find((game) =>
      [game.id, tableName(game)].includes(String(options.table)),
    );
    if (!chosen) throw new Refusal('Pick the table from the list of your games.');
    return chosen;
  }

  const here = byUrgency((await dataOf(api.GET('/v1/games', { params: { query: { ref: channelId } } }))).games);
  const [first] = here;
  const staysHere = first && (isLive(first) || 'thread_metadata' in (interaction.channel ?? {}));
  const own = staysHere ? here.filter((game) => isLive(game) && game.you !== null) : await liveGamesOf(context);
  if (own.length > 1) throw new Refusal('You are in several games. Say which with the table option.');
  const found = own[0] ?? first;
  if (!found) throw new Refusal('There is no game here. Start one with /turnkeep new.');
  return found;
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
  return `${paused ? 'Paused, and waiting' : 'Waiting'} on ${awaited}.${discordDeadline(deadline)}`;
}

export const titleOf = ({ name }: { name: string }) => `**${escaped(name, 250)}**`;
