/**
 * Fits the weights by which the strong bot judges a position, to games between steady bots, and rewrites them.
 * Usage: npm run fit -- RULESET [GAMES]
 */
import { writeFileSync } from 'node:fs';
import { findRuleset } from '../src/domain/catalog.js';
import { signsOf } from '../src/domain/dungeon/bot/win-probability.js';
import { roughChance } from '../src/domain/engine/chance.js';
import { positionOf, promptsOf, start, takeInPlace } from '../src/domain/engine/kernel.js';
import { outlookOf } from '../src/domain/escape/bot/outlook.js';
import { runnersIn, signsFor } from '../src/domain/escape/bot/win-probability.js';
import { logistic } from '../src/domain/shared/forecast.js';

const [id, count = '4000'] = process.argv.slice(2);
/** The share of moves made at random, so that the fit sees what mistakes cost. */
const SLIPS = Array.from({ length: 40 }, (_, face) => face === 0);
/** How much of a position's target is the next one's target, and not the last fit's guess about it: TD(λ). */
const LAMBDA = 0.7;
const PASSES = 10;
const RIDGE = 3;

/** A track is one thing whose fate is forecast: its signs at the start of each go, and whether it came off. */
const TRACKS = {
  escape(views, pack, { world }) {
    const tracks = new Map(
      world.boggarts.map((boggart) => [boggart.id, { signs: [], won: boggart.status === 'escaped' }]),
    );
    for (const view of views) {
      const outlook = outlookOf(view, pack);
      const runners = runnersIn(outlook);
      for (const runner of runners) tracks.get(runner.id).signs.push(signsFor(outlook, runners, runner));
    }
    return [...tracks.values()];
  },
  dungeon: (views, pack, { outcome }) => [
    { signs: views.map((view) => signsOf(view, pack)), won: outcome.winners.length > 0 },
  ],
};
const SEATS = { escape: [2, 2, 2, 3, 1], dungeon: [1, 2, 3, 3, 4, 4] };

function tracksOfGame(rules, game) {
  const { ruleset, pack } = rules;
  const chance = roughChance(game * 104_729);
  let { state } = start(rules, ruleset.defaults, SEATS[id][game % SEATS[id].length], chance);
  const views = [];
  while (!state.outcome) {
    const go = ruleset.turnKey(positionOf(rules, state));
    const { seat, offers } = promptsOf(rules, state).find(({ blocking }) => blocking);
    const legal = offers.map(({ action }) => action);
    const action = chance.roll(SLIPS)
      ? chance.roll(legal)
      : ruleset.steady(ruleset.view(positionOf(rules, state), seat), legal, pack, chance, seat);
    state = takeInPlace(rules, state, offers[legal.indexOf(action)], chance);
    if (!state.outcome && ruleset.turnKey(positionOf(rules, state)) !== go)
      views.push(ruleset.view(positionOf(rules, state), null));
  }
  return TRACKS[id](views, pack, state).filter(({ signs }) => signs.length > 0);
}

/** Gaussian elimination, on rows that end with their right-hand side. The matrix is positive definite. */
function solve(rows) {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      for (let column = at; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row.at(-1) / row[at]);
}

/** One Newton step of logistic regression. */
function improved(weights, tracks, lambda) {
  const size = weights.length;
  const system = weights.map((weight, at) =>
    Float64Array.from([...weights.map((_, other) => (other === at ? RIDGE : 0)), -RIDGE * weight]),
  );
  let [loss, rowCount] = [0, 0];
  for (const { rows, won } of tracks) {
    let target = Number(won);
    for (const row of rows.toReversed()) {
      const guess = logistic(row.reduce((total, sign, at) => total + sign * weights[at], 0));
      for (let at = 0; at < size; at++) {
        const [equation, slope] = [system[at], guess * (1 - guess) * row[at]];
        for (let other = 0; other < size; other++) equation[other] += slope * row[other];
        equation[size] += (target - guess) * row[at];
      }
      loss -= Math.log(won ? guess : 1 - guess);
      rowCount += 1;
      target = lambda * target + (1 - lambda) * guess;
    }
  }
  console.log(`Log loss ${(loss / rowCount).toFixed(4)} over ${rowCount} positions`);
  return solve(system).map((step, at) => weights[at] + step);
}

const ruleset = findRuleset(id);
if (!ruleset) throw new Error('Usage: npm run fit -- RULESET [GAMES]');
let names = [];
const tracks = Array.from({ length: Number(count) }, (_, game) =>
  tracksOfGame({ ruleset, pack: ruleset.pack }, game).map(({ signs, won }) => {
    names = Object.keys(signs[0]);
    return { rows: signs.map((row) => Float64Array.from(Object.values(row))), won };
  }),
).flat();

let weights = names.map(() => 0);
for (let pass = 0; pass < PASSES; pass++) weights = improved(weights, tracks, pass < 3 ? 1 : LAMBDA);

const lines = names.map((name, at) => `  ${name}: ${Number(weights[at].toFixed(2))},`);
writeFileSync(
  `src/domain/${id}/bot/weights.ts`,
  `/** What each sign in \`win-probability.ts\` adds to the log of the odds. Written by \`npm run fit -- ${id} ${count}\`. */\nexport const WEIGHTS = {\n${lines.join('\n')}\n};\n`,
);
