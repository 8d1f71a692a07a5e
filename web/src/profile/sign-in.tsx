/** Signing in with an identity link, and the screen for a token that the server no longer accepts. */
import { useEffect } from 'preact/hooks';
import { api, bearer, dataOf } from '../api/client.js';
import type { Credentials } from '../api/types.js';
import { ErrorPage, Loading, Page } from '../parts/page.js';
import { identity, setIdentity } from '../state/identity.js';
import { paths, redirect } from '../state/routes.js';
import { useLoaded } from '../state/tasks.js';

async function playerWith(token: string, signal: AbortSignal): Promise<Credentials> {
  // Other characters are invalid in a header, and the resulting error would look like a lost connection.
  if (!/^[!-~]+$/.test(token)) throw new Error('The link is damaged.');
  const headers = { authorization: bearer(token) };
  const { id, name } = await dataOf(api.GET('/v1/me', { headers, signal }));
  return { id, name, token };
}

function signInAs(player: Credentials): void {
  setIdentity(player);
  redirect(paths.home);
}

export function SignInByLink({ token }: { token: string }) {
  const { value: player, failure } = useLoaded((signal) => playerWith(token, signal));
  const me = identity.get();
  const wouldReplace = me && player && me.id !== player.id;

  // Remove the token from the address bar at once, even if the player does not switch.
  useEffect(() => history.replaceState(null, '', paths.identity('')), []);
  useEffect(() => {
    if (player && !wouldReplace) signInAs(player);
  }, [player]);

  if (failure)
    return <ErrorPage title="This link does not work" reason={`${failure} Get a new link on your other device.`} />;
  if (!wouldReplace) return <Loading />;
  return (
    <Page title="Switch player?">
      <div class="card stack">
        <h1>Switch player?</h1>
        <p>
          This browser plays as <b>{me.name}</b>, and the link is for <b>{player.name}</b>. If you switch, you can get
          back to the games of <b>{me.name}</b> only with that player’s own link.
        </p>
        <button type="button" class="primary" onClick={() => signInAs(player)}>
          Switch to {player.name}
        </button>
        <button type="button" onClick={() => redirect(paths.home)}>
          Stay as {me.name}
        </button>
      </div>
    </Page>
  );
}

export function UnknownPlayer() {
  return (
    <Page title="Unknown player">
      <div class="card stack">
        <h1>This server no longer knows you</h1>
        <p>
          Your identity link may have been replaced, or the server’s games cleared. Open a new link from your other
          device, or start afresh.
        </p>
        <button type="button" class="primary" onClick={() => setIdentity(null)}>
          Start afresh
        </button>
      </div>
    </Page>
  );
}
