/** Small experiments for the lab's tests, played on the test's own thread. */
import { findRuleset } from '../../src/domain/catalog.js';
import { playGames } from '../../src/lab/games.js';
import { summaryOf } from '../../src/lab/simulate.js';

export function experimentOf(id, changes = {}) {
  const { pack, defaults } = findRuleset(id);
  const base = { ruleset: id, pack, label: 'ours', games: 4, bots: ['steady'], rotate: false, seed: 'lab' };
  return { ...base, ...changes, options: { ...defaults, ...changes.options } };
}

export const summary = (experiment) => summaryOf(experiment, playGames(experiment, 0, experiment.games));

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
