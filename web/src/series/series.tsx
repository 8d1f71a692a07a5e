/** A series: its standings, its games, and the way to add another. */
import { api, dataOf } from '../api/client.js';
import { useRulesets } from '../api/rulesets.js';
import type { Schemas } from '../api/types.js';
import { GameList } from '../home/game-list.js';
import { ErrorPage, Loading, Page } from '../parts/page.js';
import { paths } from '../state/routes.js';
import { useLoaded } from '../state/tasks.js';

function Standings({ standings }: Pick<Schemas['Series'], 'standings'>) {
  if (standings.length === 0) return <p>No game has counted yet.</p>;
  return (
    <table class="ranking" aria-labelledby="standings">
      <thead>
        <tr>
          <th scope="col" class="name">
            Player
          </th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ playerId, name, played, won, points }) => (
          <tr key={playerId}>
            <th scope="row" class="name">
              <bdi>{name}</bdi>
            </th>
            <td>{played}</td>
            <td>{won}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Series({ seriesId }: { seriesId: string }) {
  const { rulesets = [] } = useRulesets();
  const params = { path: { id: seriesId } };
  const { value: series, failure } = useLoaded((signal) => dataOf(api.GET('/v1/series/{id}', { params, signal })));
  if (failure) return <ErrorPage title="This series cannot be opened" reason={failure} />;
  if (!series) return <Loading />;
  return (
    <Page title={series.name}>
      <div>
        <p class="eyebrow">Series</p>
        <h1>{series.name}</h1>
      </div>
      <section class="card stack" aria-labelledby="standings">
        <h2 id="standings">Standings</h2>
        <Standings standings={series.standings} />
        <small>
          A win is worth 2 points, and each seat that you beat 1 more. Leaving is a loss. Practice games do not count.
        </small>
      </section>
      <section class="stack" aria-labelledby="add-game">
        <h2 id="add-game">Add a game</h2>
        <div class="pair">
          {rulesets.map(({ id, name }) => (
            <a key={id} class="button" href={paths.newGameInSeries(seriesId, id)}>
              {name}
            </a>
          ))}
        </div>
      </section>
      {series.games.length > 0 && (
        <section class="stack" aria-labelledby="series-games">
          <h2 id="series-games">Games, newest first</h2>
          <GameList games={series.games.toReversed()} />
        </section>
      )}
    </Page>
  );
}
