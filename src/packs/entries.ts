/** Identifies the entries of a list that is merged by id, and explains those whose id is missing or mistyped. */
import { idSpelling } from '../domain/shared/pack-schema.js';
import { listed } from '../domain/shared/phrases.js';
import { normalizeText } from './scalars.js';
import { entrySchema, type Fields, neededFields, type Schema } from './schema.js';
import { codeWords, reportFault, type Slot } from './slot.js';
import { closestWord, fieldIn, foldKey, itemsOf, quoted, type Source, textOf } from './source.js';

const MAX_IDS_LISTED = 12;

/** An entry that is itself a list, as a tile is a list of faces, matches the id of any of its items. */
export function idsWritten(source: Source): string[] {
  if (source.kind === 'list') return source.items.flatMap(idsWritten);
  const id = textOf(fieldIn(source, 'id'));
  return id === undefined ? [] : [idSpelling(normalizeText(id))];
}

const entriesIn = (base: unknown): Fields[] => (Array.isArray(base) ? base.flatMap(entriesIn) : [base as Fields]);

export const idsOf = (base: unknown): string[] => entriesIn(base).map(({ id }) => String(id));

/** The id of the only built-in entry that is called this: by its id, its name, its item's name or its nickname. */
function builtInNamed(typed: string, builtIn: unknown[]): string | undefined {
  const wanted = foldKey(idSpelling(typed));
  const found = entriesIn(builtIn).filter(({ id, name, nickname, item }) =>
    [id, name, nickname, (item as Fields | undefined)?.name].some(
      (word) => typeof word === 'string' && foldKey(idSpelling(word)) === wanted,
    ),
  );
  return found.length === 1 ? idsOf(found)[0] : undefined;
}

/** The id of the built-in entry that an unknown id or name probably stands for. */
export const builtInMeant = (typed: string, builtIn: unknown[]): string | undefined =>
  builtInNamed(typed, builtIn) ?? closestWord(typed, idsOf(builtIn));

/** Whether an entry leaves out more fields than it gives, and so is a change to an entry and not a new one. */
export function isChange(source: Source, schema: Schema): boolean {
  const needed = neededFields(entrySchema(schema)).filter((name) => name !== 'id');
  return itemsOf(source).every((entry) => {
    const given = entry.kind === 'fields' ? entry.fields.filter(([key]) => foldKey(key) !== 'id') : [];
    return 2 * given.length < needed.length;
  });
}

/** The name of the list of the built-in pack that has this id. */
function listWith(id: string, holder: object = {}): string | undefined {
  for (const [name, value] of Object.entries(holder)) {
    if (typeof value !== 'object' || value === null) continue;
    const found = Array.isArray(value) ? idsOf(value).includes(id) && name : listWith(id, value);
    if (found) return found;
  }
  return undefined;
}

function knownIds(builtIn: unknown[]): string {
  const ids = idsOf(builtIn);
  return ids.length > MAX_IDS_LISTED ? '`turnkeep pack export` shows the ids.' : `The ids are: ${ids.join(', ')}.`;
}

/** `schema` is given unless the entry is a removal, which cannot be meant as a new entry. */
export function reportUnknownId(source: Source, builtIn: unknown[], slot: Slot, schema?: Schema): void {
  const [id = ''] = idsWritten(source);
  const [entry] = itemsOf(source);
  const missing = schema ? neededFields(entrySchema(schema)).filter((name) => !fieldIn(entry, name)) : [];
  const asNew = missing.length > 0 ? `, and a new entry also needs ${listed(codeWords(missing))}` : '';
  const [home, meant] = [listWith(id, slot.context.builtIn), builtInMeant(id, builtIn)];

  let fix = builtIn.length > 0 ? knownIds(builtIn) : 'Delete this entry.';
  if (meant) fix = `Did you mean \`${meant}\`?`;
  if (home && home !== slot.field) fix = `Move it to \`${home}\`, which has that id.`;
  reportFault(slot, source, `There is no built-in ${quoted(id)} in this list to change${asNew}.`, fix);
}

function nameWritten(source: Source): string | undefined {
  const names = [
    source,
    fieldIn(source, 'name'),
    fieldIn(fieldIn(source, 'item'), 'name'),
    fieldIn(source, 'nickname'),
  ];
  return names.map(textOf).find((name) => name !== undefined && name.trim() !== '');
}

/**
 * Reports an entry that has no id. If it is clear which id it should have, the entry is returned with that id, so that
 * its other fields are checked. Otherwise it is left out, and so does not count as one more card or figure.
 */
export function withAssumedId(source: Source, builtIn: unknown[], schema: Schema, slot: Slot): Source[] {
  if (source.kind === 'list' || idsWritten(source).length > 0) return [source];
  const fields = source.kind === 'fields' ? source.fields : [];
  const [idKey, idValue] = fields.find(([key]) => /^id[:= ]./i.test(key) || closestWord(key, ['id'])) ?? [];
  const name = textOf(idValue) || idKey?.slice('id:'.length) || nameWritten(source);
  const isNew = !isChange(source, schema);
  const meant = name && (isNew ? builtInNamed(name, builtIn) : builtInMeant(name, builtIn));
  const ownId =
    isNew &&
    name &&
    idSpelling(normalizeText(name))
      .match(/[a-z0-9]+/g)
      ?.join('-');

  let fix = 'Give it one. If these fields belong to the entry above, remove the `-` before them.';
  if (source.kind !== 'fields') fix = 'Write each entry as `{id: …}` with its other fields, or delete this one.';
  if (fieldIn(source, 'remove') || /^remove\b/i.test(textOf(source) ?? ''))
    fix = 'Write `{id: …, remove: true}` for each entry to remove, or `{remove: all}`.';
  if (ownId) fix = `Add one, such as ${quoted(`id: ${ownId}`)}.`;
  if (meant) fix = `To change the built-in \`${meant}\`, write \`id: ${meant}\`. A new entry needs an id of its own.`;
  if (idKey && foldKey(idKey) !== 'id') fix = `Write \`id:\` and a space, in place of ${quoted(idKey)}.`;
  const entry = name && !idKey ? `The entry ${quoted(name)}` : 'An entry';
  reportFault(slot, source, `${entry} in \`${slot.field}\` has no \`id\`.`, fix);

  const id = meant || ownId;
  if (!id) return [];
  const others = fields.filter(([key]) => key !== idKey);
  return [{ ...source, kind: 'fields', fields: [['id', { ...source, kind: 'text', text: id }], ...others] }];
}
