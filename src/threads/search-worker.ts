/** Runs on a thread of its own: one search for each task. */
import { LRUCache } from 'lru-cache';
import { findRuleset } from '../domain/catalog.js';
import type { Seat, State, Types } from '../domain/engine/ruleset.js';
import { strongChoice } from '../domain/engine/search.js';

export interface SearchTask {
  rulesetId: string;
  packId: string;
  pack: Types['pack'];
  state: State;
  seat: Seat;
}

/** Each task brings a fresh copy of its pack, but the rules memoize their maps and indexes by object identity. */
const packs = new LRUCache<string, Types['pack']>({ max: 8 });

export default function search({ rulesetId, packId, pack: copy, state, seat }: SearchTask): Types['action'] {
  const ruleset = findRuleset(rulesetId);
  if (!ruleset) throw new Error(`There is no ruleset ${rulesetId}`);
  const pack = packs.get(packId) ?? copy;
  packs.set(packId, pack);
  return strongChoice({ ruleset, pack }, state, seat);
}
