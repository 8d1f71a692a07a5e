/** The channels that tell a player of a turn, each with whether it works. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useServer } from '../api/server.js';
import type { Hook } from '../api/types.js';
import { Failure } from '../parts/fields.js';
import { deviceHookId, turnPushOff } from '../push/device-push.js';
import { whyNoPush } from '../push/support.js';
import { useStore } from '../state/store.js';
import { useLoaded, useTask } from '../state/tasks.js';
import { AddChannel } from './add-channel.js';
import { CHANNEL_NAMES, describeHealth, HEALTH_LABELS } from './health.js';
import { addChannel, addThisDevice, readHooks, removeChannel, testChannel } from './requests.js';

/** A webhook's path is its secret, but the player needs an ntfy topic's name to subscribe to it. */
function addressOf({ format, url }: Hook, isThisDevice: boolean): string {
  if (format === 'email') return url.replace(/^mailto:/, '');
  if (format === 'push') return isThisDevice ? 'on this device' : 'on another device';
  const { host, pathname } = new URL(url);
  return format === 'ntfy' ? host + pathname : host;
}

interface ChannelProps {
  hook: Hook;
  playerId: string;
  isThisDevice: boolean;
  reload(): Promise<Hook[]>;
  /** Reports on a channel that is no longer in the list. */
  onGone(message: string): void;
}

function Channel({ hook, playerId, isThisDevice, reload, onGone }: ChannelProps) {
  const [outcome, setOutcome] = useState('');
  const [sending, removing] = [useTask(), useTask()];
  const unmounted = useMemo(() => new AbortController(), []);
  useEffect(() => () => unmounted.abort(), []);

  async function test() {
    setOutcome('Testing…');
    const [result] = await Promise.allSettled([testChannel(hook, unmounted.signal)]);
    if (unmounted.signal.aborted) return;
    const isGone = !(await reload()).some(({ id }) => id === hook.id);
    setOutcome(result.status === 'fulfilled' ? result.value : '');
    if (isGone) onGone('The test failed. That channel no longer exists, so it has been removed. Set it up again.');
    else if (result.status === 'rejected') throw result.reason;
  }
  async function askAgain() {
    setOutcome('');
    await addChannel('email', hook.url);
    await reload();
    setOutcome('Another mail is on its way.');
  }
  async function remove() {
    await removeChannel(hook);
    if (isThisDevice) await turnPushOff(playerId);
    await reload();
    onGone('Removed.');
  }

  const isUnconfirmed = hook.health === 'unconfirmed';
  return (
    <li>
      <div class="row">
        <span class="grow">
          <b>{CHANNEL_NAMES[hook.format]}</b> {addressOf(hook, isThisDevice)}
        </span>
        <span class={`badge quiet ${hook.health}`}>{HEALTH_LABELS[hook.health]}</span>
      </div>
      {describeHealth(hook) && <small>{describeHealth(hook)}</small>}
      <div class="row">
        <button
          type="button"
          aria-disabled={sending.isBusy}
          onClick={() => sending.run(isUnconfirmed ? askAgain : test)}
        >
          {isUnconfirmed ? 'Send a confirmation mail' : 'Test'}
        </button>
        <button type="button" aria-disabled={removing.isBusy} onClick={() => removing.run(remove)}>
          {isThisDevice ? 'Turn off' : 'Remove'}
        </button>
      </div>
      <small role="status">{outcome}</small>
      <Failure message={removing.failure ?? sending.failure} />
    </li>
  );
}

function TurnOnThisDevice({ onAdded }: { onAdded(): Promise<void> }) {
  const task = useTask();
  const obstacle = whyNoPush();
  return (
    <li>
      {obstacle ? (
        <>
          <b>Notifications on this device</b>
          <small role={task.failure ? 'alert' : undefined}>{obstacle}</small>
        </>
      ) : (
        <>
          <button
            type="button"
            class="primary"
            aria-disabled={task.isBusy}
            onClick={() => task.run(() => addThisDevice().then(onAdded))}
          >
            Notify me on this device
          </button>
          <Failure message={task.failure} />
        </>
      )}
    </li>
  );
}

/** Counts returns to the page, such as from confirming an address in a mail app or from the browser's settings. */
function useVisits(): number {
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const count = () => document.hidden || setVisits((before) => before + 1);
    document.addEventListener('visibilitychange', count);
    return () => document.removeEventListener('visibilitychange', count);
  }, []);
  return visits;
}

export function Channels({ playerId }: { playerId: string }) {
  const server = useServer();
  const ownHookId = useStore(deviceHookId);
  const { value: hooks, failure, replace } = useLoaded(readHooks, [useVisits(), ownHookId]);
  const [outcome, setOutcome] = useState('');

  async function reload() {
    const fresh = await readHooks();
    replace(fresh);
    setOutcome('');
    return fresh;
  }
  const onAdded = async () => void (await reload());

  if (!hooks || !server) return <Failure message={failure} />;
  return (
    <>
      <ul class="entries channels">
        {!hooks.some(({ id }) => id === ownHookId) && <TurnOnThisDevice onAdded={onAdded} />}
        {hooks.map((hook) => (
          <Channel
            key={hook.id}
            {...{ hook, playerId, reload }}
            isThisDevice={hook.id === ownHookId}
            onGone={setOutcome}
          />
        ))}
      </ul>
      <small role="status">{outcome}</small>
      <AddChannel hasEmail={server.email} onAdded={onAdded} />
    </>
  );
}
