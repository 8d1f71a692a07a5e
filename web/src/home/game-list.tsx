/** Lists of games, each linking to its game. */
import { describeStatus } from '../../../src/render/status.js';
import { api, dataOf } from '../api/client.js';
import type { GameSummary } from '../api/types.js';
import { isMyTurn, listed } from '../format.js';
import { Deadline } from '../parts/deadline.js';
import { Icon } from '../parts/icon.js';
import { paths } from '../state/routes.js';
import { useLoaded } from '../state/tasks.js';

const MAX_PUBLIC_GAMES = 10;

function GameRow({ game }: { game: GameSummary }) {
  const others = game.seats.filter(({ seat, kind }) => seat !== game.you && kind !== 'open').map(({ name }) => name);
  return (
    <a class={isMyTurn(game) ? 'game-row mine' : 'game-row'} href={paths.game(game.id)}>
      <span class="grow">
        <strong class="clipped">{game.name}</strong>
        {others.length > 0 && <small class="clipped">With {listed(others)}</small>}
        <span class="row">
          {isMyTurn(game) ? <span class="badge">Your turn</span> : <span>{describeStatus(game)}</span>}
          {game.deadline && <Deadline at={game.deadline} />}
        </span>
      </span>
      <Icon name="forward" />
    </a>
  );
}

export function GameList({ games }: { games: GameSummary[] }) {
  return (
    <ul class="games">
      {games.map((game) => (
        <li key={game.id}>
          <GameRow game={game} />
        </li>
      ))}
    </ul>
  );
}

export function PublicGames() {
  const { value } = useLoaded((signal) => dataOf(api.GET('/v1/games', { signal })));
  const games = value?.games.filter(({ you, status }) => you === null && (status === 'lobby' || status === 'active'));
  if (!games?.length) return null;
  return (
    <section class="stack" aria-labelledby="public-games">
      <h2 id="public-games" class="section-title">
        Public games to join or watch
      </h2>
      <GameList games={games.slice(0, MAX_PUBLIC_GAMES)} />
    </section>
  );
}
