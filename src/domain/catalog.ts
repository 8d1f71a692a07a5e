/** Every game that Turnkeep referees. */
import { erased, type Ruleset } from './engine/ruleset.js';
import { escapeRuleset } from './escape/index.js';

export const catalog: Ruleset[] = [erased(escapeRuleset)];

export function findRuleset(id: string): Ruleset | undefined {
  return catalog.find((ruleset) => ruleset.id === id);
}
