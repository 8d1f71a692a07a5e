/** What differs between the revisions of this game's rules. docs/releasing.md says how to add an entry. */
import { revisionsFrom } from '../engine/revisions.js';
import type { Dungeon } from './types.js';

const rules = {
  /** Three rounds in a row in which nothing happens lose the game. */
  idleRoundsLose: { until: 1 },
  /** Each of the last three rounds opens with a warning (D32). */
  warnsOfRoundLimit: { since: 2 },
};

export type ChangedRule = keyof typeof rules;

export const revisions = revisionsFrom<Dungeon>({ rules, eventFields: {} });
