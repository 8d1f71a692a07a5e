/** A form for a ruleset's options, generated from their JSON Schema. */
import type { Ruleset } from '../api/types.js';
import { labelOf } from '../format.js';
import { Checkbox, Select, TextField } from '../parts/fields.js';

interface OptionSchema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxItems?: number;
}

/** The raw control values of the options that the user has changed. */
export type Entries = Record<string, string | boolean | string[]>;

const schemasOf = ({ options }: Ruleset) => (options.properties ?? {}) as Record<string, OptionSchema>;

/** A description quotes values and options as the API spells them. The form shows them under their labels. */
function hintOf({ description }: OptionSchema, names: string[]): string | undefined {
  return description?.replace(
    /(["`])(\w+)\1/g,
    (_, _quote, word) => `“${names.includes(word) ? labelOf(word) : word}”`,
  );
}

/** A value is marked as a house rule if the option's description calls it one. */
function choiceOf({ description = '' }: OptionSchema, word: string): [string, string] {
  const isHouseRule = description.replaceAll('`', '"').includes(`"${word}" is a house rule`);
  return [word, isHouseRule ? `${labelOf(word)} (house rule)` : labelOf(word)];
}

/** A list option that is named after a list in the pack takes that list's ids, one for each seat. */
function packChoices({ pack }: Ruleset, key: string): [string, string][] {
  const list: unknown = (pack as Record<string, unknown>)[key];
  if (!Array.isArray(list)) return [];
  return list.flatMap((item: { id?: string; name?: string }) => (item.id && item.name ? [[item.id, item.name]] : []));
}

/** Clears list choices when the pack changes, because the new pack may lack those ids. */
export const withoutPicks = (entries: Entries): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([, entry]) => !Array.isArray(entry)));

export function optionsFrom(ruleset: Ruleset, entries: Entries, seatCount: number): Record<string, unknown> {
  const filled = Object.entries(entries).filter(([, entry]) => entry !== '');
  return Object.fromEntries(
    filled.map(([key, entry]) => {
      const { type } = schemasOf(ruleset)[key] ?? {};
      if (Array.isArray(entry)) return [key, entry.slice(0, seatCount).filter(Boolean)];
      if (type === 'array') return [key, String(entry).match(/[^\s,]+/g) ?? []];
      return [key, type === 'integer' || type === 'number' ? Number(entry) : entry];
    }),
  );
}

interface OptionsProps {
  ruleset: Ruleset;
  seatCount: number;
  entries: Entries;
  onChange(entries: Entries): void;
}

function Option({ ruleset, seatCount, entries, onChange, name }: OptionsProps & { name: string }) {
  const schema = schemasOf(ruleset)[name] ?? {};
  const value = entries[name] ?? schema.default ?? '';
  const set = (entry: Entries[string]) => onChange({ ...entries, [name]: entry });
  const hint = hintOf(schema, [...Object.keys(schemasOf(ruleset)), ...(schema.enum ?? [])]);
  const common = { label: schema.title ?? labelOf(name), hint, pointer: `/options/${name}`, onChange: set };

  if (schema.type === 'boolean') return <Checkbox {...common} value={value === true} />;
  if (schema.enum)
    return <Select {...common} value={String(value)} choices={schema.enum.map((word) => choiceOf(schema, word))} />;
  if (schema.type === 'integer' || schema.type === 'number')
    return <TextField {...common} type="number" value={String(value)} min={schema.minimum} max={schema.maximum} />;

  const named = schema.type === 'array' ? packChoices(ruleset, name) : [];
  if (named.length === 0) return <TextField {...common} value={String(value)} />;
  const picks = Array.from(
    { length: seatCount },
    (_, seat) => (Array.isArray(value) && String(value[seat] ?? '')) || '',
  );
  return (
    <fieldset data-pointer={common.pointer}>
      <legend>{common.label}</legend>
      <div class="pair">
        {picks.map((pick, seat) => (
          <Select
            key={seat}
            label={`For seat ${seat + 1}`}
            value={pick}
            choices={[['', 'Not set'], ...named]}
            onChange={(id) => set(picks.map((other, index) => (index === seat ? id : other)))}
          />
        ))}
      </div>
      <small>{common.hint}</small>
    </fieldset>
  );
}

export function OptionsForm(props: OptionsProps) {
  return (
    <>
      {Object.keys(schemasOf(props.ruleset)).map((name) => (
        <Option key={name} name={name} {...props} />
      ))}
    </>
  );
}
