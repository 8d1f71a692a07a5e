/** Signing in with a one-time link. Only a button uses its code, because some mail scanners run a page's scripts. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf, gameParams, isTokenRejected, NO_RETRIES } from '../api/client.js';
import { explainRateLimit, isProblem } from '../api/errors.js';
import { deviceLabel } from '../device.js';
import { randomText } from '../format.js';
import { Failure } from '../parts/fields.js';
import { Loading, Page } from '../parts/page.js';
import { identity } from '../state/identity.js';
import { hideSecret, paths } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { SignInPage } from './signed-out.js';
import { leaveFor, signInAs } from './ways-back.js';

/** Either request also finds out whether the server still accepts this browser's token. */
async function isSeated(gameId: string | undefined, signal: AbortSignal): Promise<boolean> {
  if (!identity.get()) return false;
  if (gameId) {
    const { data: game } = await api.GET('/v1/games/{id}', { params: gameParams(gameId), signal });
    return game !== undefined && game.you !== null;
  }
  await api.GET('/v1/me', { signal });
  return false;
}

/** With the same `idempotencyKey`, pressing the button again after a lost reply gets the same session. */
async function signIn(code: string, gameId: string | undefined, idempotencyKey: string): Promise<void> {
  const request = { body: { code, label: deviceLabel() }, headers: { 'idempotency-key': idempotencyKey } };
  const sent = api.POST('/v1/sessions', { ...request, ...NO_RETRIES });
  const { id, playerId, name, token } = await dataOf(explainRateLimit(sent, 'people have signed in from here'));
  if (playerId !== identity.get()?.id || isTokenRejected.get())
    return signInAs({ id: playerId, name, token, sessionId: id }, gameId);

  // The browser already has a session as this player, and its push subscription depends on that one.
  await api.DELETE('/v1/me/sessions/{id}', { params: { path: { id } } });
  leaveFor(gameId);
}

export function SignInLink({ code, gameId }: { code: string; gameId?: string }) {
  const stored = useStore(identity);
  const me = useStore(isTokenRejected) ? null : stored;
  const seated = useLoaded((signal) => isSeated(gameId, signal));
  const [idempotencyKey] = useState(randomText);
  const [refusal, setRefusal] = useState<string>();
  const task = useTask();

  useEffect(() => hideSecret(paths.signIn('', gameId)), []);
  useEffect(() => {
    if (seated.value) leaveFor(gameId);
  }, [seated.value]);

  const press = () =>
    task.run(() =>
      signIn(code, gameId, idempotencyKey).catch((error) => {
        if (isProblem(error, 'not-found')) setRefusal(error.message);
        else if (isProblem(error, 'invalid-request')) setRefusal('The link is damaged.');
        else throw error;
      }),
    );

  if (seated.value !== false && !seated.failure) return <Loading />;
  if (!code) return <SignInPage title="Get back to your games" gameId={gameId} />;
  if (refusal) return <SignInPage title="This link does not work" reason={refusal} gameId={gameId} />;
  const title = me ? 'Switch player?' : 'Welcome back';
  return (
    <Page title={title}>
      <div class="card stack">
        <h1>{title}</h1>
        {me ? (
          <p>
            This browser plays as <b>{me.name}</b>
            {gameId && ', who has no seat in this game'}. If the link is for someone else, you can switch back from your
            profile.
          </p>
        ) : (
          <p>This link signs you in on this device. It works once.</p>
        )}
        <Failure message={task.failure} />
        <button type="button" class="primary large" aria-disabled={task.isBusy} onClick={press}>
          {gameId ? 'Sign in and open the game' : 'Sign in'}
        </button>
        {me && (
          <button type="button" onClick={() => leaveFor(gameId)}>
            Stay as {me.name}
          </button>
        )}
      </div>
    </Page>
  );
}
