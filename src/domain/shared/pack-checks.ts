/** Checks that every game's packs need: ids, and the words that commands are made of. */
import type { Finding, IsValid, Path } from '../engine/pack-rules.js';
import { wordsOf } from '../engine/words.js';
import { MAX_LENGTH } from './pack-schema.js';

/** A value, and where it is in the pack. */
export interface Located<Value> {
  value: Value;
  path: Path;
}

export function withPaths<Item>(items: readonly Item[], ...path: Path): Located<Item>[] {
  return items.map((value, index) => ({ value, path: [...path, index] }));
}

export function fieldOf<Item, Field extends keyof Item & string>(
  item: Located<Item>,
  field: Field,
): Located<Item[Field]> {
  return { value: item.value[field], path: [...item.path, field] };
}

/** Pairs each entry that has a duplicate key with the first entry that has that key. */
export function duplicates<Entry extends { path: Path }>(
  entries: Entry[],
  keyOf: (entry: Entry) => string,
  isValid: IsValid,
): [later: Entry, first: Entry][] {
  const firsts = new Map<string, Entry>();
  return entries
    .filter(({ path }) => isValid(path))
    .flatMap((entry): [Entry, Entry][] => {
      const first = firsts.get(keyOf(entry));
      if (!first) firsts.set(keyOf(entry), entry);
      return first ? [[entry, first]] : [];
    });
}

export function duplicateIds(entries: Located<{ id: string }>[], isValid: IsValid): Finding[] {
  const ids = entries.map((entry) => fieldOf(entry, 'id'));
  return duplicates(ids, ({ value }) => value, isValid).map(([{ value, path }, first]) => ({
    path,
    also: [first.path],
    detail: `The id \`${value}\` is used twice.`,
    fix: `Give one of them another id, such as \`${value}-2\`.`,
  }));
}

/** A phrase as the command parser normalises it. */
export const normalised = (phrase: string): string => wordsOf(phrase).join(' ');

/** A phrase that starts with a number would be parsed as a card's position in the hand. */
export function isTypable(phrase: string): boolean {
  return (
    /^[\p{L}\p{M}\p{N}'’ -]+$/u.test(phrase) && phrase.length <= MAX_LENGTH.nickname && /^\D/.test(normalised(phrase))
  );
}

export function untypableNicknames(entries: Located<{ nickname: string }>[]): Finding[] {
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
  /** The id of the card or figure that it belongs to. */
  owner: string;
  path: Path;
}

/** `commands` could all be on offer at once, so they must differ once normalised. */
export function clashes(commands: Command[], isValid: IsValid): Finding[] {
  const pairs = duplicates(commands, ({ command }) => normalised(command), isValid);
  const oneForEachPath = new Map(pairs.toReversed().map((pair) => [pair[0].path.join('/'), pair]));
  return [...oneForEachPath.values()].map(([{ command, owner, path }, first]) => ({
    path,
    also: [first.path],
    detail: `The command \`${command}\` could mean \`${owner}\` or \`${first.owner}\`.`,
    fix: `Give one of them another ${path.at(-1)}.`,
  }));
}

export const warning = (path: Path, detail: string, fix: string): Finding => ({ path, detail, fix, isWarning: true });
