/** The profile screen: the player's name, identity link, notifications and holiday. */
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import type { Credentials } from '../api/types.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure, Form, TextField } from '../parts/fields.js';
import { Page } from '../parts/page.js';
import { ShareLink } from '../parts/share-link.js';
import { MAX_NAME_LENGTH } from '../parts/sign-up.js';
import { setIdentity } from '../state/identity.js';
import { paths, redirect } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import { Holiday } from './holiday.js';
import { Notifications } from './notifications.js';

function Name({ me }: { me: Credentials }) {
  const [name, setName] = useState(me.name);
  const [isSaved, setSaved] = useState(false);
  const task = useTask();

  async function save() {
    setSaved(false);
    const profile = await dataOf(api.PATCH('/v1/me', { body: { name } }));
    setIdentity({ ...me, name: profile.name });
    setSaved(true);
  }

  return (
    <Form class="card stack" onSubmit={() => task.run(save)}>
      <div class="joined">
        <TextField label="Your name" value={name} onChange={setName} maxLength={MAX_NAME_LENGTH} required />
        <button type="submit">Save</button>
      </div>
      <small role="status">{isSaved && 'Saved, in every game.'}</small>
      <Failure message={task.failure} />
    </Form>
  );
}

async function replaceToken(): Promise<void> {
  setIdentity(await dataOf(api.POST('/v1/me/token')));
  // The old token is revoked only when the new one is first used.
  await dataOf(api.GET('/v1/me'));
}

function OtherDevice({ me }: { me: Credentials }) {
  const [isShown, setShown] = useState(false);
  return (
    <section class="card stack" aria-labelledby="other-device">
      <h2 id="other-device">Play on another device</h2>
      <p>Open your identity link there. It is as good as a password, so keep it to yourself.</p>
      {isShown ? (
        <>
          <ShareLink label="Identity link" path={paths.identity(me.token)} hasQrCode />
          <ConfirmButton
            label="Replace the link"
            warning="The old link stops working, and your other devices will need the new one."
            action={replaceToken}
          />
        </>
      ) : (
        <button type="button" class="primary" onClick={() => setShown(true)}>
          Show my identity link
        </button>
      )}
    </section>
  );
}

async function signOut(): Promise<void> {
  setIdentity(null);
  redirect(paths.home);
}

export function Profile({ me }: { me: Credentials }) {
  return (
    <Page title="Your profile">
      <h1>Your profile</h1>
      <Name me={me} />
      <OtherDevice me={me} />
      <Notifications />
      <Holiday />
      <ConfirmButton
        label="Sign out"
        warning="Only your identity link can bring you back to your games. Save it first if you want them."
        action={signOut}
      />
    </Page>
  );
}
