/** What differs between the revisions of this game's rules. docs/releasing.md says how to add an entry. */
import { revisionsFrom } from '../engine/revisions.js';
import type { Escape } from './types.js';

const rules = {};

export type ChangedRule = keyof typeof rules;

export const revisions = revisionsFrom<Escape>({ rules, eventFields: {} });
