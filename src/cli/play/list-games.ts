/** `turnkeep play --list`: prints the player's open games on a server, nearest deadline first. */
import { formatUtc } from '../../domain/match/clock.js';
import { type Client, dataOf, type Schemas } from '../../library/client.js';
import { describeStatus } from '../../render/status.js';
import { connect, signInChecked } from './connect.js';
import type { ListOptions } from './options.js';
import type { Screen, Span } from './screen.js';

type GameSummary = Schemas['GameSummary'];

async function* gamesOf(api: Client, status: GameSummary['status']): AsyncGenerator<GameSummary> {
  let cursor: string | undefined;
  do {
    const query = { status, order: 'deadline', limit: 100, cursor } as const;
    const { games, next } = await dataOf(api.GET('/v1/me/games', { params: { query } }));
    yield* games;
    cursor = next ?? undefined;
  } while (cursor);
}

function stateOf(game: GameSummary): Span[] {
  const own = game.seats.find(({ seat }) => seat === game.you && game.waitingOn.includes(seat));
  const deadline = own?.deadline ?? game.deadline;
  return [own ? ['strong', 'Your move.'] : describeStatus(game), deadline ? ` Due ${formatUtc(deadline)}.` : ''];
}

export async function listGames({ server, token }: ListOptions, screen: Screen): Promise<void> {
  const api = await connect(server, screen.note);
  await signInChecked(api, token);
  let count = 0;
  for (const status of ['active', 'lobby'] as const) {
    for await (const game of gamesOf(api, status)) {
      screen.line(['accent', game.id], `  ${game.name}: `, ...stateOf(game));
      count += 1;
    }
  }
  screen.note(count > 0 ? 'To open one, use --game ID in place of --list.' : 'You are in no game.');
}
