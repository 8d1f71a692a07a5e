/** When a player's notifications are sent: the time zone, quiet hours and the daily digest. */
import { useMemo, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { browserTimeZone } from '../api/time-zone.js';
import type { Schemas } from '../api/types.js';
import { Checkbox, Failure, Form, Select, TextField } from '../parts/fields.js';
import { useTask } from '../state/tasks.js';

/** A browser's list leaves out UTC and the aliases of each zone, either of which may be the player's. */
function zoneChoices(current: string): [string, string][] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', browserTimeZone(), current]);
  return [...zones].sort().map((zone) => [zone, zone.replaceAll('_', ' ')]);
}

function zoneHint(zone: string, isStored: boolean): string {
  if (zone !== browserTimeZone()) return `This device is on ${browserTimeZone().replaceAll('_', ' ')} time.`;
  const uses = 'the times below, deadlines in mails, and weekends';
  return isStored ? `For ${uses}.` : `This device’s zone. Save it to use it for ${uses}.`;
}

export function Timing({ profile }: { profile: Schemas['Profile'] }) {
  const [timeZone, setTimeZone] = useState(profile.timeZone ?? browserTimeZone());
  const [isQuiet, setQuiet] = useState(profile.quietHours !== null);
  const [from, setFrom] = useState(profile.quietHours?.from ?? '22:00');
  const [until, setUntil] = useState(profile.quietHours?.until ?? '08:00');
  const [hasDigest, setHasDigest] = useState(profile.digest !== null);
  const [digestAt, setDigestAt] = useState(profile.digest ?? '18:00');
  const zones = useMemo(() => zoneChoices(timeZone), []);
  const body = { timeZone, quietHours: isQuiet ? { from, until } : null, digest: hasDigest ? digestAt : null };
  const [saved, setSaved] = useState('');
  const task = useTask();

  async function save() {
    if (isQuiet && from === until) throw new Error('Quiet hours must start and end at different times.');
    await dataOf(api.PATCH('/v1/me', { body }));
    setSaved(JSON.stringify(body));
  }

  return (
    <details class="card">
      <summary>Time zone and quiet hours</summary>
      <Form onSubmit={() => task.run(save)}>
        <Select
          label="Time zone"
          pointer="/timeZone"
          hint={zoneHint(timeZone, profile.timeZone !== null || saved !== '')}
          value={timeZone}
          choices={zones}
          onChange={setTimeZone}
        />
        <Checkbox
          label="Quiet hours"
          pointer="/quietHours"
          hint="Messages wait until they end. Your clocks keep running."
          value={isQuiet}
          onChange={setQuiet}
        />
        {isQuiet && (
          <div class="pair">
            <TextField label="From" type="time" value={from} onChange={setFrom} required />
            <TextField label="Until" type="time" value={until} onChange={setUntil} required />
          </div>
        )}
        <Checkbox
          label="One message a day"
          hint="It covers all your games. A turn whose deadline is near is still sent by itself."
          value={hasDigest}
          onChange={setHasDigest}
        />
        {hasDigest && (
          <TextField
            label="Send it at"
            pointer="/digest"
            type="time"
            value={digestAt}
            onChange={setDigestAt}
            required
          />
        )}
        <Failure message={task.failure} />
        <button type="submit" aria-disabled={task.isBusy}>
          Save these times
        </button>
        <small role="status">{saved === JSON.stringify(body) && 'Saved.'}</small>
      </Form>
    </details>
  );
}
