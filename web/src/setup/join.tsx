/** The screen for an invite link, to join a lobby or to take over a seat as a substitute. */
import { useEffect } from 'preact/hooks';
import { api, dataOf, gameParams } from '../api/client.js';
import { useRuleset } from '../api/rulesets.js';
import type { Game } from '../api/types.js';
import { Failure, Form } from '../parts/fields.js';
import { Loading, Page } from '../parts/page.js';
import { CollapsibleRules } from '../parts/rules.js';
import { SeatsCard } from '../parts/seats.js';
import { useSignUp } from '../parts/sign-up.js';
import { identity } from '../state/identity.js';
import { paths, redirect } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { useLoaded, useTask } from '../state/tasks.js';

/** A visitor who already has a seat, or whose game is over, goes straight to the game. */
const cannotJoin = ({ you, status }: Game) => you !== null || status === 'finished' || status === 'abandoned';

export function Join({ gameId, invite }: { gameId: string; invite: string }) {
  const params = gameParams(gameId);
  const me = useStore(identity);
  const { fields, ensurePlayer } = useSignUp();
  const task = useTask();
  // A private game cannot be read before joining it, so the form is shown even if this fails.
  const { value: game, failure } = useLoaded((signal) => dataOf(api.GET('/v1/games/{id}', { params, signal })));
  const ruleset = useRuleset(game?.ruleset);
  const showGame = () => redirect(paths.game(gameId));

  useEffect(() => {
    if (game && cannotJoin(game)) showGame();
  }, [game]);

  async function join() {
    await ensurePlayer();
    const body = { invite: invite || undefined };
    await dataOf(api.POST('/v1/games/{id}/join', { params, body }));
    showGame();
  }

  if (game ? cannotJoin(game) : !failure) return <Loading />;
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
        <Failure message={task.failure} />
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
      {ruleset && <CollapsibleRules ruleset={ruleset} packId={game?.pack} />}
    </Page>
  );
}
