/** What a game that is over offers in place of moves: its places, a rematch and the standings. */
import { useRuleset } from '../api/rulesets.js';
import type { Game } from '../api/types.js';
import { Failure } from '../parts/fields.js';
import { SeatMark } from '../parts/icon.js';
import { isHostOf } from '../state/identity.js';
import { paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from './commands.js';

/** A party that wins or loses together has nothing to rank. */
function Places({ game: { result, seats } }: { game: Game }) {
  if (!result?.places.some(({ place }) => place > 1)) return null;
  return (
    <table class="ranking" aria-label="Places">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col" class="name">
            Player
          </th>
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {result.places.map(({ seat, place, score }) => (
          <tr key={seat}>
            <td>{result.winners.includes(seat) ? <span class="badge">Won</span> : place}</td>
            <th scope="row" class="name">
              <SeatMark seat={seat} /> <bdi>{seats[seat]?.name}</bdi>
            </th>
            <td>{score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Ending({ game, commands }: { game: Game; commands: Commands }) {
  const ruleset = useRuleset(game.ruleset);
  const task = useTask();
  const customPack = game.pack === ruleset?.packId ? undefined : game.pack;
  return (
    <div class="stack">
      <Failure message={task.failure} />
      <div class="row ending">
        {(game.you !== null || isHostOf(game)) && (
          <button type="button" class="primary" aria-disabled={task.isBusy} onClick={() => task.run(commands.rematch)}>
            {game.rematch ? 'Go to the rematch' : 'Rematch'}
          </button>
        )}
        {game.series && (
          <a class="button" href={paths.series(game.series)}>
            Standings
          </a>
        )}
        <a class="button" href={paths.newGame(game.ruleset, customPack)}>
          New game
        </a>
      </div>
      <Places game={game} />
    </div>
  );
}
