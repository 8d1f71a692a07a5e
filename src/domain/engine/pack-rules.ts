/** What a game knows about its packs beyond their schema. */
import type { Types } from './ruleset.js';

export interface PackRules<T extends Types> {
  faults?(pack: T['pack']): unknown[];
}
