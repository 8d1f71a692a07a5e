/** The form that sets up a game: its seats, clock, pack and options. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { useRulesets } from '../api/rulesets.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { formatDuration } from '../format.js';
import { Failure, Form, Select, TextField } from '../parts/fields.js';
import { ErrorPage, Loading, Page } from '../parts/page.js';
import { useSignUp } from '../parts/sign-up.js';
import { paths, redirect } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import { type Entries, OptionsForm, optionsFrom, withoutPicks } from './options-form.js';
import { usePackField } from './pack-field.js';

type Occupant = 'open' | Schemas['BotLevel'];

const OCCUPANTS: [Occupant, string][] = [
  ['open', 'A friend'],
  ['steady', 'A steady bot'],
  ['strong', 'A strong bot'],
  ['random', 'A bot that moves at random'],
];
const CLOCKS: [number, string][] = [
  [0, 'No clock'],
  ...[60, 300, 3600, 43_200, 86_400, 259_200, 604_800].map((seconds): [number, string] => [
    seconds,
    formatDuration(seconds),
  ]),
];
const TIMEOUTS: [Schemas['OnTimeout'], string][] = [
  ['caretaker', 'A bot plays that turn'],
  ['wait', 'The game keeps waiting'],
];
const VISIBILITIES: [Schemas['Visibility'], string][] = [
  ['unlisted', 'Anyone with the link'],
  ['private', 'Only the players'],
  ['public', 'Everyone, and anyone may join'],
];

const seatFor = (occupant: Occupant): Schemas['SeatRequest'] =>
  occupant === 'open' ? { kind: 'open' } : { kind: 'bot', level: occupant };

interface SeatFieldsProps {
  limits: Ruleset['seats'];
  others: Occupant[];
  onChange(others: Occupant[]): void;
}

function SeatFields({ limits: { min, max }, others, onChange }: SeatFieldsProps) {
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const resize = (count: number) => onChange(Array.from({ length: count - 1 }, (_, index) => others[index] ?? 'open'));
  return (
    <>
      <fieldset>
        <legend>Players, counting you</legend>
        <div class="segments">
          {counts.map((count) => (
            <label key={count}>
              <input type="radio" name="players" checked={count === others.length + 1} onChange={() => resize(count)} />
              {count}
            </label>
          ))}
        </div>
      </fieldset>
      {others.map((occupant, index) => (
        <Select
          key={index}
          label={`Seat ${index + 2}`}
          value={occupant}
          choices={OCCUPANTS}
          onChange={(chosen) => onChange(others.map((other, at) => (at === index ? chosen : other)))}
        />
      ))}
    </>
  );
}

function NewGameForm({ ruleset, packId }: { ruleset: Ruleset; packId?: string }) {
  const { fields, ensurePlayer } = useSignUp();
  const { field: packField, pack, requirePack } = usePackField(ruleset, packId, ensurePlayer);
  const task = useTask();
  const { min, max } = ruleset.seats;
  const [others, setOthers] = useState(Array<Occupant>(Math.min(Math.max(min, 2), max) - 1).fill('open'));
  const [seconds, setSeconds] = useState(0);
  const [onTimeout, setOnTimeout] = useState<Schemas['OnTimeout']>('caretaker');
  const [visibility, setVisibility] = useState<Schemas['Visibility']>('unlisted');
  const [entries, setEntries] = useState<Entries>({});
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const seatCount = others.length + 1;
  // A layout effect runs before the new choices can be used, so it cannot clear a pick made among them.
  useLayoutEffect(() => setEntries(withoutPicks), [pack]);

  async function create() {
    await ensurePlayer();
    const body = {
      ruleset: ruleset.id,
      seats: [{ kind: 'me' }, ...others.map(seatFor)],
      name: name.trim() || undefined,
      options: optionsFrom(ruleset, entries, seatCount),
      clock: seconds > 0 ? { seconds, onTimeout } : undefined,
      seed: seed.trim() || undefined,
      pack: requirePack(),
      visibility,
    } as Schemas['NewGame'];
    const game = await dataOf(api.POST('/v1/games', { body }));
    redirect(paths.game(game.id));
  }

  return (
    <Page title="New game">
      <div>
        <p class="eyebrow">New game</p>
        <h1>{ruleset.name}</h1>
      </div>
      <Form onSubmit={() => task.run(create)}>
        <div class="card stack">
          {fields}
          <SeatFields limits={ruleset.seats} others={others} onChange={setOthers} />
          <Select label="Time for each turn" value={seconds} choices={CLOCKS} onChange={setSeconds} />
          {seconds > 0 && (
            <Select label="When time runs out" value={onTimeout} choices={TIMEOUTS} onChange={setOnTimeout} />
          )}
        </div>
        <details class="card" open={packId !== undefined}>
          <summary>More options</summary>
          <div class="stack">
            <TextField label="Game name" value={name} onChange={setName} maxLength={100} placeholder={ruleset.name} />
            <Select label="Who may watch" value={visibility} choices={VISIBILITIES} onChange={setVisibility} />
            {packField}
            <OptionsForm ruleset={{ ...ruleset, pack }} seatCount={seatCount} entries={entries} onChange={setEntries} />
            <TextField
              label="Seed"
              hint="The same seed gives the same cards and dice, so the game counts as practice."
              value={seed}
              onChange={setSeed}
              maxLength={255}
            />
          </div>
        </details>
        <Failure message={task.failure} />
        <button type="submit" class="primary large" aria-disabled={task.isBusy}>
          {others.includes('open') ? 'Create the invite link' : 'Start the game'}
        </button>
      </Form>
    </Page>
  );
}

export function NewGame({ rulesetId, packId }: { rulesetId: string; packId?: string }) {
  const { rulesets, failure } = useRulesets();
  const ruleset = rulesets?.find(({ id }) => id === rulesetId);
  if (ruleset) return <NewGameForm ruleset={ruleset} packId={packId} />;
  if (!rulesets && !failure) return <Loading />;
  return <ErrorPage title="This game cannot be set up" reason={failure ?? 'This server does not have it.'} />;
}
