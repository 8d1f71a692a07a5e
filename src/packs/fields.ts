/** Matches the keys that an author wrote to an object's fields, and reports those that are unknown or repeated. */
import { PACK_LIMITS } from '../contract/packs.js';
import { normalizeText } from './scalars.js';
import type { Schema } from './schema.js';
import { inSentence, reportFault, type Slot } from './slot.js';
import { type Field, quoted, type Source } from './source.js';
import { explainUnknown, fieldNamed, type UnknownField } from './unknown-fields.js';

type Given = Map<string, Source>;

/** Beyond this many faults, far more than are listed, the cause of an unknown key is no longer searched for. */
const MAX_EXPLAINED = 5 * PACK_LIMITS.faults;

/** A repeat of one of these means that a second entry has no dash. */
const startsEntry = (name: string, { path }: Slot) => typeof path.at(-1) === 'number' && ['id', 'kind'].includes(name);

function reportRepeat(name: string, first: Source, again: Source, slot: Slot): void {
  const where = first.line === undefined ? '' : `, first on line ${first.line}`;
  let fix = 'Keep one of them.';
  if (startsEntry(name, slot)) fix = 'Start each entry with its own `-`.';
  if (again.kind === 'list' && again.items[0]?.kind === 'fields') fix = 'Put all its entries in one list.';
  reportFault(slot, again, `\`${name}\` is given twice in ${inSentence(slot)}${where}.`, fix);
}

/** If a key is a field of the value on an earlier line, it is read as part of that value, and this returns the fix. */
function adoptUnderIndented({ field, previous = '' }: UnknownField, schema: Schema, given: Given): string | undefined {
  const [key, value] = field;
  const [above, aboveSchema] = [given.get(previous), schema.properties?.[previous]];
  if (!above || !aboveSchema || above.kind === 'text' || !fieldNamed(aboveSchema, key)) return undefined;
  const isOwnList = value.kind === 'list' && above.kind !== 'nothing';
  if (isOwnList || (value.line ?? 0) <= (above.line ?? 0)) return undefined;
  const inner = above.kind === 'fields' ? above.fields : [];
  if (above.kind !== 'list') given.set(previous, { ...above, kind: 'fields', fields: [...inner, field] });
  return `If it belongs to \`${previous}\`, indent it further.`;
}

/** Reads `health:4` and `health 4` as the field, so that it is not also reported as missing. */
function adoptUnseparated([key, value]: Field, schema: Schema, given: Given): void {
  const [, typed = '', text = ''] = /^(\w+) ?[:= ] ?(.+)$/.exec(normalizeText(key)) ?? [];
  const name = fieldNamed(schema, typed);
  if (name && value.kind === 'nothing' && !given.has(name)) given.set(name, { ...value, kind: 'text', text });
}

function reportUnknown(unknown: UnknownField, schema: Schema, names: string[], given: Given, slot: Slot): void {
  const [key, value] = unknown.field;
  const detail = `${quoted(key)} is not a field of ${inSentence(slot)}.`;
  const plainFix =
    slot.context.faults.length > MAX_EXPLAINED
      ? `Use one of: ${names.join(', ')}.`
      : adoptUnderIndented(unknown, schema, given);
  const { fix, meant } = plainFix ? { fix: plainFix, meant: undefined } : explainUnknown(unknown, schema, names, slot);
  reportFault(slot, value, detail, fix);
  if (meant && !given.has(meant)) given.set(meant, value);
  adoptUnseparated(unknown.field, schema, given);
}

/** The author's fields, keyed by the schema's names. A misspelt key is reported, and then read as the intended one. */
export function matchFields(schema: Schema, fields: Field[], slot: Slot, isBuiltIn: boolean): Given {
  const given: Given = new Map();
  const unknown: UnknownField[] = [];
  let previous: string | undefined;
  for (const field of fields) {
    const [key, value] = field;
    const name = fieldNamed(schema, key);
    const first = name && given.get(name);
    if (name === undefined) unknown.push({ field, previous });
    else if (!first) given.set(name, value);
    else {
      reportRepeat(name, first, value, slot);
      if (startsEntry(name, slot)) break;
    }
    previous = name ?? previous;
  }

  const writable = Object.entries(schema.properties ?? {}).flatMap(([name, { readOnly }]) => (readOnly ? [] : [name]));
  const names = isBuiltIn && writable.includes('id') ? [...writable, 'remove'] : writable;
  for (const field of unknown.slice(0, PACK_LIMITS.faults)) reportUnknown(field, schema, names, given, slot);
  return given;
}
