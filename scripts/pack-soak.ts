/** Plays many generated packs, and fails if an accepted one breaks a game or a picture. Usage: npm run soak:packs -- [PACKS] [FIRST_PACK] [RULESET] */
import { chosenRulesets, wholeNumber } from './support/arguments.js';
import { tryPack } from './support/pack-trial.js';

const [packs = '100', firstPack = '0', game] = process.argv.slice(2);
const count = wholeNumber('PACKS', packs);
const first = wholeNumber('FIRST_PACK', firstPack, 0);
const TURN_LIMITS = { checked: 2, played: 30 };

for (const ruleset of chosenRulesets(game)) {
  const totals = { accepted: 0, refused: 0, broken: 0, checkedMoves: 0, playedMoves: 0, longestGame: 0, longestSvg: 0 };
  for (let number = first; number < first + count; number++) {
    try {
      const { faults, checkedMoves, playedMoves, svgLength } = tryPack(ruleset, `pack-${number}`, TURN_LIMITS);
      totals[faults.length > 0 ? 'refused' : 'accepted'] += 1;
      totals.checkedMoves += checkedMoves;
      totals.playedMoves += playedMoves;
      totals.longestGame = Math.max(totals.longestGame, playedMoves);
      totals.longestSvg = Math.max(totals.longestSvg, svgLength);
    } catch (error) {
      totals.broken += 1;
      const report = error instanceof Error ? error.stack : error;
      console.error(`${ruleset.id} pack ${number}: ${String(report).slice(0, 1500)}`);
      process.exitCode = 1;
    }
  }
  console.log(ruleset.id, totals);
}
