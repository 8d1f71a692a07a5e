/** Builds a complete pack by walking the schema, merging the author's values over any built-in pack that is extended. */
import type { PackRules } from '../domain/engine/pack-rules.js';
import type { Types } from '../domain/engine/ruleset.js';
import { counted, listed } from '../domain/shared/phrases.js';
import { intendedText } from './dropped-text.js';
import { idsWritten } from './entries.js';
import { matchFields } from './fields.js';
import { isOneItem, listItems, rowsOf } from './lists.js';
import { type Pairing, pairEntries } from './merge.js';
import { parseEnum, parseScalar } from './scalars.js';
import { type Fields, isMerged, kindsOf, nonNullSchema, placeholderFor, type Schema } from './schema.js';
import { alternativeFor, emptyValue, kindSyntaxFix, wrongShape } from './shapes.js';
import { type AssemblyContext, codeWords, nameOf, reject, reportFault, type Slot, withAlternative } from './slot.js';
import { faultAt, fieldIn, isNone, itemsOf, type Source, textOf } from './source.js';

function readScalar(schema: Schema, source: Source, slot: Slot): unknown {
  const { spellings, setFields = [] } = slot.context.rules;
  const members = itemsOf(source).map(textOf);
  const isSet = setFields.includes(slot.field) && members.every((member) => member !== undefined);
  if (source.kind !== 'text' && !isSet) return reject(schema, source, slot, ...wrongShape(schema, source, slot));

  const text = source.kind === 'text' ? intendedText(source, schema, slot) : members.join(', ');
  const parsed = parseScalar(text, schema, spellings[slot.field]);
  return 'value' in parsed ? parsed.value : reject(schema, source, slot, parsed.wrong, parsed.fix);
}

function readList(schema: Schema, source: Source, base: unknown[] | undefined, slot: Slot): unknown {
  const { items: itemSchema = {}, minItems = 0, maxItems = 0 } = schema;
  const { context, path } = slot;
  const isGrid = context.rules.gridFields.includes(slot.field);
  const items = isGrid ? rowsOf(source) : listItems(source, schema);
  const range = minItems === maxItems ? `exactly ${minItems}` : `from ${minItems} to ${maxItems}`;

  const isLone = !isGrid && minItems > 1 && source.kind !== 'list' && items.length === 1;
  if (isMerged(schema) ? isNone(source) : isLone && !isOneItem(textOf(source) ?? '', itemSchema))
    return reject(schema, source, slot, ...wrongShape(schema, source, slot, base));
  if (isMerged(schema) && items.length === 0 && base?.length) {
    const detail = `${nameOf(slot)} is an empty list, which changes nothing: every built-in entry stays.`;
    context.warnings.push(faultAt(source, detail, 'To remove them all, write `[{remove: all}]`.'));
  }

  // Even if it removes every built-in entry, a list this long has too many entries, so merging is skipped.
  const isFarTooLong = items.length > 2 * maxItems;
  const faultsBefore = context.faults.length;
  const pairings: Pairing[] =
    isMerged(schema) && !isFarTooLong
      ? pairEntries(items, base ?? [], itemSchema, slot)
      : items.map((item) => ({ source: item }));
  const mayLackFaultyEntries = context.faults.length > faultsBefore;

  const { length } = pairings;
  if (length < minItems && mayLackFaultyEntries) context.invalidPaths.push(path);
  else if (length < minItems || length > maxItems) {
    const count = isGrid ? counted(length, 'row') : counted(length, 'entry', 'entries');
    const merged = isMerged(schema) && base && length > items.length ? ' with the built-in ones' : '';
    const why = minItems === maxItems && schema.description ? [schema.description] : [];
    const wrong = `has ${count}${merged}, which is too ${length < minItems ? 'few' : 'many'}`;
    reportFault(slot, source, `${nameOf(slot)} ${wrong}.`, [`Give it ${range}.`, ...why].join(' '));
    if (!isMerged(schema) || isFarTooLong) context.invalidPaths.push(path);
  }
  return pairings.slice(0, maxItems).map(({ source: item, base: builtIn, resembles }, index) => {
    const alternative = resembles
      ? `If you meant to change the built-in \`${resembles}\`, use that id.`
      : slot.alternative;
    const itemSlot = { ...slot, path: [...path, index], isEntry: true, alternative };
    return item ? readValue(itemSchema, item, builtIn, itemSlot) : builtIn;
  });
}

