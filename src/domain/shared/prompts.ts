/** Questions that standing orders may answer. */
import type { Prompt, Types } from '../engine/ruleset.js';

/** Lets standing orders make a choice that cannot be declined, if `isAnswer`. Under `never`, the first offer is taken. */
export function answerableByOrders<T extends Types>(prompt: Prompt<T>, isAnswer: boolean): Prompt<T> {
  const [first] = prompt.offers;
  return isAnswer && first ? { ...prompt, reaction: { decline: first.action } } : prompt;
}
