/** Signing in with an identity link, which holds a token. The page no longer makes them, but people have saved them. */
import { useEffect } from 'preact/hooks';
import { api, bearer, dataOf } from '../api/client.js';
import { isProblem } from '../api/errors.js';
import { Loading, Page } from '../parts/page.js';
import { type Identity, identity } from '../state/identity.js';
import { hideSecret, paths } from '../state/routes.js';
import { useLoaded } from '../state/tasks.js';
import { SignInPage } from './signed-out.js';
import { leaveFor, signInAs } from './ways-back.js';

async function playerWith(token: string, signal: AbortSignal): Promise<Identity> {
  // Other characters are invalid in a header, and the resulting error would look like a lost connection.
  if (!/^[!-~]+$/.test(token)) throw new Error('The link is damaged.');
  const headers = { authorization: bearer(token) };
  const { id, name } = await dataOf(api.GET('/v1/me', { headers, signal })).catch((error) => {
    throw isProblem(error, 'unauthenticated') ? new Error('It has been revoked, or was cut short.') : error;
  });
  return { id, name, token };
}

export function IdentityLink({ token }: { token: string }) {
  const { value: player, failure } = useLoaded((signal) => playerWith(token, signal));
  const me = identity.get();
  const wouldSwitch = me && player && me.id !== player.id;

  useEffect(() => hideSecret(paths.identity('')), []);
  useEffect(() => {
    if (player && !wouldSwitch) signInAs(player);
  }, [player]);

  if (failure) return <SignInPage title="This link does not work" reason={failure} />;
  if (!wouldSwitch) return <Loading />;
  return (
    <Page title="Switch player?">
      <div class="card stack">
        <h1>Switch player?</h1>
        <p>
          This browser plays as <b>{me.name}</b>, and the link is for <b>{player.name}</b>. You can switch back from
          your profile.
        </p>
        <button type="button" class="primary" onClick={() => signInAs(player)}>
          Switch to {player.name}
        </button>
        <button type="button" onClick={() => leaveFor()}>
          Stay as {me.name}
        </button>
      </div>
    </Page>
  );
}
