/** The host's form for a game's settings. Once the game has started, only its name can change. */
import { useState } from 'preact/hooks';
import { ensureTimeZone } from '../api/time-zone.js';
import type { Game } from '../api/types.js';
import { Failure, Form } from '../parts/fields.js';
import { type ClockChoice, ClockFields, NameField, VisibilityField } from '../setup/settings-fields.js';
import { useTask } from '../state/tasks.js';
import type { Commands } from '../table/commands.js';

function clockOf({ clock }: Game): ClockChoice {
  return (
    clock && {
      ...clock,
      seconds: clock.seconds ?? undefined,
      remindAfterSeconds: clock.remindAfterSeconds ?? undefined,
      // A clock that only reminds is shown with `onTimeout`, but a request may have it only with `seconds`.
      onTimeout: clock.seconds === null ? undefined : clock.onTimeout,
    }
  );
}

export function Settings({ game, commands }: { game: Game; commands: Commands }) {
  const [name, setName] = useState(game.name);
  const [visibility, setVisibility] = useState(game.visibility);
  const [clock, setClock] = useState(clockOf(game));
  const [isSaved, setSaved] = useState(false);
  const task = useTask();
  const isLobby = game.status === 'lobby';

  async function save() {
    setSaved(false);
    if (isLobby && clock?.weekends === 'pause') await ensureTimeZone();
    await commands.changeSettings(isLobby ? { name, visibility, clock } : { name });
    setSaved(true);
  }

  return (
    <Form onSubmit={() => task.run(save)}>
      <NameField value={name} onChange={setName} required />
      {isLobby && <ClockFields value={clock} onChange={setClock} />}
      {isLobby && <VisibilityField value={visibility} onChange={setVisibility} />}
      <Failure message={task.failure} />
      <button type="submit" aria-disabled={task.isBusy}>
        {isLobby ? 'Save the settings' : 'Rename the game'}
      </button>
      <small role="status">{isSaved && 'Saved.'}</small>
    </Form>
  );
}
