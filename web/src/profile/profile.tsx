/** The profile screen: the player's name, notifications, holiday and devices. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { adoptName } from '../api/own-name.js';
import { Channels } from '../notifications/channels.js';
import { Failure, Form, TextField } from '../parts/fields.js';
import { Page } from '../parts/page.js';
import { MAX_NAME_LENGTH } from '../parts/sign-up.js';
import { OtherPlayers } from '../sign-in/ways-back.js';
import type { Identity } from '../state/identity.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { DeleteAccount } from './delete-account.js';
import { Devices, OtherDevice } from './devices.js';
import { Holiday } from './holiday.js';
import { SignOut } from './sign-out.js';
import { Timing } from './timing.js';

function Name({ me }: { me: Identity }) {
  const [name, setName] = useState(me.name);
  const [isSaved, setSaved] = useState(false);
  const task = useTask();
  useEffect(() => setName(me.name), [me.name]);

  async function save() {
    setSaved(false);
    adoptName(await dataOf(api.PATCH('/v1/me', { body: { name } })));
    setSaved(true);
  }

  return (
    <Form class="card stack" onSubmit={() => task.run(save)}>
      <div class="joined">
        <TextField
          label="Your name"
          pointer="/name"
          value={name}
          onChange={setName}
          maxLength={MAX_NAME_LENGTH}
          required
        />
        <button type="submit">Save</button>
      </div>
      <small role="status">{isSaved && 'Saved, in every game.'}</small>
      <Failure message={task.failure} />
    </Form>
  );
}

export function Profile({ me }: { me: Identity }) {
  const { value: profile, failure } = useLoaded((signal) => dataOf(api.GET('/v1/me', { signal })));
  return (
    <Page title="Your profile">
      <h1>Your profile</h1>
      <Name me={me} />
      <section class="card stack" aria-labelledby="channels">
        <h2 id="channels">Tell me when it is my turn</h2>
        <Channels playerId={me.id} />
      </section>
      <Failure message={failure} />
      {profile && <Timing profile={profile} />}
      <Holiday />
      <OtherDevice />
      <Devices me={me} />
      <OtherPlayers />
      <SignOut me={me} />
      <DeleteAccount />
    </Page>
  );
}
