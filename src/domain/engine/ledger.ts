/** What a game tells the lab about a game played. */
import type { Types } from './ruleset.js';

export interface Ledger<T extends Types> {
  tally?(events: T['event'][]): unknown;
}
