/** Pairs the entries of an author's list with those of the built-in list that it extends. */
import { idSpelling } from '../domain/shared/pack-schema.js';
import { tidied } from './scalars.js';
import type { Fields, Shape } from './schema.js';
import { fieldIn, folded, nearest, type Place, quoted, type Source, textOf, withoutFields } from './source.js';

/** An entry of the merged list: what the author wrote, what was built in, or both. */
export interface Pairing {
  source?: Source;
  base?: unknown;
}

type Complain = (place: Place, detail: string, fix: string) => void;

const KEEPS = ['false', 'no'];
const REMOVES = ['true', 'yes'];

/** An entry that is itself a list, as a tile is a list of faces, answers to the id of anything in it. */
export function idsWritten(source: Source): string[] {
  if (source.kind === 'list') return source.items.flatMap(idsWritten);
  const id = textOf(fieldIn(source, 'id'));
  return id === undefined ? [] : [idSpelling(tidied(id))];
}

const idsOf = (base: unknown): string[] => (Array.isArray(base) ? base.flatMap(idsOf) : [String((base as Fields).id)]);
const removalIn = (source: Source) => folded(textOf(fieldIn(source, 'remove')) ?? 'false');

/** Whether a new entry is too bare to be one, and so is more likely a change under a mistyped id. */
function isPartial(source: Source, shape: Shape): boolean {
  if (source.kind === 'list') return source.items.every((item) => isPartial(item, shape.items ?? shape));
  const required = (shape.items ?? shape).required ?? [];
  return required.some((key) => !fieldIn(source, key));
}

/** Built-in entries keep their order, and new ones follow. */
export function paired(items: Source[], builtIn: unknown[], shape: Shape, complain: Complain): Pairing[] {
  const kept = items.some((item) => removalIn(item) === 'all') ? [] : builtIn;
  const pairings: (Pairing & { isRemoved?: true })[] = kept.map((base) => ({ base }));
  const known = kept.flatMap(idsOf);
  const added: Pairing[] = [];

  for (const item of items.filter((other) => removalIn(other) !== 'all')) {
    const [ids, removal] = [idsWritten(item), removalIn(item)];
    const [id = ''] = ids;
    const match = pairings.find(({ base }) => idsOf(base).some((own) => ids.includes(own)));
    const source = withoutFields(item, 'remove');
    const meant = match ? undefined : nearest(id, known);

    if (![...KEEPS, ...REMOVES].includes(removal)) {
      complain(
        item,
        `\`remove\` is ${quoted(removal)}, which is not known.`,
        'Write `true` beside an id, or `all` alone.',
      );
    } else if (match && (match.source || match.isRemoved)) {
      complain(
        item,
        `${quoted(id)} is changed a second time here.`,
        'Put all its changes in one entry, or use a new id.',
      );
    } else if (match) {
      Object.assign(match, REMOVES.includes(removal) ? { isRemoved: true } : { source });
    } else if (REMOVES.includes(removal) || (meant && isPartial(item, shape))) {
      const otherwise = known.length > 0 ? '`turnkeep pack export` shows the ids.' : 'Delete this entry.';
      complain(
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
    paired(itemsOf(source), base, shape.items ?? {}, () => {}).length === 0;
  return [...pairings.filter((pairing) => !pairing.isRemoved && !isEmptied(pairing)), ...added];
}

/** One thing where a list is wanted is a list of one. */
export const itemsOf = (source: Source): Source[] => (source.kind === 'list' ? source.items : [source]);
