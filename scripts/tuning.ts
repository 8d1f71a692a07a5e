/** Measures games of Escape! between steady bots against the targets for the tiles. Usage: npm run tuning -- [GAMES] */
import { escapeRuleset } from '../src/domain/escape/index.js';
import { botGame } from '../test/support/selfplay.js';

const games = Number(process.argv[2] ?? 500);
const percent = (part, whole) => Math.round((100 * part) / whole);

const rows = [1, 2, 3, 4].map((seats) => {
  const levels = Array(seats).fill('steady');
  const ends = Array.from(
    { length: games },
    (_, game) => botGame(escapeRuleset, { seed: `tuning-${game}`, levels }).match,
  );
  const turns = ends.map(({ state }) => state.world.turn).sort((left, right) => left - right);
  const boggarts = ends.flatMap(({ state }) => state.world.boggarts);
  const share = (status) => percent(boggarts.filter((boggart) => boggart.status === status).length, boggarts.length);
  const wins = levels.map((_, seat) =>
    percent(ends.filter(({ state }) => state.outcome.winners.includes(seat)).length, games),
  );
  return {
    seats,
    'median turns': turns[Math.floor(games / 2)],
    'swallowed %': share('swallowed'),
    'killed %': share('killed'),
    'escaped %': share('escaped'),
    'lost %': share('lost'),
    'wins by seat %': wins.join(' '),
  };
});
console.table(rows);

const within = (value, low, high) => value >= low && value <= high;
const misses = rows.filter((row) => !within(row['median turns'], 8, 14) || !within(row['swallowed %'], 25, 50));
console.log(`Targets: a median of 8 to 14 turns, and 25 to 50% swallowed. Seat counts that miss: ${misses.length}`);
process.exitCode = misses.length > 0 ? 1 : 0;
