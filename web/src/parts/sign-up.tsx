/** The fields that make a newcomer a player, as part of whichever form they fill in first. */
import { useState } from 'preact/hooks';
import { api } from '../api/client.js';
import { dataOf, Refusal } from '../api/errors.js';
import { become, identity } from '../state/identity.js';
import { useStore } from '../state/store.js';
import { TextField } from './fields.js';

export const NAME_LENGTH = 64;

export function useSignUp() {
  const me = useStore(identity);
  const [name, setName] = useState('');
  const [key, setKey] = useState<string | null>(null);

  async function ensurePlayer(): Promise<void> {
    if (identity.get()) return;
    if (!name.trim()) throw new Refusal(400, { detail: 'Type your name first.' });
    const reply = await api.POST('/v1/players', { body: { name, registrationKey: key?.trim() || undefined } });
    if (reply.response.status === 401) {
      setKey('');
      throw new Refusal(401, { detail: 'This server needs a registration key. Type it in, and try again.' });
    }
    become(dataOf(reply));
  }

  const fields = !me && (
    <>
      <TextField
        label="Your name"
        hint="That is all it takes. There is no password."
        value={name}
        onChange={setName}
        maxLength={NAME_LENGTH}
        autocomplete="nickname"
        required
      />
      {key !== null && (
        <TextField
          label="Registration key"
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
