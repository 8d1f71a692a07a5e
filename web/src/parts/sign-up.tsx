/** The registration fields, which are added to the first form that a new visitor fills in. */
import { useState } from 'preact/hooks';
import { api, dataOf, NO_RETRIES } from '../api/client.js';
import { withFieldNames } from '../api/errors.js';
import { identity, setIdentity } from '../state/identity.js';
import { useStore } from '../state/store.js';
import { TextField } from './fields.js';

export const MAX_NAME_LENGTH = 64;

export function useSignUp() {
  const me = useStore(identity);
  const [name, setName] = useState('');
  const [key, setKey] = useState<string | null>(null);

  async function ensurePlayer(): Promise<void> {
    if (identity.get()) return;
    if (!name.trim()) throw new Error('Type your name first.');
    const body = { name, registrationKey: key?.trim() || undefined };
    // A retry could register a second player, and would hide the rate limit's message.
    const sent = api.POST('/v1/players', { body, ...NO_RETRIES });
    if ((await sent).response.status === 401) {
      setKey('');
      throw new Error('This server needs a registration key. Type it in, and try again.');
    }
    const player = await dataOf(sent).catch(withFieldNames({ '/name': '“Your name”' }));
    // A player's first session has the player's id.
    setIdentity({ ...player, sessionId: player.id });
  }

  const fields = !me && (
    <>
      <TextField
        label="Your name"
        hint="That is all it takes. There is no password."
        value={name}
        onChange={setName}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        required
      />
      {key !== null && (
        <TextField
          label="Registration key"
          pointer="/registrationKey"
          hint="Whoever runs this server has it."
          type="password"
          value={key}
          onChange={setKey}
          autocomplete="off"
          required
        />
      )}
    </>
  );
  return { fields, ensurePlayer };
}
