/** The checks and formatting that a ruleset supplies for its packs, in addition to their schema. */
import type { Types } from './ruleset.js';

/** The keys and indexes that lead from the root of a pack to one of its values. */
export type Path = readonly (string | number)[];

export interface Finding {
  /** The value to change. */
  path: Path;
  /** Other values involved in the problem. One of them is shown if the author's file does not hold `path`. */
  also?: Path[];
  /** What is wrong, and the likely fix: a sentence each. */
  detail: string;
  fix: string;
  /** Set if the pack can be played, but almost certainly not as its author meant. */
  isWarning?: true;
}

/** Whether a value and everything in it matched the schema. An invalid value is replaced by a placeholder of the right type. */
export type IsValid = (path: Path) => boolean;

/** An optional field that an entry of the built-in pack gained after a release, such as `['cards', 'short-sword', 'item', 'upgradeWhen']`. */
export type Addition = readonly [list: string, id: string, ...fields: string[]];

export interface PackRules<T extends Types> {
  /** Findings about a placeholder are dropped, so a check needs `isValid` only for the other values that it reads. */
  findings(pack: T['pack'], isValid: IsValid): Iterable<Finding>;
  /** By field name: normalises the spellings that authors use to the one that is stored. */
  spellings: Record<string, (text: string) => string>;
  /** The names of the fields whose lists of strings are the rows of a grid. */
  gridFields: string[];
  /** Every character that a grid can be drawn with, in lower case. */
  gridMarks: string;
  /** The names of the text fields that hold a set, such as a room's doors, and so may be written as a list. */
  setFields?: string[];
  /** By a field name that authors expect and this game lacks: what to write instead. */
  absentFields?: Record<string, string>;
  /** By top-level field: the comment above it in an exported pack. */
  comments: Record<string, string>;
  /** The ids that the built-in pack had in earlier releases, by which a file may still extend it. */
  earlierIds?: string[];
  /** The additions that a file written for an earlier release can conflict with. Such a file does not inherit them. */
  additions?: Addition[];
}
