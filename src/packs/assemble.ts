/** Builds a complete pack by walking the schema, merging the author's values over any built-in pack that is extended. */
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import type { PackRules, Path } from '../domain/engine/pack-rules.js';
import type { Types } from '../domain/engine/ruleset.js';
import { counted, listed } from '../domain/shared/phrases.js';
import { idsWritten, itemsOf, type Pairing, pairEntries } from './merge.js';
import { normalizeText, type ParsedScalar, parseEnum, parseScalar } from './scalars.js';
import { enumValues, type Fields, isMerged, nonNullSchema, placeholderFor, type Schema } from './schema.js';
import {
  closestWord,
  faultAt,
  fieldIn,
  foldKey,
  type Location,
  quoted,
  type Source,
  suggestion,
  textOf,
} from './source.js';

/** What assembly collects besides the pack. */
export interface AssemblyContext {
  rules: PackRules<Types>;
  faults: PackFault[];
  /** Where each value of the result was written, by its path with slashes. A built-in value has no entry. */
  locations: Map<string, Location>;
  /** The paths of invalid values, which are replaced by placeholders. */
  invalidPaths: Path[];
  /** What the author gave for fields that are generated. */
  ignored: { path: Path; source: Source }[];
}

/** The value being read: its path in the pack, and how error messages name it. */
interface Slot {
  context: AssemblyContext;
  path: Path;
  /** The nearest field's name, and the id of the nearest entry that has one. */
  field: string;
  owner?: string | undefined;
  isEntry?: boolean;
  /** For a member of a union: the kinds whose names end with its own, as `short-slide` does with `slide`. */
  variants?: Schema[];
}

function nameOf({ field, owner, isEntry }: Slot): string {
  if (field === '') return owner ? quoted(owner) : 'The pack';
  return `${isEntry ? 'An entry in ' : ''}\`${field}\`${owner ? ` of ${quoted(owner)}` : ''}`;
}

const inSentence = (slot: Slot) => nameOf(slot).replace(/^[A-Z]/, (first) => first.toLowerCase());

function reject(schema: Schema, source: Location, slot: Slot, wrong: string, fix: string): unknown {
  slot.context.faults.push(faultAt(source, `${nameOf(slot)} ${wrong}.`, fix));
  slot.context.invalidPaths.push(slot.path);
  return placeholderFor(schema);
}

function valueOrReject(parsed: ParsedScalar, schema: Schema, source: Source, slot: Slot): unknown {
  return 'value' in parsed ? parsed.value : reject(schema, source, slot, parsed.wrong, parsed.fix);
}

function readScalar(schema: Schema, source: Source, slot: Slot): unknown {
  if (source.kind === 'text') {
    const parsed = parseScalar(source.text, schema, slot.context.rules.spellings[slot.field]);
    return valueOrReject(parsed, schema, source, slot);
  }
  const fix =
    schema.type === 'string' ? 'Give one text, in quotes if it contains brackets or a colon.' : 'Give one number.';
  return reject(schema, source, slot, `is ${source.kind === 'list' ? 'a list' : 'a group of fields'}`, fix);
}

/** A grid, such as a tile, may be one string with a row on each line. */
function rowsOf(source: Source): Source[] {
  if (source.kind !== 'text') return itemsOf(source);
  const { text, firstLine } = source;
  const rows = text.split(firstLine !== undefined || text.includes('\n') ? '\n' : ' ');
  return rows.flatMap((row, index) =>
    row.trim() === '' ? [] : [{ ...source, text: row, ...(firstLine !== undefined && { line: firstLine + index }) }],
  );
}

