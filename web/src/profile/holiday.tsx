/** Stops the player's clocks for a while. */
import { useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { counted, formatTime } from '../format.js';
import { Failure, Form, TextField } from '../parts/fields.js';
import { useLoaded, useTask } from '../state/tasks.js';

export function Holiday() {
  const away = useLoaded((signal) => dataOf(api.GET('/v1/me/away', { signal })));
  const [day, setDay] = useState('');
  const task = useTask();

  async function leave() {
    const body = { until: new Date(`${day}T23:59`).toISOString() };
    away.replace(await dataOf(api.PUT('/v1/me/away', { body })));
  }
  const comeBack = () => dataOf(api.DELETE('/v1/me/away')).then(away.replace);

  return (
    <details class="card">
      <summary>Holiday</summary>
      <Form onSubmit={() => task.run(away.value?.until ? comeBack : leave)}>
        <p>
          While you are away, your clocks stand still in every game.
          {away.value && ` You have ${counted(Math.floor(away.value.daysLeft), 'day')} left this year.`}
        </p>
        {away.value?.until ? (
          <p class="tip">You are away until {formatTime(away.value.until)}.</p>
        ) : (
          <TextField label="Last day away" type="date" value={day} onChange={setDay} max="9999-12-31" required />
        )}
        <Failure message={task.failure ?? away.failure} />
        <button type="submit">{away.value?.until ? 'I am back' : 'Start the holiday'}</button>
      </Form>
    </details>
  );
}
