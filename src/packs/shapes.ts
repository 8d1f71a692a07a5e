/** The messages for a value of the wrong shape: empty, or a text, a list or a group of fields where another belongs. */
import { listed } from '../domain/shared/phrases.js';
import { enumValues, isMerged, kindsOf, neededFields, nonNullSchema, type Schema } from './schema.js';
import { codeWords, type Slot } from './slot.js';
import { fieldIn, foldKey, isNone, quoted, type Source, textOf } from './source.js';

/** `wrong` completes a sentence that starts with the field's name. */
type Message = [wrong: string, fix: string];

const REMOVE_ALL = 'To remove every built-in entry, write `[{remove: all}]`.';

function shapeOf(source: Source): string {
  if (source.kind === 'text') return `is only the text ${quoted(source.text)}`;
  return source.kind === 'list' ? 'is a list' : 'is a group of fields';
}

function listFix(schema: Schema, base: unknown[] | undefined): string {
  if (isMerged(schema)) return base ? REMOVE_ALL : 'Write `[]` for none.';
  const example = base ? `, as in \`[${base.join(', ')}]\`` : ' between square brackets';
  return `List every value${example}.`;
}

function scalarFix(schema: Schema, { context, field }: Slot): string {
  if (schema.type !== 'string') return 'Give one number.';
  if (enumValues(schema).length > 0) return `Use one of: ${enumValues(schema).join(', ')}.`;
  if (context.rules.setFields?.includes(field)) return `It ${schema['x-rule']}.`;
  return 'Give one text, in quotes if it contains brackets or a colon.';
}

export function wrongShape(schema: Schema, source: Source, slot: Slot, base?: unknown[]): Message {
  const wrong = shapeOf(source);
  if (schema.type === 'array') return [wrong, listFix(schema, base)];
  if (!schema.properties && !schema.anyOf) return [wrong, scalarFix(schema, slot)];
  const names = schema.anyOf ? ['kind'] : Object.keys(schema.properties ?? {}).slice(0, 2);
  const example = listed(codeWords(names.map((name) => `${name}: …`)));
  if (source.kind === 'list') return [wrong, `Give it fields such as ${example}, with no \`-\` or \`[\` before them.`];
  if (isNone(source) && neededFields(schema).length === 0 && !schema.anyOf) return [wrong, 'Write `{}` for none.'];
  return [wrong, `Give it fields such as ${example}, with a space after each colon.`];
}

export function emptyValue(
  schema: Schema,
  source: Extract<Source, { kind: 'nothing' }>,
  slot: Slot,
  base: unknown,
): Message {
  const { comment, word } = source;
  if (schema.type === 'string' && word)
    return [`is empty, because ${quoted(word)} means no value`, 'Fill it in. If that is the text, put it in quotes.'];
  if (schema.type === 'string' && comment !== undefined)
    return ['is empty, because `#` starts a comment', `Put it in quotes: ${quoted(`"#${comment.split('\n')[0]}"`)}.`];
  if (slot.context.rules.gridFields.includes(slot.field) && !slot.isEntry)
    return ['is empty', 'Put `|` after the colon, and draw the rows below it, indented.'];
  if (isMerged(schema) && base) return ['is empty', `Fill it in, or delete the line. ${REMOVE_ALL}`];
  if (schema.type === 'array' && !schema.minItems) return ['is empty', 'Fill it in, or write `[]` for none.'];
  if (schema.properties && !base && neededFields(schema).length === 0)
    return ['is empty', 'Fill it in, or write `{}` for none.'];
  return ['is empty', 'Fill it in.'];
}

/** What else the author of an invalid value may have wanted: no value, or none of this card. */
export function alternativeFor(field: string, schema: Schema, written: Source, isBuiltIn: boolean): string | undefined {
  if (nonNullSchema(schema)) return `Or write \`null\` for ${schema.description ? 'no limit' : 'none'}.`;
  if (field !== 'copies' || !(Number(textOf(written)) <= 0 || isNone(written))) return undefined;
  return `To leave the card out, ${isBuiltIn ? 'write `remove: true` instead' : 'delete its entry'}.`;
}

/** The fix for an effect that was typed as `damage`, `damage 2`, `damage: 2` or `type: damage`, or split by a stray dash. */
export function kindSyntaxFix(members: Schema[], written: Source, { isEntry }: Slot): string | undefined {
  const fields = written.kind === 'fields' ? written.fields : [];
  const [start = ''] = (fields[0]?.[0] ?? textOf(written) ?? '').split(/[\d:(=+]/);
  const typed = foldKey(start);
  for (const member of members) {
    const kind = kindsOf(member).find((name) => foldKey(name) === typed);
    const others = neededFields(member).filter((name) => name !== 'kind');
    if (kind) return `The full form is \`{${[`kind: ${kind}`, ...others.map((name) => `${name}: …`)].join(', ')}}\`.`;
  }
  if (fieldIn(written, 'kind')) return undefined;

  const isField = (key: string) => members.some(({ properties = {} }) => Object.hasOwn(properties, key));
  const kinds = members.flatMap(kindsOf).map(foldKey);
  const [misnamed] = fields.find(([key, value]) => !isField(key) && kinds.includes(foldKey(textOf(value) ?? ''))) ?? [];
  if (misnamed) return `Write \`kind\` in place of ${quoted(misnamed)}.`;
  if (!isEntry || fields.length !== 1 || !isField(typed)) return undefined;
  return 'If it belongs to the entry before it, put the fields of both in one pair of braces, or after one `-`.';
}
