/** The player's hooks, which tell a Discord or Slack channel when it is the player's turn. */
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { capitalised } from '../format.js';
import { Failure, Form, Select, TextField } from '../parts/fields.js';
import { useLoaded, useTask } from '../state/tasks.js';

const SERVICES: [Schemas['HookFormat'], string][] = [
  ['discord', 'Discord'],
  ['slack', 'Slack'],
];
/** A message for every move would flood a channel. */
const TYPES: Schemas['HookType'][] = ['turn.waiting', 'turn.reminder', 'game.finished'];

const readHooks = (signal?: AbortSignal) => dataOf(api.GET('/v1/me/hooks', { signal }));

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
      await dataOf(api.POST('/v1/me/hooks', { body: { url: url.trim(), format, types: TYPES } }));
      setUrl('');
    });
  const test = (hookId: string) =>
    change('A test message is on its way.', () =>
      dataOf(api.POST('/v1/me/hooks/{hookId}/test', { params: { path: { hookId } } })),
    );
  const remove = (hookId: string) =>
    change('Removed.', () => dataOf(api.DELETE('/v1/me/hooks/{hookId}', { params: { path: { hookId } } })));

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
        <Failure message={task.failure ?? list.failure} />
        <button type="submit">Add</button>
        <small role="status">{outcome}</small>
      </Form>
    </details>
  );
}
