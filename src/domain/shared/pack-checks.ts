/** Checks that every game's packs need: ids, and the words that commands are made of. */
import type { Finding, IsSound, Path } from '../engine/pack-rules.js';
import { wordsOf } from '../engine/words.js';
import { LONGEST } from './pack-schema.js';

/** A value, and where it is in the pack. */
export interface At<Value> {
  value: Value;
  path: Path;
}

export function placesOf<Item>(items: readonly Item[], ...path: Path): At<Item>[] {
  return items.map((value, index) => ({ value, path: [...path, index] }));
}

export function fieldOf<Item, Field extends keyof Item & string>(item: At<Item>, field: Field): At<Item[Field]> {
  return { value: item.value[field], path: [...item.path, field] };
}

/** Each entry whose key an earlier one has, with that earlier one. */
export function repeats<Entry extends { path: Path }>(
  entries: Entry[],
  keyOf: (entry: Entry) => string,
  isSound: IsSound,
): [later: Entry, first: Entry][] {
  const firsts = new Map<string, Entry>();
  return entries
    .filter(({ path }) => isSound(path))
    .flatMap((entry): [Entry, Entry][] => {
      const first = firsts.get(keyOf(entry));
      if (!first) firsts.set(keyOf(entry), entry);
      return first ? [[entry, first]] : [];
    });
}

export function repeatedIds(entries: At<{ id: string }>[], isSound: IsSound): Finding[] {
  const ids = entries.map((entry) => fieldOf(entry, 'id'));
  return repeats(ids, ({ value }) => value, isSound).map(([{ value, path }, first]) => ({
    path,
    also: [first.path],
    detail: `The id \`${value}\` is used twice.`,
    fix: `Give one of them another id, such as \`${value}-2\`.`,
  }));
}

/** What the command parser hears in a phrase. */
export const heard = (phrase: string): string => wordsOf(phrase).join(' ');

/** A phrase that starts with a number would be taken for a card's place in the hand. */
export function isTypable(phrase: string): boolean {
  return /^[\p{L}\p{M}\p{N}'’ -]+$/u.test(phrase) && phrase.length <= LONGEST.nickname && /^\D/.test(heard(phrase));
}

export function untypableNicknames(entries: At<{ nickname: string }>[]): Finding[] {
  return entries
    .map((entry) => fieldOf(entry, 'nickname'))
    .filter(({ value }) => !isTypable(value))
    .map(({ value, path }) => ({
      path,
      detail: `The nickname \`${value}\` cannot be typed in a command.`,
      fix: 'Use a word or two with no punctuation, not starting with a number, and not only words such as `the` or `on`.',
    }));
}

/** A command that some part of the pack can put on offer. */
export interface Command {
  command: string;
  /** The id of what it is for. */
  owner: string;
  path: Path;
}

/** `commands` could all be on offer at once, so each must sound different. */
export function clashes(commands: Command[], isSound: IsSound): Finding[] {
  const pairs = repeats(commands, ({ command }) => heard(command), isSound);
  const oneForEachPlace = new Map(pairs.toReversed().map((pair) => [pair[0].path.join('/'), pair]));
  return [...oneForEachPlace.values()].map(([{ command, owner, path }, first]) => ({
    path,
    also: [first.path],
    detail: `The command \`${command}\` could mean \`${owner}\` or \`${first.owner}\`.`,
    fix: `Give one of them another ${path.at(-1)}.`,
  }));
}

export const warning = (path: Path, detail: string, fix: string): Finding => ({ path, detail, fix, isWarning: true });
