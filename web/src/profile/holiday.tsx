/** Stops the player's clocks for a while, now or from a later day. */
import { useState } from 'preact/hooks';
import { counted } from '../../../src/domain/shared/phrases.js';
import { api, dataOf, serverNow } from '../api/client.js';
import { FieldError } from '../api/errors.js';
import type { Schemas } from '../api/types.js';
import { formatTime } from '../format.js';
import { ConfirmButton } from '../parts/dialog.js';
import { Failure, Form, TextField } from '../parts/fields.js';
import { useLoaded, useTask } from '../state/tasks.js';

const LAST_DATE = '9999-12-31';

async function book(firstDay: string, lastDay: string): Promise<Schemas['Away']> {
  const until = new Date(`${lastDay}T23:59`);
  if (until.getTime() < serverNow()) throw new FieldError('/until', 'The last day away has already passed.');
  if (firstDay > lastDay) throw new FieldError('/until', 'The last day away cannot be before the first.');
  const from = firstDay ? new Date(`${firstDay}T00:00`).toISOString() : undefined;
  return dataOf(api.PUT('/v1/me/away', { body: { from, until: until.toISOString() } }));
}

export function Holiday() {
  const { value: away, failure, replace } = useLoaded((signal) => dataOf(api.GET('/v1/me/away', { signal })));
  const [firstDay, setFirstDay] = useState('');
  const [lastDay, setLastDay] = useState('');
  const task = useTask();
  const awayUntil = away?.until;
  const isAhead = new Date(`${firstDay}T00:00`).getTime() > serverNow();

  async function submit() {
    replace(await book(firstDay, lastDay));
    setFirstDay('');
    setLastDay('');
  }
  const end = (holiday: 'current' | 'booked') =>
    dataOf(api.DELETE('/v1/me/away', { params: { query: { holiday } } })).then(replace);

  return (
    <details class="card">
      <summary>Holiday</summary>
      <Form onSubmit={() => task.run(submit)}>
        <p>
          While you are away, your clocks stand still in every game.
          {away && ` You have ${counted(Math.floor(away.daysLeft), 'day')} left of your allowance for any 365 days.`}
        </p>
        <TextField
          label="First day away"
          pointer="/from"
          hint={`Leave it empty to start now.${away?.booked ? ' A later day replaces the booked holiday.' : ''}`}
          type="date"
          value={firstDay}
          onChange={setFirstDay}
          max={LAST_DATE}
        />
        <TextField
          label="Last day away"
          pointer="/until"
          type="date"
          value={lastDay}
          onChange={setLastDay}
          max={LAST_DATE}
          required
        />
        <Failure message={task.failure ?? failure} />
        <button type="submit" aria-disabled={task.isBusy}>
          {isAhead ? 'Book the holiday' : awayUntil ? 'Change the last day' : 'Start the holiday'}
        </button>
        {/* These come after the button that makes them appear, so that they never take its place. */}
        {awayUntil && (
          <div class="tip row offer" role="status">
            <span class="grow">You are away until {formatTime(awayUntil)}.</span>
            <ConfirmButton
              label="End the holiday"
              warning="Your clocks run again in every game."
              action={() => end('current')}
            >
              I am back
            </ConfirmButton>
          </div>
        )}
        {away?.booked && (
          <div class="tip row offer" role="status">
            <span class="grow">
              Booked from {formatTime(away.booked.from)} until {formatTime(away.booked.until)}.
            </span>
            <ConfirmButton
              label="Cancel the booking"
              warning="Your clocks will run on those days."
              action={() => end('booked')}
            >
              Cancel it
            </ConfirmButton>
          </div>
        )}
      </Form>
    </details>
  );
}
