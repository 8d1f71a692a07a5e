/** Every game that Turnkeep referees. */
import { dungeonRuleset } from './dungeon/index.js';
import { erased, type Ruleset } from './engine/ruleset.js';
import { escapeRuleset } from './escape/index.js';

export const catalog: Ruleset[] = [erased(escapeRuleset), erased(dungeonRuleset)];

export const MAX_SEATS = Math.max(...catalog.map(({ seats }) => seats.max));

export function findRuleset(id: string): Ruleset | undefined {
  return catalog.find((ruleset) => ruleset.id === id);
}
