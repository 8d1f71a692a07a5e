/** The form that adds a channel with an address: email, ntfy, Discord or Slack. */
import { useState } from 'preact/hooks';
import { randomText } from '../format.js';
import { Failure, Form, Select, TextField } from '../parts/fields.js';
import { useTask } from '../state/tasks.js';
import { CHANNEL_NAMES } from './health.js';
import { addChannel } from './requests.js';

const WEBHOOK = {
  label: 'Webhook address',
  hint: 'Make an incoming webhook in a channel’s settings, and paste its address here.',
  type: 'url',
} as const;

const FIELDS = {
  email: {
    label: 'Email address',
    hint: 'You get your turns by mail, and a way back in if you lose this browser.',
    type: 'email',
    autocomplete: 'email',
  },
  ntfy: {
    label: 'Topic address',
    hint: 'Subscribe to the same topic in the ntfy app. Anyone who knows its name can read it, so keep it hard to guess.',
    type: 'url',
  },
  discord: WEBHOOK,
  slack: WEBHOOK,
} as const;

type Format = keyof typeof FIELDS;

const suggestedAddress = (format: Format) => (format === 'ntfy' ? `https://ntfy.sh/turnkeep-${randomText(12)}` : '');

export function AddChannel({ hasEmail, onAdded }: { hasEmail: boolean; onAdded(): Promise<void> }) {
  const formats: Format[] = hasEmail ? ['email', 'ntfy', 'discord', 'slack'] : ['ntfy', 'discord', 'slack'];
  const [format, setFormat] = useState<Format>(hasEmail ? 'email' : 'ntfy');
  const [address, setAddress] = useState(() => suggestedAddress(format));
  const [outcome, setOutcome] = useState('');
  const task = useTask();

  function choose(chosen: Format) {
    setFormat(chosen);
    setAddress(suggestedAddress(chosen));
    setOutcome('');
    task.dismiss();
  }
  async function add() {
    setOutcome('');
    await addChannel(format, format === 'email' ? `mailto:${address.trim()}` : address.trim());
    await onAdded();
    setAddress('');
    setOutcome(
      format === 'email' ? 'Added. Look for a mail that asks you to confirm.' : 'Added. Press Test to try it.',
    );
  }

  return (
    <Form onSubmit={() => task.run(add)}>
      <Select
        label="Add a channel"
        value={format}
        choices={formats.map((choice) => [choice, CHANNEL_NAMES[choice]] as const)}
        onChange={choose}
      />
      <TextField {...FIELDS[format]} value={address} onChange={setAddress} required />
      <Failure message={task.failure} />
      <button type="submit" aria-disabled={task.isBusy}>
        Add
      </button>
      <small role="status">{outcome}</small>
    </Form>
  );
}
