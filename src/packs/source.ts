/** A pack as its author wrote it, before anything is understood: texts, lists and fields that know where they stand. */
import { closest, distance } from 'fastest-levenshtein';
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import { pointerTo } from '../contract/validation.js';

export interface Place {
  pointer: string;
  line?: number;
}

export type Field = [key: string, value: Source];

/** Numbers are text too, since only the schema can say whether `007` is one. */
export type Source = Place &
  (
    | { kind: 'text'; text: string; firstLine?: number }
    | { kind: 'nothing'; comment?: string | undefined }
    | { kind: 'list'; items: Source[] }
    | { kind: 'fields'; fields: Field[] }
  );

const SHOWN_LENGTH = 50;

export function faultAt({ pointer, line }: Place, detail: string, fix: string): PackFault {
  return { pointer, ...(line !== undefined && { line }), detail, fix };
}

/** Faults past which nothing more can be judged. */
export class Unreadable extends Error {
  constructor(readonly faults: PackFault[]) {
    super(faults[0]?.detail);
  }
}

export const unreadable = (place: Place, detail: string, fix: string) => new Unreadable([faultAt(place, detail, fix)]);

export const tooDeep = (place: Place) =>
  unreadable(
    place,
    `The pack is nested more than ${PACK_LIMITS.nesting} levels deep.`,
    'Look for a bracket that is not closed, or an alias inside its own anchor.',
  );

export const tooLarge = (place: Place, detail: string) => unreadable(place, detail, 'Make it smaller.');

/** Refuses a pack as soon as what has been read of it is past a limit. */
export function meter() {
  let [values, characters] = [0, 0];
  return {
    value(place: Place, depth: number): void {
      values += 1;
      if (depth > PACK_LIMITS.nesting) throw tooDeep(place);
      if (values > PACK_LIMITS.values)
        throw tooLarge(place, `The pack holds more than ${PACK_LIMITS.values} values, with any aliases written out.`);
    },
    text(place: Place, text: string): string {
      characters += text.length;
      if (text.length > PACK_LIMITS.characters)
        throw tooLarge(place, `A text is longer than ${PACK_LIMITS.characters} characters.`);
      if (characters > PACK_LIMITS.bytes)
        throw tooLarge(
          place,
          `The pack holds more than ${PACK_LIMITS.bytes} characters, with any aliases written out.`,
        );
      return text;
    },
  };
}

export function sourceOfValue(whole: unknown): Source {
  const count = meter();
  function read(value: unknown, pointer: string, depth: number): Source {
    count.value({ pointer }, depth);
    const inner = (item: unknown, key: string | number) => read(item, pointerTo(pointer, String(key)), depth + 1);
    if (value === null || value === undefined) return { kind: 'nothing', pointer };
    if (Array.isArray(value)) return { kind: 'list', pointer, items: value.map(inner) };
    if (typeof value !== 'object') return { kind: 'text', pointer, text: count.text({ pointer }, String(value)) };
    return {
      kind: 'fields',
      pointer,
      fields: Object.entries(value).map(([key, item]) => [count.text({ pointer }, key), inner(item, key)]),
    };
  }
  return read(whole, '', 0);
}

/** `Max Goods`, `max_goods` and `maxGoods` are one word. */
export const folded = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

export function fieldIn(source: Source | undefined, name: string): Source | undefined {
  return source?.kind === 'fields' ? source.fields.find(([key]) => folded(key) === folded(name))?.[1] : undefined;
}

export const textOf = (source: Source | undefined): string | undefined =>
  source?.kind === 'text' ? source.text : undefined;

export function withoutFields(source: Source, ...names: string[]): Source {
  if (source.kind !== 'fields') return source;
  return { ...source, fields: source.fields.filter(([key]) => !names.includes(folded(key))) };
}

/** Safe for a terminal: whatever cannot be seen is spelled out. */
export function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** An author's own words, for a message. */
export function quoted(text: string): string {
  return `\`${visible(text.slice(0, SHOWN_LENGTH))}${text.length > SHOWN_LENGTH ? '…' : ''}\``;
}

/** The word that `typed` is probably a slip for. */
export function nearest(typed: string, words: string[]): string | undefined {
  if (words.length === 0) return undefined;
  const wanted = folded(typed.slice(0, SHOWN_LENGTH));
  const best = closest(wanted, words.map(folded));
  if (distance(wanted, best) <= Math.ceil(best.length / 3)) return words.find((word) => folded(word) === best);
  return wanted.length < 4 ? undefined : words.find((word) => folded(word).includes(wanted));
}

export function suggestion(typed: string, words: string[]): string {
  const meant = nearest(typed, words);
  return meant ? `Did you mean \`${meant}\`?` : `Use one of: ${words.join(', ')}.`;
}
