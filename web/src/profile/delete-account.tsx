/** Deleting the player, after a warning of what goes and what stays. */
import { api, dataOf } from '../api/client.js';
import { isProblem } from '../api/errors.js';
import { ConfirmButton } from '../parts/dialog.js';
import { setIdentity } from '../state/identity.js';
import { paths, redirect } from '../state/routes.js';

const WARNING =
  'Your name, messages and notifications are deleted, with every game that is yours alone. In other games a bot takes ' +
  'your seat, and your moves stay under “Removed player”. This cannot be undone.';

async function deleteAccount(): Promise<void> {
  await dataOf(api.DELETE('/v1/me')).catch((error) => {
    if (isProblem(error, 'invalid-request'))
      throw new Error('This account is a chat bot’s, and has players of its own. Delete it through the API.');
    // A retry of a request that succeeded finds no account.
    if (!isProblem(error, 'unauthenticated')) throw error;
  });
  setIdentity(null);
  redirect(paths.home);
}

export const DeleteAccount = () => (
  <ConfirmButton class="plain" label="Delete my account" warning={WARNING} action={deleteAccount} />
);
