/** Runs the conformance checks over many seeded games. Usage: npm run soak -- [GAMES] [RULESET] [FIRST_GAME] */
import { chosenRulesets, wholeNumber } from './support/arguments.js';
import { checkGame } from './support/conformance.js';
import { settingsOf } from './support/game-settings.js';

const [count = '2000', only, firstGame = '0'] = process.argv.slice(2);
const games = wholeNumber('GAMES', count);
const first = wholeNumber('FIRST_GAME', firstGame, 0);

for (const ruleset of chosenRulesets(only)) {
  const totals = { moves: 0, failed: 0, lists: 0, listsOver25: 0, longestList: 0 };
  for (let game = first; game < first + games; game++) {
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
