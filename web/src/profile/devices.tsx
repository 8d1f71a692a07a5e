/** Where the player is signed in, which the API calls sessions, and the link that signs in another device. */
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { isProblem } from '../api/errors.js';
import type { Schemas } from '../api/types.js';
import { formatTime } from '../format.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure } from '../parts/fields.js';
import { ShareLink } from '../parts/share-link.js';
import { type Identity, setIdentity } from '../state/identity.js';
import { paths } from '../state/routes.js';
import { useLoaded, useTask } from '../state/tasks.js';

type Session = Schemas['Session'];

export const readSessions = async (signal?: AbortSignal): Promise<Session[]> =>
  (await dataOf(api.GET('/v1/me/sessions', { signal }))).sessions;

export async function endSession(id: string): Promise<void> {
  await dataOf(api.DELETE('/v1/me/sessions/{id}', { params: { path: { id } } })).catch((error) => {
    if (!isProblem(error, 'not-found', 'unauthenticated')) throw error;
  });
}

export function OtherDevice() {
  const [link, setLink] = useState<Schemas['SignInLink']>();
  const task = useTask();
  const create = () => task.run(() => dataOf(api.POST('/v1/me/sign-in-links', { body: {} })).then(setLink));
  return (
    <section class="card stack" aria-labelledby="other-device">
      <h2 id="other-device">Play on another device</h2>
      <p>Open a sign-in link there. Whoever opens it plays as you, so keep it to yourself.</p>
      {link && (
        <>
          <ShareLink key={link.code} label="Sign-in link" path={paths.signIn(link.code)} hasQrCode />
          <small>It works once, until {formatTime(link.expiresAt)}.</small>
        </>
      )}
      <Failure message={task.failure} />
      <button type="button" aria-disabled={task.isBusy} onClick={create}>
        {link ? 'Get another link' : 'Get a sign-in link'}
      </button>
    </section>
  );
}

async function revokeIdentityLink(sessionId: string): Promise<void> {
  setIdentity({ ...(await dataOf(api.POST('/v1/me/token'))), sessionId });
  // The old token is revoked only when the new one is first used.
  await dataOf(api.GET('/v1/me'));
}

const nameOf = ({ label, first }: Session) => label ?? (first ? 'Where you first played' : 'Another app');

export function Devices({ me }: { me: Identity }) {
  const [openings, setOpenings] = useState(0);
  const { value: sessions, failure, replace } = useLoaded(readSessions, [openings]);
  const end = async ({ id }: Session) => {
    await endSession(id);
    replace(await readSessions());
  };

  return (
    <details class="card" onToggle={({ currentTarget }) => currentTarget.open && setOpenings(openings + 1)}>
      <summary>Where you are signed in</summary>
      <Failure message={failure} />
      <ul class="entries devices">
        {sessions?.map((session) => (
          <li key={session.id}>
            <div class="row">
              <span class="grow">
                <b>{nameOf(session)}</b>
                <br />
                <small>Since {formatTime(session.createdAt)}</small>
              </span>
              {session.current ? (
                <span class="badge quiet">This device</span>
              ) : (
                <ConfirmButton
                  label="Sign it out"
                  warning={`“${nameOf(session)}” stops getting notifications, and needs a sign-in link to play again.`}
                  action={() => end(session)}
                />
              )}
            </div>
            {session.current && !me.sessionId && (
              <ConfirmButton
                label="Revoke my identity link"
                warning="An identity link that you saved stops working, and so does every device that opened it. The other devices in this list stay signed in."
                action={() => revokeIdentityLink(session.id)}
              />
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