function readObject(schema: Schema, source: Source, base: Fields | undefined, outer: Slot): unknown {
  const { properties = {}, required = [] } = schema;
  if (source.kind !== 'fields') return reject(schema, source, outer, ...wrongShape(schema, source, outer));
  const [id] = properties.id ? idsWritten(source) : [];
  const slot = id ? { ...outer, field: '', owner: id, isEntry: false } : outer;
  const { context, owner } = slot;
  const given = matchFields(schema, source.fields, slot, base !== undefined);
  const result: Fields = {};
  const missing: string[] = [];

  for (const [field, fieldSchema] of Object.entries(properties)) {
    const [written, path] = [given.get(field), [...slot.path, field]];
    const isOptional = !required.includes(field);
    const fallback = base && field in base ? base[field] : nonNullSchema(fieldSchema) ? null : fieldSchema.default;
    if (fieldSchema.readOnly) {
      if (written) context.ignored.push({ path, source: written });
    } else if (written && isOptional && (written.kind === 'nothing' || isNone(written))) {
      context.locations.set(path.join('/'), written);
    } else if (written) {
      const alternative = alternativeFor(field, fieldSchema, written, base !== undefined);
      const fieldSlot = { context, path, field, owner, alternative, parent: { slot, schema } };
      result[field] = readValue(fieldSchema, written, base?.[field], fieldSlot);
    } else if (fallback !== undefined) {
      result[field] = fallback;
    } else if (!isOptional) {
      missing.push(field);
      context.invalidPaths.push(path);
      result[field] = placeholderFor(fieldSchema);
    }
  }
  if (missing.length > 0) {
    const orExtend = slot.path.length === 0 ? ', or take the rest from a built-in pack with `extends`' : '';
    const fix = withAlternative(`Add ${missing.length > 1 ? 'them' : 'it'}${orExtend}.`, slot);
    reportFault(slot, source, `${nameOf(slot)} lacks ${listed(codeWords(missing))}.`, fix);
  }
  return result;
}

/** Reads a union discriminated by `kind`. A bare kind, such as `halt`, is short for `{kind: halt}`. */
function readUnion(schema: Schema, written: Source, base: Fields | undefined, slot: Slot): unknown {
  if (written.kind === 'list') return reject(schema, written, slot, ...wrongShape(schema, written, slot));
  const source: Source =
    written.kind === 'text' ? { ...written, kind: 'fields', fields: [['kind', written]] } : written;
  const { anyOf: members = [] } = schema;
  const kindField = fieldIn(source, 'kind');
  const kind = textOf(kindField) ?? base?.kind;
  const syntaxFix = kindSyntaxFix(members, written, slot);
  if (typeof kind !== 'string')
    return reject(schema, source, slot, 'lacks `kind`', syntaxFix ?? `Add one of: ${kindsOf(schema).join(', ')}.`);

  const parsed = parseEnum(kind, kindsOf(schema));
  if ('wrong' in parsed)
    return reject(schema, kindField ?? source, slot, `has a \`kind\` that ${parsed.wrong}`, syntaxFix ?? parsed.fix);
  const member = members.find((candidate) => kindsOf(candidate).includes(String(parsed.value)));
  const alternative = written.kind === 'text' ? syntaxFix : undefined;
  return readObject(member ?? {}, source, base, { ...slot, members, alternative });
}

function readValue(schema: Schema, source: Source, base: unknown, slot: Slot): unknown {
  slot.context.locations.set(slot.path.join('/'), source);
  const nonNull = nonNullSchema(schema);
  if (nonNull) return source.kind === 'nothing' || isNone(source) ? null : readValue(nonNull, source, base, slot);
  if (source.kind === 'nothing') return reject(schema, source, slot, ...emptyValue(schema, source, slot, base));
  if (schema.anyOf) return readUnion(schema, source, base as Fields | undefined, slot);
  if (schema.type === 'object') return readObject(schema, source, base as Fields | undefined, slot);
  if (schema.type === 'array') return readList(schema, source, base as unknown[] | undefined, slot);
  return readScalar(schema, source, slot);
}

/** The result always has the schema's types, and is valid except at `invalidPaths`. */
export function assemble(schema: Schema, rules: PackRules<Types>, source: Source, builtIn: object | undefined) {
  const context: AssemblyContext = {
    rules,
    builtIn,
    faults: [],
    warnings: [],
    likelyCauses: [],
    locations: new Map(),
    invalidPaths: [],
    ignored: [],
  };
  return { pack: readValue(schema, source, builtIn, { context, path: [], field: '' }) as Types['pack'], context };
}
