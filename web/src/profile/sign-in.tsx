/** Changes of who is playing: by an identity link, or because the server no longer knows this browser's player. */
import { useEffect } from 'preact/hooks';
import { api, bearer } from '../api/client.js';
import { ask, Refusal } from '../api/errors.js';
import type { Credentials } from '../api/types.js';
import { DeadEnd, Loading, Page } from '../parts/page.js';
import { become, identity } from '../state/identity.js';
import { goInstead, paths } from '../state/routes.js';
import { useLoaded } from '../state/tasks.js';

async function playerWith(token: string, end: AbortSignal): Promise<Credentials> {
  // Anything else could not go in a header, and would look like a lost connection.
  if (!/^[!-~]+$/.test(token)) throw new Refusal(401, { detail: 'The link is damaged.' });
  const headers = { authorization: bearer(token) };
  const { id, name } = await ask((signal) => api.GET('/v1/me', { headers, signal }), end);
  return { id, name, token };
}

function adopt(player: Credentials): void {
  become(player);
  goInstead(paths.home);
}

export function Arrival({ token }: { token: string }) {
  const { value: player, failure } = useLoaded((end) => playerWith(token, end));
  const me = identity.get();
  const wouldReplace = me && player && me.id !== player.id;

  // The token leaves the address bar at once, whatever is decided.
  useEffect(() => history.replaceState(null, '', paths.arrival('')), []);
  useEffect(() => {
    if (player && !wouldReplace) adopt(player);
  }, [player]);

  if (failure)
    return <DeadEnd title="This link does not work" reason={`${failure} Get a new link on your other device.`} />;
  if (!wouldReplace) return <Loading />;
  return (
    <Page title="Switch player?">
      <div class="card stack">
        <h1>Switch player?</h1>
        <p>
          This browser plays as <b>{me.name}</b>, and the link is for <b>{player.name}</b>. If you switch, you can get
          back to the games of <b>{me.name}</b> only with that player’s own link.
        </p>
        <button type="button" class="primary" onClick={() => adopt(player)}>
          Switch to {player.name}
        </button>
        <button type="button" onClick={() => goInstead(paths.home)}>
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
        <button type="button" class="primary" onClick={() => become(null)}>
          Start afresh
        </button>
      </div>
    </Page>
  );
}
