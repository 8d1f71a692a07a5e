/** The value that is being assembled: where it goes in the pack, how messages name it, and where its faults are kept. */
import type { PackFault } from '../contract/packs.js';
import type { PackRules, Path } from '../domain/engine/pack-rules.js';
import type { Types } from '../domain/engine/ruleset.js';
import { placeholderFor, type Schema } from './schema.js';
import { faultAt, type Location, quoted, type Source } from './source.js';

/** What assembly collects besides the pack. */
export interface AssemblyContext {
  rules: PackRules<Types>;
  /** The built-in pack, if the file extends it. */
  builtIn: object | undefined;
  faults: PackFault[];
  warnings: PackFault[];
  /** Warnings that are listed as faults if the pack has any, since they are the likely cause. */
  likelyCauses: PackFault[];
  /** Where each value of the result was written, by its path with slashes. A built-in value has no entry. */
  locations: Map<string, Location>;
  /** The paths of invalid values, which are replaced by placeholders. */
  invalidPaths: Path[];
  /** What the author gave for fields that are generated. */
  ignored: { path: Path; source: Source }[];
}

export interface Slot {
  context: AssemblyContext;
  path: Path;
  /** The nearest field's name, and the id of the nearest entry that has one. */
  field: string;
  owner?: string | undefined;
  isEntry?: boolean;
  /** Another way to fix a fault in this value, as a sentence. */
  alternative?: string | undefined;
  /** The object that holds this value. */
  parent?: { slot: Slot; schema: Schema };
  /** For a member of a union: every member. */
  members?: Schema[];
}

export function nameOf({ field, owner, isEntry }: Slot): string {
  if (field === '') return owner ? quoted(owner) : 'The pack';
  return `${isEntry ? 'An entry in ' : ''}\`${field}\`${owner ? ` of ${quoted(owner)}` : ''}`;
}

export const inSentence = (slot: Slot): string => nameOf(slot).replace(/^[A-Z]/, (first) => first.toLowerCase());

export const codeWords = (words: string[]): string[] => words.map((word) => `\`${word}\``);

export function reportFault({ context }: Slot, location: Location, detail: string, fix: string): void {
  context.faults.push(faultAt(location, detail, fix));
}

export const withAlternative = (fix: string, { alternative }: Slot): string =>
  alternative ? `${fix} ${alternative}` : fix;

/** Reports that a value is invalid, and returns its placeholder. `wrong` completes a sentence that starts with its name. */
export function reject(schema: Schema, source: Location, slot: Slot, wrong: string, fix: string): unknown {
  reportFault(slot, source, `${nameOf(slot)} ${wrong}.`, withAlternative(fix, slot));
  slot.context.invalidPaths.push(slot.path);
  return placeholderFor(schema);
}
