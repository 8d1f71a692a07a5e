/** Pairs the entries of an author's list with those of the built-in list that it extends. */
import { idSpelling } from '../domain/shared/pack-schema.js';
import { normalizeText } from './scalars.js';
import type { Fields, Schema } from './schema.js';
import { closestWord, fieldIn, foldKey, type Location, quoted, type Source, textOf, withoutFields } from './source.js';

/** An entry of the merged list: what the author wrote, what was built in, or both. */
export interface Pairing {
  source?: Source;
  base?: unknown;
}

type ReportFault = (location: Location, detail: string, fix: string) => void;

const FALSE_WORDS = ['false', 'no'];
const TRUE_WORDS = ['true', 'yes'];

/** An entry that is itself a list, as a tile is a list of faces, matches the id of any of its items. */
export function idsWritten(source: Source): string[] {
  if (source.kind === 'list') return source.items.flatMap(idsWritten);
  const id = textOf(fieldIn(source, 'id'));
  return id === undefined ? [] : [idSpelling(normalizeText(id))];
}

const idsOf = (base: unknown): string[] => (Array.isArray(base) ? base.flatMap(idsOf) : [String((base as Fields).id)]);
const removalIn = (source: Source) => foldKey(textOf(fieldIn(source, 'remove')) ?? 'false');

/** Whether an entry lacks required fields, and so is probably a change with a mistyped id and not a new entry. */
function isPartial(source: Source, schema: Schema): boolean {
  if (source.kind === 'list') return source.items.every((item) => isPartial(item, schema.items ?? schema));
  const required = (schema.items ?? schema).required ?? [];
  return required.some((key) => !fieldIn(source, key));
}

/** Built-in entries keep their order, and new ones follow. */
export function pairEntries(items: Source[], builtIn: unknown[], schema: Schema, reportFault: ReportFault): Pairing[] {
  const kept = items.some((item) => removalIn(item) === 'all') ? [] : builtIn;
  const pairings: (Pairing & { isRemoved?: true })[] = kept.map((base) => ({ base }));
  const known = kept.flatMap(idsOf);
  const added: Pairing[] = [];

  for (const item of items.filter((other) => removalIn(other) !== 'all')) {
    const [ids, removal] = [idsWritten(item), removalIn(item)];
    const [id = ''] = ids;
    const match = pairings.find(({ base }) => idsOf(base).some((own) => ids.includes(own)));
    const source = withoutFields(item, 'remove');
    const meant = match ? undefined : closestWord(id, known);

    if (![...FALSE_WORDS, ...TRUE_WORDS].includes(removal)) {
      reportFault(
        item,
        `\`remove\` is ${quoted(removal)}, which is not known.`,
        'Write `true` beside an id, or `all` alone.',
      );
    } else if (match && (match.source || match.isRemoved)) {
      reportFault(
        item,
        `${quoted(id)} is changed a second time here.`,
        'Put all its changes in one entry, or use a new id.',
      );
    } else if (match) {
      Object.assign(match, TRUE_WORDS.includes(removal) ? { isRemoved: true } : { source });
    } else if (TRUE_WORDS.includes(removal) || (meant && isPartial(item, schema))) {
      const otherwise = known.length > 0 ? '`turnkeep pack export` shows the ids.' : 'Delete this entry.';
      reportFault(
        item,
        `There is no built-in ${quoted(id)} in this list to change.`,
        meant ? `Did you mean \`${meant}\`?` : otherwise,
      );
    } else {
      added.push({ source });
    }
  }

  const isEmptied = ({ source, base }: Pairing) =>
    Array.isArray(base) &&
    source !== undefined &&
    pairEntries(itemsOf(source), base, schema.items ?? {}, () => {}).length === 0;
  return [...pairings.filter((pairing) => !pairing.isRemoved && !isEmptied(pairing)), ...added];
}

/** A single value is accepted in place of a list of one. */
export const itemsOf = (source: Source): Source[] => (source.kind === 'list' ? source.items : [source]);
