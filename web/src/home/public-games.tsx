/** The public lobbies that have a free seat, and the public games that can be watched. */
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { Failure, Select } from '../parts/fields.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { GameList } from './game-list.js';

const MAX_WATCHED = 6;

function readOpenSeats(rulesetId: string, cursor?: string, signal?: AbortSignal) {
  const ruleset = (rulesetId || undefined) as Schemas['NewGame']['ruleset'] | undefined;
  return dataOf(api.GET('/v1/games', { params: { query: { open: true, ruleset, cursor } }, signal }));
}

export function OpenSeats({ rulesets }: { rulesets: Ruleset[] }) {
  const [rulesetId, setRulesetId] = useState('');
  const task = useTask();
  const { value, failure, replace } = useLoaded((signal) => readOpenSeats(rulesetId, undefined, signal), [rulesetId]);
  const { games: loaded = [], next } = value ?? {};
  const games = loaded.filter(({ you }) => you === null);
  if (games.length === 0 && !next && rulesetId === '') return null;

  async function readMore(cursor: string) {
    const page = await readOpenSeats(rulesetId, cursor);
    replace({ games: [...loaded, ...page.games], next: page.next });
  }

  return (
    <section class="stack" aria-labelledby="open-seats">
      <div class="row filtered">
        <h2 id="open-seats" class="section-title grow">
          Open seats
        </h2>
        <Select
          label="In"
          value={rulesetId}
          choices={[['', 'Any game'], ...rulesets.map(({ id, name }) => [id, name] as const)]}
          onChange={(chosen) => task.isBusy || setRulesetId(chosen)}
        />
      </div>
      <Failure message={failure ?? task.failure} />
      {games.length === 0 && !failure && <p role="status">No public game of this kind has a free seat.</p>}
      <GameList key={rulesetId} games={games} onMore={next ? () => task.run(() => readMore(next)) : undefined} />
    </section>
  );
}

export function GamesToWatch() {
  const query = { status: 'active', latest: true, limit: MAX_WATCHED } as const;
  const { value } = useLoaded((signal) => dataOf(api.GET('/v1/games', { params: { query }, signal })));
  const games = value?.games.filter(({ you }) => you === null);
  if (!games?.length) return null;
  return (
    <section class="stack" aria-labelledby="public-games">
      <h2 id="public-games" class="section-title">
        Public games to watch
      </h2>
      <GameList games={games} />
    </section>
  );
}
