/** What a game knows about its packs beyond their schema. */
import type { Types } from './ruleset.js';

/** The way from the top of a pack to one of its values. */
export type Path = readonly (string | number)[];

export interface Finding {
  /** The value to change. */
  path: Path;
  /** Other values that share the blame. One of them is shown if the author's file does not hold `path`. */
  also?: Path[];
  /** What is wrong, and the likely fix: a sentence each. */
  detail: string;
  fix: string;
  /** Set if the pack can be played, but surely not as its author meant. */
  isWarning?: true;
}

/** Whether a value, and all that is in it, fitted the schema. Where it did not, the pack holds a blank of the right type. */
export type IsSound = (path: Path) => boolean;

export interface PackRules<T extends Types> {
  /** Findings at a path whose value is a blank are dropped, so a check asks `isSound` only about what else it reads. */
  findings(pack: T['pack'], isSound: IsSound): Iterable<Finding>;
  /** By field name: turns the ways that people write a text into the one that is stored. */
  spellings: Record<string, (text: string) => string>;
  /** The names of the fields whose lists of texts are the rows of a picture. */
  pictures: string[];
  /** By top-level field: the comment above it in an exported pack. */
  notes: Record<string, string>;
}
