/** Finds the likely cause of a key that is not a field of its object: punctuation, nesting, another kind, or spelling. */
import { distinct } from '../domain/shared/deck.js';
import { listed } from '../domain/shared/phrases.js';
import { normalizeText } from './scalars.js';
import { fieldsUnder, kindsOf, type Schema } from './schema.js';
import { codeWords, inSentence, type Slot } from './slot.js';
import { closestWord, type Field, foldKey, suggestion } from './source.js';

const namesByFoldedKey = new WeakMap<Schema, Map<string, string>>();

/** The schema's own name for a key, in any case and spacing. */
export function fieldNamed(schema: Schema, key: string): string | undefined {
  const names = namesByFoldedKey.get(schema) ?? new Map(fieldsUnder(schema).map(([name]) => [foldKey(name), name]));
  namesByFoldedKey.set(schema, names);
  return names.get(foldKey(normalizeText(key)));
}

export interface UnknownField {
  field: Field;
  /** The known field that was written before it. */
  previous: string | undefined;
}

/** For `health:4`, `health 4`, and the `two` of `{name: One, two}`. */
function punctuationFix({ field: [key, value], previous }: UnknownField, schema: Schema): string | undefined {
  if (/:\S/.test(key)) return 'Put a space after the colon.';
  if (value.kind !== 'nothing' || !value.isBareKey) return undefined;
  const name = fieldNamed(schema, key.split(/[\s=]/)[0] ?? '');
  if (name) return `Put a colon after \`${name}\`.`;
  if (!previous) return undefined;
  const marks = schema.properties?.[previous]?.type === 'array' ? 'square brackets' : 'quotes';
  return `Between braces, a comma ends a value. If this is part of \`${previous}\`, put the whole value in ${marks}.`;
}

/** For a field that only other kinds have. A variant comes first, as `short-slide` is of `slide`. */
function kindFix(key: string, schema: Schema, { members = [] }: Slot): string | undefined {
  const others = members.filter((member) => fieldNamed(member, key)).flatMap(kindsOf);
  const variant = others.find((kind) => kindsOf(schema).some((own) => kind.endsWith(`-${own}`)));
  if (variant) return `Use \`kind: ${variant}\`, which has it.`;
  if (others.length === 0) return undefined;
  const own = Object.keys(schema.properties ?? {}).filter((name) => name !== 'kind');
  const owner = others.length === 1 ? `\`kind: ${others[0]}\`` : 'other kinds';
  return `It is for ${owner}, and this kind has ${own.length > 0 ? listed(codeWords(own)) : 'no other fields'}.`;
}

/** For a field that belongs one or two levels further in. */
function nestingFix(key: string, schema: Schema): string | undefined {
  const holdersIn = (outer: Schema) =>
    codeWords(distinct(fieldsUnder(outer).flatMap(([name, inner]) => (fieldNamed(inner, key) ? [name] : []))));
  const near = holdersIn(schema);
  const homes =
    near.length > 0
      ? near
      : fieldsUnder(schema).flatMap(([name, child]) => holdersIn(child).map((holder) => `${holder} in \`${name}\``));
  return homes.length > 0 ? `Put it under ${distinct(homes).join(' or ')}.` : undefined;
}

/** For a field of an object that holds this one. */
function outdentFix(key: string, { parent }: Slot): string | undefined {
  if (!parent) return undefined;
  if (!fieldNamed(parent.schema, key)) return outdentFix(key, parent.slot);
  return `It belongs to ${inSentence(parent.slot)}, so move it out to that level.`;
}

/** `names` are the fields to suggest from. `meant` is set if the key is a misspelling of one of them. */
export function explainUnknown(
  unknown: UnknownField,
  schema: Schema,
  names: string[],
  slot: Slot,
): { fix: string; meant?: string | undefined } {
  const [key] = unknown.field;
  const absent = Object.entries(slot.context.rules.absentFields ?? {}).find(([name]) => name === foldKey(key));
  if (foldKey(key) === 'remove') return { fix: 'Removing takes an entry in a list: `- {id: …, remove: true}`.' };
  const closest = closestWord(key, names);
  // `dice` is a slip for `die`, but `name` is not one for `nickname`.
  const isSlip = closest !== undefined && Math.abs(closest.length - key.length) <= 1;
  const fix =
    punctuationFix(unknown, schema) ??
    absent?.[1] ??
    kindFix(key, schema, slot) ??
    (isSlip ? undefined : (nestingFix(key, schema) ?? outdentFix(key, slot)));
  return fix ? { fix } : { fix: suggestion(key, names), meant: closest };
}
