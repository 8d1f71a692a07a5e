/** Runs the conformance checks over many seeded games. Usage: npm run soak -- [GAMES] [RULESET] [FIRST_GAME] */
import { catalog } from '../src/domain/catalog.js';
import { checkGame } from './support/conformance.js';
import { settingsOf } from './support/game-settings.js';

const [games = '2000', only, first = '0'] = process.argv.slice(2);
const chosen = catalog.filter(({ id }) => !only || id === only);
if (chosen.length === 0) throw new Error(`There is no ruleset called ${only}`);

for (const ruleset of chosen) {
  const totals = { moves: 0, failed: 0, lists: 0, listsOver25: 0, longestList: 0 };
  for (let game = Number(first); game < Number(first) + Number(games); game++) {
    const settings = settingsOf(ruleset, game);
    try {
      const { moves, listLengths } = checkGame(ruleset, settings);
      totals.moves += moves;
      totals.lists += listLengths.length;
      totals.listsOver25 += listLengths.filter((length) => length > 25).length;
      totals.longestList = Math.max(totals.longestList, ...listLengths);
    } catch (error) {
      totals.failed += 1;
      process.exitCode = 1;
      console.error(`Game ${game} failed with ${JSON.stringify(settings)}`, error);
    }
  }
  console.log(`${ruleset.id}: ${games} games`, totals);
}
