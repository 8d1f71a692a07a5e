/** Runs the lab on each built-in pack at every seat count, and checks the targets. Usage: npm run tuning -- [GAMES] [RULESET] */
import { availableParallelism } from 'node:os';
import type { BotLevel } from '../src/domain/engine/autoplay.js';
import { sum } from '../src/domain/shared/ranking.js';
import { formatInterval } from '../src/lab/format.js';
import { type Results, simulate } from '../src/lab/simulate.js';
import { type Rate, wilson } from '../src/lab/statistics.js';
import { required } from './support/required.js';
import { rulesetById } from './support/self-play.js';

const [count = '1000', only] = process.argv.slice(2);
const SEAT_COUNTS = [1, 2, 3, 4];

async function runAtEachSeatCount(ruleset: string, level: BotLevel, games: number): Promise<Results[]> {
  const { pack, defaults: options } = rulesetById(ruleset);
  const experiment = { ruleset, pack, label: 'the built-in pack', options, games, rotate: false, seed: 'lab' };
  const runs = [];
  for (const seats of SEAT_COUNTS) {
    runs.push(await simulate({ ...experiment, bots: Array(seats).fill(level) }, { threads: availableParallelism() }));
  }
  return runs;
}

const percent = (rate: Rate | undefined) => Math.round(100 * required(rate, 'a rate in the results').rate);
const formatRate = (rate: Rate) => `${percent(rate)}% (${formatInterval(rate)})`;

/** The rates of a table with one column, by the ids of its rows. */
function ratesIn({ tables }: Results, table: string): Record<string, Rate | undefined> {
  const { rows } = required(tables[table], `the table ${table}`);
  return Object.fromEntries(rows.map(({ id, rates }) => [id, Object.values(rates)[0]]));
}

function pooled(rates: (Rate | undefined)[]): Rate {
  const of = sum(rates.map((rate) => rate?.of ?? 0));
  const count = sum(rates.map((rate) => rate?.count ?? 0));
  return { count, of, rate: count / of, ...wilson(count / of, of) };
}

/** One line for each row of a table, and one column for each seat count. */
function print(runs: Results[], table: string, withTotal = false): void {
  const bySize = runs.map((run) => ratesIn(run, table));
  const lines = [...new Set(bySize.flatMap(Object.keys))].map((row) => {
    const rates = bySize.map((rows) => rows[row]);
    const cells = rates.flatMap((rate, index) => (rate ? [[SEAT_COUNTS[index], formatRate(rate)]] : []));
    return [row, { ...Object.fromEntries(cells), ...(withTotal && { all: formatRate(pooled(rates)) }) }];
  });
  console.log(`${runs[0]?.tables[table]?.name}, for each number of ${runs[0]?.bots[0]} bots`);
  console.table(Object.fromEntries(lines));
}

function checkTarget(what: string, values: number[], low: number, high: number): void {
  const met = values.every((value) => value >= low && value <= high);
  console.log(`${met ? 'Met' : 'MISSED'}: ${what} from ${low} to ${high} (${values.join(', ')})`);
  if (!met) process.exitCode = 1;
}

const medians = (runs: Results[]) => runs.map(({ length }) => length.median);

async function tuneEscape(games: number): Promise<void> {
  const runs = await runAtEachSeatCount('escape', 'steady', games);
  for (const table of ['seat', 'initiative', 'ending', 'death', 'boggart']) print(runs, table);
  const swallowed = runs.map((run) => percent(ratesIn(run, 'death').swallowed));
  checkTarget('median turns', medians(runs), 8, 14);
  checkTarget('% swallowed', swallowed, 25, 50);
}

async function tuneDungeon(games: number): Promise<void> {
  const steady = await runAtEachSeatCount('dungeon', 'steady', games);
  const random = await runAtEachSeatCount('dungeon', 'random', Math.ceil(games / 4));
  for (const table of ['ending', 'adventurer', 'boss']) print(steady, table, true);
  print(random, 'ending', true);
  console.log(`Median rounds: ${medians(steady).join(', ')}`);

  const wins = (runs: Results[]) => runs.map((run) => percent(ratesIn(run, 'ending').won));
  const byBoss = steady.flatMap((run) => Object.values(ratesIn(run, 'boss')).map(percent));
  checkTarget('% won by steady parties', wins(steady), 45, 70);
  checkTarget('% won by random parties', wins(random), 0, 14);
  checkTarget('% won against each boss at each size', byBoss, 25, 85);
}

const TUNINGS: Record<string, (games: number) => Promise<void>> = { escape: tuneEscape, dungeon: tuneDungeon };
for (const id of only ? [only] : Object.keys(TUNINGS)) {
  const tune = required(TUNINGS[id], `balance targets for ${id}`);
  await tune(Number(count));
}
