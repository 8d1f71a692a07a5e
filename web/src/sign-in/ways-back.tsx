/** The ways to get back to a player's seats: one that this browser remembers, a mailed link, or a pasted link. */
import { useState } from 'preact/hooks';
import { api, dataOf, isTokenRejected, NO_RETRIES } from '../api/client.js';
import { explainRateLimit, withFieldNames } from '../api/errors.js';
import { useServer } from '../api/server.js';
import { isInstalled } from '../device.js';
import { Dialog } from '../parts/dialog.js';
import { Failure, Form, TextField } from '../parts/fields.js';
import { type Identity, otherPlayers, setIdentity, switchPlayer } from '../state/identity.js';
import { paths, redirect } from '../state/routes.js';
import { useStore } from '../state/store.js';
import { useTask } from '../state/tasks.js';

export const leaveFor = (gameId?: string): void => redirect(gameId ? paths.game(gameId) : paths.home);

export function signInAs(player: Identity, gameId?: string): void {
  // A token that the server has rejected is not worth switching back to.
  if (isTokenRejected.get()) setIdentity(null);
  switchPlayer(player);
  leaveFor(gameId);
}

export function OtherPlayers({ gameId }: { gameId?: string }) {
  return (
    <>
      {useStore(otherPlayers).map((player) => (
        <button type="button" key={player.id} onClick={() => signInAs(player, gameId)}>
          <span>
            Continue as <bdi>{player.name}</bdi>
          </span>
        </button>
      ))}
    </>
  );
}

function EmailMeALink() {
  const [address, setAddress] = useState('');
  const [outcome, setOutcome] = useState('');
  const task = useTask();

  async function ask() {
    setOutcome('');
    const sent = api.POST('/v1/sign-in-mails', { body: { address: address.trim() }, ...NO_RETRIES });
    await dataOf(explainRateLimit(sent, 'mails have been asked for')).catch(withFieldNames({ '/address': 'That' }));
    // A link in a mail opens the browser, which on iOS shares nothing with the installed app.
    const advice = isInstalled() ? ' Copy it from the mail, and paste it below.' : '';
    setOutcome(`If you have confirmed that address here, a link is on its way.${advice}`);
  }

  return (
    <Form onSubmit={() => task.run(ask)}>
      <TextField
        label="Your email address"
        hint="The one that gets your turns."
        type="email"
        autocomplete="email"
        value={address}
        onChange={setAddress}
        required
      />
      <Failure message={task.failure} />
      <button type="submit" class="primary" aria-disabled={task.isBusy}>
        Email me a link
      </button>
      <small role="status">{outcome}</small>
    </Form>
  );
}

function PasteALink() {
  const [text, setText] = useState('');
  const task = useTask();

  async function open() {
    const path = /#\/(sign-in|identity)\/[^\s<>]+/.exec(text)?.[0];
    if (!path) throw new Error('That is not a sign-in link. Copy the whole of it, and try again.');
    redirect(path);
  }

  return (
    <Form onSubmit={() => task.run(open)}>
      <div class="joined">
        <TextField label="Paste a sign-in link" value={text} onChange={setText} autocomplete="off" required />
        <button type="submit">Open</button>
      </div>
      <Failure message={task.failure} />
    </Form>
  );
}

export function WaysBack({ gameId }: { gameId?: string }) {
  const hasEmail = useServer()?.email;
  return (
    <>
      <OtherPlayers gameId={gameId} />
      {hasEmail && <EmailMeALink />}
      <p>{hasEmail ? 'Or get a sign-in link another way:' : 'Get a sign-in link, and open it here:'}</p>
      <ul class="bullets">
        <li>
          On a device where you are signed in, press your name and then <b>Get a sign-in link</b>.
        </li>
        <li>
          If you play in Discord, type <code>/turnkeep web</code> there.
        </li>
      </ul>
      <PasteALink />
    </>
  );
}

/** A question, such as "Is this your seat?", with a button that opens the ways back in. */
export function SignInOffer({ question, gameId }: { question: string; gameId?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="tip row offer">
        <span class="grow">{question}</span>
        <button type="button" onClick={() => setOpen(true)}>
          Sign in
        </button>
      </div>
      {isOpen && (
        <Dialog title="Get back to your games" onClose={() => setOpen(false)}>
          <WaysBack gameId={gameId} />
        </Dialog>
      )}
    </>
  );
}

export const SeatOffer = ({ gameId }: { gameId: string }) => (
  <SignInOffer question="Is this your seat?" gameId={gameId} />
);