function readList(schema: Schema, source: Source, base: unknown, slot: Slot): unknown[] {
  const { items: itemSchema = {}, minItems = 0, maxItems = 0 } = schema;
  const { context, path } = slot;
  const items = context.rules.gridFields.includes(slot.field) ? rowsOf(source) : itemsOf(source);
  const reportFault = (location: Location, detail: string, fix: string) =>
    void context.faults.push(faultAt(location, detail, fix));
  // Even if it removes every built-in entry, a list this long has too many entries, so merging is skipped.
  const isFarTooLong = items.length > 2 * maxItems;
  const pairings: Pairing[] =
    isMerged(schema) && !isFarTooLong
      ? pairEntries(items, (base as unknown[] | undefined) ?? [], itemSchema, reportFault)
      : items.map((item) => ({ source: item }));

  const { length } = pairings;
  if (length < minItems || length > maxItems) {
    const range = minItems === maxItems ? `exactly ${minItems}` : `from ${minItems} to ${maxItems}`;
    const wrong = `has ${counted(length, 'entry', 'entries')}, which is too ${length < minItems ? 'few' : 'many'}`;
    reportFault(source, `${nameOf(slot)} ${wrong}.`, `Give it ${range}.`);
    if (!isMerged(schema) || isFarTooLong) context.invalidPaths.push(path);
  }
  return pairings.slice(0, maxItems).map(({ source: item, base: builtIn }, index) => {
    return item ? readValue(itemSchema, item, builtIn, { ...slot, path: [...path, index], isEntry: true }) : builtIn;
  });
}

/** The fix for an unknown field that a variant of the value's kind has. */
function variantFix(key: string, { variants = [] }: Slot): string | undefined {
  const variant = variants.find(({ properties = {} }) => Object.keys(properties).map(foldKey).includes(foldKey(key)));
  return variant && `Use \`kind: ${enumValues(variant.properties?.kind)[0]}\`, which has it.`;
}

/** The author's fields, keyed by the schema's names. A misspelt key is reported, and then read as the intended one. */
function matchFields(names: string[], fields: [string, Source][], slot: Slot): Map<string, Source> {
  const byFoldedKey = new Map(names.map((name) => [foldKey(name), name]));
  const nameFor = (key: string) => byFoldedKey.get(foldKey(normalizeText(key)));
  const given = new Map<string, Source>();
  for (const [key, value] of fields) {
    const name = nameFor(key);
    if (name === undefined) continue;
    const first = given.get(name);
    if (!first) given.set(name, value);
    else {
      const where = first.line === undefined ? '' : `, first on line ${first.line}`;
      slot.context.faults.push(
        faultAt(value, `\`${name}\` is given twice in ${inSentence(slot)}${where}.`, 'Keep one of them.'),
      );
    }
  }
  for (const [key, value] of fields.filter(([other]) => nameFor(other) === undefined).slice(0, PACK_LIMITS.faults)) {
    const meant = closestWord(key, names);
    const fix = /:\S/.test(key) ? 'Put a space after the colon.' : (variantFix(key, slot) ?? suggestion(key, names));
    slot.context.faults.push(faultAt(value, `${quoted(key)} is not a field of ${inSentence(slot)}.`, fix));
    if (meant && !given.has(meant)) given.set(meant, value);
  }
  return given;
}

