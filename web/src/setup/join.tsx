/** What an invite link opens, for a seat in a lobby or as a substitute. */
import { useEffect } from 'preact/hooks';
import { api, ofGame } from '../api/client.js';
import { ask, once } from '../api/errors.js';
import { useRuleset } from '../api/rulesets.js';
import type { Game } from '../api/types.js';
import { Failure, Form } from '../parts/fields.js';
import { Loading, Page } from '../parts/page.js';
import { FoldedRules } from '../parts/rules.js';
import { SeatsCard } from '../parts/seats.js';
import { useSignUp } from '../parts/sign-up.js';
import { identity } from '../state/identity.js';
import { goInstead, paths } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { useLoaded, useTask } from '../state/tasks.js';

/** Someone who has a seat, or comes after the end, has nothing to decide. */
const isSettled = ({ you, status }: Game) => you !== null || status === 'finished' || status === 'abandoned';

export function Join({ gameId, invite }: { gameId: string; invite: string }) {
  const params = ofGame(gameId);
  const me = useStore(identity);
  const { fields, ensurePlayer } = useSignUp();
  const task = useTask();
  // A private game cannot be read before joining it, so a failure here is no reason to stop.
  const { value: game, failure } = useLoaded((end) =>
    ask((signal) => api.GET('/v1/games/{id}', { params, signal }), end),
  );
  const ruleset = useRuleset(game?.ruleset);
  const toTable = () => goInstead(paths.game(gameId));

  useEffect(() => {
    if (game && isSettled(game)) toTable();
  }, [game]);

  async function join() {
    await ensurePlayer();
    const body = { invite: invite || undefined };
    await once((keyed) => api.POST('/v1/games/{id}/join', { params, body, ...keyed }));
    toTable();
  }

  if (game ? isSettled(game) : !failure) return <Loading />;
  return (
    <Page title="You are invited">
      <div>
        <p class="eyebrow">{game?.status === 'lobby' ? `${game.host.name} invites you to` : 'You are invited to'}</p>
        <h1>{game?.name ?? 'A private game'}</h1>
        {ruleset && ruleset.name !== game?.name && <p>{ruleset.name}</p>}
      </div>
      {ruleset && <p>{ruleset.summary[0]}</p>}
      <Form class="card stack" onSubmit={() => task.run(join)}>
        {game?.status === 'active' && (
          <p class="tip">This game has begun. You can join only if your link is for a seat that is being handed on.</p>
        )}
        {fields}
        <Failure words={task.failure} />
        <button type="submit" class="primary large" aria-disabled={task.isBusy}>
          {me ? `Join as ${me.name}` : 'Join the game'}
        </button>
        {game && (
          <a class="button plain" href={paths.game(gameId)}>
            Just watch
          </a>
        )}
      </Form>
      {game && <SeatsCard game={game} />}
      {ruleset && <FoldedRules ruleset={ruleset} packId={game?.pack} />}
    </Page>
  );
}
