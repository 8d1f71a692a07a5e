/** The form that sets up a game: its seats, clock, pack and options. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { useRulesets } from '../api/rulesets.js';
import { ensureTimeZone } from '../api/time-zone.js';
import type { Ruleset, Schemas } from '../api/types.js';
import { Failure, Form, Select, TextField } from '../parts/fields.js';
import { ErrorPage, Loading, Page } from '../parts/page.js';
import { useSignUp } from '../parts/sign-up.js';
import { paths, redirect } from '../state/routes.js';
import { useTask } from '../state/tasks.js';
import { type Entries, OptionsForm, optionsFrom, withoutPicks } from './options-form.js';
import { usePackField } from './pack-field.js';
import { type ClockChoice, ClockFields, NameField, VisibilityField } from './settings-fields.js';

type Occupant = 'open' | Schemas['BotLevel'];

const OCCUPANTS: [Occupant, string][] = [
  ['open', 'A friend'],
  ['steady', 'A steady bot'],
  ['strong', 'A strong bot'],
  ['random', 'A bot that moves at random'],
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
      <fieldset data-pointer="/seats">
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

interface Presets {
  packId?: string;
  seriesId?: string;
}

function NewGameForm({ ruleset, packId, seriesId }: Presets & { ruleset: Ruleset }) {
  const { fields, ensurePlayer } = useSignUp();
  const { field: packField, pack, isChecking, requirePack } = usePackField(ruleset, packId, ensurePlayer);
  const task = useTask();
  const { min, max } = ruleset.seats;
  const [others, setOthers] = useState(Array<Occupant>(Math.min(Math.max(min, 2), max) - 1).fill('open'));
  const [clock, setClock] = useState<ClockChoice>(null);
  const [visibility, setVisibility] = useState<Schemas['Visibility']>('unlisted');
  const [entries, setEntries] = useState<Entries>({});
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const seatCount = others.length + 1;
  // A layout effect runs before the new choices can be used, so it cannot clear a pick made among them.
  useLayoutEffect(() => setEntries(withoutPicks), [pack]);
  // The form's refusal may have been that the pack was still being checked.
  useLayoutEffect(() => {
    if (!isChecking) task.dismiss();
  }, [isChecking]);

  async function create() {
    await ensurePlayer();
    if (clock?.weekends === 'pause') await ensureTimeZone();
    const body = {
      ruleset: ruleset.id,
      seats: [{ kind: 'me' }, ...others.map(seatFor)],
      name: name.trim() || undefined,
      options: optionsFrom(ruleset, entries, seatCount),
      clock: clock ?? undefined,
      seed: seed.trim() || undefined,
      pack: requirePack(),
      visibility,
      series: seriesId,
    } as Schemas['NewGame'];
    const game = await dataOf(api.POST('/v1/games', { body }));
    redirect(paths.game(game.id));
  }

  return (
    <Page title="New game">
      <div>
        <p class="eyebrow">{seriesId ? 'New game in the series' : 'New game'}</p>
        <h1>{ruleset.name}</h1>
      </div>
      <Form onSubmit={() => task.run(create)}>
        <div class="card stack">
          {fields}
          <SeatFields limits={ruleset.seats} others={others} onChange={setOthers} />
          <ClockFields value={clock} onChange={setClock} />
        </div>
        <details class="card" open={packId !== undefined}>
          <summary>More options</summary>
          <div class="stack">
            <NameField value={name} onChange={setName} placeholder={ruleset.name} />
            <VisibilityField value={visibility} onChange={setVisibility} />
            {packField}
            <OptionsForm ruleset={{ ...ruleset, pack }} seatCount={seatCount} entries={entries} onChange={setEntries} />
            <TextField
              label="Seed"
              pointer="/seed"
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

export function NewGame({ rulesetId, ...presets }: Presets & { rulesetId: string }) {
  const { rulesets, failure } = useRulesets();
  const ruleset = rulesets?.find(({ id }) => id === rulesetId);
  if (ruleset) return <NewGameForm ruleset={ruleset} {...presets} />;
  if (!rulesets && !failure) return <Loading />;
  return <ErrorPage title="This game cannot be set up" reason={failure ?? 'This server does not have it.'} />;
}
