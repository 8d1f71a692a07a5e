/**
 * Runs the lab on each built-in pack at every seat count, and checks the targets.
 * Usage: npm run tuning -- [GAMES] [RULESET] [--strong] [--threads N]
 */
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/domain/engine/autoplay.js';
import { sum } from '../src/domain/shared/ranking.js';
import { formatInterval } from '../src/lab/format.js';
import { type Results, simulate } from '../src/lab/simulate.js';
import { type Rate, wilson } from '../src/lab/statistics.js';
import { required } from './support/required.js';
import { rulesetById } from './support/self-play.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { strong: { type: 'boolean' }, threads: { type: 'string', default: `${availableParallelism()}` } },
});
const [count = '1000', only] = positionals;
const SEAT_COUNTS = [1, 2, 3, 4];

async function runAtEachSeatCount(ruleset: string, level: BotLevel, games: number, chosen = {}): Promise<Results[]> {
  const { pack, defaults } = rulesetById(ruleset);
  const options = { ...defaults, ...chosen };
  const experiment = { ruleset, pack, label: 'the built-in pack', options, games, rotate: false, seed: 'lab' };
  const runs = [];
  for (const seats of SEAT_COUNTS) {
    runs.push(await simulate({ ...experiment, bots: Array(seats).fill(level) }, { threads: Number(flags.threads) }));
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

const STRONG_TARGETS = { easy: [85, 95], normal: [65, 80], hard: [30, 55] } as const;

/** Plays `games` games at each difficulty, spread over the party sizes. */
async function tuneStrongParties(games: number, steadyMedians: number[]): Promise<void> {
  for (const [difficulty, [low, high]] of Object.entries(STRONG_TARGETS)) {
    const runs = await runAtEachSeatCount('dungeon', 'strong', Math.ceil(games / SEAT_COUNTS.length), { difficulty });
    const endedBy = (ending: string) => [percent(pooled(runs.map((run) => ratesIn(run, 'ending')[ending])))];
    print(runs, 'ending', true);
    checkTarget(`% won by strong parties on ${difficulty}`, endedBy('won'), low, high);
    if (difficulty !== 'normal') continue;
    const lengths = medians(runs).map((median, size) => Math.round((100 * median) / (steadyMedians[size] ?? 0)));
    checkTarget("strong parties' median rounds as a % of steady ones'", lengths, 0, 125);
    checkTarget('% lost on time by strong parties', endedBy('time'), 0, 5);
  }
}

async function tuneDungeon(games: number): Promise<void> {
  const steady = await runAtEachSeatCount('dungeon', 'steady', games);
  const random = await runAtEachSeatCount('dungeon', 'random', Math.ceil(games / 4));
  for (const table of ['ending', 'attack', 'adventurer', 'boss']) print(steady, table, true);
  print(random, 'ending', true);
  console.log(`Median rounds: ${medians(steady).join(', ')}`);

  const wins = (runs: Results[]) => runs.map((run) => percent(ratesIn(run, 'ending').won));
  const byBoss = steady.flatMap((run) => Object.values(ratesIn(run, 'boss')).map(percent));
  checkTarget('% won by steady parties', wins(steady), 45, 70);
  checkTarget('% won by random parties', wins(random), 0, 14);
  checkTarget('% won against each boss at each size', byBoss, 25, 85);
  const hopeless = steady.map((run) => Number((100 * pooled([ratesIn(run, 'attack').hopeless]).rate).toFixed(2)));
  checkTarget("% of steady bots' attacks that are hopeless", hopeless, 0, 0.99);
  checkTarget(
    'loops',
    steady.map(({ loopSearch }) => required(loopSearch, 'a search for loops').loops.length),
    0,
    0,
  );
  if (flags.strong) await tuneStrongParties(games, medians(steady));
}

const TUNINGS: Record<string, (games: number) => Promise<void>> = { escape: tuneEscape, dungeon: tuneDungeon };
for (const id of only ? [only] : Object.keys(TUNINGS)) {
  const tune = required(TUNINGS[id], `balance targets for ${id}`);
  await tune(Number(count));
}
