/** A pack's syntax tree, before the schema is applied: strings, lists and fields, each with its location in the file. */
import { closest, distance } from 'fastest-levenshtein';
import { PACK_LIMITS, type PackFault } from '../contract/packs.js';
import { pointerTo } from '../contract/validation.js';

export interface Location {
  pointer: string;
  line?: number;
}

export type Field = [key: string, value: Source];

/** What YAML dropped from around an unquoted text, which its author may have meant as part of it. */
export interface Dropped {
  /** A tag, or an anchor that nothing refers to. */
  prefix?: string | undefined;
  /** The rest of the line, with the white space before its `#`. */
  comment?: string | undefined;
}

/** Numbers are text too, since only the schema can say whether `007` is one. */
export type Source = Location &
  (
    | { kind: 'text'; text: string; firstLine?: number; dropped?: Dropped }
    | {
        kind: 'nothing';
        comment?: string | undefined;
        /** The word that stands for nothing, such as `null`. */
        word?: string;
        /** Set for a key in braces that has no colon. */
        isBareKey?: true;
      }
    | { kind: 'list'; items: Source[] }
    | { kind: 'fields'; fields: Field[] }
  );

export type TextSource = Extract<Source, { kind: 'text' }>;

const MAX_QUOTED_LENGTH = 50;

export function faultAt({ pointer, line }: Location, detail: string, fix: string): PackFault {
  return { pointer, ...(line !== undefined && { line }), detail, fix };
}

/** Faults that stop the check. */
export class FatalPackError extends Error {
  constructor(readonly faults: PackFault[]) {
    super(faults[0]?.detail);
  }
}

export const fatalError = (location: Location, detail: string, fix: string) =>
  new FatalPackError([faultAt(location, detail, fix)]);

export const tooDeep = (location: Location) =>
  fatalError(
    location,
    `The pack is nested more than ${PACK_LIMITS.nesting} levels deep.`,
    'Look for a bracket that is not closed, or an alias inside its own anchor.',
  );

export const tooLarge = (location: Location, detail: string) => fatalError(location, detail, 'Make it smaller.');

/** Counts values and characters as they are read, and throws as soon as a limit is exceeded. */
export function limitCounter() {
  let [values, characters] = [0, 0];
  return {
    value(location: Location, depth: number): void {
      values += 1;
      if (depth > PACK_LIMITS.nesting) throw tooDeep(location);
      if (values > PACK_LIMITS.values)
        throw tooLarge(
          location,
          `The pack holds more than ${PACK_LIMITS.values} values, with any aliases written out.`,
        );
    },
    text(location: Location, text: string): string {
      characters += text.length;
      if (text.length > PACK_LIMITS.characters)
        throw tooLarge(location, `A text is longer than ${PACK_LIMITS.characters} characters.`);
      if (characters > PACK_LIMITS.bytes)
        throw tooLarge(
          location,
          `The pack holds more than ${PACK_LIMITS.bytes} characters, with any aliases written out.`,
        );
      return text;
    },
  };
}

export function sourceOfValue(whole: unknown): Source {
  const count = limitCounter();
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
export const foldKey = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

export function fieldIn(source: Source | undefined, name: string): Source | undefined {
  return source?.kind === 'fields' ? source.fields.find(([key]) => foldKey(key) === foldKey(name))?.[1] : undefined;
}

export const textOf = (source: Source | undefined): string | undefined =>
  source?.kind === 'text' ? source.text : undefined;

/** A single value is accepted in place of a list of one. */
export const itemsOf = (source: Source): Source[] => (source.kind === 'list' ? source.items : [source]);

export const isNone = (source: Source): boolean => ['none', 'null', 'nothing'].includes(foldKey(textOf(source) ?? ''));

export function withoutFields(source: Source, ...names: string[]): Source {
  if (source.kind !== 'fields') return source;
  return { ...source, fields: source.fields.filter(([key]) => !names.includes(foldKey(key))) };
}

/** Escapes control and invisible characters, so that the text is safe to print in a terminal. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Quotes the author's text in an error message. */
export function quoted(text: string): string {
  return `\`${escapeControls(text.slice(0, MAX_QUOTED_LENGTH))}${text.length > MAX_QUOTED_LENGTH ? '…' : ''}\``;
}

/** The word that `typed` is probably a misspelling of. */
export function closestWord(typed: string, words: string[]): string | undefined {
  if (words.length === 0) return undefined;
  const wanted = foldKey(typed.slice(0, MAX_QUOTED_LENGTH));
  const best = closest(wanted, words.map(foldKey));
  if (distance(wanted, best) <= Math.ceil(best.length / 3)) return words.find((word) => foldKey(word) === best);
  return wanted.length < 4 ? undefined : words.find((word) => foldKey(word).includes(wanted));
}

export function suggestion(typed: string, words: string[]): string {
  const meant = closestWord(typed, words);
  return meant ? `Did you mean \`${meant}\`?` : `Use one of: ${words.join(', ')}.`;
}
