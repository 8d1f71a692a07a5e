/** The fields for a game's name, visibility and clock, which the new-game form and the host's settings share. */
import { useState } from 'preact/hooks';
import type { Schemas } from '../api/types.js';
import { formatDuration, TIME_UNITS } from '../format.js';
import { Checkbox, Select, TextField } from '../parts/fields.js';

/** Null is no clock. */
export type ClockChoice = Schemas['ClockRequest'] | null;

const MAX_NAME_LENGTH = 100;
const MAX_CLOCK_SECONDS = 90 * 86_400;
const NO_CLOCK = 0;
const OTHER_LENGTH = -1;
const USUAL_LENGTHS = [60, 300, 3600, 43_200, 86_400, 172_800, 259_200, 604_800];
const LENGTHS: [number, string][] = [
  [NO_CLOCK, 'No clock'],
  ...USUAL_LENGTHS.map((seconds): [number, string] => [seconds, formatDuration(seconds)]),
  [OTHER_LENGTH, 'Another length…'],
];
const UNITS = TIME_UNITS.map(([unit, size]) => [size, `${unit}s`] as const);
const TIMEOUTS: [Schemas['OnTimeout'], string][] = [
  ['caretaker', 'A bot plays that turn'],
  ['wait', 'The game keeps waiting'],
];
const VISIBILITIES: [Schemas['Visibility'], string][] = [
  ['unlisted', 'Anyone with the link'],
  ['private', 'Only the players'],
  ['public', 'Everyone, and anyone may join'],
];

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
}

export const NameField = (props: Props<string> & { placeholder?: string; required?: boolean }) => (
  <TextField label="Game name" pointer="/name" maxLength={MAX_NAME_LENGTH} {...props} />
);

export const VisibilityField = (props: Props<Schemas['Visibility']>) => (
  <Select label="Who may watch" pointer="/visibility" choices={VISIBILITIES} {...props} />
);

function OtherLength({ value: seconds, onChange }: Props<number>) {
  const [unit, setUnit] = useState<number>(UNITS.find(([size]) => seconds % size === 0)?.[0] ?? 1);
  const [count, setCount] = useState(String(seconds / unit));

  function change(nextCount: string, nextUnit: number) {
    setCount(nextCount);
    setUnit(nextUnit);
    // The browser does not submit the form while the count is blank or out of range.
    if (Number(nextCount) > 0) onChange(Number(nextCount) * nextUnit);
  }

  return (
    <div class="pair">
      <TextField
        label="Length"
        type="number"
        min={1}
        max={MAX_CLOCK_SECONDS / unit}
        value={count}
        onChange={(typed) => change(typed, unit)}
        required
      />
      <Select label="Unit" value={unit} choices={UNITS} onChange={(chosen) => change(count, chosen)} />
    </div>
  );
}

export function ClockFields({ value: clock, onChange }: Props<ClockChoice>) {
  const seconds = clock?.seconds ?? NO_CLOCK;
  const [isOther, setOther] = useState(seconds !== NO_CLOCK && !USUAL_LENGTHS.includes(seconds));
  // A reminder that was set for the old length might come after the new deadline.
  const setSeconds = (next: number) => onChange({ ...clock, seconds: next, remindAfterSeconds: undefined });

  function choose(length: number) {
    setOther(length === OTHER_LENGTH);
    if (length === NO_CLOCK) onChange(null);
    else setSeconds(length === OTHER_LENGTH ? seconds || 86_400 : length);
  }

  return (
    <>
      <Select
        label="Time for each turn"
        pointer="/clock/seconds"
        value={isOther ? OTHER_LENGTH : seconds}
        choices={LENGTHS}
        onChange={choose}
      />
      {isOther && <OtherLength value={seconds} onChange={setSeconds} />}
      {clock?.seconds && (
        <>
          <Select
            label="When time runs out"
            pointer="/clock/onTimeout"
            value={clock.onTimeout ?? 'caretaker'}
            choices={TIMEOUTS}
            onChange={(onTimeout) => onChange({ ...clock, onTimeout })}
          />
          <Checkbox
            label="Pause at weekends"
            pointer="/clock/weekends"
            hint="Each player’s clock stops on their own Saturday and Sunday."
            value={clock.weekends === 'pause'}
            onChange={(pauses) => onChange({ ...clock, weekends: pauses ? 'pause' : 'run' })}
          />
        </>
      )}
    </>
  );
}
