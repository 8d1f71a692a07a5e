/** Brings a stored state up to the shape that this release's rules expect. */
import { copyJson } from './json.js';
import type { Ruleset, State } from './ruleset.js';

export function stateFormat(ruleset: Ruleset): number {
  return ruleset.migrations.length + 1;
}

export function upgradeState(ruleset: Ruleset, stored: unknown, format: number): State {
  if (format > stateFormat(ruleset)) {
    throw new Error(`A ${ruleset.id} state of format ${format} needs a newer release of Turnkeep`);
  }
  const pending = ruleset.migrations.slice(format - 1);
  return pending.reduce((state, migrate) => migrate(copyJson(state)), stored) as State;
}
