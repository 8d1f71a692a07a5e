/** Pairs the entries of an author's list with those of the built-in list that it extends. */
import { listed } from '../domain/shared/phrases.js';
import { builtInMeant, idsOf, idsWritten, isChange, reportUnknownId, withAssumedId } from './entries.js';
import type { Schema } from './schema.js';
import { codeWords, reportFault, type Slot } from './slot.js';
import { faultAt, fieldIn, foldKey, itemsOf, quoted, type Source, textOf, withoutFields } from './source.js';

/** An entry of the merged list: what the author wrote, what was built in, or both. */
export interface Pairing {
  source?: Source;
  base?: unknown;
  /** For a new entry: the built-in id that its own resembles. */
  resembles?: string | undefined;
}

const FALSE_WORDS = ['false', 'no'];
const TRUE_WORDS = ['true', 'yes'];

const removalIn = (source: Source) => foldKey(textOf(fieldIn(source, 'remove')) ?? 'false');
const isRemovalKnown = (source: Source) => [...FALSE_WORDS, ...TRUE_WORDS, 'all'].includes(removalIn(source));

/** Reports each `remove` that is invalid, or that does not do what it appears to. */
function checkRemoval(item: Source, builtIn: unknown[], slot: Slot): void {
  const removal = fieldIn(item, 'remove');
  if (!removal) return;
  const { warnings, likelyCauses } = slot.context;
  const written = textOf(removal) ?? '';
  if (!isRemovalKnown(item)) {
    const meant = builtInMeant(written, builtIn);
    const fix = meant ? `Write \`{id: ${meant}, remove: true}\`.` : 'Write `true` beside an id, or `all` alone.';
    reportFault(slot, item, `\`remove\` is ${quoted(written)}, which is not known.`, fix);
  } else if (removal.kind !== 'text' && idsWritten(item).length > 0) {
    const fix = 'To remove the entry, write `remove: true`.';
    warnings.push(faultAt(removal, 'This `remove` is not `true`, so it removes nothing.', fix));
  } else if (removalIn(item) === 'all' && item.kind === 'fields' && item.fields.length > 1) {
    const detail = `\`remove: all\` removes every built-in entry of \`${slot.field}\`, and the fields beside it are ignored.`;
    const fix = 'To remove one entry, write `remove: true`. To add one, start it with its own `-`.';
    likelyCauses.push(faultAt(removal, detail, fix));
  }
}

/** Whether every face of a built-in tile is removed, with none added. */
function isEmptied({ source, base }: Pairing): boolean {
  if (!Array.isArray(base) || !source) return false;
  const faces = itemsOf(source);
  const removed = faces.filter((face) => TRUE_WORDS.includes(removalIn(face)));
  const others = faces.filter((face) => !removed.includes(face) && removalIn(face) !== 'all');
  const isAllRemoved = idsOf(base).every((id) => removed.flatMap(idsWritten).includes(id));
  return others.length === 0 && (isAllRemoved || removed.length < faces.length);
}

/** A tile is matched by the ids of its faces, so missing ones are dealt with before it is paired. */
function withFaceIds(tile: Source, builtIn: unknown[], schema: Schema, slot: Slot): Source {
  const items = itemsOf(tile).flatMap((face) =>
    fieldIn(face, 'remove') || face.kind !== 'fields' ? [face] : withAssumedId(face, builtIn, schema, slot),
  );
  return { ...tile, kind: 'list', items };
}

/** A face that is removed outside its tile's list takes the other faces with it. */
function warnOfOtherFaces(item: Source, base: unknown, { context }: Slot): void {
  const others = idsOf(base).filter((id) => !idsWritten(item).includes(id));
  if (others.length === 0) return;
  const detail = `This removes the whole tile, and so also ${listed(codeWords(others))}.`;
  context.warnings.push(faultAt(item, detail, 'To remove one face, start its line with two dashes: `- -`.'));
}

/** Built-in entries keep their order, and new ones follow. */
export function pairEntries(items: Source[], builtIn: unknown[], schema: Schema, slot: Slot): Pairing[] {
  for (const item of items) checkRemoval(item, builtIn, slot);
  const kept = items.some((item) => removalIn(item) === 'all') ? [] : builtIn;
  const pairings: (Pairing & { isRemoved?: true })[] = kept.map((base) => ({ base }));
  const added: Pairing[] = [];
  const entries = items
    .filter((item) => isRemovalKnown(item) && removalIn(item) !== 'all')
    .map((item) => (schema.items && item.kind === 'list' ? withFaceIds(item, kept, schema, slot) : item))
    .flatMap((item) => withAssumedId(item, kept, schema, slot));

  for (const item of entries) {
    const [ids, isRemoval] = [idsWritten(item), TRUE_WORDS.includes(removalIn(item))];
    const [id = ''] = ids;
    const match = pairings.find(({ base }) => idsOf(base).some((own) => ids.includes(own)));
    const source = withoutFields(item, 'remove');

    if (match && (match.source || match.isRemoved)) {
      const fix = 'Put all its changes in one entry, or use a new id.';
      reportFault(slot, item, `${quoted(id)} is changed a second time here.`, fix);
    } else if (match) {
      if (isRemoval) warnOfOtherFaces(item, match.base, slot);
      Object.assign(match, isRemoval ? { isRemoved: true } : { source });
    } else if (isRemoval) {
      reportUnknownId(item, kept, slot);
    } else if (ids.length > 0 && kept.length > 0 && isChange(item, schema)) {
      reportUnknownId(item, kept, slot, schema);
    } else {
      added.push({ source, resembles: builtInMeant(id, kept) });
    }
  }
  return [...pairings.filter((pairing) => !pairing.isRemoved && !isEmptied(pairing)), ...added];
}
