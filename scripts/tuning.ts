/** Runs the lab on each built-in pack at every seat count, and checks the targets. Usage: npm run tuning -- [GAMES] [RULESET] */
import { availableParallelism } from 'node:os';
import { findRuleset } from '../src/domain/catalog.js';
import { sum } from '../src/domain/shared/ranking.js';
import { simulate } from '../src/lab/simulate.js';
import { wilson } from '../src/lab/statistics.js';
import { span } from '../src/lab/wording.js';

const [count = '1000', only] = process.argv.slice(2);
const SEAT_COUNTS = [1, 2, 3, 4];

async function atEachSize(ruleset, level, games) {
  const { pack, defaults: options } = findRuleset(ruleset);
  const trial = { ruleset, pack, label: 'the built-in pack', options, games, rotate: false, seed: 'lab' };
  const runs = [];
  for (const seats of SEAT_COUNTS) {
    runs.push(await simulate({ ...trial, bots: Array(seats).fill(level) }, { threads: availableParallelism() }));
  }
  return runs;
}

const percent = ({ rate }) => Math.round(100 * rate);
const shown = (rate) => `${percent(rate)}% (${span(rate)})`;

/** The rates of a table with one column, by the ids of its rows. */
function ratesIn({ tables }, table) {
  return Object.fromEntries(tables[table].rows.map(({ id, rates }) => [id, Object.values(rates)[0]]));
}

function pooled(rates) {
  const of = sum(rates.map((rate) => rate.of));
  const rate = sum(rates.map(({ count }) => count)) / of;
  return { rate, ...wilson(rate, of) };
}

/** One line for each row of a table, and one column for each seat count. */
function print(runs, table, withTotal = false) {
  const bySize = runs.map((run) => ratesIn(run, table));
  const lines = [...new Set(bySize.flatMap(Object.keys))].map((row) => {
    const rates = bySize.map((rows) => rows[row]);
    const cells = rates.flatMap((rate, index) => (rate ? [[SEAT_COUNTS[index], shown(rate)]] : []));
    return [row, { ...Object.fromEntries(cells), ...(withTotal && { all: shown(pooled(rates.filter(Boolean))) }) }];
  });
  console.log(`${runs[0].tables[table].name}, for each number of ${runs[0].bots[0]} bots`);
  console.table(Object.fromEntries(lines));
}

function target(what, values, low, high) {
  const met = values.every((value) => value >= low && value <= high);
  console.log(`${met ? 'Met' : 'MISSED'}: ${what} from ${low} to ${high} (${values.join(', ')})`);
  if (!met) process.exitCode = 1;
}

const medians = (runs) => runs.map(({ length }) => length.median);

async function tuneEscape(games) {
  const runs = await atEachSize('escape', 'steady', games);
  for (const table of ['seat', 'initiative', 'ending', 'death', 'boggart']) print(runs, table);
  const swallowed = runs.map((run) => percent(ratesIn(run, 'death').swallowed));
  target('median turns', medians(runs), 8, 14);
  target('% swallowed', swallowed, 25, 50);
}

async function tuneDungeon(games) {
  const steady = await atEachSize('dungeon', 'steady', games);
  const random = await atEachSize('dungeon', 'random', Math.ceil(games / 4));
  for (const table of ['ending', 'adventurer', 'boss']) print(steady, table, true);
  print(random, 'ending', true);
  console.log(`Median rounds: ${medians(steady).join(', ')}`);

  const wins = (runs) => runs.map((run) => percent(ratesIn(run, 'ending').won));
  const byBoss = steady.flatMap((run) => Object.values(ratesIn(run, 'boss')).map(percent));
  target('% won by steady parties', wins(steady), 45, 70);
  target('% won by random parties', wins(random), 0, 14);
  target('% won against each boss at each size', byBoss, 25, 85);
}

const TUNINGS = { escape: tuneEscape, dungeon: tuneDungeon };
for (const id of only ? [only] : Object.keys(TUNINGS)) await TUNINGS[id](Number(count));
