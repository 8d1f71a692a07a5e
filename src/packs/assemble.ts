/** Makes a complete pack of what an author wrote, laid over any built-in pack that it extends, by following the schema. */
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import type { PackRules, Path } from '../domain/engine/pack-rules.js';
import type { Types } from '../domain/engine/ruleset.js';
import { counted, listed } from '../domain/shared/phrases.js';
import { idsWritten, itemsOf, type Pairing, paired } from './merge.js';
import { type Reading, scalarIn, tidied, wordIn } from './scalars.js';
import { blankOf, type Fields, isMerged, type Shape, unlessNull, wordsIn } from './schema.js';
import { faultAt, fieldIn, folded, nearest, type Place, quoted, type Source, suggestion, textOf } from './source.js';

/** What is gathered on the way. */
export interface Workings {
  rules: PackRules<Types>;
  faults: PackFault[];
  /** Where each value of the result was written, by its path with slashes. A built-in value has no entry. */
  places: Map<string, Place>;
  /** The values for which a blank stands in. */
  flaws: Path[];
  /** What the author gave for fields that are generated. */
  ignored: { path: Path; source: Source }[];
}

/** The value in hand: where it goes, and what a message calls it. */
interface Slot {
  work: Workings;
  path: Path;
  /** The nearest field's name, and the id of the nearest entry that has one. */
  field: string;
  owner?: string | undefined;
  isEntry?: boolean;
}

function nameOf({ field, owner, isEntry }: Slot): string {
  if (field === '') return owner ? quoted(owner) : 'The pack';
  return `${isEntry ? 'An entry in ' : ''}\`${field}\`${owner ? ` of ${quoted(owner)}` : ''}`;
}

const inSentence = (slot: Slot) => nameOf(slot).replace(/^[A-Z]/, (first) => first.toLowerCase());

function refused(shape: Shape, source: Place, slot: Slot, wrong: string, fix: string): unknown {
  slot.work.faults.push(faultAt(source, `${nameOf(slot)} ${wrong}.`, fix));
  slot.work.flaws.push(slot.path);
  return blankOf(shape);
}

function accepted(reading: Reading, shape: Shape, source: Source, slot: Slot): unknown {
  return 'value' in reading ? reading.value : refused(shape, source, slot, reading.wrong, reading.fix);
}

function scalarOf(shape: Shape, source: Source, slot: Slot): unknown {
  if (source.kind === 'text') {
    const reading = scalarIn(source.text, shape, slot.work.rules.spellings[slot.field]);
    return accepted(reading, shape, source, slot);
  }
  const fix =
    shape.type === 'string' ? 'Give one text, in quotes if it holds brackets or a colon.' : 'Give one number.';
  return refused(shape, source, slot, `is ${source.kind === 'list' ? 'a list' : 'a group of fields'}`, fix);
}

/** A picture may be one text, with a row on each line. */
function rowsOf(source: Source): Source[] {
  if (source.kind !== 'text') return itemsOf(source);
  const { text, firstLine } = source;
  const rows = text.split(firstLine !== undefined || text.includes('\n') ? '\n' : ' ');
  return rows.flatMap((row, index) =>
    row.trim() === '' ? [] : [{ ...source, text: row, ...(firstLine !== undefined && { line: firstLine + index }) }],
  );
}

function listOf(shape: Shape, source: Source, base: unknown, slot: Slot): unknown[] {
  const { items: itemShape = {}, minItems = 0, maxItems = 0 } = shape;
  const { work, path } = slot;
  const items = work.rules.pictures.includes(slot.field) ? rowsOf(source) : itemsOf(source);
  const complain = (place: Place, detail: string, fix: string) => void work.faults.push(faultAt(place, detail, fix));
  // Even if it removes every built-in entry, a list this long has too many, and is not worth pairing.
  const isHopeless = items.length > 2 * maxItems;
  const pairings: Pairing[] =
    isMerged(shape) && !isHopeless
      ? paired(items, (base as unknown[] | undefined) ?? [], itemShape, complain)
      : items.map((item) => ({ source: item }));

  const { length } = pairings;
  if (length < minItems || length > maxItems) {
    const range = minItems === maxItems ? `exactly ${minItems}` : `from ${minItems} to ${maxItems}`;
    const wrong = `has ${counted(length, 'entry', 'entries')}, which is too ${length < minItems ? 'few' : 'many'}`;
    complain(source, `${nameOf(slot)} ${wrong}.`, `Give it ${range}.`);
    if (!isMerged(shape) || isHopeless) work.flaws.push(path);
  }
  return pairings.slice(0, maxItems).map(({ source: item, base: builtIn }, index) => {
    return item ? valueIn(itemShape, item, builtIn, { ...slot, path: [...path, index], isEntry: true }) : builtIn;
  });
}

