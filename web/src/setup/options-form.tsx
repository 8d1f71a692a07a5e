/** A form for a ruleset's options, made from their JSON Schema. */
import type { Ruleset } from '../api/types.js';
import { Select, TextField, Tick } from '../parts/fields.js';
import { capitalised } from '../format.js';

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

/** The options that were touched, as their controls hold them. */
export type Entries = Record<string, string | boolean | string[]>;

const schemasOf = ({ options }: Ruleset) => (options.properties ?? {}) as Record<string, OptionSchema>;

const labelOf = (key: string) => capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** A list option that is named after a list in the pack takes that list's ids, one for each seat. */
function namedIn({ pack }: Ruleset, key: string): [string, string][] {
  const list: unknown = (pack as Record<string, unknown>)[key];
  if (!Array.isArray(list)) return [];
  return list.flatMap((item: { id?: string; name?: string }) => (item.id && item.name ? [[item.id, item.name]] : []));
}

/** What was picked from one pack's lists may not be in another's. */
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
  const common = { label: schema.title ?? labelOf(name), hint: schema.description, onChange: set };

  if (schema.type === 'boolean') return <Tick {...common} value={value === true} />;
  if (schema.enum)
    return <Select {...common} value={String(value)} choices={schema.enum.map((word) => [word, labelOf(word)])} />;
  if (schema.type === 'integer' || schema.type === 'number')
    return <TextField {...common} type="number" value={String(value)} min={schema.minimum} max={schema.maximum} />;

  const named = schema.type === 'array' ? namedIn(ruleset, name) : [];
  if (named.length === 0) return <TextField {...common} value={String(value)} />;
  const picks = Array.from(
    { length: seatCount },
    (_, seat) => (Array.isArray(value) && String(value[seat] ?? '')) || '',
  );
  return (
    <fieldset>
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
