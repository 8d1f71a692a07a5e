/** Small trials for the lab's tests, played on the test's own thread. */
import { findRuleset } from '../../src/domain/catalog.js';
import { playGames } from '../../src/lab/games.js';
import { findingsOf } from '../../src/lab/simulate.js';

export function trialOf(id, changes = {}) {
  const { pack, defaults } = findRuleset(id);
  const usual = { ruleset: id, pack, label: 'ours', games: 4, bots: ['steady'], rotate: false, seed: 'lab' };
  return { ...usual, ...changes, options: { ...defaults, ...changes.options } };
}

export const findings = (trial) => findingsOf(trial, playGames(trial, 0, trial.games));

export function changedPack(id, change) {
  const pack = structuredClone(findRuleset(id).pack);
  change(pack);
  return { pack, label: 'theirs' };
}

/** One column of a table as `{ row: [count, of] }`. */
export function counts({ tables }, table, column = tables[table].columns[0].id) {
  const rows = tables[table].rows.filter(({ rates }) => rates[column]);
  return Object.fromEntries(rows.map(({ id, rates }) => [id, [rates[column].count, rates[column].of]]));
}