/** The author's fields under the schema's names for them. A slip is reported, and then read as what it was meant to be. */
function recognised(names: string[], fields: [string, Source][], slot: Slot): Map<string, Source> {
  const byFolded = new Map(names.map((name) => [folded(name), name]));
  const nameFor = (key: string) => byFolded.get(folded(tidied(key)));
  const given = new Map<string, Source>();
  for (const [key, value] of fields) {
    const name = nameFor(key);
    if (name === undefined) continue;
    const first = given.get(name);
    if (!first) given.set(name, value);
    else {
      const where = first.line === undefined ? '' : `, first on line ${first.line}`;
      slot.work.faults.push(
        faultAt(value, `\`${name}\` is given twice in ${inSentence(slot)}${where}.`, 'Keep one of them.'),
      );
    }
  }
  for (const [key, value] of fields.filter(([other]) => nameFor(other) === undefined).slice(0, PACK_LIMITS.faults)) {
    const meant = nearest(key, names);
    const fix = /:\S/.test(key) ? 'Put a space after the colon.' : suggestion(key, names);
    slot.work.faults.push(faultAt(value, `${quoted(key)} is not a field of ${inSentence(slot)}.`, fix));
    if (meant && !given.has(meant)) given.set(meant, value);
  }
  return given;
}

function objectOf(shape: Shape, source: Source, base: Fields | undefined, outer: Slot): unknown {
  const { properties = {}, required = [] } = shape;
  if (source.kind !== 'fields') {
    const fix = `Give it fields such as \`${required[0] ?? Object.keys(properties)[0]}: …\`, with a space after each colon.`;
    return refused(
      shape,
      source,
      outer,
      source.kind === 'text' ? `is only the text ${quoted(source.text)}` : 'is a list',
      fix,
    );
  }
  const [id] = properties.id ? idsWritten(source) : [];
  const slot = id ? { ...outer, field: '', owner: id, isEntry: false } : outer;
  const { work } = slot;
  const given = recognised(Object.keys(properties), source.fields, slot);
  const result: Fields = {};
  const missing: string[] = [];

  for (const [field, fieldShape] of Object.entries(properties)) {
    const [written, path] = [given.get(field), [...slot.path, field]];
    const isOptional = !required.includes(field);
    const fallback = base && field in base ? base[field] : unlessNull(fieldShape) ? null : fieldShape.default;
    if (fieldShape.readOnly) {
      if (written) work.ignored.push({ path, source: written });
    } else if (written) {
      if (written.kind === 'nothing' && isOptional) work.places.set(path.join('/'), written);
      else result[field] = valueIn(fieldShape, written, base?.[field], { work, path, field, owner: slot.owner });
    } else if (fallback !== undefined) {
      result[field] = fallback;
    } else if (!isOptional) {
      missing.push(`\`${field}\``);
      work.flaws.push(path);
      result[field] = blankOf(fieldShape);
    }
  }
  if (missing.length > 0) {
    const orExtend = slot.path.length === 0 ? ', or take the rest from a built-in pack with `extends`' : '';
    work.faults.push(
      faultAt(
        source,
        `${nameOf(slot)} lacks ${listed(missing)}.`,
        `Add ${missing.length > 1 ? 'them' : 'it'}${orExtend}.`,
      ),
    );
  }
  return result;
}

/** One of several shapes that `kind` tells apart. The kind alone, as in `halt`, stands for one with no other field. */
function memberOf(shape: Shape, written: Source, base: Fields | undefined, slot: Slot): unknown {
  const source: Source =
    written.kind === 'text' ? { ...written, kind: 'fields', fields: [['kind', written]] } : written;
  const kindsOf = (member: Shape) => wordsIn(member.properties?.kind);
  const kinds = shape.anyOf?.flatMap(kindsOf) ?? [];
  const kindField = fieldIn(source, 'kind');
  const kind = textOf(kindField) ?? base?.kind;
  if (typeof kind !== 'string') return refused(shape, source, slot, 'lacks `kind`', `Add one of: ${kinds.join(', ')}.`);

  const reading = wordIn(kind, kinds);
  if ('wrong' in reading)
    return refused(shape, kindField ?? source, slot, `has a \`kind\` that ${reading.wrong}`, reading.fix);
  const member = shape.anyOf?.find((candidate) => kindsOf(candidate).includes(String(reading.value)));
  return objectOf(member ?? {}, source, base, slot);
}

function valueIn(shape: Shape, source: Source, base: unknown, slot: Slot): unknown {
  slot.work.places.set(slot.path.join('/'), source);
  const otherwise = unlessNull(shape);
  if (otherwise) {
    const isNull = source.kind === 'nothing' || ['none', 'null'].includes(folded(textOf(source) ?? ''));
    return isNull ? null : valueIn(otherwise, source, base, slot);
  }
  if (source.kind === 'nothing') {
    if (source.comment === undefined)
      return refused(
        shape,
        source,
        slot,
        'is empty',
        shape.type === 'array' ? 'Fill it in, or write `[]` for none.' : 'Fill it in.',
      );
    return refused(
      shape,
      source,
      slot,
      'is empty, because `#` starts a comment',
      `Put it in quotes: ${quoted(`"#${source.comment.split('\n')[0]}"`)}.`,
    );
  }
  if (shape.anyOf) return memberOf(shape, source, base as Fields | undefined, slot);
  if (shape.type === 'object') return objectOf(shape, source, base as Fields | undefined, slot);
  return shape.type === 'array' ? listOf(shape, source, base, slot) : scalarOf(shape, source, slot);
}

/** The result always has the types that the schema gives, and is right wherever `flaws` does not say otherwise. */
export function assemble(shape: Shape, rules: PackRules<Types>, source: Source, base: object | undefined) {
  const work: Workings = { rules, faults: [], places: new Map(), flaws: [], ignored: [] };
  return { pack: valueIn(shape, source, base, { work, path: [], field: '' }) as Types['pack'], work };
}