function readObject(schema: Schema, source: Source, base: Fields | undefined, outer: Slot): unknown {
  const { properties = {}, required = [] } = schema;
  if (source.kind !== 'fields') {
    const fix = `Give it fields such as \`${required[0] ?? Object.keys(properties)[0]}: …\`, with a space after each colon.`;
    return reject(
      schema,
      source,
      outer,
      source.kind === 'text' ? `is only the text ${quoted(source.text)}` : 'is a list',
      fix,
    );
  }
  const [id] = properties.id ? idsWritten(source) : [];
  const slot = id ? { ...outer, field: '', owner: id, isEntry: false } : outer;
  const { context } = slot;
  const given = matchFields(Object.keys(properties), source.fields, slot);
  const result: Fields = {};
  const missing: string[] = [];

  for (const [field, fieldSchema] of Object.entries(properties)) {
    const [written, path] = [given.get(field), [...slot.path, field]];
    const isOptional = !required.includes(field);
    const fallback = base && field in base ? base[field] : nonNullSchema(fieldSchema) ? null : fieldSchema.default;
    if (fieldSchema.readOnly) {
      if (written) context.ignored.push({ path, source: written });
    } else if (written) {
      if (written.kind === 'nothing' && isOptional) context.locations.set(path.join('/'), written);
      else result[field] = readValue(fieldSchema, written, base?.[field], { context, path, field, owner: slot.owner });
    } else if (fallback !== undefined) {
      result[field] = fallback;
    } else if (!isOptional) {
      missing.push(`\`${field}\``);
      context.invalidPaths.push(path);
      result[field] = placeholderFor(fieldSchema);
    }
  }
  if (missing.length > 0) {
    const orExtend = slot.path.length === 0 ? ', or take the rest from a built-in pack with `extends`' : '';
    context.faults.push(
      faultAt(
        source,
        `${nameOf(slot)} lacks ${listed(missing)}.`,
        `Add ${missing.length > 1 ? 'them' : 'it'}${orExtend}.`,
      ),
    );
  }
  return result;
}

/** Reads a union discriminated by `kind`. A bare kind, such as `halt`, is short for `{kind: halt}`. */
function readUnion(schema: Schema, written: Source, base: Fields | undefined, slot: Slot): unknown {
  const source: Source =
    written.kind === 'text' ? { ...written, kind: 'fields', fields: [['kind', written]] } : written;
  const kindsOf = (member: Schema) => enumValues(member.properties?.kind);
  const kinds = schema.anyOf?.flatMap(kindsOf) ?? [];
  const kindField = fieldIn(source, 'kind');
  const kind = textOf(kindField) ?? base?.kind;
  if (typeof kind !== 'string') return reject(schema, source, slot, 'lacks `kind`', `Add one of: ${kinds.join(', ')}.`);

  const parsed = parseEnum(kind, kinds);
  if ('wrong' in parsed)
    return reject(schema, kindField ?? source, slot, `has a \`kind\` that ${parsed.wrong}`, parsed.fix);
  const member = schema.anyOf?.find((candidate) => kindsOf(candidate).includes(String(parsed.value)));
  const variants =
    schema.anyOf?.filter((other) => kindsOf(other).some((name) => name.endsWith(`-${parsed.value}`))) ?? [];
  return readObject(member ?? {}, source, base, { ...slot, variants });
}

function readValue(schema: Schema, source: Source, base: unknown, slot: Slot): unknown {
  slot.context.locations.set(slot.path.join('/'), source);
  const nonNull = nonNullSchema(schema);
  if (nonNull) {
    const isNull = source.kind === 'nothing' || ['none', 'null'].includes(foldKey(textOf(source) ?? ''));
    return isNull ? null : readValue(nonNull, source, base, slot);
  }
  if (source.kind === 'nothing') {
    if (source.comment === undefined)
      return reject(
        schema,
        source,
        slot,
        'is empty',
        schema.type === 'array' ? 'Fill it in, or write `[]` for none.' : 'Fill it in.',
      );
    return reject(
      schema,
      source,
      slot,
      'is empty, because `#` starts a comment',
      `Put it in quotes: ${quoted(`"#${source.comment.split('\n')[0]}"`)}.`,
    );
  }
  if (schema.anyOf) return readUnion(schema, source, base as Fields | undefined, slot);
  if (schema.type === 'object') return readObject(schema, source, base as Fields | undefined, slot);
  return schema.type === 'array' ? readList(schema, source, base, slot) : readScalar(schema, source, slot);
}

/** The result always has the schema's types, and is valid except at `invalidPaths`. */
export function assemble(schema: Schema, rules: PackRules<Types>, source: Source, base: object | undefined) {
  const context: AssemblyContext = { rules, faults: [], locations: new Map(), invalidPaths: [], ignored: [] };
  return { pack: readValue(schema, source, base, { context, path: [], field: '' }) as Types['pack'], context };
}
