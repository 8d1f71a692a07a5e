/** Questions that standing orders may answer. */
import type { Prompt, Types } from '../engine/ruleset.js';

/** For a choice that cannot be declined: under `never`, the first offer is taken. */
export function leftToOrders<T extends Types>(prompt: Prompt<T>, isAnswer: boolean): Prompt<T> {
  const [first] = prompt.offers;
  return isAnswer && first ? { ...prompt, reaction: { decline: first.action } } : prompt;
}
