/** The player's hooks, which tell a Discord or Slack channel when it is the player's turn. */
import { useState } from 'preact/hooks';
import { api } from '../api/client.js';
import { ask, once } from '../api/errors.js';
import type { Schemas } from '../api/types.js';
import { Failure, Form, Select, TextField } from '../parts/fields.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { capitalised } from '../format.js';

const SERVICES: [Schemas['HookFormat'], string][] = [
  ['discord', 'Discord'],
  ['slack', 'Slack'],
];
/** Word of every move would drown a channel. */
const TYPES: Schemas['HookType'][] = ['turn.waiting', 'turn.reminder', 'game.finished'];

const readHooks = (end?: AbortSignal) => ask((signal) => api.GET('/v1/me/hooks', { signal }), end);

export function Notifications() {
  const list = useLoaded(readHooks);
  const [format, setFormat] = useState<Schemas['HookFormat']>('discord');
  const [url, setUrl] = useState('');
  const [outcome, setOutcome] = useState('');
  const task = useTask();

  const change = (done: string, request: () => Promise<unknown>) =>
    task.run(async () => {
      setOutcome('');
      await request();
      list.replace(await readHooks());
      setOutcome(done);
    });
  const add = () =>
    change('Added.', async () => {
      await once((keyed) => api.POST('/v1/me/hooks', { body: { url: url.trim(), format, types: TYPES }, ...keyed }));
      setUrl('');
    });
  const test = (hookId: string) =>
    change('A test message is on its way.', () =>
      once((keyed) => api.POST('/v1/me/hooks/{hookId}/test', { params: { path: { hookId } }, ...keyed })),
    );
  const remove = (hookId: string) =>
    change('Removed.', () =>
      ask((signal) => api.DELETE('/v1/me/hooks/{hookId}', { params: { path: { hookId } }, signal })),
    );

  return (
    <details class="card">
      <summary>Tell me when it is my turn</summary>
      <Form onSubmit={add}>
        {list.value?.hooks.map((hook) => (
          <div class="row" key={hook.id}>
            <span class="grow">
              <b>{capitalised(hook.format)}</b> <small>{hook.offBecause ?? new URL(hook.url).host}</small>
            </span>
            <button type="button" onClick={() => test(hook.id)}>
              Test
            </button>
            <button type="button" onClick={() => remove(hook.id)}>
              Remove
            </button>
          </div>
        ))}
        <Select label="Service" value={format} choices={SERVICES} onChange={setFormat} />
        <TextField
          label="Webhook address"
          hint="Make an incoming webhook in a channel’s settings, and paste its address here."
          type="url"
          value={url}
          onChange={setUrl}
          required
        />
        <Failure words={task.failure ?? list.failure} />
        <button type="submit">Add</button>
        <small role="status">{outcome}</small>
      </Form>
    </details>
  );
}
