/** Finds the items of a list in the forms that authors type: without brackets or commas, as a grid, or keyed by id. */
import { isWholeNumber, normalizeText } from './scalars.js';
import { entrySchema, enumValues, isMerged, kindsOf, type Schema } from './schema.js';
import { fieldIn, foldKey, isNone, itemsOf, type Source, type TextSource } from './source.js';

/** No list is this long when it is written as one text, so a longer text is not split. */
const MAX_LIST_LENGTH = 300;
const SEPARATOR = /[,;/|\n]|\b(?:and|or|then)\b/i;

/** A grid, such as a tile, may be one string with a row on each line. */
export function rowsOf(source: Source): Source[] {
  if (source.kind !== 'text') return itemsOf(source);
  const { text, firstLine } = source;
  const rows = text.split(firstLine !== undefined || text.includes('\n') ? '\n' : ' ');
  return rows.flatMap((row, index) =>
    row.trim() === '' ? [] : [{ ...source, text: row, ...(firstLine !== undefined && { line: firstLine + index }) }],
  );
}

/** Whether a text is one item of a list of numbers, fixed words or effects. */
export function isOneItem(text: string, schema: Schema): boolean {
  if (schema.type === 'integer') return isWholeNumber(text);
  const typed = foldKey(normalizeText(text));
  return [...kindsOf(schema), ...enumValues(schema)].some((word) => word.replaceAll('-', '') === typed);
}

/** `hit, hit` and `hit hit` are two items, and `own round` is one. */
function separated(source: TextSource, schema: Schema): Source[] {
  if (source.text.length > MAX_LIST_LENGTH || isOneItem(source.text, schema)) return [source];
  const pieces = source.text.split(SEPARATOR).flatMap((piece) => {
    const words = piece.split(/\s+/).filter((word) => word !== '' && word !== '-');
    const valid = words.filter((word) => isOneItem(word, schema));
    const isSeveral = 2 * valid.length > words.length && !isOneItem(piece, schema);
    return isSeveral || words.length === 0 ? words : [piece.trim()];
  });
  return pieces.length > 0 ? pieces.map((text) => ({ ...source, text })) : [source];
}

/** `brute: {health: 4}` is `{id: brute, health: 4}`. */
function keyedById(source: Source, schema: Schema): Source[] {
  if (source.kind !== 'fields' || source.fields.length === 0) return [source];
  const names = Object.keys(entrySchema(schema).properties ?? {}).map(foldKey);
  const entries = source.fields.flatMap(([id, value]): Source[] => {
    if (value.kind !== 'fields' || names.includes(foldKey(id))) return [];
    const idField: Source = { ...value, kind: 'text', text: id };
    return [fieldIn(value, 'id') ? value : { ...value, fields: [['id', idField], ...value.fields] }];
  });
  return entries.length === source.fields.length ? entries : [source];
}

export function listItems(source: Source, schema: Schema): Source[] {
  const { items: itemSchema = {}, minItems = 0, maxItems = 0 } = schema;
  const items = itemsOf(source);
  if (items.length > 2 * maxItems) return items;
  if (isMerged(schema)) return items.flatMap((item) => keyedById(item, itemSchema));
  if (minItems === 0 && isNone(source)) return [];
  return items.flatMap((item) => (item.kind === 'text' ? separated(item, itemSchema) : [item]));
}
